//! Finds the English words and phrases that link clauses or sentences.

use std::ops::Range;
use std::sync::LazyLock;

use margin_checker::english::syntax::{Relation, Tag, Token};
use margin_types::parse_tsv_rows;
use serde::Deserialize;
use serde::de::IntoDeserializer;

use crate::essay::Sentence;
use crate::phrases::{PhraseTable, get_span};

/// The columns are the phrase, its `LinkerFunction`, `basic` or `varied`, and its `LinkerSyntax`.
static LINKERS: LazyLock<PhraseTable<Entry>> = LazyLock::new(|| {
    let parse_row = |[phrase, function, difficulty, syntax]: [&'static str; 4]| {
        let (function, syntax) = (parse_variant(function), parse_variant(syntax));
        (phrase, Entry { phrase, function, is_basic: difficulty == "basic", syntax })
    };
    parse_tsv_rows(include_str!("linkers.tsv")).map(parse_row).collect()
});

/// The relation that a linker expresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkerFunction {
    Addition,
    Contrast,
    Cause,
    Result,
    Sequence,
    Example,
    Condition,
    Conclusion,
}

/// One occurrence of a linker.
#[derive(Clone, Debug)]
pub struct Linker {
    /// The byte range in the text.
    pub span: Range<usize>,
    /// In lowercase.
    pub phrase: &'static str,
    pub function: LinkerFunction,
    /// Whether beginners use it, as they do `and`, `but` and `because`.
    pub is_basic: bool,
}

/// The context in which a phrase is a linker.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LinkerSyntax {
    /// Anywhere.
    Adverb,
    /// At the start of a clause, or between commas.
    Opener,
    /// At the start of the sentence, or before a clause with its own subject.
    Coordinator,
    /// Before a clause.
    Subordinator,
    /// Like `Subordinator`, for a phrase that is also a preposition or an adverb. The parse must attach it to a clause.
    AmbiguousSubordinator,
}

struct Entry {
    phrase: &'static str,
    function: LinkerFunction,
    is_basic: bool,
    syntax: LinkerSyntax,
}

/// Returns the linkers of an English `sentence`, in order and without overlaps.
pub fn find_linkers(sentence: &Sentence) -> Vec<Linker> {
    let mut linkers: Vec<Linker> = Vec::new();
    for (word, first) in sentence.iter_tokens() {
        if linkers.last().is_some_and(|previous| word.span.start < previous.span.end) {
            continue;
        }
        let words =
            &sentence.words[sentence.words.partition_point(|other| other.span.start < word.span.start)..];
        linkers.extend(LINKERS.iter_matches(words).find_map(|(word_count, entry)| {
            let &Entry { phrase, function, is_basic, syntax } = entry;
            let next = first.iter_following().nth(word_count - 1)?;
            is_linking(syntax, first, next).then(|| Linker {
                span: get_span(&words[..word_count]),
                phrase,
                function,
                is_basic,
            })
        }));
    }
    linkers
}

/// Whether the phrase that starts with `first` and ends before `next` is used as a linker.
fn is_linking(syntax: LinkerSyntax, first: Token, next: Token) -> bool {
    let is_sentence_start = first.iter_preceding().all(Token::is_punctuation);
    match syntax {
        LinkerSyntax::Adverb => true,
        LinkerSyntax::Opener => {
            let is_clause_start = is_sentence_start
                || first.previous().is_some_and(|previous| previous.is_in(", ; : - – — and but"));
            // `First class`, `instead of` and `however hard` do not link.
            let is_modifier = first.tag().is_adjective() && !next.is_in("i we you he she it they the my");
            is_clause_start
                && (next.text() == ","
                    || !is_modifier && precedes_clause(next)
                    || first.is_in("then thus") && next.tag().is_verb())
        }
        LinkerSyntax::Coordinator if first.is_in("so") && is_degree_adverb(first, next) => false,
        LinkerSyntax::Coordinator => {
            // In `Tom and I left`, the subject starts before the conjunction.
            let joins_phrases = first.head().is_some_and(|head| {
                first.relation() == Relation::Coordinator && head.relation() == Relation::Subject
            });
            is_sentence_start || !joins_phrases && precedes_clause(next)
        }
        LinkerSyntax::Subordinator => {
            let is_embedded_question = first.is_in("if when")
                && first.previous().is_some_and(|previous| {
                    previous.is_in("know ask asked asking wonder wondered wondering see as")
                });
            !is_embedded_question && !(is_sentence_start && next.is_auxiliary()) && precedes_clause(next)
        }
        LinkerSyntax::AmbiguousSubordinator => {
            next.previous().is_some_and(|last| last.relation() == Relation::Subordinator)
                && precedes_clause(next)
        }
    }
}

fn is_degree_adverb(word: Token, next: Token) -> bool {
    next.is_in("much many far long few little")
        || word.head() == Some(next) && (next.tag().is_adjective() || next.tag() == Tag::Adverb)
}

/// Whether a subject and a finite verb follow from `start`, after any adverbs, commas and subordinators.
pub(crate) fn precedes_clause(start: Token) -> bool {
    let is_skipped = |token: &Token| token.is_in(", if when because although") || token.tag() == Tag::Adverb;
    let Some(first) = std::iter::once(start).chain(start.iter_following()).find(|token| !is_skipped(token))
    else {
        return false;
    };
    let is_later_subject = |token: Token| {
        token.relation() == Relation::Subject
            && token.find_subtree_range().start >= start.index
            && token.iter_following().any(|verb| verb.tag().is_finite())
    };
    first.is_in("i we he she they") || !first.is_in("of to") && first.iter_ancestry().any(is_later_subject)
}

/// Parses a cell of an embedded table as a unit variant of `T`.
pub(crate) fn parse_variant<T: for<'de> Deserialize<'de>>(cell: &str) -> T {
    let variant: Result<T, serde::de::value::Error> = T::deserialize(cell.into_deserializer());
    variant.expect("an embedded table must contain only variant names")
}
