//! An arbitrary ONNX model, for operator tests.

use margin_infer::{Input, InstructionSet, Model};
use wasm_bindgen::prelude::*;

use super::to_js_error;

#[wasm_bindgen]
pub struct ModelTestApi(Model);

#[wasm_bindgen]
impl ModelTestApi {
    #[wasm_bindgen(constructor)]
    pub fn new(onnx: Vec<u8>) -> Result<Self, JsError> {
        Model::load(onnx, InstructionSet::detect_fastest()).map(Self).map_err(to_js_error)
    }

    /// Runs the model and returns its first output. `inputs_json` is an array of `[shape, values]` pairs.
    #[wasm_bindgen(js_name = run)]
    pub fn run_model(&self, inputs_json: &str) -> Result<Vec<f32>, JsError> {
        let tensors: Vec<(Vec<usize>, Vec<f32>)> = serde_json::from_str(inputs_json)?;
        let inputs: Vec<Input> = tensors.iter().map(|(shape, values)| Input::F32(shape, values)).collect();
        let outputs = self.0.run(&inputs).map_err(to_js_error)?;
        Ok(outputs[0].values().map_err(to_js_error)?.to_vec())
    }
}
