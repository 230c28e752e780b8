//! The contradiction features, and the names that identify them in weight files and training data.

macro_rules! define_features {
    ($($variant:ident = $name:literal,)*) => {
        /// An input of the contradiction classifier.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Feature {
            $($variant,)*
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

define_features! {
    // Overall similarity. The minimum and maximum are over the two alignment directions.
    Cosine = "cosine",
    MinCoverage = "least_covered",
    MaxCoverage = "most_covered",
    MinOverlap = "least_shared",
    MaxOverlap = "most_shared",
    LogLength = "length",
    // Negation.
    OneHasNegator = "one_negative",
    BothHaveNegators = "both_negative",
    NegatorCountsDiffer = "negators_differ",
    PolarityMismatchRatio = "share_flipped",
    MatchingTermNegatedInOne = "same_word_denied",
    NearestTermNegatedInOne = "near_word_denied",
    MatchingTermNegatedInBoth = "same_word_denied_in_both",
    NearestTermNegatedInBoth = "near_word_denied_in_both",
    // A content word is replaced by a word that is not its antonym.
    SynonymSubstitution = "swap_for_like",
    Substitution = "swap",
    // Antonyms.
    DirectAntonyms = "direct_opposites",
    IndirectAntonyms = "loose_opposites",
    NegatedDirectAntonyms = "direct_opposites_cancelled",
    NegatedIndirectAntonyms = "loose_opposites_cancelled",
    AntonymSimilarity = "opposites_similarity",
    AntonymsShareNeighbor = "opposites_in_one_place",
    // Different numbers.
    NumberSimilarity = "numbers_similarity",
    NumbersShareNeighbor = "numbers_in_one_place",
}

impl Feature {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|feature| feature.name() == name)
    }
}
