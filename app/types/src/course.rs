//! URLs of SCORM packages.

const MOODLE_CONTENT_PATH: &str = "/mod_scorm/content/";

/// Replaces the revision number in a Moodle package's `url` with 0. Moodle increments it at each upload, so
/// storage keys are built from the result, which survives a new upload.
pub fn remove_package_revision(url: &str) -> String {
    let Some((prefix, suffix)) = url.split_once(MOODLE_CONTENT_PATH) else { return url.into() };
    format!(
        "{prefix}{MOODLE_CONTENT_PATH}0{}",
        suffix.trim_start_matches(|character: char| character.is_ascii_digit())
    )
}
