//! The English word lists: word counts, inflection paradigms, spelling data, dialect variants and antonyms.

use compact_str::CompactString;
use foldhash::{HashMap, HashMapExt};
use margin_pack::Pack;
use margin_types::parse_tsv_rows;
use smallvec::SmallVec;

use super::dialects::DialectVariants;
use super::spelling::Speller;
use super::word_set::WordSet;
use crate::antonyms::Antonyms;
use crate::error::{LexiconError, parse_numeric_cell};

/// An open word class that inflects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
}

/// An inflected form, named after its regular suffix where it has several functions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Base,
    /// A noun's plural, or a verb's third person singular.
    S,
    Past,
    /// The past participle.
    Participle,
    /// The present participle.
    Ing,
    /// The comparative.
    Er,
    /// The superlative.
    Est,
    /// The adverb of an adjective.
    Ly,
}

impl PartOfSpeech {
    /// The forms of a paradigm, in the order of `forms.tsv`.
    fn forms(self) -> &'static [Form] {
        match self {
            Self::Noun => &[Form::Base, Form::S],
            Self::Verb => &[Form::Base, Form::S, Form::Past, Form::Participle, Form::Ing],
            Self::Adjective => &[Form::Base, Form::Er, Form::Est, Form::Ly],
        }
    }
}

/// The inflected forms of one lemma.
pub struct Paradigm {
    pub part_of_speech: PartOfSpeech,
    /// Comma-separated, with an empty item for a form that does not exist.
    forms: Box<str>,
}

impl Paradigm {
    /// The forms that exist, each with its spelling.
    pub fn forms(&self) -> impl Iterator<Item = (Form, &str)> {
        self.part_of_speech
            .forms()
            .iter()
            .copied()
            .zip(self.forms.split(','))
            .filter(|(_, word)| !word.is_empty())
    }

    /// Returns the spelling of `requested_form`, or `None` if the paradigm lacks it.
    pub fn get_form(&self, requested_form: Form) -> Option<&str> {
        self.forms().find(|(form, _)| *form == requested_form).map(|(_, word)| word)
    }
}

/// The paradigms, indexed by each of their forms.
struct ParadigmTable {
    paradigms: Vec<Paradigm>,
    /// Indices into `paradigms`, most frequent lemma first. The keys include overregularized forms, such as `goed`.
    indices_by_word: HashMap<CompactString, SmallVec<u32, 2>>,
}

impl ParadigmTable {
    /// Parses `forms.tsv`. `word_capacity` is the expected number of distinct forms.
    fn from_tsv(table: &str, word_capacity: usize) -> Result<Self, LexiconError> {
        let mut paradigms = Vec::new();
        let mut indices_by_word = HashMap::<_, SmallVec<u32, 2>>::with_capacity(word_capacity);
        for [tag, forms, alternative_forms] in parse_tsv_rows(table) {
            let word_class = match tag {
                "noun" => PartOfSpeech::Noun,
                "verb" => PartOfSpeech::Verb,
                "adj" => PartOfSpeech::Adjective,
                _ => return Err(LexiconError::UnknownPartOfSpeech { value: tag.into() }),
            };
            for word in
                forms.split([',']).chain(alternative_forms.split([','])).filter(|word| !word.is_empty())
            {
                let indices = indices_by_word.entry(word.into()).or_default();
                indices.push(paradigms.len() as u32);
                indices.dedup();
            }
            paradigms.push(Paradigm { part_of_speech: word_class, forms: forms.into() });
        }
        Ok(Self { paradigms, indices_by_word })
    }
}

/// The word lists in the English detector's pack. Methods require lowercase words, unless they state otherwise.
pub struct Lexicon {
    /// The vocabulary, with each word's count in the training corpus.
    counts: HashMap<CompactString, u32>,
    paradigm_table: ParadigmTable,
    /// Valid words outside the vocabulary. They are never suggested, and the detector receives them as unknown.
    rare_words: WordSet,
    /// The vocabulary words that are capitalized.
    proper_nouns: WordSet,
    pub speller: Speller,
    pub dialects: DialectVariants,
    pub antonyms: Antonyms,
}

impl Lexicon {
    /// Whether `load` may need the file `file_name` of the detector's pack.
    pub fn is_required_file(file_name: &str) -> bool {
        file_name.ends_with(".tsv")
    }

    /// Takes the lexicon's files out of `pack`, and parses them. A malformed file causes a [`LexiconError`].
    pub fn load(pack: &mut Pack) -> anyhow::Result<Self> {
        let word_table = pack.take_text("words.tsv")?;
        let form_table = pack.take_text("forms.tsv")?;
        let dialect_table = pack.take_text("dialects.tsv")?;
        let misspelling_table = pack.take_text("misspellings.tsv")?;
        let edit_cost_table = pack.take_text("spelling-edits.tsv")?;
        let word_counts: Vec<(&str, u32)> = parse_tsv_rows(&word_table)
            .map(|[word, count]| Ok((word, parse_numeric_cell("words.tsv", "count", count)?)))
            .collect::<Result<_, LexiconError>>()?;
        let (paradigm_table, (counts, speller)) = rayon::join(
            || ParadigmTable::from_tsv(&form_table, word_counts.len()),
            || {
                let counts = build_vocabulary(&word_counts, &dialect_table);
                (counts, Speller::new(&word_counts, &misspelling_table, &edit_cost_table))
            },
        );
        Ok(Self {
            counts,
            paradigm_table: paradigm_table?,
            rare_words: WordSet::new(pack.take_text("rare-words.tsv")?),
            proper_nouns: WordSet::new(pack.take_text("proper-nouns.tsv")?),
            speller: speller?,
            dialects: DialectVariants::from_tsv(&dialect_table),
            antonyms: Antonyms::from_tsv(&pack.take_text("opposites.tsv")?),
        })
    }

