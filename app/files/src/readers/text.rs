//! Decodes plain text whose encoding is unknown.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use margin_types::Message;

use crate::error::FileError;

/// Decodes `bytes` in the encoding of their byte order mark, or else in the encoding that chardetng detects. Fails if
/// they are invalid in that encoding, or contain a NUL character.
pub fn decode_text(bytes: &[u8]) -> Result<String, Message> {
    Ok(decode_bytes(bytes)?)
}

/// Like `decode_text`, with a typed error.
pub(super) fn decode_bytes(bytes: &[u8]) -> Result<String, FileError> {
    let (text, encoding, has_errors) = detect_encoding(bytes).decode(bytes);
    if has_errors || text.contains('\0') {
        return Err(FileError::NotText { encoding: encoding.name() });
    }
    Ok(text.into())
}

pub(crate) fn detect_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}
