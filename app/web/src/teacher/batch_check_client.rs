//! The client of a worker that checks whole essays in one language.

use std::ops::ControlFlow;

use margin_types::protocol::DownloadProgress;
use margin_types::protocol::checker::{CheckResult, CheckerProtocol, CheckerRequest, CheckerResponse};
use margin_types::{Language, Message, Settings, System, message};

use crate::workers::async_client::AsyncWorkerClient;
use crate::workers::client::RequestOptions;
use crate::workers::packs::get_pack_url;

pub struct BatchCheckClient {
    language: Language,
    worker: AsyncWorkerClient<CheckerProtocol>,
}

impl BatchCheckClient {
    /// Spawns a worker and loads its detector. With `is_cache_only`, it fails rather than download the pack.
    /// `on_progress` can stop the download by returning a reason.
    pub async fn start(
        language: Language,
        is_cache_only: bool,
        on_progress: impl Fn(DownloadProgress) -> ControlFlow<Message>,
    ) -> Result<Self, Message> {
        let mut client = Self { language, worker: AsyncWorkerClient::spawn()? };
        let pack_url = get_pack_url(&language.detector_pack_name());
        client
            .run_request(CheckerRequest::LoadDetector { pack_url, language, is_cache_only }, on_progress)
            .await?;
        Ok(client)
    }

    /// Checks `text` without the optional model. After an error, the client must be dropped.
    pub async fn check_text(&mut self, text: &str) -> Result<CheckResult, Message> {
        let system = if System::Combiner.needs_optional_model(self.language) {
            System::Detector
        } else {
            System::Combiner
        };
        let request = CheckerRequest::CheckOnce {
            text: text.into(),
            settings: Settings { system, ..Settings::default() },
        };
        match self.run_request(request, |_| ControlFlow::Continue(())).await? {
            CheckerResponse::CheckedOnce(result) => Ok(result),
            _ => Err(message!("stopped-answering")),
        }
    }

    async fn run_request(
        &mut self,
        request: CheckerRequest,
        on_progress: impl Fn(DownloadProgress) -> ControlFlow<Message>,
    ) -> Result<CheckerResponse, Message> {
        let result = self.worker.run_request(request, RequestOptions::default(), on_progress).await;
        result
            .map(|completed| completed.response)
            .map_err(|error| error.into_reason(message!("stopped-answering")))
    }
}
