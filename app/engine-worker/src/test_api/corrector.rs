//! The English corrector, for benchmarks and decoding tests.

use margin_checker::english::corrector::Corrector;
use margin_infer::InstructionSet;
use margin_models::t5::EOS_TOKEN_ID;
use wasm_bindgen::prelude::*;

use super::{load_pack, to_js_error};

#[wasm_bindgen]
pub struct CorrectorTestApi(Corrector);

#[wasm_bindgen]
impl CorrectorTestApi {
    pub async fn load(pack_url: String) -> Result<Self, JsError> {
        let mut pack = load_pack(&pack_url).await?;
        Corrector::load(&mut pack, InstructionSet::detect_fastest()).map(Self).map_err(to_js_error)
    }

    /// Returns the token ids of `text`.
    #[wasm_bindgen(js_name = pieces)]
    pub fn tokenize_text(&self, text: &str) -> Result<Vec<i32>, JsError> {
        self.0.tokenize(text).map_err(to_js_error)
    }

    /// Decodes greedily from `template`, verifying `draft_ids`. With an empty draft, each token takes one pass.
    #[wasm_bindgen(js_name = greedy)]
    pub fn decode_template(
        &self,
        template: &str,
        draft_ids: &[i32],
        max_tokens: usize,
    ) -> Result<Option<Vec<i32>>, JsError> {
        let mut prefix_cache = self.0.create_prefix_cache(template).map_err(to_js_error)?;
        prefix_cache.decode_speculatively(draft_ids, EOS_TOKEN_ID, max_tokens).map_err(to_js_error)
    }
}
