//! The general rules, for edits that match no specific rule and for flagged spans without a correction.

use margin_types::ErrorKind;

use super::context::EditContext;
use super::word_usage::append_usage;
use crate::explanation::{Explanation, explain};

/// States the edit in whole words, and the usage of each word that has a usage note.
pub(super) fn explain_generally(edit: &EditContext) -> Explanation {
    let EditContext { source, target, .. } = edit;
    let (explanation, word) = match edit.kind {
        ErrorKind::Missing => (explain!("zh-missing", new = target), target),
        // A description of the word's uses would read as a reason to keep it.
        ErrorKind::Redundant => return explain!("zh-redundant", old = source),
        _ => {
            // The vocabulary's entries include phrases such as 这种, which are clearer quoted whole.
            let find_entry = |index| edit.lexicon.find_word_at(&edit.sentence, index);
            let range = find_entry(target.range.start).start..find_entry(target.range.end - 1).end;
            let (old, new) = edit.widen_to_phrase(edit.create_phrase(range));
            return append_usage(explain!("zh-wrong-word", old, new), &[&new, &old]);
        }
    };
    if edit.is_whole_word_edit { append_usage(explanation, &[word]) } else { explanation }
}

/// Explains a flagged span that has no high-confidence correction.
pub fn explain_flagged_span(is_insertion_likely: bool) -> Explanation {
    if is_insertion_likely { explain!("zh-missing", "unsure") } else { explain!("zh-wrong-word", "unsure") }
}
