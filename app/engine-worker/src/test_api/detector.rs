//! The English detector, for benchmarks and tests of its probabilities.

use margin_checker::tagger::detector::{Detector, EncodedSentence};
use margin_checker::tagger::network::{HeadProbabilities, InferenceMode};
use margin_infer::InstructionSet;
use margin_text::english::{Lexicon, split_words};
use wasm_bindgen::prelude::*;

use super::{load_pack, to_js_error};

#[wasm_bindgen]
pub struct DetectorTestApi {
    detector: Detector,
    lexicon: Lexicon,
}

#[wasm_bindgen]
impl DetectorTestApi {
    pub async fn load(pack_url: String) -> Result<Self, JsError> {
        let mut pack = load_pack(&pack_url).await?;
        let detector = Detector::load(&mut pack, InstructionSet::detect_fastest()).map_err(to_js_error)?;
        let lexicon = Lexicon::load(&mut pack).map_err(to_js_error)?;
        Ok(Self { detector, lexicon })
    }

    /// Returns the token ids, token type ids and slots of `sentence`, as a JSON array of three arrays.
    #[wasm_bindgen(js_name = encode)]
    pub fn encode_sentence(&self, sentence: &str) -> Result<String, JsError> {
        let words = split_words(sentence);
        let words_with_types =
            words.iter().map(|word| (&*word.text, self.lexicon.compute_token_type_id(&word.text)));
        let input = self.detector.encode(words_with_types).map_err(to_js_error)?;
        Ok(serde_json::to_string(&[input.token_ids, input.token_type_ids, input.slot_starts])?)
    }

    /// Returns the error probability of each slot, with early exit.
    #[wasm_bindgen(js_name = run)]
    pub fn predict_errors(
        &self,
        token_ids: Vec<i32>,
        token_type_ids: Vec<i32>,
        slots: Vec<i32>,
    ) -> Result<Vec<f32>, JsError> {
        let input = EncodedSentence { token_ids, token_type_ids, slot_starts: slots };
        let get_error_probability = |heads: HeadProbabilities| Ok(1.0 - heads.error_types[0]);
        self.detector
            .network
            .run(&input, InferenceMode::EarlyExit, get_error_probability)
            .map_err(to_js_error)
    }

    /// Returns the probability of each edit tag for each slot, without early exit.
    #[wasm_bindgen(js_name = edits)]
    pub fn predict_edits(
        &self,
        token_ids: Vec<i32>,
        token_type_ids: Vec<i32>,
        slots: Vec<i32>,
    ) -> Result<Vec<f32>, JsError> {
        let input = EncodedSentence { token_ids, token_type_ids, slot_starts: slots };
        let get_edit_probabilities = |heads: HeadProbabilities| {
            Ok(heads.tags.map_or(vec![], |[edit_probabilities, _]| edit_probabilities.into()))
        };
        let rows = self.detector.network.run(&input, InferenceMode::Full, get_edit_probabilities);
        Ok(rows.map_err(to_js_error)?.concat())
    }
}
