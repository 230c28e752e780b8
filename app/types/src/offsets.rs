//! Conversions between byte offsets, which Margin uses internally, and the offset units of external interfaces.

use serde::Serialize;

/// An offset in Unicode scalar values, as the command line reports it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct ScalarOffset(pub usize);

/// An offset in UTF-16 code units, as the DOM uses it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Utf16Offset(pub u32);

impl ScalarOffset {
    /// Converts to a byte offset in `text`. Returns `None` if it is past the end.
    pub fn to_bytes(self, text: &str) -> Option<usize> {
        text.char_indices().map(|(offset, _)| offset).chain([text.len()]).nth(self.0)
    }

    /// Returns a function that converts byte offsets in one pass over `text`. The offsets must not decrease.
    pub fn create_converter(text: &str) -> impl FnMut(usize) -> Self {
        let mut previous_offset = 0;
        let mut scalar_count = 0;
        move |offset| {
            scalar_count += text[previous_offset..offset].chars().count();
            previous_offset = offset;
            Self(scalar_count)
        }
    }
}

impl Utf16Offset {
    pub fn from_bytes(text: &str, offset: usize) -> Self {
        Self(text[..offset].encode_utf16().count() as u32)
    }

    /// Converts to a byte offset in `text`. An offset inside a surrogate pair is rounded up, and one past the end
    /// is clamped.
    pub fn to_bytes(self, text: &str) -> usize {
        let mut unit_count = 0;
        for (offset, character) in text.char_indices() {
            if unit_count >= self.0 as usize {
                return offset;
            }
            unit_count += character.len_utf16();
        }
        text.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_offset_unit_addresses_the_same_character() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..100 {
            let text: String =
                (0..20).filter_map(|_| random.choice(['a', 'é', '寿', '🍣', '\u{301}'])).collect();
            let code_units: Vec<u16> = text.encode_utf16().collect();
            let mut to_scalar_offset = ScalarOffset::create_converter(&text);
            for (offset, _) in text.char_indices() {
                let utf16_offset = Utf16Offset::from_bytes(&text, offset);
                assert_eq!(
                    String::from_utf16(&code_units[utf16_offset.0 as usize..]).unwrap(),
                    text[offset..]
                );
                assert_eq!(utf16_offset.to_bytes(&text), offset);
                assert_eq!(text.chars().skip(to_scalar_offset(offset).0).collect::<String>(), text[offset..]);
            }
        }
    }
}