    /// Returns the count of `word` in the training corpus, which may be 0, or `None` if it is not in the vocabulary.
    pub fn get_count(&self, word: &str) -> Option<u32> {
        self.counts.get(word).copied()
    }

    /// Whether `word`, in any case, is alphabetic and not in the vocabulary. Punctuation and numbers are never unknown.
    pub fn is_unknown(&self, word: &str) -> bool {
        word.chars().all(char::is_alphabetic) && self.get_count(&word.to_lowercase()).is_none()
    }

    /// Whether `word`, in any case, is in the list of rare words, or is the regular plural of one and not a known
    /// misspelling.
    pub fn is_rare(&self, word: &str) -> bool {
        let word = word.to_lowercase();
        let is_rare_plural = || {
            word.strip_suffix('s').is_some_and(|stem| !stem.ends_with('s') && self.rare_words.contains(stem))
                && self.get_count(&word).is_none()
                && self.speller.get_known_corrections(&word).is_empty()
        };
        self.rare_words.contains(&word) || is_rare_plural()
    }

    /// Whether `word`, in any case, is neither in the vocabulary nor a rare word.
    pub fn is_misspelled(&self, word: &str) -> bool {
        self.is_unknown(word) && !self.is_rare(word)
    }

    /// Whether `word`, in any case, is in the list of proper nouns.
    pub fn is_proper_noun(&self, word: &str) -> bool {
        self.proper_nouns.contains(&word.to_lowercase())
    }

    /// Returns the correct plural if `word` is an irregular noun with a regular plural suffix: `men` for `mans`.
    pub fn get_irregular_plural(&self, word: &str) -> Option<&str> {
        let is_noun = |paradigm: &&Paradigm| paradigm.part_of_speech == PartOfSpeech::Noun;
        if self.get_paradigms(word).any(|paradigm| is_noun(&paradigm)) {
            return None;
        }
        let mut stems = ["s", "es"].into_iter().filter_map(|suffix| word.strip_suffix(suffix));
        stems.find_map(|stem| {
            let paradigm = self
                .get_paradigms(stem)
                .filter(is_noun)
                .find(|noun| noun.get_form(Form::Base) == Some(stem))?;
            paradigm.get_form(Form::S).filter(|plural| !plural.starts_with(stem))
        })
    }

    /// Returns the paradigms that contain `word`, most frequent lemma first.
    pub fn get_paradigms(&self, word: &str) -> impl Iterator<Item = &Paradigm> {
        let ParadigmTable { paradigms, indices_by_word } = &self.paradigm_table;
        indices_by_word.get(word).into_iter().flatten().map(|&index| &paradigms[index as usize])
    }

    /// Returns the lemmas of `word`, most frequent first. A word with no paradigm is its own lemma.
    pub fn get_lemmas<'a>(&'a self, word: &'a str) -> Vec<&'a str> {
        let mut lemmas: Vec<&str> =
            self.get_paradigms(word).filter_map(|paradigm| paradigm.get_form(Form::Base)).collect();
        lemmas.dedup();
        if lemmas.is_empty() { vec![word] } else { lemmas }
    }

    /// Returns the paradigms that contain both `first` and `second`.
    pub fn find_shared_paradigms(&self, first: &str, second: &str) -> Vec<&Paradigm> {
        self.get_paradigms(first)
            .filter(|paradigm| self.get_paradigms(second).any(|candidate| std::ptr::eq(*paradigm, candidate)))
            .collect()
    }

    /// Computes the detector's token type id for `word`, in any case: 0 for lowercase, 1 for capitalized, 2 for all caps
    /// and 3 for mixed case, plus 4 if the word is unknown.
    pub fn compute_token_type_id(&self, word: &str) -> u8 {
        let case_id = if word.chars().skip(1).any(char::is_uppercase) {
            2 + u8::from(word.chars().any(char::is_lowercase))
        } else {
            word.starts_with(char::is_uppercase).into()
        };
        case_id + 4 * u8::from(self.is_unknown(word))
    }
}

/// Indexes `word_counts`, and adds the other words of `dialect_table` with a count of 0. A few valid variants, such as
/// `leant`, are in no other list.
fn build_vocabulary(word_counts: &[(&str, u32)], dialect_table: &str) -> HashMap<CompactString, u32> {
    let variants =
        parse_tsv_rows(dialect_table).flat_map(|[american, british]| [(american, 0), (british, 0)]);
    let mut counts = HashMap::with_capacity(word_counts.len());
    counts.extend(variants.chain(word_counts.iter().copied()).map(|(word, count)| (word.into(), count)));
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_part_of_speech_is_reported_with_its_value() {
        assert_eq!(
            ParadigmTable::from_tsv("adv\tsoon,sooner\n", 0).err(),
            Some(LexiconError::UnknownPartOfSpeech { value: "adv".into() })
        );
    }
}
