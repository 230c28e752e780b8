//! The file worker, which reads and writes documents. It is separate from the page so that the page's module stays
//! small, and so that a file that crashes its parser affects nothing else.

mod blob_reader;
mod scorm_package;

use std::io::BufReader;

use js_sys::{Array, Uint8Array};
use margin_files::{
    ArchiveReader, build_csv, build_docx, extract_student_names, has_essay_extension, is_ignored_path,
    read_essay,
};
use margin_types::files::get_file_extension;
use margin_types::protocol::files::{FileEntry, FileRequest, FileResponse};
use margin_types::protocol::{RequestEnvelope, RequestId, RequestUpdate, ResponseEnvelope};
use margin_types::{Message, message};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope};

use blob_reader::BlobReader;

const READ_BUFFER_BYTES: usize = 1 << 16;

// This crate is a binary so that it is built like the engine worker.
fn main() {
    margin_panic_hook::install();
}

/// Handles one [`RequestEnvelope`]. `data` is its JSON, or `[json, blob]` if the request has a file attached.
#[wasm_bindgen(js_name = handle)]
pub async fn handle_message(data: JsValue) {
    let parts = data.dyn_into::<Array>().unwrap_or_else(|json| Array::of1(&json));
    let json = parts.get(0).as_string().unwrap_or_default();
    let RequestEnvelope { request_id, request, .. } =
        serde_json::from_str(&json).expect("the message must be a RequestEnvelope with a FileRequest");
    let open_attachment =
        || BufReader::with_capacity(READ_BUFFER_BYTES, BlobReader::new(parts.get(1).unchecked_into()));
    let send_response = |response| send_update(request_id, RequestUpdate::Completed(response), None);
    let send_file = |content: Vec<u8>| {
        send_update(request_id, RequestUpdate::Completed(FileResponse::Written), Some(&content))
    };
    let result = match request {
        FileRequest::ListEntries { file_name } => {
            list_entries(file_name, open_attachment()).map(FileResponse::Entries).map(send_response)
        }
        FileRequest::ReadText(entry) => {
            read_text(&entry, open_attachment()).map(FileResponse::Text).map(send_response)
        }
        FileRequest::WriteDocx { text, comments } => build_docx(&text, &comments).map(send_file),
        FileRequest::WriteCsv { rows } => return send_file(build_csv(&rows)),
        FileRequest::WriteScorm(options) => {
            let on_progress = |progress| send_update(request_id, RequestUpdate::Downloading(progress), None);
            scorm_package::build_package(&options, on_progress).await.map(send_file)
        }
    };
    if let Err(reason) = result {
        send_update(request_id, RequestUpdate::Failed(reason), None);
    }
}

fn send_update(request_id: RequestId, update: RequestUpdate<FileResponse>, attachment: Option<&[u8]>) {
    let json = serde_json::to_string(&ResponseEnvelope::Update { request_id, update })
        .expect("a response must serialize to JSON");
    let blob = attachment
        .and_then(|content| Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(content))).ok());
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope
        .post_message(&Array::of2(&json.into(), &blob.into()))
        .expect("postMessage must accept a string and a blob");
}

fn list_entries(file_name: String, file: BufReader<BlobReader>) -> Result<Vec<FileEntry>, Message> {
    let create_entry = |path, archive_index| FileEntry { path, archive_index, student: String::new() };
    let mut entries = Vec::new();
    if get_file_extension(&file_name) == "zip" {
        let archived_files = ArchiveReader::open(file)?.list_files()?;
        entries.extend(archived_files.into_iter().map(|(index, path)| create_entry(path, Some(index))));
        if entries.is_empty() {
            return Err(message!("no-essays"));
        }
    } else if !is_ignored_path(&file_name) {
        entries.push(create_entry(file_name, None));
    }
    let students =
        extract_student_names(&entries.iter().map(|entry| entry.path.as_str()).collect::<Vec<_>>());
    for (entry, student) in entries.iter_mut().zip(students) {
        entry.student = student;
    }
    Ok(entries)
}

/// Extracts the text of `entry`, with line breaks normalized as in a textarea.
fn read_text(entry: &FileEntry, file: BufReader<BlobReader>) -> Result<String, Message> {
    let text = match entry.archive_index {
        Some(index) => ArchiveReader::open(file)?.read_essay(index, &entry.path)?,
        None if has_essay_extension(&entry.path) => read_essay(&entry.path, file)?,
        None => return Err(message!("file-other-type")),
    };
    if text.trim().is_empty() {
        return Err(message!("file-empty"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
