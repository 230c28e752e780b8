//! The categorical input features of the edit classifier. They are named, so that the fitted weights select their own.

use std::ops::Range;

use margin_text::english::Lexicon;
use margin_text::english::spelling::compute_edit_distance;
use serde::Serialize;

use super::sentence::{ParsedSentence, Token};

/// Distances from the edit are clamped to this many words.
const MAX_WORD_DISTANCE: usize = 8;
/// Tree paths from the edit are described up to this many arcs in each direction.
const MAX_PATH_ARC_COUNT: usize = 3;
/// Word counts and character distances are clamped to this value.
const MAX_SMALL_COUNT: usize = 5;

/// The classifier's input for one edit, without the hidden states.
#[derive(Serialize)]
pub struct EditFeatures {
    /// The words of the corrected sentence.
    pub words: Vec<String>,
    /// The indices of the edit's replacement in `words`.
    pub range: Range<usize>,
    pub edit_features: Vec<String>,
    /// The features of each of `words`, and of the end of the sentence.
    pub slot_features: Vec<Vec<String>>,
}

impl EditFeatures {
    /// Describes the edit that replaced `old_words` with the words at `range` of `sentence`.
    pub(super) fn new(
        sentence: &ParsedSentence,
        range: Range<usize>,
        old_words: &[&str],
        lexicon: &Lexicon,
    ) -> Self {
        // A deletion is anchored at the next word.
        let anchor = sentence.get_token(range.end.saturating_sub(1).max(range.start));
        let mut slot_features: Vec<Vec<String>> =
            sentence.iter_tokens().map(|token| describe_word(token, sentence, &range, anchor)).collect();
        slot_features.push(vec!["end".into()]);
        let old_words: Vec<String> = old_words.iter().map(|word| word.to_lowercase()).collect();
        let mut edit_features = describe_change(&old_words, sentence, &range, lexicon);
        edit_features.extend(describe_context(sentence, &range, anchor));
        Self {
            words: sentence.iter_tokens().map(|token| token.text().into()).collect(),
            range,
            edit_features,
            slot_features,
        }
    }
}

/// Describes `token` and its position relative to the edit, in the sentence and in the tree.
fn describe_word(
    token: Token,
    sentence: &ParsedSentence,
    range: &Range<usize>,
    anchor: Option<Token>,
) -> Vec<String> {
    let mut features = vec![format!("tag={:?}", token.tag()), format!("relation={:?}", token.relation())];
    let (side, gap) = match token.index {
        index if index < range.start => ("before", index + 1..range.start),
        index if index >= range.end => ("after", range.end..index),
        index => ("inside", index..index),
    };
    features.push(format!("{side}={}", gap.len().min(MAX_WORD_DISTANCE)));
    let gap_tokens = sentence.iter_range(gap);
    let punctuation_count = gap_tokens.clone().filter(|token| token.is_punctuation()).count();
    features.push(format!("punctuation_between={}", punctuation_count.min(2)));
    features
        .push(format!("verbs_between={}", gap_tokens.filter(|token| token.tag().is_verb()).count().min(2)));
    for (up_count, ancestor) in
        anchor.into_iter().flat_map(Token::iter_ancestry).take(MAX_PATH_ARC_COUNT + 1).enumerate()
    {
        if let Some(down_count) = token.iter_ancestry().position(|candidate| candidate == ancestor) {
            features.push(format!("path={up_count},{}", down_count.min(MAX_PATH_ARC_COUNT)));
            if let Some(branch) = down_count.checked_sub(1).and_then(|count| token.iter_ancestry().nth(count))
            {
                features.push(format!("branch={},{:?}", up_count.min(2), branch.relation()));
            }
            break;
        }
    }
    features
}

/// Describes the words that change, and how they are related in the lexicon.
fn describe_change(
    old_words: &[String],
    sentence: &ParsedSentence,
    range: &Range<usize>,
    lexicon: &Lexicon,
) -> Vec<String> {
    let new_words: Vec<&str> = sentence.iter_range(range.clone()).map(Token::lowercase).collect();
    let old_text = old_words.join(" ");
    let new_text = new_words.join(" ");
    let mut features = vec![
        format!("lengths={},{}", old_words.len().min(3), new_words.len().min(3)),
        format!("change={old_text}>{new_text}"),
    ];
    if !old_words.is_empty() && !new_words.is_empty() {
        let prefix_length =
            old_text.chars().zip(new_text.chars()).take_while(|(old, new)| old == new).count();
        features.push(format!("common_prefix={}", prefix_length.min(MAX_SMALL_COUNT)));
        features
            .push(format!("distance={}", compute_edit_distance(&old_text, &new_text).min(MAX_SMALL_COUNT)));
        let kept_count = old_words.iter().filter(|word| new_words.contains(&word.as_str())).count();
        features.push(format!(
            "kept={},{}",
            kept_count.min(2),
            kept_count == old_words.len().max(new_words.len())
        ));
    }
    for token in sentence.iter_range(range.clone()) {
        features.extend([format!("new={}", token.lowercase()), format!("new_tag={:?}", token.tag())]);
    }
    for old_word in old_words {
        features.push(format!("old={old_word}"));
        if lexicon.is_unknown(old_word) {
            features.push("old_unknown".into());
        }
        for paradigm in lexicon.get_paradigms(old_word).take(2) {
            let part_of_speech = paradigm.part_of_speech;
            let find_form =
                |word: &str| paradigm.forms().find(|(_, text)| *text == word).map(|(form, _)| form);
            let old_form = find_form(old_word);
            features.push(format!("old_form={part_of_speech:?},{old_form:?}"));
            for new_form in
                new_words.iter().filter(|word| *word != old_word).filter_map(|word| find_form(word))
            {
                features.push(format!("inflection={part_of_speech:?},{old_form:?}>{new_form:?}"));
            }
        }
        let is_related = |new_word: &&str| !lexicon.find_shared_paradigms(old_word, new_word).is_empty();
        if new_words.iter().any(is_related) {
            features.push("same_lemma".into());
        }
    }
    features
}

/// Describes the edit's role in the sentence, and its neighbours.
fn describe_context(sentence: &ParsedSentence, range: &Range<usize>, anchor: Option<Token>) -> Vec<String> {
    let previous = range.start.checked_sub(1).and_then(|index| sentence.get_token(index));
    vec![
        format!("previous_tag={:?}", previous.map(Token::tag)),
        format!("next_tag={:?}", sentence.get_token(range.end).map(Token::tag)),
        format!("anchor_relation={:?}", anchor.map(Token::relation)),
        format!("anchor_head_tag={:?}", anchor.and_then(Token::head).map(Token::tag)),
    ]
}
