//! The errors that originate in this crate.

use std::ops::Range;

use margin_types::{Language, Message, System, get_json_name, message};

/// An error of the checker. Public functions return it inside `anyhow::Error`, like the errors of other crates.
#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    /// No pipeline exists for `language`.
    #[error("there is no checker for language {language:?}")]
    UnsupportedLanguage { language: Language },
    /// The settings select a system of another language.
    #[error("the system {} does not read {language:?}", get_json_name(system))]
    UnsupportedSystem { system: System, language: Language },
    /// An evaluation method needs a model that the pipeline of `language` does not have.
    #[error("the {language:?} checker does not support {operation}")]
    UnsupportedOperation { operation: &'static str, language: Language },
    /// The selected system needs the English corrector or the Chinese language model.
    #[error("the optional model of the {language:?} checker is not loaded")]
    OptionalModelNotLoaded { language: Language },
    /// An optional model was added to the checker of another language.
    #[error("the optional model is for {model_language:?}, but the checker is for {checker_language:?}")]
    OptionalModelMismatch { model_language: Language, checker_language: Language },
    /// A byte range exceeds the text, or splits a character.
    #[error("span {span:?} is not on character boundaries of a text of {text_length} bytes")]
    InvalidSpan { span: Range<usize>, text_length: usize },
    /// A sentence exceeds the detector's input even with one token per word.
    #[error("word_count ({word_count}) exceeds the detector's limit of {max_word_count} words")]
    TooManyWords { word_count: usize, max_word_count: usize },
    /// A sentence exceeds the input of the corrector's language model.
    #[error("it has {token_count} tokens, more than the {max_token_count} that the model accepts")]
    TooManyTokens { token_count: usize, max_token_count: usize },
    /// A JSON file of a pack does not have the expected structure.
    #[error("{file_name} is invalid")]
    InvalidPackFile { file_name: &'static str, source: serde_json::Error },
    /// `tags.json` lists an edit tag that this release does not implement.
    #[error("tags.json has the unknown edit tag {name:?}")]
    UnknownEditTag { name: String },
    /// The size of a classification head differs from that of its list in `tags.json`.
    #[error("the detector's {head} head has {actual_count} labels, but tags.json lists {expected_count}")]
    LabelCountMismatch { head: &'static str, expected_count: usize, actual_count: usize },
    /// A graph of the detector has the wrong number of outputs.
    #[error("{file_name} has {actual_count} outputs, but a detector graph has {expected_count}")]
    OutputCountMismatch { file_name: &'static str, expected_count: usize, actual_count: usize },
    /// An output tensor of the detector cannot be split into one row per slot or token.
    #[error(
        "a detector output has {value_count} values, which is not a non-zero multiple of row_count ({row_count})"
    )]
    InvalidOutputShape { value_count: usize, row_count: usize },
    /// A logistic model was fitted to other features than the pipeline computes.
    #[error("the pack has weights for {weight_names:?}, but the features are {feature_names:?}")]
    FeatureMismatch { weight_names: Vec<String>, feature_names: Vec<String> },
}

impl CheckError {
    /// Returns the message for the user. Errors that only a defect or a damaged pack causes are not translated.
    pub fn to_message(&self) -> Message {
        match self {
            Self::UnsupportedSystem { system, language } => {
                message!("no-such-system", system = get_json_name(system), language = language.display_name())
            }
            _ => Message::verbatim(self),
        }
    }
}
