//! A runnable model, and its input and output tensors.

use prost::Message;
use prost::bytes::Bytes;
use tract_onnx::pb::ModelProto;
use tract_onnx::tract_core::internal::*;

use crate::onnx::import_graph;
use crate::{InstructionSet, ModelError};

/// An input tensor of a model.
pub enum Input<'a> {
    /// A shape, and its values in row-major order.
    I32(&'a [usize], &'a [i32]),
    /// A shape, and its values in row-major order.
    F32(&'a [usize], &'a [f32]),
    /// The output of another model, which is passed without a copy.
    Output(&'a Output),
}

impl Input<'_> {
    fn to_tensor(&self) -> TractResult<TValue> {
        match self {
            Input::I32(shape, values) => Tensor::from_shape(shape, values).map(TValue::from),
            Input::F32(shape, values) => Tensor::from_shape(shape, values).map(TValue::from),
            Input::Output(Output(tensor)) => Ok(tensor.clone()),
        }
    }
}

/// An output tensor of a model.
pub struct Output(TValue);

impl Output {
    /// Returns the values in row-major order. Fails with [`ModelError::Inference`] unless they are f32.
    pub fn values(&self) -> anyhow::Result<&[f32]> {
        let values = self.0.try_as_plain_ram().and_then(|view| view.as_slice());
        Ok(values.map_err(ModelError::from_inference_error)?)
    }
}

/// A graph with its weights, ready to run. It keeps no state between runs.
pub struct Model {
    plan: Arc<TypedRunnableModel>,
}

impl Model {
    /// Loads an ONNX file.
    ///
    /// Takes ownership of `onnx` to free it before the weights are packed, since wasm memory never shrinks.
    pub fn load(onnx: impl Into<Bytes>, instruction_set: InstructionSet) -> anyhow::Result<Self> {
        Ok(Self::load_with_external_data(onnx, &[], instruction_set)?)
    }

    /// Loads an ONNX file that keeps one initializer in `external_data`, to share it with another model.
    pub fn load_with_external_data(
        onnx: impl Into<Bytes>,
        external_data: &[u8],
        instruction_set: InstructionSet,
    ) -> Result<Self, ModelError> {
        let proto = ModelProto::decode(onnx.into()).map_err(|error| ModelError::InvalidOnnx(error.into()))?;
        import_graph(&proto.graph.ok_or(ModelError::MissingGraph)?, external_data, instruction_set)
    }

    /// Plans `graph` as it is. Its operators are already fused, so tract's optimizer would only cost time.
    pub(crate) fn from_graph(graph: TypedModel) -> Result<Self, ModelError> {
        Ok(Self { plan: graph.into_runnable().map_err(ModelError::from_graph_error)? })
    }

    /// Returns a model that takes the same inputs and shares the weights, but computes only one output.
    pub fn prune_to_output(&self, output_index: usize) -> Result<Self, ModelError> {
        let mut graph = self.plan.model().clone();
        let Some(&output) = graph.outputs.get(output_index) else {
            return Err(ModelError::OutputIndexOutOfRange {
                output_index,
                output_count: graph.outputs.len(),
            });
        };
        graph.outputs = vec![output];
        Self::from_graph(graph)
    }

    /// Runs a forward pass. `inputs` and the outputs are in the order in which the graph declares them.
    pub fn run(&self, inputs: &[Input]) -> anyhow::Result<Vec<Output>> {
        let tensors: TractResult<_> = inputs.iter().map(Input::to_tensor).collect();
        let outputs =
            tensors.and_then(|tensors| self.plan.run(tensors)).map_err(ModelError::from_inference_error)?;
        Ok(outputs.into_iter().map(Output).collect())
    }
}
