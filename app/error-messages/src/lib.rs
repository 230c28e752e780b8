//! Converts the libraries' errors to localized messages, for the page and the command line.
//!
//! `HubError` has no conversion: only the command line and the site builder use the hub, and they print English.

use std::error::Error;

use margin_checker::CheckError;
use margin_infer::ModelError;
use margin_llm::LlmError;
use margin_pack::PackError;
use margin_types::{Message, message};

/// Converts `error` and its chain of sources to one message. Errors of unknown types are quoted untranslated.
pub fn error_to_message(error: &anyhow::Error) -> Message {
    error.chain().map(convert_error).reduce(Message::with_cause).expect("an error's chain includes the error")
}

/// Converts one error, without its sources. A pack or model error becomes a localized summary, with its technical
/// description as the cause.
fn convert_error(error: &(dyn Error + 'static)) -> Message {
    if let Some(message) = error.downcast_ref::<Message>() {
        message.clone()
    } else if let Some(check_error) = error.downcast_ref::<CheckError>() {
        check_error.to_message()
    } else if let Some(llm_error) = error.downcast_ref::<LlmError>() {
        llm_error.to_message()
    } else if let Some(pack_error) = error.downcast_ref() {
        summarize_pack_error(pack_error).with_cause(Message::verbatim(error))
    } else if let Some(model_error) = error.downcast_ref() {
        summarize_model_error(model_error).with_cause(Message::verbatim(error))
    } else {
        Message::verbatim(error)
    }
}

fn summarize_pack_error(error: &PackError) -> Message {
    match error {
        PackError::Read { .. } => message!("model-file-not-read"),
        PackError::Write { .. } => message!("model-file-not-saved"),
        PackError::MissingFile { .. } => message!("model-file-missing"),
        PackError::InvalidManifest(_)
        | PackError::SizeMismatch { .. }
        | PackError::ChecksumMismatch { .. }
        | PackError::Decompression { .. }
        | PackError::InvalidUtf8 { .. }
        | PackError::InvalidCheckpoint(_)
        | PackError::InvalidMatrixShape { .. } => message!("model-file-damaged"),
        PackError::UnsupportedFormat { .. }
        | PackError::MissingTensor { .. }
        | PackError::UnsupportedDataType { .. }
        | PackError::SmoothingScalesMismatch { .. } => message!("model-unsupported"),
    }
}

fn summarize_model_error(error: &ModelError) -> Message {
    match error {
        ModelError::Pack(pack_error) => summarize_pack_error(pack_error),
        ModelError::InvalidOnnx(_)
        | ModelError::MissingGraph
        | ModelError::CyclicGraph { .. }
        | ModelError::UndefinedValue { .. }
        | ModelError::InvalidInitializer { .. }
        | ModelError::EmptyEmbeddingTable
        | ModelError::LinearShapeMismatch { .. }
        | ModelError::SmoothingShapeMismatch { .. }
        | ModelError::InvalidConfig(_)
        | ModelError::EmptyPositionBias
        | ModelError::LayerOutputCountMismatch { .. }
        | ModelError::InvalidTokenizer(_) => message!("model-file-damaged"),
        ModelError::UnsupportedInput { .. }
        | ModelError::UnsupportedOperator { .. }
        | ModelError::WeightOutOfRange { .. }
        | ModelError::OutputIndexOutOfRange { .. }
        | ModelError::GraphConstruction(_)
        | ModelError::MissingToken { .. }
        | ModelError::DecoderOutputCountMismatch { .. } => message!("model-unsupported"),
        ModelError::Inference(_) | ModelError::Tokenization(_) => message!("model-run-failed"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pack_error_has_the_same_message_inside_a_model_error() {
        let build_error = || PackError::MissingFile { name: "lower.onnx".into() };
        let expected = message!("model-file-missing").with_cause(Message::verbatim(build_error()));
        assert_eq!(error_to_message(&build_error().into()), expected);
        assert_eq!(error_to_message(&ModelError::from(build_error()).into()), expected);
    }

    #[test]
    fn context_and_sources_are_kept_in_order() {
        let build_error = || ModelError::Inference("source".into());
        let error = anyhow::Error::from(build_error()).context("context");
        let expected = Message::verbatim("context")
            .with_cause(message!("model-run-failed").with_cause(Message::verbatim(build_error())))
            .with_cause(Message::verbatim("source"));
        assert_eq!(error_to_message(&error), expected);
    }
}
