//! Formats localizable messages and errors in English.

use margin_locale::Locale;
use margin_types::Message;

pub fn format_in_english(message: &Message) -> String {
    Locale::default().format_message(message)
}

/// Formats `error` and its chain of sources on one line.
pub fn format_error(error: &anyhow::Error) -> String {
    format_in_english(&margin_error_messages::error_to_message(error))
}
