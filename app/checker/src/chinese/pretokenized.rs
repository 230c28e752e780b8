//! Chinese sentences as space-separated tokens, the input and output format of M2 scorers.

use anyhow::Result;
use margin_text::document::Document;
use margin_text::edit::{Edit, apply_edits, diff_edits, select_non_conflicting};
use margin_types::{Settings, is_han};

use crate::labeled_candidate::LabeledCandidate;
use crate::passage::PassageInput;
use crate::pipeline::CandidateGenerator;

/// Returns each character of `text` that is not whitespace.
pub fn split_characters(text: &str) -> Vec<&str> {
    text.matches(|character: char| !character.is_whitespace()).collect()
}

/// Returns the tokenized `line` after each of `annotations`, without spaces.
pub fn build_references(line: &str, annotations: &[Vec<Edit>]) -> Vec<String> {
    let tokens: Vec<&str> = line.split_whitespace().collect();
    annotations.iter().map(|edits| apply_edits(&tokens, select_non_conflicting(edits)).concat()).collect()
}

/// Tokenizes `corrected_text` like its source `line`. Unchanged tokens keep their boundaries. New characters are
/// separate tokens if `line` is tokenized by character.
pub fn restore_token_boundaries(line: &str, corrected_text: &str) -> String {
    let original_characters = split_characters(line);
    let starts_token: Vec<bool> = line
        .split_whitespace()
        .flat_map(|token| (0..token.chars().count()).map(|index| index == 0))
        .collect();
    let is_tokenized_by_character = line.split_whitespace().all(|token| token.matches(is_han).count() < 2);
    let mut output = String::new();
    let mut push_character = |character: &str, has_leading_space: bool| {
        if has_leading_space {
            output.push(' ');
        }
        output += character;
    };
    let mut next_index = 0;
    for edit in diff_edits(&original_characters, &split_characters(corrected_text)) {
        for index in next_index..edit.word_range.start {
            push_character(original_characters[index], starts_token[index]);
        }
        let is_at_boundary = starts_token.get(edit.word_range.start) != Some(&false);
        for (index, character) in edit.replacement.iter().enumerate() {
            push_character(character, is_tokenized_by_character || index == 0 && is_at_boundary);
        }
        next_index = edit.word_range.end;
    }
    for index in next_index..original_characters.len() {
        push_character(original_characters[index], starts_token[index]);
    }
    output.trim_start().into()
}

/// Labels the candidates of `document`, which is `line` without spaces. A candidate is correct if one of
/// `annotations` contains all its character-level edits.
pub fn label_candidates(
    document: &Document,
    line: &str,
    annotations: &[Vec<Edit>],
    settings: &Settings,
    generate_candidates: CandidateGenerator,
) -> Result<Vec<LabeledCandidate>> {
    let original_characters = split_characters(line);
    let diff_characters =
        |target_text: &str| diff_edits(&original_characters, &split_characters(target_text));
    let gold_edit_sets: Vec<Vec<Edit>> =
        build_references(line, annotations).iter().map(|reference| diff_characters(reference)).collect();
    let units: Vec<&str> = (0..document.words.len()).map(|index| document.get_original_word(index)).collect();
    let is_gold_edit = |edit: &Edit| {
        let character_edits = diff_characters(&apply_edits(&units, [edit]).concat());
        gold_edit_sets.iter().any(|gold_edits| character_edits.iter().all(|edit| gold_edits.contains(edit)))
    };
    let mut examples = Vec::new();
    for passage in &document.passages {
        for candidate in generate_candidates(&PassageInput::new(&document.words, passage, settings))? {
            examples.push(LabeledCandidate::new(candidate, passage, is_gold_edit));
        }
    }
    Ok(examples)
}

#[cfg(test)]
mod tests {
    use super::restore_token_boundaries;

    #[test]
    fn corrected_line_keeps_the_tokenization_of_its_source() {
        assert_eq!(
            restore_token_boundaries("我 学 效 看 N B A 1 2", "我在学校看NBA12"),
            "我 在 学 校 看 N B A 1 2"
        );
        assert_eq!(restore_token_boundaries("我们 学效 看 NBA", "我们在学校看NBA"), "我们 在 学校 看 NBA");
    }
}
