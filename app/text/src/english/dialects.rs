//! British and American spellings of the same word.

use compact_str::CompactString;
use foldhash::HashMap;
use margin_types::{Dialect, parse_tsv_rows};

use super::casing::match_case;

/// The relation of one spelling to the other dialect's.
struct Variant {
    counterpart: CompactString,
    /// The dialect that does not accept this spelling, or `None` if both accept it.
    rejecting_dialect: Option<Dialect>,
}

/// The table of spelling variants. Every method accepts words in any case.
pub struct DialectVariants {
    variants_by_word: HashMap<CompactString, Vec<Variant>>,
}

impl DialectVariants {
    /// Parses `table`. Each row has an American spelling, a British spelling and flags: `A` if the American spelling is
    /// exclusive to its dialect, and `B` if the British one is.
    pub(super) fn from_tsv(table: &str) -> Self {
        let mut variants_by_word = HashMap::<CompactString, Vec<Variant>>::default();
        let mut add_variant = |word: &str, counterpart: &str, rejecting_dialect| {
            let variant = Variant { counterpart: counterpart.into(), rejecting_dialect };
            variants_by_word.entry(word.into()).or_default().push(variant);
        };
        for [american, british, flags] in parse_tsv_rows(table) {
            add_variant(american, british, flags.contains('A').then_some(Dialect::British));
            add_variant(british, american, flags.contains('B').then_some(Dialect::American));
        }
        Self { variants_by_word }
    }

    fn get_variants(&self, word: &str) -> &[Variant] {
        self.variants_by_word.get(word.to_lowercase().as_str()).map_or(&[], Vec::as_slice)
    }

    /// Whether the other dialect spells `word` differently.
    pub fn has_variant(&self, word: &str) -> bool {
        !self.get_variants(word).is_empty()
    }

    /// Whether `first` and `second` are the two dialects' spellings of one word.
    pub fn are_variants(&self, first: &str, second: &str) -> bool {
        self.get_variants(first).iter().any(|variant| variant.counterpart.eq_ignore_ascii_case(second))
    }

    /// Returns the spelling of `word` in `dialect`, with the same case, or `None` if `dialect` accepts `word`.
    pub fn convert_to_dialect(&self, word: &str, dialect: Dialect) -> Option<String> {
        if dialect == Dialect::Any {
            return None;
        }
        let variant =
            self.get_variants(word).iter().find(|variant| variant.rejecting_dialect == Some(dialect))?;
        Some(match_case(word, &variant.counterpart))
    }
}
