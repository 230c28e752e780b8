//! The English sentence encoder, for benchmarks.

use margin_semantics::Encoder;
use margin_types::PretrainedPack;
use wasm_bindgen::prelude::*;

use super::{load_pack, to_js_error};

#[wasm_bindgen]
pub struct EncoderTestApi(Encoder);

#[wasm_bindgen]
impl EncoderTestApi {
    pub async fn load(pack_url: String) -> Result<Self, JsError> {
        Encoder::load(load_pack(&pack_url).await?, PretrainedPack::EnglishEncoder)
            .map(Self)
            .map_err(to_js_error)
    }

    /// Returns the hidden states of `token_ids`, which exclude the start and end tokens.
    #[wasm_bindgen(js_name = states)]
    pub fn compute_hidden_states(&self, token_ids: &[i32]) -> Result<Vec<f32>, JsError> {
        self.0
            .compute_hidden_states(token_ids)
            .and_then(|states| Ok(states.values()?.to_vec()))
            .map_err(to_js_error)
    }
}
