//! Downloads one file from the Hugging Face hub, with retries, a read timeout and a checksum.

use std::io::Read;
use std::sync::mpsc::sync_channel;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use margin_pack::Checkpoint;
use serde::de::IgnoredAny;
use sha2::{Digest, Sha256};
use ureq::Body;
use ureq::config::RedirectAuthHeaders;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};

use crate::registry::find_pin;
use crate::{DownloadError, HubError};

const DEFAULT_TIMEOUT_SECONDS: u64 = 60;
/// Delay before each retry, unless the server sends `Retry-After`.
const RETRY_DELAYS_SECONDS: [u64; 4] = [2, 10, 30, 60];
/// The hub's rate limits apply to windows of five minutes.
const MAX_RETRY_DELAY_SECONDS: u64 = 300;
const MAX_CHUNK_BYTES: u64 = 1 << 16;
const MAX_QUEUED_CHUNKS: usize = 16;

/// Returns a TLS configuration that trusts the system's root certificates, since a school's proxy may add its own.
pub fn build_tls_config() -> TlsConfig {
    TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build()
}

pub struct HubClient {
    endpoint: String,
    token: Option<String>,
    /// Applies separately to connecting, to receiving the headers, and to each read of the body.
    timeout: Duration,
}

impl HubClient {
    /// Reads `HF_ENDPOINT`, `HF_TOKEN` and `HF_HUB_DOWNLOAD_TIMEOUT`, as the hub's official clients do.
    pub fn from_environment() -> Self {
        let get_variable = |name| std::env::var(name).ok().filter(|value: &String| !value.trim().is_empty());
        let timeout_seconds =
            get_variable("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|seconds| seconds.parse().ok());
        Self {
            endpoint: get_variable("HF_ENDPOINT").unwrap_or("https://huggingface.co".into()),
            token: get_variable("HF_TOKEN"),
            timeout: Duration::from_secs(timeout_seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
        }
    }

    /// Downloads `file_name` of `model`. A file in `pinned.tsv` is requested at its pinned revision and verified.
    /// Any other belongs to a model that the user named, and is requested from `main`.
    pub fn download_file(&self, model: &str, file_name: &str) -> Result<Vec<u8>, HubError> {
        self.download_and_verify(model, file_name).map_err(|source| HubError::Download {
            model: model.into(),
            file_name: file_name.into(),
            source,
        })
    }

    fn download_and_verify(&self, model: &str, file_name: &str) -> Result<Vec<u8>, DownloadError> {
        let pin = find_pin(model, file_name);
        let revision = pin.as_ref().map_or("main", |pin| pin.revision);
        let url = format!("{}/{model}/resolve/{revision}/{file_name}", self.endpoint.trim_end_matches('/'));
        let content = self.read_body(self.request_with_retries(&url)?.into_body())?;
        if let Some(pin) = pin {
            let actual_sha256 = hex::encode(Sha256::digest(&content));
            if actual_sha256 != pin.sha256 {
                return Err(DownloadError::ChecksumMismatch { expected_sha256: pin.sha256, actual_sha256 });
            }
        }
        // A proxy's sign-in page must not be cached as the model.
        let is_valid =
            Checkpoint::new(&content).is_ok() || serde_json::from_slice::<IgnoredAny>(&content).is_ok();
        if !is_valid {
            return Err(DownloadError::InvalidContent { byte_count: content.len() });
        }
        Ok(content)
    }

    fn request_with_retries(&self, url: &str) -> Result<Response<Body>, DownloadError> {
        let mut retry_delays = RETRY_DELAYS_SECONDS.into_iter();
        loop {
            let mut request = ureq::get(url);
            if let Some(token) = &self.token {
                request = request.header("Authorization", format!("Bearer {}", token.trim()));
            }
            let response = request
                .config()
                .tls_config(build_tls_config())
                .http_status_as_error(false)
                .redirect_auth_headers(RedirectAuthHeaders::SameHost)
                .timeout_connect(Some(self.timeout))
                .timeout_recv_response(Some(self.timeout))
                .build()
                .call()?;
            let requested_delay =
                response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
            match (response.status().as_u16(), retry_delays.next()) {
                (200, _) => return Ok(response),
                (429 | 500..=504, Some(default_delay)) => {
                    let delay_seconds = requested_delay.unwrap_or(default_delay).min(MAX_RETRY_DELAY_SECONDS);
                    std::thread::sleep(Duration::from_secs(delay_seconds));
                }
                (429, None) => return Err(DownloadError::RateLimited),
                (status, _) => return Err(DownloadError::HttpStatus { status }),
            }
        }
    }

    /// Reads `body` on another thread, because ureq has a timeout only for a whole body, not for each read.
    fn read_body(&self, body: Body) -> Result<Vec<u8>, DownloadError> {
        let progress_bar =
            ProgressBar::new(body.content_length().unwrap_or(0)).with_finish(ProgressFinish::AndClear);
        let (sender, receiver) = sync_channel(MAX_QUEUED_CHUNKS);
        std::thread::spawn(move || {
            let mut reader = body.into_reader();
            loop {
                let mut chunk = Vec::new();
                let result = reader.by_ref().take(MAX_CHUNK_BYTES).read_to_end(&mut chunk).map(|_| chunk);
                if sender.send(result).is_err() {
                    return;
                }
            }
        });
        let mut content = Vec::new();
        loop {
            let received_bytes = content.len();
            let chunk = receiver
                .recv_timeout(self.timeout)
                .map_err(|_| DownloadError::ReadTimeout { timeout: self.timeout, received_bytes })?
                .map_err(|source| DownloadError::Interrupted { received_bytes, source })?;
            if chunk.is_empty() {
                return Ok(content);
            }
            progress_bar.inc(chunk.len() as u64);
            content.extend(chunk);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;
    use std::sync::mpsc::{Receiver, channel};

    use super::*;

    const EMPTY_JSON_RESPONSE: &str = "200 OK\r\nContent-Length: 2\r\n\r\n{}";

    /// Starts a loopback server that sends `responses` in order and keeps each connection open. Returns a client for
    /// it, and the headers of each request.
    fn start_mock_hub(responses: &'static [&str]) -> (HubClient, Receiver<String>) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint = format!("http://{}", listener.local_addr().unwrap());
        let (sender, requests) = channel();
        std::thread::spawn(move || {
            let mut open_streams = Vec::new();
            for (stream, response) in listener.incoming().zip(responses) {
                let mut stream = stream.unwrap();
                let lines = BufReader::new(&stream).lines().map(Result::unwrap);
                sender.send(lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")).ok();
                write!(stream, "HTTP/1.1 {response}").unwrap();
                open_streams.push(stream);
            }
        });
        (HubClient { endpoint, token: Some("token-1".into()), timeout: Duration::from_secs(2) }, requests)
    }

    #[test]
    fn a_rate_limit_is_retried_with_the_token() {
        let (client, requests) = start_mock_hub(&[
            "429 Too Many Requests\r\nRetry-After: 0\r\nContent-Length: 0\r\n\r\n",
            EMPTY_JSON_RESPONSE,
        ]);
        assert_eq!(client.download_file("owner/model", "config.json").unwrap(), b"{}");
        assert_eq!(requests.try_iter().filter(|request| request.contains("Bearer token-1")).count(), 2);
    }

    #[test]
    fn a_pinned_file_is_requested_by_revision_and_verified() {
        let (client, requests) = start_mock_hub(&[EMPTY_JSON_RESPONSE]);
        let error = client.download_file("google/flan-t5-small", "config.json").unwrap_err();
        assert_matches!(error, HubError::Download { source: DownloadError::ChecksumMismatch { .. }, .. });
        assert!(requests.recv().unwrap().contains("/resolve/0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab/"));
    }

    #[test]
    fn a_stalled_body_times_out() {
        let (client, _requests) = start_mock_hub(&["200 OK\r\nContent-Length: 100\r\n\r\n{"]);
        let error = client.download_file("owner/model", "config.json").unwrap_err();
        assert_matches!(error, HubError::Download { source: DownloadError::ReadTimeout { .. }, .. });
    }

    #[test]
    fn a_sign_in_page_is_rejected() {
        let (client, _requests) = start_mock_hub(&["200 OK\r\nContent-Length: 6\r\n\r\n<html>"]);
        let error = client.download_file("owner/model", "config.json").unwrap_err();
        assert_matches!(
            error,
            HubError::Download { source: DownloadError::InvalidContent { byte_count: 6 }, .. }
        );
    }
}
