//! Adds layers to a graph from a checkpoint's named tensors.

use margin_infer::{Activation, GraphBuilder, InstructionSet, Value};
use margin_pack::Checkpoint;

use crate::ModelError;

/// A graph under construction, with the checkpoint that holds its weights. The layer `name` has the tensors
/// `<name>.weight` and, optionally, `<name>.bias`.
pub struct LayerBuilder<'a> {
    pub(crate) checkpoint: Checkpoint<'a>,
    pub(crate) graph: GraphBuilder,
    norm_epsilon: f32,
}

impl<'a> LayerBuilder<'a> {
    pub(crate) fn new(safetensors: &'a [u8], norm_epsilon: f32) -> Result<Self, ModelError> {
        Ok(Self {
            checkpoint: Checkpoint::new(safetensors)?,
            graph: GraphBuilder::new(InstructionSet::detect_fastest()),
            norm_epsilon,
        })
    }

    pub(crate) fn add_embedding(&mut self, name: &str, ids: Value) -> Result<Value, ModelError> {
        self.graph.add_embedding(&self.checkpoint.load_embedding_table(&format!("{name}.weight"))?, ids)
    }

    /// Adds the linear layer `name`. A second input is a residual.
    pub fn add_linear(
        &mut self,
        name: &str,
        inputs: &[Value],
        activation: Activation,
    ) -> Result<Value, ModelError> {
        let weights = self.checkpoint.load_linear_weights(&format!("{name}.weight"))?;
        self.graph.add_linear(inputs, weights, self.load_bias(name)?, activation)
    }

    /// Adds the linear layers `names` as one matrix product, with their outputs concatenated. The first layer's
    /// output is multiplied by `first_layer_scale`.
    ///
    /// # Panics
    /// If `names` is empty.
    pub(crate) fn add_concatenated_linear(
        &mut self,
        names: &[String],
        input: Value,
        first_layer_scale: f32,
    ) -> Result<Value, ModelError> {
        let load_layer = |name: &str| {
            let weights = self.checkpoint.load_linear_weights(&format!("{name}.weight"))?;
            let bias = self.load_bias(name)?.unwrap_or_else(|| vec![0.0; weights.scales.len()]);
            Ok::<_, ModelError>((weights, bias))
        };
        let (mut weights, mut bias) = load_layer(&names[0])?;
        for value in weights.scales.iter_mut().chain(&mut bias) {
            *value *= first_layer_scale;
        }
        for name in &names[1..] {
            let (next_weights, next_bias) = load_layer(name)?;
            weights = weights.concat_rows(next_weights)?;
            bias.extend(next_bias);
        }
        self.graph.add_linear(&[input], weights, Some(bias), Activation::None)
    }

    /// Normalizes the sum of `inputs`: layer normalization if `name` has a bias, and RMS normalization otherwise.
    pub(crate) fn add_norm(&mut self, name: &str, inputs: &[Value]) -> Result<Value, ModelError> {
        let weight = self.checkpoint.load_f32(&format!("{name}.weight"))?;
        self.graph.add_norm(inputs, weight, self.load_bias(name)?, self.norm_epsilon)
    }

    fn load_bias(&self, layer_name: &str) -> Result<Option<Vec<f32>>, ModelError> {
        let name = format!("{layer_name}.bias");
        Ok(self.checkpoint.has_tensor(&name).then(|| self.checkpoint.load_f32(&name)).transpose()?)
    }
}
