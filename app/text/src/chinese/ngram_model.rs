//! An interpolated character 4-gram language model, with quantized counts in a hash table of fingerprints.
//! `margin_export/languages/zh/ngrams.py` writes the table and documents its format.

use crate::error::LexiconError;

const BUCKET_BITS: u32 = 17;
const BUCKET_COUNT: usize = 1 << BUCKET_BITS;
/// An entry has the n-gram's fingerprint in its high bits, and its quantized count in its low bits.
const FINGERPRINT_BITS: u32 = 12;
const QUANTIZED_COUNT_BITS: u32 = 4;
/// A quantized count `q` represents `COUNT_BASE` to the power `q`.
const COUNT_BASE: f32 = 2.5;
const HASH_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
/// Pads both ends of a sentence.
const SENTENCE_BOUNDARY: char = '\n';
/// The interpolation weight of the next lower order, for contexts of one, two and three characters.
const SMOOTHING_WEIGHTS: [f32; 3] = [7.5, 3.0, 1.5];

/// The n-gram counts of a corpus.
pub struct NgramModel {
    /// The number of characters in the corpus.
    character_count: f32,
    /// The index in `entries` at which each bucket starts, followed by `entries.len()`.
    bucket_offsets: Vec<u32>,
    entries: Vec<u16>,
}

impl NgramModel {
    /// Parses the contents of `grams.bin`.
    pub(super) fn from_bytes(bytes: &[u8]) -> Result<Self, LexiconError> {
        let build_truncation_error = || LexiconError::TruncatedNgramTable {
            byte_count: bytes.len(),
            min_byte_count: size_of::<u32>() + BUCKET_COUNT,
        };
        let (header, body) = bytes.split_first_chunk().ok_or_else(build_truncation_error)?;
        let (bucket_sizes, entry_bytes) =
            body.split_at_checked(BUCKET_COUNT).ok_or_else(build_truncation_error)?;
        let bucket_ends = bucket_sizes.iter().scan(0, |end, size| {
            *end += u32::from(*size);
            Some(*end)
        });
        let bucket_offsets: Vec<u32> = [0].into_iter().chain(bucket_ends).collect();
        let entries: Vec<u16> = entry_bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
        let expected = bucket_offsets[BUCKET_COUNT] as usize;
        if entries.len() != expected {
            return Err(LexiconError::NgramEntryCountMismatch { expected, actual: entries.len() });
        }
        Ok(Self { character_count: u32::from_le_bytes(*header) as f32, bucket_offsets, entries })
    }

    /// Returns the dequantized count of `ngram`, or 0 if the table lacks its fingerprint.
    fn get_count(&self, ngram: &[char]) -> f32 {
        let hash = ngram.iter().fold(0, |hash: u64, character| {
            let product = hash.wrapping_add(u64::from(*character)).wrapping_mul(HASH_MULTIPLIER);
            product ^ (product >> 32)
        });
        let bucket = (hash >> (64 - BUCKET_BITS)) as usize;
        let fingerprint =
            (hash >> (64 - BUCKET_BITS - FINGERPRINT_BITS)) as u16 & ((1 << FINGERPRINT_BITS) - 1);
        self.entries[self.bucket_offsets[bucket] as usize..self.bucket_offsets[bucket + 1] as usize]
            .iter()
            .find(|entry| *entry >> QUANTIZED_COUNT_BITS == fingerprint)
            .map_or(0.0, |entry| COUNT_BASE.powi((entry & ((1 << QUANTIZED_COUNT_BITS) - 1)).into()))
    }

    /// Returns the log probability of `sentence`, including its boundaries. The scores of two versions of part of a
    /// sentence are also comparable, if they differ only in the middle.
    pub fn score_sentence(&self, sentence: &[char]) -> f32 {
        self.score_continuation(&[&[SENTENCE_BOUNDARY], sentence, &[SENTENCE_BOUNDARY]].concat())
    }

    /// Returns the log probability of `text[1..]` after `text[0]`, with no sentence boundary assumed at either end.
    pub fn score_continuation(&self, text: &[char]) -> f32 {
        (1..text.len()).map(|index| self.compute_probability(text, index).ln()).sum()
    }

    /// Returns the probability of `text[index]` given up to three preceding characters.
    fn compute_probability(&self, text: &[char], index: usize) -> f32 {
        let mut probability = (self.get_count(&text[index..=index]) + 1.0) / self.character_count;
        for (start, smoothing_weight) in (0..index).rev().zip(SMOOTHING_WEIGHTS) {
            let context_count = self.get_count(&text[start..index]);
            if context_count == 0.0 {
                break;
            }
            let weight = smoothing_weight * context_count.sqrt();
            let ngram_count = self.get_count(&text[start..=index]).min(context_count);
            probability = (ngram_count + weight * probability) / (context_count + weight);
        }
        probability
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_of_the_wrong_size_is_rejected() {
        let min_byte_count = size_of::<u32>() + BUCKET_COUNT;
        assert_eq!(
            NgramModel::from_bytes(&[0; 10]).err(),
            Some(LexiconError::TruncatedNgramTable { byte_count: 10, min_byte_count })
        );
        assert_eq!(
            NgramModel::from_bytes(&vec![0; min_byte_count + size_of::<u16>()]).err(),
            Some(LexiconError::NgramEntryCountMismatch { expected: 0, actual: 1 })
        );
    }

    /// `margin-export parity` writes the fixture.
    #[test]
    fn counts_match_the_python_reference() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../public/packs/zh-detector/grams.bin");
        let model = NgramModel::from_bytes(&std::fs::read(path).unwrap()).unwrap();
        for line in include_str!("../../../checker/tests/parity/zh-ngrams.jsonl").lines() {
            let fixture: serde_json::Value = line.parse().unwrap();
            let ngram: Vec<char> = fixture["ngram"].as_str().unwrap().chars().collect();
            let expected = fixture["count"].as_f64().unwrap() as f32;
            let actual = model.get_count(&ngram);
            assert!((actual - expected).abs() <= 1e-4 * expected, "{line}: actual count {actual}");
        }
    }
}
