//! A linear layer of the level model. The model is too small to gain from an ONNX graph.

use anyhow::{Result, ensure};
use margin_models::math::dot_product;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct LinearLayer {
    /// One row per output.
    weight: Vec<Vec<f32>>,
    bias: Vec<f32>,
}

impl LinearLayer {
    pub fn apply(&self, input: &[f32]) -> Result<Vec<f32>> {
        let compute_output = |(row, bias): (&Vec<f32>, &f32)| {
            ensure!(
                row.len() == input.len(),
                "level.json: a layer takes {} inputs, but has {}",
                row.len(),
                input.len()
            );
            Ok(dot_product(row, input) + bias)
        };
        self.weight.iter().zip(&self.bias).map(compute_output).collect()
    }

    /// Like `apply`, for a layer that must have `COUNT` outputs.
    pub fn apply_exact<const COUNT: usize>(&self, input: &[f32]) -> Result<[f32; COUNT]> {
        let outputs = self.apply(input)?;
        ensure!(
            outputs.len() == COUNT,
            "level.json: a layer has {} outputs, but needs {COUNT}",
            outputs.len()
        );
        Ok(std::array::from_fn(|index| outputs[index]))
    }
}

pub fn scale_vector(vector: &[f32], factor: f32) -> Vec<f32> {
    vector.iter().map(|value| factor * value).collect()
}
