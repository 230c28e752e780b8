//! Assembles a model from the fused operators and a few of tract's. Both the ONNX importer and the architectures in
//! `margin-models` build their graphs with it.

use margin_pack::QuantizedMatrix;
use tract_onnx::tract_core::internal::*;
use tract_onnx::tract_core::ops::array::{Gather, TypedConcat};
use tract_onnx::tract_core::ops::cast::cast;
use tract_onnx::tract_core::ops::math::{add, mul};

use crate::fused_op::FusedOp;
use crate::kernels::Kernel;
use crate::kernels::attention::Attention;
use crate::kernels::linear::{Activation, Linear};
use crate::kernels::norm::Norm;
use crate::kernels::packing::WeightLayout;
use crate::kernels::softmax::Softmax;
use crate::{InstructionSet, Model, ModelError};

/// The axis of the rows in a value of shape `[1, row_count, width]`.
const ROW_AXIS: usize = 1;

/// A handle to a tensor in the graph: an input, or a matrix of shape `[1, row_count, width]`.
#[derive(Clone, Copy)]
pub struct Value(OutletId);

/// A graph under construction. Each method adds nodes and returns their output.
pub struct GraphBuilder {
    graph: TypedModel,
    instruction_set: InstructionSet,
}

impl GraphBuilder {
    pub fn new(instruction_set: InstructionSet) -> Self {
        Self { graph: TypedModel::default(), instruction_set }
    }

    pub(crate) fn instruction_set(&self) -> InstructionSet {
        self.instruction_set
    }

    /// Declares the next input. Each dimension of `shape` is a number, a symbol, or a sum of symbols.
    pub fn add_i32_input(&mut self, shape: &[&str]) -> Result<Value, ModelError> {
        self.add_input(i32::datum_type(), shape)
    }

    /// Declares the next input. Each dimension of `shape` is a number, a symbol, or a sum of symbols.
    pub fn add_f32_input(&mut self, shape: &[&str]) -> Result<Value, ModelError> {
        self.add_input(f32::datum_type(), shape)
    }

    pub(crate) fn add_input(
        &mut self,
        element_type: DatumType,
        shape: &[impl AsRef<str>],
    ) -> Result<Value, ModelError> {
        let dimensions: TractResult<TVec<_>> =
            shape.iter().map(|dimension| self.graph.symbols.parse_tdim(dimension.as_ref())).collect();
        let fact = element_type.fact(dimensions.map_err(ModelError::from_graph_error)?);
        self.graph
            .add_source(self.get_next_node_name(), fact)
            .map(Value)
            .map_err(ModelError::from_graph_error)
    }

    /// Looks up the rows `ids` of `table`, and dequantizes them.
    pub fn add_embedding(&mut self, table: &QuantizedMatrix, ids: Value) -> Result<Value, ModelError> {
        let row_count = table.scales.len();
        let width =
            table.quantized_values.len().checked_div(row_count).ok_or(ModelError::EmptyEmbeddingTable)?;
        let quantized_table = self.add_constant_values(&[row_count, width], &table.quantized_values)?;
        let scales = self.add_constant_values(&[row_count, 1], &table.scales)?;
        let quantized_rows = self.gather(0, quantized_table, ids)?;
        let row_scales = self.gather(0, scales, ids)?;
        let unscaled_rows = self.cast_to_f32(quantized_rows)?;
        self.multiply_elementwise(unscaled_rows, row_scales)
    }

    fn add_constant_values<T: Datum + Copy>(
        &mut self,
        shape: &[usize],
        values: &[T],
    ) -> Result<Value, ModelError> {
        self.add_constant(Tensor::from_shape(shape, values).map_err(ModelError::from_graph_error)?)
    }

    pub(crate) fn add_constant(&mut self, tensor: Tensor) -> Result<Value, ModelError> {
        self.graph
            .add_const(self.get_next_node_name(), tensor)
            .map(Value)
            .map_err(ModelError::from_graph_error)
    }

    pub(crate) fn cast_to_f32(&mut self, input: Value) -> Result<Value, ModelError> {
        self.add_node(cast(f32::datum_type()), &[input])
    }

    pub fn gather_rows(&mut self, input: Value, row_indices: Value) -> Result<Value, ModelError> {
        self.gather(ROW_AXIS, input, row_indices)
    }

