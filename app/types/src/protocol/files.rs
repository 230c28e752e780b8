//! The protocol of the file service. A file travels beside its envelope as a `Blob`, in the array `[json, blob]`.

use serde::{Deserialize, Serialize};

use super::{Protocol, Service};
use crate::files::Comment;

pub struct FileProtocol;

impl Protocol for FileProtocol {
    const SERVICE: Service = Service::Files;
    type Request = FileRequest;
    type Response = FileResponse;
}

/// A file, or one entry of a zip archive.
#[derive(Clone, Serialize, Deserialize)]
pub struct FileEntry {
    pub path: String,
    /// The entry's index in its archive, or `None` for a file of its own.
    pub archive_index: Option<usize>,
    pub student: String,
}

#[derive(Serialize, Deserialize)]
pub enum FileRequest {
    /// Lists the entries of the attached file if it is a zip archive, or else the file itself.
    ListEntries {
        file_name: String,
    },
    /// Extracts the text of an entry of the attached file.
    ReadText(FileEntry),
    WriteDocx {
        text: String,
        comments: Vec<Comment>,
    },
    WriteCsv {
        rows: Vec<Vec<String>>,
    },
    WriteScorm(ScormPackageOptions),
}

#[derive(Serialize, Deserialize)]
pub struct ScormPackageOptions {
    /// Ends with a slash.
    pub site_url: String,
    pub title: String,
    /// The assignment as a URL fragment, without `#`.
    pub assignment_fragment: String,
    pub pack_names: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum FileResponse {
    Entries(Vec<FileEntry>),
    Text(String),
    /// The file is attached.
    Written,
}
