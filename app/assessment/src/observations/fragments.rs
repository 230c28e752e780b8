//! Finds English sentences that have no finite main clause.
//!
//! The parser is small, so a sentence is reported only if its first word, its tags and its arcs agree.

use margin_checker::english::syntax::{ParsedSentence, Relation, Tag, Token};
use margin_text::english::PartOfSpeech;
use margin_text::english::sentences::is_title_case_text;
use margin_text::english::word_classes::{WordClass, get_word_class};
use margin_text::word::WordKind;
use margin_types::observation::{Genre, Observation, ObservationRule};
use margin_types::{ErrorKind, Message, message};

use super::context::{Context, create_observation};
use crate::essay::Sentence;
use crate::linkers::precedes_clause;
use crate::phrases::match_phrase;

const MIN_FRAGMENT_WORDS: usize = 3;
/// Subordinators whose clause often follows the main clause, so that learners split it off.
const TRAILING_SUBORDINATORS: [&str; 6] =
    ["because", "although", "even though", "whereas", "which", "unless"];
/// Subordinators whose clause often precedes the main clause. With a comma, the main clause is assumed to follow.
const LEADING_SUBORDINATORS: [&str; 6] = ["if", "when", "while", "since", "even if", "as soon as"];
const EXAMPLE_MARKERS: [&str; 7] =
    ["for example", "for instance", "such as", "like", "especially", "including", "as well as"];
/// Words that may precede a subordinator or an example marker.
const FOCUS_WORDS: &str =
    "and but mainly mostly just only especially particularly also maybe probably simply";
const CLAUSE_INTRODUCERS: &str =
    "because although though whereas unless if when while where who whom whose which what why how whether";
const VERBS_BEFORE_BARE_CLAUSE: &str =
    "think thinks thought know knows knew believe believes hope said feel felt";
/// Words of greetings, wishes, answers and exclamations, which are complete without a verb.
const FORMULA_WORDS: &str = "thanks thank yes no ok okay sorry please hello hi dear bye goodbye regards wishes luck \
    love kisses yours congratulations welcome what how oh wow course cheers hence better sincerely faithfully";

pub fn find_fragments(context: &Context) -> Vec<Observation> {
    let sentences = &context.essay.sentences;
    let find_fragment = |(index, sentence): (usize, &Sentence)| {
        let previous = sentences[..index].last();
        let parse = sentence.get_parse().filter(|_| is_candidate(context, sentence, previous))?;
        let is_continuation = previous.is_some_and(|other| other.paragraph_index == sentence.paragraph_index);
        let message = explain_subordinate_clause(sentence, parse).or_else(|| {
            let is_verbless = lacks_main_verb(context, sentence, parse, is_continuation);
            is_verbless.then(|| message!("style-fragment-no-verb"))
        })?;
        Some(create_observation(ObservationRule::Fragment, sentence.span.clone(), message))
    };
    sentences.iter().enumerate().filter_map(find_fragment).collect()
}

/// Whether `sentence` is written as a statement, is not an answer or dialogue, and has no finding that explains it.
fn is_candidate(context: &Context, sentence: &Sentence, previous: Option<&Sentence>) -> bool {
    use ErrorKind::*;
    // The period of a final abbreviation is part of its word, and the sentence may continue after it.
    let is_statement = sentence.words[sentence.words.len() - 1].text == "."
        && !sentence.text.ends_with("..")
        && sentence.text.starts_with(char::is_uppercase)
        && !sentence.words.iter().any(|word| matches!(word.text.as_str(), ":" | ";" | "?" | "-" | "–" | "—"));
    let is_answer =
        previous.is_some_and(|previous| previous.words.iter().rev().take(2).any(|word| word.text == "?"));
    let line_start = context.get_text(0..sentence.span.start).trim_end_matches(' ');
    let is_list_item =
        sentence.is_standalone_line && !line_start.is_empty() && !line_start.ends_with(['\n', '\r']);
    // A finding that joins two sentences starts on the final punctuation of the first.
    let start =
        previous.map_or(sentence.span.start, |previous| previous.words[previous.words.len() - 1].span.start);
    let is_explained = context.essay.get_findings_in(&(start..sentence.span.end)).iter().any(|finding| {
        let is_at_edge = finding.span.start <= sentence.span.start || finding.span.end >= sentence.span.end;
        matches!(finding.kind, SentenceBoundary | MissingWord | VerbForm)
            || is_at_edge
                && matches!(finding.kind, Punctuation | LinkingWord | ExtraWord | Pronoun | WordChoice)
    });
    // The splitter takes the `A` of `U.S.A` for the start of a sentence.
    let continues_abbreviation = previous.is_some_and(|previous| previous.span.end == sentence.span.start)
        && sentence.words[0].text.len() == 1;
    let is_closing = context.letter_parts.contains(&sentence.words[0]);
    is_statement
        && sentence.count_words() >= MIN_FRAGMENT_WORDS
        && !(is_answer || is_list_item || is_explained || continues_abbreviation || is_closing)
        && !context.is_quoted(&sentence.words[0])
}

/// Returns the start and the end index of the one of `phrases` that opens `sentence`, after at most one focus word.
fn match_opening(sentence: &Sentence, parse: &ParsedSentence, phrases: &[&str]) -> Option<(usize, usize)> {
    let max_start = usize::from(parse.get_token(0)?.is_in(FOCUS_WORDS));
    (0..=max_start).find_map(|start| {
        phrases
            .iter()
            .find_map(|phrase| Some((start, start + match_phrase(&sentence.words[start..], phrase)?)))
    })
}

