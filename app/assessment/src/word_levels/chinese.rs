//! Grades the words of a segmented Chinese sentence.

use std::ops::Range;

use margin_text::chinese::lexicon::{Lexicon, units_to_characters};
use margin_text::word::WordKind;
use margin_types::assessment::GradedWord;

use super::WordLevels;
use crate::essay::Sentence;
use crate::phrases::get_span;

/// The segmenter joins these to a neighbor, as in 这个 and 很多, where the HSK list has two words.
const BOUND_CHARACTERS: &str = "这那哪每很太不没一二两三四五六七八九十几个们了着过的地得上下里到";

pub fn grade_sentence(levels: &WordLevels, sentence: &Sentence, lexicon: &Lexicon) -> Vec<GradedWord> {
    let characters = units_to_characters(&Vec::from_iter(sentence.words.iter().map(|word| &word.text)));
    let grade_range = |range: Range<usize>| {
        let level = levels.get_entries(&String::from_iter(&characters[range.clone()])).first()?.level;
        let units = &sentence.words[range];
        // A single character that is not prose is part of a name.
        (units.len() > 1 || units[0].kind == WordKind::Prose)
            .then(|| GradedWord { span: get_span(units), level })
    };
    let grade_parts = |Range { start, end }: Range<usize>| {
        [(start, start + 1), (end - 1, end - 1)]
            .into_iter()
            .filter(|&(bound_index, _)| BOUND_CHARACTERS.contains(characters[bound_index]))
            .find_map(|(_, split_index)| {
                Some(vec![grade_range(start..split_index)?, grade_range(split_index..end)?])
            })
    };
    let (segments, _) = lexicon.segment(&characters);
    segments
        .into_iter()
        .filter_map(|segment| {
            grade_range(segment.clone()).map(|word| vec![word]).or_else(|| grade_parts(segment))
        })
        .flatten()
        .collect()
}
