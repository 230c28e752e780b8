//! The error type of this crate and of `margin-models`.

use margin_pack::PackError;
use tract_onnx::tract_core::prelude::TractError;

type BoxedError = Box<dyn std::error::Error + Send + Sync>;

/// An error in loading or running a model.
///
/// Functions of this crate and of `margin-models` that return `anyhow::Result` hold a `ModelError`, which
/// `downcast_ref` recovers.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    /// A file or tensor of the model is missing or invalid.
    #[error(transparent)]
    Pack(#[from] PackError),

    #[error("the model is not a valid ONNX file")]
    InvalidOnnx(#[source] BoxedError),

    #[error("the ONNX model has no graph")]
    MissingGraph,

    /// A graph input is not an f32, i32 or i8 tensor with a valid shape.
    #[error("input {name} has an unsupported type or shape")]
    UnsupportedInput { name: String },

    /// The operator is unknown, or its attributes or inputs are not those that `margin-export` writes.
    #[error("the model has a {operator} operator that this release cannot run")]
    UnsupportedOperator { operator: String },

    #[error("value {name} depends on itself")]
    CyclicGraph { name: String },

    #[error("value {name} is not an input, an initializer or the output of a node")]
    UndefinedValue { name: String },

    /// An initializer has an unsupported element type, or its data does not fill its shape.
    #[error("initializer {name} (ONNX type {data_type}, shape {shape:?}) is invalid with {byte_count} bytes")]
    InvalidInitializer { name: String, data_type: i32, shape: Vec<i64>, byte_count: usize },

    #[error("the embedding table has no rows")]
    EmptyEmbeddingTable,

    #[error(
        "weight_count ({weight_count}) must be a non-zero multiple of output_count ({output_count}), \
         which bias_count ({bias_count}) must equal"
    )]
    LinearShapeMismatch { weight_count: usize, output_count: usize, bias_count: usize },

    #[error(
        "smoothing_scale_count ({smoothing_scale_count}) times output_count ({output_count}) \
         must be 0 or weight_count ({weight_count})"
    )]
    SmoothingShapeMismatch { smoothing_scale_count: usize, output_count: usize, weight_count: usize },

    #[error("a linear layer of {input_count} inputs and {output_count} outputs has weights outside -64..=63")]
    WeightOutOfRange { input_count: usize, output_count: usize },

    #[error("output_index ({output_index}) must be less than output_count ({output_count})")]
    OutputIndexOutOfRange { output_index: usize, output_count: usize },

    /// tract rejected a node or the plan, usually because of incompatible shapes.
    #[error("cannot build the graph")]
    GraphConstruction(#[source] BoxedError),

    /// tract rejected the inputs of a run, or an operator failed.
    #[error("inference failed")]
    Inference(#[source] BoxedError),

    #[error("config.json is invalid")]
    InvalidConfig(#[source] BoxedError),

    #[error("config.json has an attention head with an empty encoder_bias or decoder_bias")]
    EmptyPositionBias,

    #[error("layer {layer} has {actual_count} outputs, but config.json implies at least {expected_count}")]
    LayerOutputCountMismatch { layer: String, expected_count: usize, actual_count: usize },

    #[error("tokenizer.json is invalid")]
    InvalidTokenizer(#[source] BoxedError),

    #[error("the tokenizer has no token {token}")]
    MissingToken { token: &'static str },

    #[error("tokenization failed")]
    Tokenization(#[source] BoxedError),

    /// A decoder did not return its log-probabilities and one KV cache tensor per layer.
    #[error("the decoder returned {actual_count} outputs, expected {expected_count}")]
    DecoderOutputCountMismatch { expected_count: usize, actual_count: usize },
}

impl ModelError {
    pub(crate) fn from_graph_error(error: TractError) -> Self {
        Self::GraphConstruction(error.into())
    }

    pub(crate) fn from_inference_error(error: TractError) -> Self {
        Self::Inference(error.into())
    }
}
