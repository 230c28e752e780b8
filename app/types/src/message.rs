//! Locale-independent messages. `margin-locale` formats them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// A user-facing message that is not yet localized: a Fluent message id and its arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    /// Each Fluent variable's name and value.
    #[serde(rename = "with", default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<(Cow<'static, str>, MessageArgument)>,
}

/// The value of a Fluent variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MessageArgument {
    Number(f64),
    Text(String),
    Message(Message),
}

/// Builds a `Message` from its id and its arguments, each written as `name` or `name = value`.
///
/// `name` is the Fluent variable's name. After renaming a local variable, write `fluent_name = new_name`.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)$(.with_argument(stringify!($name), &$crate::message!(@value $name $($value)?)))*
    };
}

impl Message {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: vec![] }
    }

    /// Builds a message whose id is `id_prefix`, a hyphen and the serialized name of `value`, such as
    /// `kind-article`.
    pub(crate) fn from_variant(id_prefix: &str, value: impl Serialize) -> Self {
        Self::new(format!("{id_prefix}-{}", crate::get_json_name(value)))
    }

    pub fn with_argument(mut self, name: &'static str, value: &(impl ToMessageArgument + ?Sized)) -> Self {
        self.arguments.push((name.into(), value.to_message_argument()));
        self
    }

    /// Returns this message followed by the sentence `second`.
    pub fn append(self, second: Self) -> Self {
        message!("two-sentences", first = self, second)
    }

    /// Returns this message followed by a colon and `cause`.
    pub fn with_cause(self, cause: Self) -> Self {
        message!("because", what = self, why = cause)
    }

    /// Wraps text that is not translated, such as a library's error message.
    pub fn verbatim(text: impl ToString) -> Self {
        message!("verbatim", text = text.to_string())
    }
}

/// Writes only the id, for logs. Use `margin-locale` for the text.
impl std::fmt::Display for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.id)
    }
}

impl std::error::Error for Message {}

/// A type that can be passed as an argument to `message!`.
pub trait ToMessageArgument {
    fn to_message_argument(&self) -> MessageArgument;
}

impl<T: ToMessageArgument + ?Sized> ToMessageArgument for &T {
    fn to_message_argument(&self) -> MessageArgument {
        T::to_message_argument(self)
    }
}

impl ToMessageArgument for str {
    fn to_message_argument(&self) -> MessageArgument {
        MessageArgument::Text(self.into())
    }
}

impl ToMessageArgument for String {
    fn to_message_argument(&self) -> MessageArgument {
        MessageArgument::Text(self.clone())
    }
}

impl ToMessageArgument for usize {
    fn to_message_argument(&self) -> MessageArgument {
        MessageArgument::Number(*self as f64)
    }
}

impl ToMessageArgument for Message {
    fn to_message_argument(&self) -> MessageArgument {
        MessageArgument::Message(self.clone())
    }
}
