//! Rules for frames: two function words that enclose a phrase, such as 在…上. Inserting both is one finding.

use margin_text::chinese::tokenizer::is_han_unit;
use margin_text::edit::Edit;

use super::context::EditContext;
use crate::explanation::{Explanation, explain};

/// The maximum number of units between the two words of a frame.
const MAX_ENCLOSED_UNITS: usize = 10;

/// Whether `opener` and `closer` insert the two words of one frame into a clause of `units`.
pub fn is_frame(units: &[&str], opener: &Edit, closer: &Edit) -> bool {
    let enclosed_units = units.get(opener.word_range.end..closer.word_range.start).unwrap_or_default();
    let are_paired = match (opener.replacement.concat().as_str(), closer.replacement.concat().as_str()) {
        ("在" | "从", "上" | "里" | "中" | "下") | ("对", "来说") => true,
        ("是", "的") => units.get(closer.word_range.end).is_none_or(|unit| !is_han_unit(unit)),
        _ => false,
    };
    are_paired
        && opener.word_range.is_empty()
        && closer.word_range.is_empty()
        && (1..=MAX_ENCLOSED_UNITS).contains(&enclosed_units.len())
        && enclosed_units.iter().all(|unit| is_han_unit(unit))
}

/// Explains two edits for which [`is_frame`] holds.
pub fn explain_frame(opener: &EditContext, closer: &EditContext) -> Explanation {
    let (new, closer) = (&opener.target, &closer.target);
    match new.text.as_str() {
        "是" => explain!("zh-missing-shi", "frame"),
        "对" => explain!("zh-missing-preposition", "viewpoint", new, closer),
        _ => explain!("zh-missing-locative", "frame", new, closer),
    }
}
