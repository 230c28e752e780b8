//! The semantic filter with the detector's embeddings and error probabilities.

use margin_checker::english::semantic_filter::SemanticFilter;
use margin_checker::tagger::network::InferenceMode;
use margin_checker::tagger::rules::TagRules;
use margin_checker::tagger::{ErrorPrediction, Tagger};
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::split_words;

use super::{DETECTOR, get_lexicon};

/// Whether the filter allows the first edit of `case`, a sentence with its edits written as `[original>replacement]`.
fn is_first_edit_allowed(case: &str) -> bool {
    let split = |text: &str| split_words(text).into_iter().map(|word| word.text).collect::<Vec<_>>();
    let mut words = Vec::new();
    let mut edits = Vec::new();
    for part in case.split(['[', ']']) {
        if let Some((original, replacement)) = part.split_once('>') {
            let start = words.len();
            words.extend(split(original));
            edits.push(Edit { word_range: start..words.len(), replacement: split(replacement) });
        } else {
            words.extend(split(part));
        }
    }
    let words = apply_edits(&words, []);
    let lexicon = get_lexicon();
    let slots =
        DETECTOR.predict(&words, &lexicon.get_token_type_ids(&words), InferenceMode::EarlyExit).unwrap();
    let error_predictions: Vec<_> = slots.iter().map(ErrorPrediction::from_slot).collect();
    let filter = SemanticFilter { words, error_predictions: &error_predictions, tagger: &*DETECTOR, lexicon };
    filter.is_edit_allowed(&edits[0], &edits).unwrap()
}

fn find_mismatches(cases: &[&'static str], is_allowed: bool) -> Vec<&'static str> {
    cases.iter().copied().filter(|case| is_first_edit_allowed(case) != is_allowed).collect()
}

#[test]
fn edit_that_reverses_or_changes_the_meaning_is_rejected() {
    let cases = [
        "I do [not>] like the new timetable.",
        "She [>never] comes late.",
        "They [don't>do] agree with us.",
        "We made [some>no] effort to help.",
        "I [can't>can] come on Friday.",
        "We meet on [Monday>Friday].",
        "She has [one>two] brothers.",
        "The tickets were very [cheap>expensive].",
        "It was [possible>impossible] to finish.",
        "Prices [rose>fell] last year, and nobody knew why.",
        "I walked my [dog>bicycle] home.",
        "We stayed at home [because the storm flooded every road>].",
    ];
    assert_eq!(find_mismatches(&cases, false), [""; 0]);
}

#[test]
fn edit_that_preserves_the_meaning_is_allowed() {
    let cases = [
        "I didn't see [nothing>anything] there.",
        "It would [>not] be [not>] easy.",
        "He [no>does not] want to go.",
        "We [dont>don't] mind.",
        "I [no>know] the answer.",
        "It was [not possible>impossible] to finish.",
        "Can you [borrow>lend] me your pen?",
        "She [said>told] me about the plan.",
        "It was a [big>great] pleasure to meet you.",
        "There you can [practise>play] football.",
        "The room was very [quite>quiet].",
        "It was my [one>first] visit on [monday>Monday].",
        "Yesterday we [go>went] home.",
    ];
    assert_eq!(find_mismatches(&cases, true), [""; 0]);
}
