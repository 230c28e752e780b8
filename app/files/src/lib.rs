//! Reads essays from documents and ZIP archives, and writes .docx files, CSV tables and SCORM manifests.
//!
//! Public functions return their errors as a localizable [`margin_types::Message`], which callers display unchanged.

mod archive;
mod csv;
mod docx_export;
mod error;
mod file_names;
mod readers;
mod scorm;
mod student_name;

pub use crate::archive::{ArchiveReader, ArchiveWriter};
pub use crate::csv::build_csv;
pub use crate::docx_export::build_docx;
pub use crate::file_names::{has_document_extension, has_essay_extension, is_ignored_path};
pub use crate::readers::{decode_text, read_essay};
pub use crate::scorm::build_scorm_manifest;
pub use crate::student_name::extract_student_names;
