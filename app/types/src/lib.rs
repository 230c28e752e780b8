//! Plain data types shared by the page, the workers and the command line. This crate contains no model code,
//! which keeps the page's wasm module small.

pub mod assessment;
pub mod assignment;
pub mod course;
pub mod edit;
mod error_kind;
pub mod excerpt;
pub mod files;
mod finding;
mod grammar;
pub mod key_points;
mod language;
pub mod lesson;
pub mod level;
pub mod llm;
mod message;
pub mod native_language;
pub mod observation;
pub mod offsets;
mod pretrained_pack;
pub mod protocol;
pub mod semantics;
mod settings;
pub mod statistics;
pub mod suggestions;
mod tsv;

pub use error_kind::ErrorKind;
pub use finding::{Example, Finding, apply_findings};
pub use grammar::{GrammarRule, MarkedSentence};
pub use language::{Coverage, Language, is_han, is_kana, normalize_cjk_character};
pub use message::{Message, MessageArgument, ToMessageArgument};
pub use pretrained_pack::PretrainedPack;
pub use settings::{Dialect, Sensitivity, Settings, System};
pub use tsv::parse_tsv_rows;

/// Maximum length of a checked text, in Unicode scalar values.
pub const MAX_TEXT_CHARACTERS: usize = 200_000;

/// Returns an error if `text` is longer than `MAX_TEXT_CHARACTERS`.
pub fn validate_text_length(text: &str) -> Result<(), Message> {
    if text.chars().nth(MAX_TEXT_CHARACTERS).is_some() { Err(message!("too-long")) } else { Ok(()) }
}

/// Returns `completed_count` as a percentage of `total_count`, rounded down. A total of 0 counts as 1.
pub fn compute_percent(completed_count: usize, total_count: usize) -> usize {
    (100 * completed_count as u64 / total_count.max(1) as u64) as usize
}

/// Returns the serialized name of a unit enum variant, or an empty string if `value` does not serialize as a
/// string.
pub fn get_json_name(value: impl serde::Serialize) -> String {
    serde_json::to_value(value).ok().and_then(|json| json.as_str().map(String::from)).unwrap_or_default()
}
