//! Named tensors in a safetensors file.
//!
//! A matrix is stored either as f32, or as int8 with the tensors `<name>.scale` and `<name>.mixing`, which hold the
//! `scales` and `smoothing_scales` of a [`QuantizedMatrix`].

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use crate::{PackError, QuantizedMatrix};

/// Quantizing a smaller matrix saves too few bytes to justify the loss of precision.
const MIN_QUANTIZED_ELEMENTS: usize = 20_000;
/// Checkpoints differ in whether a tensor's name starts with that of the architecture.
const NAME_PREFIXES: [&str; 4] = ["", "bert.", "distilbert.", "transformer."];
const SCALES_SUFFIX: &str = "scale";
const SMOOTHING_SCALES_SUFFIX: &str = "mixing";

/// A parsed safetensors file, which borrows its tensor data.
pub struct Checkpoint<'a>(SafeTensors<'a>);

/// A tensor that is ready to be serialized.
struct OwnedTensor {
    name: String,
    data_type: Dtype,
    shape: Vec<usize>,
    data: Vec<u8>,
}

impl OwnedTensor {
    fn from_f32_vector(name: String, values: &[f32]) -> Self {
        let data = values.iter().flat_map(|value| value.to_le_bytes()).collect();
        Self { name, data_type: Dtype::F32, shape: vec![values.len()], data }
    }
}

impl<'a> Checkpoint<'a> {
    pub fn new(safetensors: &'a [u8]) -> Result<Self, PackError> {
        Ok(Self(SafeTensors::deserialize(safetensors)?))
    }

    /// Finds a tensor under any of `NAME_PREFIXES`. Older checkpoints call a norm's parameters `gamma` and `beta`.
    fn find_tensor(&self, name: &str) -> Result<TensorView<'a>, PackError> {
        let legacy_name = name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta");
        NAME_PREFIXES
            .into_iter()
            .flat_map(|prefix| [name, &legacy_name].map(|name| format!("{prefix}{name}")))
            .find_map(|full_name| self.0.tensor(&full_name).ok())
            .ok_or_else(|| PackError::MissingTensor { name: name.into() })
    }

    pub fn has_tensor(&self, name: &str) -> bool {
        self.find_tensor(name).is_ok()
    }

    /// Returns the row-major values of a tensor, which must be stored as f32.
    pub fn load_f32(&self, name: &str) -> Result<Vec<f32>, PackError> {
        let tensor = self.find_tensor(name)?;
        if tensor.dtype() != Dtype::F32 {
            return Err(PackError::UnsupportedDataType { name: name.into(), data_type: tensor.dtype() });
        }
        Ok(tensor.data().as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes)).collect())
    }

    /// Returns a tensor as the weights of a linear layer.
    ///
    /// A quantized embedding table that also serves as an output projection is requantized from 8 bits to 7.
    pub fn load_linear_weights(&self, name: &str) -> Result<QuantizedMatrix, PackError> {
        let matrix = self.load_quantized(name, QuantizedMatrix::from_linear_weights)?;
        if is_embedding_table(name) && self.find_tensor(name)?.dtype() == Dtype::I8 {
            return QuantizedMatrix::from_linear_weights(&matrix.dequantize()?, matrix.scales.len());
        }
        Ok(matrix)
    }

    pub fn load_embedding_table(&self, name: &str) -> Result<QuantizedMatrix, PackError> {
        self.load_quantized(name, QuantizedMatrix::from_embeddings)
    }

    /// Returns an int8 tensor as it is stored, and applies `quantize` to an f32 tensor and its row count.
    fn load_quantized(
        &self,
        name: &str,
        quantize: fn(&[f32], usize) -> Result<QuantizedMatrix, PackError>,
    ) -> Result<QuantizedMatrix, PackError> {
        let tensor = self.find_tensor(name)?;
        if tensor.dtype() != Dtype::I8 {
            return quantize(&self.load_f32(name)?, tensor.shape().first().copied().unwrap_or(0));
        }
        Ok(QuantizedMatrix {
            quantized_values: tensor.data().iter().map(|&byte| byte as i8).collect(),
            scales: self.load_f32(&format!("{name}.{SCALES_SUFFIX}"))?,
            smoothing_scales: self.load_f32(&format!("{name}.{SMOOTHING_SCALES_SUFFIX}"))?,
        })
    }

    /// Returns a safetensors file of about a quarter of the size, with every large matrix in int8. It loads to the
    /// same quantized values as this checkpoint. Tensors with 64-bit elements are dropped.
    pub fn quantize_weights(&self) -> Result<Vec<u8>, PackError> {
        let mut tensors = Vec::new();
        for (name, tensor) in self.0.iter().filter(|(_, tensor)| tensor.dtype().bitsize() <= 32) {
            let shape = tensor.shape().to_vec();
            if shape.len() != 2 || shape[0] * shape[1] < MIN_QUANTIZED_ELEMENTS {
                let data = tensor.data().into();
                tensors.push(OwnedTensor { name: name.into(), data_type: tensor.dtype(), shape, data });
                continue;
            }
            let matrix = if is_embedding_table(name) {
                self.load_embedding_table(name)?
            } else {
                self.load_linear_weights(name)?
            };
            let data = matrix.quantized_values.into_iter().map(|value| value as u8).collect();
            tensors.extend([
                OwnedTensor::from_f32_vector(format!("{name}.{SCALES_SUFFIX}"), &matrix.scales),
                OwnedTensor::from_f32_vector(
                    format!("{name}.{SMOOTHING_SCALES_SUFFIX}"),
                    &matrix.smoothing_scales,
                ),
                OwnedTensor { name: name.into(), data_type: Dtype::I8, shape, data },
            ]);
        }
        let mut views = Vec::new();
        for tensor in &tensors {
            views
                .push((&tensor.name, TensorView::new(tensor.data_type, tensor.shape.clone(), &tensor.data)?));
        }
        Ok(safetensors::serialize(views, None)?)
    }
}

fn is_embedding_table(name: &str) -> bool {
    name.contains("embeddings") || name == "shared.weight"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quantized_checkpoint_loads_to_the_same_values() {
        let mut rng = fastrand::Rng::with_seed(2);
        let values = (0..300 * 128).map(|index| (rng.f32() - 0.5) * (index / 128) as f32);
        let data: Vec<u8> = values.flat_map(f32::to_le_bytes).collect();
        let view = TensorView::new(Dtype::F32, vec![300, 128], &data).unwrap();
        let original_file = safetensors::serialize([("bert.dense.weight", view)], None).unwrap();
        let quantized_file = Checkpoint::new(&original_file).unwrap().quantize_weights().unwrap();
        assert!(quantized_file.len() < original_file.len() / 3);

        let load_matrix = |file| Checkpoint::new(file).unwrap().load_linear_weights("dense.weight").unwrap();
        let expected = load_matrix(&original_file);
        let actual = load_matrix(&quantized_file);
        assert_eq!(actual.quantized_values, expected.quantized_values);
        assert_eq!(actual.scales, expected.scales);
        assert_eq!(actual.smoothing_scales, expected.smoothing_scales);
    }
}
