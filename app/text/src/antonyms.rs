//! Antonym lookup for terms, by a word list and by negative affixes. `margin-export opposites` generates the list.
//!
//! The list describes scales, such as size. Each scale has two poles, with the ids `2n` and `2n + 1`.

use compact_str::CompactString;
use foldhash::HashMap;
use margin_types::parse_tsv_rows;

use crate::term::Term;

const NEGATIVE_PREFIXES: [&str; 7] = ["un", "non", "in", "im", "il", "ir", "dis"];

/// How two terms are opposed, in order of increasing strength.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum AntonymRelation {
    None,
    /// The terms are near opposite poles of one scale, as `tiny` and `huge` are.
    Indirect,
    /// The terms name opposite poles of one scale, or one is the other with a negative affix.
    Direct,
}

/// The pole ids of one word.
struct Poles {
    /// The poles that the word names.
    direct: Box<[u32]>,
    /// The poles that the word is similar to.
    indirect: Box<[u32]>,
}

impl Poles {
    fn ids(&self) -> impl Iterator<Item = u32> {
        self.direct.iter().chain(&self.indirect).copied()
    }

    fn contains(&self, id: u32) -> bool {
        self.direct.contains(&id) || self.indirect.contains(&id)
    }

    fn is_directly_opposite(&self, other: &Self) -> bool {
        self.direct.iter().any(|id| other.direct.contains(&(id ^ 1)))
    }

    fn is_opposite(&self, other: &Self) -> bool {
        self.ids().any(|id| other.contains(id ^ 1))
    }

    fn intersects(&self, other: &Self) -> bool {
        self.ids().any(|id| other.contains(id))
    }
}

/// The antonym list.
pub struct Antonyms {
    poles_by_word: HashMap<CompactString, Poles>,
}

impl Antonyms {
    /// Parses `table`. Each row has a word, its direct pole ids and its indirect pole ids.
    pub(crate) fn from_tsv(table: &str) -> Self {
        let parse_ids = |cell: &str| cell.split(' ').filter_map(|id| id.parse().ok()).collect();
        let parse_row = |[word, direct, indirect]: [&str; 3]| {
            (word.into(), Poles { direct: parse_ids(direct), indirect: parse_ids(indirect) })
        };
        Self { poles_by_word: parse_tsv_rows(table).map(parse_row).collect() }
    }

    /// Returns the strongest relation between any form of `first` and any form of `second`. Near synonyms are never
    /// indirect antonyms.
    pub fn classify_relation(&self, first: &Term, second: &Term) -> AntonymRelation {
        let are_direct_antonyms = |left: &str, right: &str| {
            self.compare_poles(left, right, Poles::is_directly_opposite)
                || is_affixal_negation(left, right)
                || is_affixal_negation(right, left)
        };
        let are_indirect_antonyms = |left: &str, right: &str| {
            self.compare_poles(left, right, Poles::is_opposite)
                || self.is_negated_synonym(left, right)
                || self.is_negated_synonym(right, left)
        };
        if has_matching_forms(first, second, are_direct_antonyms) {
            AntonymRelation::Direct
        } else if has_matching_forms(first, second, are_indirect_antonyms)
            && !self.are_near_synonyms(first, second)
        {
            AntonymRelation::Indirect
        } else {
            AntonymRelation::None
        }
    }

    /// Whether the terms have a pole in common.
    pub fn are_near_synonyms(&self, first: &Term, second: &Term) -> bool {
        has_matching_forms(first, second, |left, right| self.compare_poles(left, right, Poles::intersects))
    }

    /// Whether `word` is unlisted, and is a near synonym of `base` with a negative prefix, such as `noncrucial`.
    fn is_negated_synonym(&self, word: &str, base: &str) -> bool {
        let mut stems = NEGATIVE_PREFIXES.iter().filter_map(|prefix| word.strip_prefix(prefix));
        stems.any(|stem| {
            self.compare_poles(stem, base, Poles::intersects) && !self.poles_by_word.contains_key(word)
        })
    }

    /// Whether both words are listed, and their poles satisfy `predicate`.
    fn compare_poles(&self, first: &str, second: &str, predicate: impl Fn(&Poles, &Poles) -> bool) -> bool {
        match (self.poles_by_word.get(first), self.poles_by_word.get(second)) {
            (Some(first_poles), Some(second_poles)) => predicate(first_poles, second_poles),
            _ => false,
        }
    }
}

/// Whether `predicate` holds for any pair of the terms' surface forms and lemmas. Both are needed: `boring` is listed
/// in its surface form, and `rose` under `rise`.
fn has_matching_forms(first: &Term, second: &Term, predicate: impl Fn(&str, &str) -> bool) -> bool {
    list_forms(first).any(|left| list_forms(second).any(|right| predicate(left, right)))
}

fn list_forms(Term { word, lemmas, .. }: &Term) -> impl Iterator<Item = &String> {
    lemmas.iter().filter(move |lemma| *lemma != word).chain([word])
}

/// Whether `word` is `base` with `un-` or `non-`, or with `-less` for `-ful`. `in-` and `dis-` need a list entry,
/// because they often do not negate: `invaluable`, `discover`.
fn is_affixal_negation(word: &str, base: &str) -> bool {
    let stem = word.strip_prefix("un").or(word.strip_prefix("non"));
    base.len() > 3
        && (stem == Some(base) && base != "less"
            || word.strip_suffix("less").is_some_and(|stem| base.strip_suffix("ful") == Some(stem)))
}
