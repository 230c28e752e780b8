//! Classifies files by their names and paths.

use margin_types::files::get_file_extension;

/// Both occur in archives, on any platform.
pub(crate) const PATH_SEPARATORS: [char; 2] = ['/', '\\'];
/// The word processor formats that are recognized, but have no reader.
pub(crate) const UNSUPPORTED_WORD_PROCESSOR_EXTENSIONS: [&str; 4] = ["doc", "rtf", "pages", "wps"];

/// Whether `file_name` has an extension for which a file in a directory or an archive is read as an essay.
pub fn has_essay_extension(file_name: &str) -> bool {
    matches!(
        get_file_extension(file_name).as_str(),
        "txt" | "md" | "markdown" | "docx" | "odt" | "pdf" | "html" | "htm"
    )
}

/// Whether `file_name` has the extension of a format with markup or structure, as opposed to plain lines of text.
pub fn has_document_extension(file_name: &str) -> bool {
    let extension = get_file_extension(file_name);
    has_essay_extension(file_name) && extension != "txt"
        || UNSUPPORTED_WORD_PROCESSOR_EXTENSIONS.contains(&extension.as_str())
}

/// Whether any component of `path` is hidden, or is a lock or metadata file of a file manager or word processor.
pub fn is_ignored_path(path: &str) -> bool {
    path.split(PATH_SEPARATORS).any(|component| {
        let is_hidden = component.starts_with('.') && !component.chars().all(|character| character == '.');
        is_hidden
            || component.starts_with("~$")
            || matches!(component, "__MACOSX" | "Thumbs.db" | "desktop.ini")
    })
}
