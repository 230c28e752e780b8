//! The engine worker, which runs the checker, semantics and LLM services off the page's thread.
//!
//! It routes each request to its service. The services download and cache packs, choose among the models, and run
//! check jobs in time slices. The page starts a separate instance for each service.

mod fetch_transport;
mod pack_cache;
mod pack_download;
mod responder;
mod response_stream;
mod services;
mod test_api;

use margin_types::protocol::checker::CheckerProtocol;
use margin_types::protocol::llm::LlmProtocol;
use margin_types::protocol::semantics::SemanticsProtocol;
use margin_types::protocol::{Protocol, RequestEnvelope, RequestHeader, Service};
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

use responder::Responder;

// This crate is a binary because Cargo then keeps a separate build for each feature set.
fn main() {
    margin_panic_hook::install();
}

fn get_global_scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Handles the JSON of one [`RequestEnvelope`], and posts its updates to the page.
#[wasm_bindgen(js_name = handle)]
pub async fn handle_message(json: String) {
    let RequestHeader { service, request_id } =
        serde_json::from_str(&json).expect("a request must have `service` and `request_id`");
    let responder = Responder::new(request_id);
    match service {
        Service::Checker => {
            serve::<CheckerProtocol>(&json, responder, services::checker::handle_request).await
        }
        Service::Semantics => {
            serve::<SemanticsProtocol>(&json, responder, services::semantics::handle_request).await
        }
        Service::Llm => {
            serve::<LlmProtocol>(&json, responder, async |request, _| {
                services::llm::handle_request(request).await
            })
            .await
        }
        Service::Files => panic!("the engine worker does not provide the service {service:?}"),
    }
}

async fn serve<P: Protocol>(
    json: &str,
    responder: Responder,
    handle_request: impl AsyncFnOnce(P::Request, Responder) -> anyhow::Result<P::Response>,
) {
    let result = match serde_json::from_str::<RequestEnvelope<P::Request>>(json) {
        Ok(envelope) => handle_request(envelope.request, responder).await,
        Err(error) => Err(error.into()),
    };
    responder.send_result::<P>(result);
}
