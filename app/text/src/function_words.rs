//! The closed classes of English function words. The language detectors of both pipelines use them to recognize
//! English.

/// A closed word class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordClass {
    Article,
    Determiner,
    Preposition,
    Pronoun,
    Conjunction,
    /// Forms of be, have and do, and the modal verbs.
    Auxiliary,
}

/// Returns the class of the lowercase `word`, or `None` if it is not a function word.
pub fn get_word_class(word: &str) -> Option<WordClass> {
    Some(match word {
        "a" | "an" | "the" => WordClass::Article,
        "this" | "these" | "those" | "my" | "your" | "his" | "its" | "our" | "their" | "some" | "any"
        | "each" | "every" | "another" | "much" | "many" | "few" | "fewer" | "no" | "all" | "both" => {
            WordClass::Determiner
        }
        "about" | "above" | "across" | "after" | "against" | "along" | "among" | "around" | "as" | "at"
        | "before" | "behind" | "below" | "between" | "by" | "down" | "during" | "for" | "from" | "in"
        | "inside" | "into" | "near" | "of" | "off" | "on" | "onto" | "out" | "outside" | "over"
        | "since" | "through" | "throughout" | "to" | "toward" | "towards" | "under" | "until" | "up"
        | "upon" | "via" | "with" | "within" | "without" => WordClass::Preposition,
        "i" | "you" | "he" | "she" | "it" | "we" | "they" | "me" | "him" | "her" | "us" | "them" | "mine"
        | "yours" | "myself" | "yourself" | "himself" | "herself" | "itself" | "ourselves" | "themselves"
        | "who" | "whom" | "whose" | "which" | "what" | "that" | "something" | "anything" | "nothing"
        | "everything" | "someone" | "anyone" | "everyone" => WordClass::Pronoun,
        "and" | "but" | "or" | "nor" | "so" | "because" | "although" | "though" | "if" | "whether"
        | "when" | "while" | "whereas" | "unless" | "than" => WordClass::Conjunction,
        "am" | "is" | "are" | "was" | "were" | "be" | "been" | "being" | "have" | "has" | "had" | "do"
        | "does" | "did" | "will" | "would" | "can" | "could" | "shall" | "should" | "may" | "might"
        | "must" | "'m" | "'re" | "'ve" | "'ll" | "'d" | "ca" | "wo" => WordClass::Auxiliary,
        _ => return None,
    })
}
