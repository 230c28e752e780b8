//! The input of a chat completion, and helpers that build it.

use serde_json::{Value, json};

/// A conversation, and the constraints on the JSON object that the model must answer with.
pub struct Prompt {
    /// The system message.
    pub system: String,
    /// Alternating user and assistant messages, starting with a user message.
    pub turns: Vec<String>,
    /// Maps each field of the answer to its JSON schema. Some servers ignore schemas, so the messages must also
    /// describe the format.
    pub field_schemas: Value,
    /// Maximum length of the answer, excluding reasoning tokens.
    pub max_tokens: u32,
}

/// Encodes untrusted `text` as a JSON string literal, so that it cannot end its own quotation. Also escapes `<`,
/// `[INST]` and `[/INST]`, so that it cannot contain the special tokens of a chat template.
pub fn quote_as_json(text: &str) -> String {
    Value::from(text)
        .to_string()
        .replace('<', "\\u003c")
        .replace("[INST]", "\\u005bINST]")
        .replace("[/INST]", "\\u005b/INST]")
}

/// Returns the JSON schema of an object that has exactly the fields in `field_schemas`.
pub fn build_object_schema(field_schemas: &Value) -> Value {
    let field_names: Vec<&String> =
        field_schemas.as_object().into_iter().flat_map(|schemas| schemas.keys()).collect();
    json!({"type": "object", "properties": field_schemas, "required": field_names, "additionalProperties": false})
}
