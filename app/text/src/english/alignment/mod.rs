//! Extracts the edits between two English sentences with ERRANT's algorithm: a linguistically weighted
//! Damerau-Levenshtein alignment, followed by rules that merge its steps into edits.

mod edit_distance;
mod merge;
mod token;

use super::Lexicon;
use crate::edit::Edit;

/// Returns the edits from `source` to `target` as the ERRANT scorer counts them. Two insertions may have the same
/// position.
pub fn extract_errant_edits(source: &[&str], target: &[&str], lexicon: &Lexicon) -> Vec<Edit> {
    if source == target {
        return vec![];
    }
    merge::align_and_merge(&token::annotate_words(source, lexicon), &token::annotate_words(target, lexicon))
}

/// Returns the edits from `source` to `target` in sentence order. Insertions at the same position are merged, so no two
/// edits conflict.
pub fn extract_edits(source: &[&str], target: &[&str], lexicon: &Lexicon) -> Vec<Edit> {
    let mut edits = extract_errant_edits(source, target, lexicon);
    edits.dedup_by(|edit, previous| {
        let is_same_position = edit.word_range == previous.word_range;
        if is_same_position {
            previous.replacement.append(&mut edit.replacement);
        }
        is_same_position
    });
    edits
}