    pub(crate) fn gather(&mut self, axis: usize, input: Value, indices: Value) -> Result<Value, ModelError> {
        let indices = self.add_node(cast(i64::datum_type()), &[indices])?;
        self.add_node(Gather::new(axis), &[input, indices])
    }

    pub fn concat_rows(&mut self, first: Value, second: Value) -> Result<Value, ModelError> {
        self.add_node(TypedConcat::new(ROW_AXIS), &[first, second])
    }

    pub fn add_elementwise(&mut self, left: Value, right: Value) -> Result<Value, ModelError> {
        self.add_node(add(), &[left, right])
    }

    pub fn multiply_elementwise(&mut self, left: Value, right: Value) -> Result<Value, ModelError> {
        self.add_node(mul(), &[left, right])
    }

    /// Adds the constant `bias` to every row of `input`.
    pub fn add_bias(&mut self, input: Value, bias: &[f32]) -> Result<Value, ModelError> {
        let bias = self.add_constant_values(&[1, 1, bias.len()], bias)?;
        self.add_elementwise(input, bias)
    }

    /// Adds a linear layer. `weights` has one row per output. A second input is a residual, added after `activation`.
    pub fn add_linear(
        &mut self,
        inputs: &[Value],
        weights: QuantizedMatrix,
        bias: Option<Vec<f32>>,
        activation: Activation,
    ) -> Result<Value, ModelError> {
        let QuantizedMatrix { quantized_values, scales, smoothing_scales } = weights;
        if ![0, quantized_values.len()].contains(&(smoothing_scales.len() * scales.len())) {
            return Err(ModelError::SmoothingShapeMismatch {
                smoothing_scale_count: smoothing_scales.len(),
                output_count: scales.len(),
                weight_count: quantized_values.len(),
            });
        }
        let linear = Linear::new(
            &quantized_values,
            WeightLayout::OutputMajor,
            scales,
            bias,
            activation,
            self.instruction_set,
        )?;
        self.add_kernel(linear.with_smoothing_scales(smoothing_scales), inputs)
    }

    /// Normalizes the sum of `inputs`: layer normalization with a `bias`, and RMS normalization without.
    pub fn add_norm(
        &mut self,
        inputs: &[Value],
        weight: Vec<f32>,
        bias: Option<Vec<f32>>,
        epsilon: f32,
    ) -> Result<Value, ModelError> {
        self.add_kernel(Norm { weight, bias, epsilon }, inputs)
    }

    /// Adds multi-head attention. `inputs` are the queries, keys and values concatenated along the last axis, and
    /// optionally an attention bias.
    pub fn add_self_attention(&mut self, inputs: &[Value], head_count: usize) -> Result<Value, ModelError> {
        self.add_kernel(Attention { head_count, is_qkv_packed: true }, inputs)
    }

    /// Adds multi-head attention. `inputs` are the queries, then the keys and values concatenated along the last
    /// axis, and optionally an attention bias.
    pub fn add_attention(&mut self, inputs: &[Value], head_count: usize) -> Result<Value, ModelError> {
        self.add_kernel(Attention { head_count, is_qkv_packed: false }, inputs)
    }

    /// Adds a log-softmax over the last axis.
    pub fn add_log_softmax(&mut self, logits: Value) -> Result<Value, ModelError> {
        self.add_kernel(Softmax { is_log_softmax: true }, &[logits])
    }

    /// Returns the model that computes `outputs`.
    pub fn build(mut self, outputs: &[Value]) -> Result<Model, ModelError> {
        self.graph.outputs = outputs.iter().map(|output| output.0).collect();
        Model::from_graph(self.graph)
    }

    pub(crate) fn add_kernel<K: Kernel>(&mut self, kernel: K, inputs: &[Value]) -> Result<Value, ModelError> {
        self.add_node(FusedOp::new(kernel, self.instruction_set), inputs)
    }

    fn add_node(&mut self, operator: impl TypedOp, inputs: &[Value]) -> Result<Value, ModelError> {
        let inputs: TVec<OutletId> = inputs.iter().map(|input| input.0).collect();
        let outputs = self.graph.wire_node(self.get_next_node_name(), operator, &inputs);
        Ok(Value(outputs.map_err(ModelError::from_graph_error)?[0]))
    }

    fn get_next_node_name(&self) -> String {
        self.graph.nodes.len().to_string()
    }
}