/// Returns the message for a sentence that consists of a subordinate clause.
fn explain_subordinate_clause(sentence: &Sentence, parse: &ParsedSentence) -> Option<Message> {
    let has_comma = parse.iter_tokens().any(|token| token.text() == ",");
    let trailing = match_opening(sentence, parse, &TRAILING_SUBORDINATORS);
    let (start, end) =
        trailing.or_else(|| match_opening(sentence, parse, &LEADING_SUBORDINATORS).filter(|_| !has_comma))?;
    let clause = parse.iter_range(end..usize::MAX);
    let first = parse.get_token(end)?;
    let verb_count = clause.clone().filter(|&token| may_be_finite(token)).count();
    let embedded_count = clause.clone().filter(|&token| introduces_clause(token)).count();
    let has_clause_after_comma = clause.clone().skip_while(|token| token.text() != ",").any(may_be_finite);
    let is_single_clause =
        if trailing.is_some() { verb_count <= 1 + embedded_count } else { verb_count == 1 };
    // The parser attaches a subordinate clause to a later word if it has found a main clause.
    let precedes_main_clause = clause.clone().any(|token| {
        token.relation() == Relation::AdverbialClause
            && token.head().is_some_and(|head| head.index > token.index)
    });
    // `Which bus goes there.` is a question, and `Because of this` has no clause.
    let is_other_construction = first.is_in("of then , that only")
        || trailing.is_none() && !precedes_clause(first)
        || first.previous().is_some_and(|word| word.is_in("which")) && first.tag().is_noun();
    let words = Vec::from_iter(parse.iter_range(start..end).map(Token::lowercase));
    (verb_count > 0
        && is_single_clause
        && !(has_clause_after_comma || precedes_main_clause || is_other_construction))
        .then(|| message!("style-fragment-clause", word = words.join(" ")))
}

/// Whether `sentence` is an example or a phrase, with no verb outside its relative clauses.
fn lacks_main_verb(
    context: &Context,
    sentence: &Sentence,
    parse: &ParsedSentence,
    is_continuation: bool,
) -> bool {
    let tokens = parse.iter_tokens();
    let is_example = match_opening(sentence, parse, &EXAMPLE_MARKERS).is_some();
    // Elsewhere, a phrase may be a heading or a deliberate effect.
    let is_in_exposition = is_continuation
        && context.genre != Some(Genre::Story)
        && sentence.words.iter().all(|word| word.kind == WordKind::Prose);
    let starts_relative_clause = |token: &Token| {
        (token.tag() == Tag::WhPronoun || token.is_in("that where"))
            && token.iter_preceding().find(|word| word.text() != ",").is_some_and(|word| word.tag().is_noun())
            && token
                .iter_following()
                .any(|word| word.relation() == Relation::NounClause && may_be_finite(word))
    };
    let main_part = tokens.clone().take_while(|token| !starts_relative_clause(token));
    let verb_count = tokens.clone().filter(|&token| may_be_finite(token)).count();
    let relative_count = usize::from(main_part.clone().count() < parse.word_count());
    let has_clause_evidence = main_part.clone().any(|token| {
        may_be_finite(token)
            || token.is_in("i he she we they it its there")
            || matches!(
                token.relation(),
                Relation::Subject | Relation::Auxiliary | Relation::PassiveAuxiliary
            )
            || token.relation() == Relation::Root && token.tag().is_verb()
            || token.is_in(FORMULA_WORDS)
            // The tagger often takes the verb in `Boys like football` for a preposition.
            || token.is_in("like") && !is_example
    });
    let has_possible_verb = context.essay.checker.english_lexicon().is_none_or(|lexicon| {
        main_part.clone().any(|token| {
            // The tagger may take the verb in `The price measures…` for a noun.
            let is_ambiguous = token.tag() == Tag::PluralNoun
                && token.previous().is_some_and(|previous| previous.tag().is_noun())
                && lexicon
                    .get_paradigms(token.lowercase())
                    .any(|paradigm| paradigm.part_of_speech == PartOfSpeech::Verb);
            is_ambiguous && !is_example
                || token.tag() != Tag::ProperNoun && lexicon.is_misspelled(token.text())
        })
    });
    let is_name = is_title_case_text(tokens.clone().map(Token::text));
    (is_example || is_in_exposition && !is_name)
        && verb_count <= relative_count
        && !(has_clause_evidence || has_possible_verb)
}

/// Whether `token` may carry the tense of a clause or be an imperative, by its tag or by its spelling.
fn may_be_finite(token: Token) -> bool {
    let is_governed = || {
        token.iter_auxiliaries().next().is_some()
            || token.find_previous_non_adverb().is_some_and(|previous| {
                matches!(previous.tag(), Tag::To | Tag::Modal) || previous.is_in("to do does did")
            })
    };
    let is_auxiliary_form = get_word_class(token.lowercase()) == Some(WordClass::Auxiliary)
        && !token.is_in("be been being have do");
    let has_own_subject = token.tag().is_verb() && token.find_child(Relation::Subject).is_some();
    token.tag().is_finite()
        || is_auxiliary_form
        || (token.tag() == Tag::BaseVerb || has_own_subject) && !is_governed()
}

/// Whether `token` accounts for one more finite verb inside a subordinate clause.
fn introduces_clause(token: Token) -> bool {
    token.is_in(CLAUSE_INTRODUCERS)
        || token.is_in("that")
            && (token.relation() == Relation::Subordinator
                || token.tag() == Tag::WhPronoun && token.previous().is_some_and(|word| word.tag().is_noun()))
        || token.is_in("and or")
            && token.next().is_some_and(|next| may_be_finite(next) || next.is_in("i we he she they it"))
        || token.is_in(VERBS_BEFORE_BARE_CLAUSE)
            && token.next().is_some_and(|next| next.is_in("i we he she they it"))
}
