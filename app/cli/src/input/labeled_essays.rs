//! JSON Lines files of essays that are labeled with their writers' first languages.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use margin_types::native_language::NativeLanguage;
use serde::Deserialize;

use super::read_json_lines;
use crate::messages::format_in_english;

#[derive(Deserialize)]
pub struct LabeledEssay {
    pub text: String,
    #[serde(rename = "l1")]
    pub first_language: NativeLanguage,
}

/// Reads a file with at least one essay.
pub fn read_labeled_essays(path: &Path) -> Result<Vec<LabeledEssay>> {
    let essays = read_json_lines(path, |line| Ok(serde_json::from_str(line)?))?;
    ensure!(!essays.is_empty(), "{} contains no essays", path.display());
    Ok(essays)
}

/// Returns the distinct labels of `essays`, sorted. Fails if they are not a valid closed set.
pub fn collect_label_set(essays: &[LabeledEssay]) -> Result<Vec<NativeLanguage>> {
    NativeLanguage::normalize_set(essays.iter().map(|essay| essay.first_language).collect())
        .map_err(|message| anyhow!("of the essays' labels, {}", format_in_english(&message)))
}
