//! zlib compression of files that a static host would serve uncompressed.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};

/// Size of the sample on which compression strategies are compared.
const MAX_SAMPLE_BYTES: usize = 1 << 18;
const COMPRESSION_LEVEL: i32 = 6;
const WINDOW_BITS: i32 = 15;

/// Compresses `content` to a zlib stream, with the strategy that does best on a sample from its middle.
///
/// Store the result with the extension `.z`: some hosts decompress a `.gz` file in transit, and others do not.
pub fn deflate(content: &[u8]) -> Vec<u8> {
    let sample_start = content.len() / 2;
    let sample = &content[sample_start..content.len().min(sample_start + MAX_SAMPLE_BYTES)];
    // Weights have no real repetitions, and encoding the accidental matches costs more than it saves.
    let best_strategy = [CompressionStrategy::Default, CompressionStrategy::HuffmanOnly]
        .into_iter()
        .min_by_key(|&strategy| deflate_with_strategy(sample, strategy).len())
        .expect("the array of strategies is not empty");
    deflate_with_strategy(content, best_strategy)
}

fn deflate_with_strategy(content: &[u8], strategy: CompressionStrategy) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(COMPRESSION_LEVEL, WINDOW_BITS, strategy as i32);
    let mut stream = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), content, TDEFLFlush::Finish, |chunk| {
        stream.extend(chunk);
        true
    });
    stream
}
