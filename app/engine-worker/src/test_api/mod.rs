//! Exports that give browser tests and benchmarks direct access to the models. The page does not use them.

mod corrector;
mod detector;
mod encoder;
mod model;

use wasm_bindgen::JsError;

use crate::pack_download::download_pack;

fn to_js_error(error: anyhow::Error) -> JsError {
    JsError::new(&format!("{error:#}"))
}

async fn load_pack(pack_url: &str) -> Result<margin_pack::Pack, JsError> {
    Ok(download_pack(pack_url, drop).await?)
}
