//! Encodes an essay as SCORM's `cmi.suspend_data`: `version:time:text`, where the text is compressed with DEFLATE
//! and encoded in Base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use margin_types::MAX_TEXT_CHARACTERS;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

const FORMAT_VERSION: &str = "1";
const COMPRESSION_LEVEL: u8 = 9;

#[derive(Debug, PartialEq)]
pub struct SuspendedEssay {
    pub time: u64,
    pub text: String,
    /// Whether the LMS truncated the value, so that `text` is only a prefix of the essay.
    pub is_truncated: bool,
}

/// Encodes `text`, saved at `time`. The result is ASCII, so its length is the same whether an LMS counts
/// characters or bytes.
pub fn encode(time: u64, text: &str) -> String {
    format!(
        "{FORMAT_VERSION}:{time}:{}",
        STANDARD_NO_PAD.encode(compress_to_vec(text.as_bytes(), COMPRESSION_LEVEL))
    )
}

/// Decodes as much of `data` as is intact. Returns `None` if it has a different format.
pub fn decode(data: &str) -> Option<SuspendedEssay> {
    let [FORMAT_VERSION, time, base64] = data.trim().split(':').collect::<Vec<_>>()[..] else { return None };
    let complete_groups = base64.get(..base64.len() / 4 * 4)?;
    let deflated =
        STANDARD_NO_PAD.decode(base64).or_else(|_| STANDARD_NO_PAD.decode(complete_groups)).ok()?;
    let inflated = decompress_to_vec_with_limit(&deflated, 4 * MAX_TEXT_CHARACTERS);
    let is_truncated = inflated.is_err();
    let bytes = inflated.unwrap_or_else(|error| error.output);
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let text = if is_truncated { text.trim_end_matches('\0') } else { text };
    Some(SuspendedEssay { time: time.parse().ok()?, text: text.into(), is_truncated })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_decodes_without_loss() {
        assert_eq!(
            decode("1:1798900000000:C85IVchILFZIVEhOLNFTeLp22bMFCwE"),
            Some(SuspendedEssay {
                time: 1_798_900_000_000,
                text: "She has a cat. 学校".into(),
                is_truncated: false
            })
        );
    }

    #[test]
    fn a_text_round_trips_and_a_truncated_value_decodes_to_a_prefix() {
        let mut random = fastrand::Rng::with_seed(34);
        for length in [0, 1, 900, 9000] {
            let text: String = (0..length).map(|_| random.char('一'..'龥')).collect();
            let data = encode(7, &text);
            let decoded = decode(&data[..data.len().min(4096)]).unwrap();
            assert_eq!(decoded.is_truncated, data.len() > 4096);
            assert!(text.starts_with(&decoded.text) && decoded.text.len() >= text.len().min(2000));
            assert_eq!(decode(&data), Some(SuspendedEssay { time: 7, text, is_truncated: false }));
        }
    }
}
