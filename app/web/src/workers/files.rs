//! The client of the file worker.

use std::ops::ControlFlow;
use std::time::Duration;

use margin_types::protocol::DownloadProgress;
use margin_types::protocol::files::{FileEntry, FileProtocol, FileRequest, FileResponse};
use margin_types::{Message, message};
use web_sys::{Blob, File};

use super::async_client::{AsyncWorkerClient, CompletedRequest};
use super::client::RequestOptions;
use crate::host;

/// The worker timeout for file requests. No file within the size limits takes this long.
const FILE_TIMEOUT: Duration = Duration::from_secs(30);
/// The timeout of a request that also downloads the worker's wasm module, or the files of a SCORM package.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(600);

/// Spawns a worker on first use, and again after any error. Dropping the client terminates the worker.
#[derive(Default)]
pub struct FileWorkerClient(Option<AsyncWorkerClient<FileProtocol>>);

impl FileWorkerClient {
    async fn run_request(
        &mut self,
        request: FileRequest,
        attachment: Option<&Blob>,
        on_progress: impl Fn(DownloadProgress),
    ) -> Result<CompletedRequest<FileResponse>, Message> {
        let mut client = self.0.take().map_or_else(AsyncWorkerClient::spawn, Ok)?;
        let timeout =
            if matches!(request, FileRequest::WriteScorm(_)) { DOWNLOAD_TIMEOUT } else { FILE_TIMEOUT };
        let options = RequestOptions { attachment, timeout, startup_timeout: Some(DOWNLOAD_TIMEOUT) };
        let report_progress = |progress| {
            on_progress(progress);
            ControlFlow::Continue(())
        };
        let result = client.run_request(request, options, report_progress).await;
        let completed = result.map_err(|error| error.into_reason(message!("file-unreadable")))?;
        self.0 = Some(client);
        Ok(completed)
    }

    /// Lists the entries of `file` if it is a zip archive, or else `file` itself.
    pub async fn list_entries(&mut self, file: &File) -> Result<Vec<FileEntry>, Message> {
        let request = FileRequest::ListEntries { file_name: file.name() };
        match self.run_request(request, Some(file), drop).await?.response {
            FileResponse::Entries(entries) => Ok(entries),
            _ => Err(message!("file-unreadable")),
        }
    }

    pub async fn read_text(&mut self, file: &File, entry: FileEntry) -> Result<String, Message> {
        match self.run_request(FileRequest::ReadText(entry), Some(file), drop).await?.response {
            FileResponse::Text(text) => Ok(text),
            _ => Err(message!("file-unreadable")),
        }
    }
}

/// Runs a request that writes a file, and saves the file as a download named after `title`.
pub async fn export_file(
    request: FileRequest,
    title: &str,
    extension: &str,
    on_progress: impl Fn(DownloadProgress),
) -> Result<(), Message> {
    let result = FileWorkerClient::default().run_request(request, None, on_progress).await;
    if let Some(file) = result.map_err(|reason| message!("not-exported", reason))?.attachment {
        host::save_file(&file, title, extension);
    }
    Ok(())
}
