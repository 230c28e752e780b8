//! Cross-lane shuffles. The compiler derives them from scalar code for native targets, but not for WebAssembly.

#[cfg(target_arch = "wasm32")]
use {bytemuck::cast, std::arch::wasm32::*};

#[cfg(not(target_arch = "wasm32"))]
#[inline(always)]
pub fn transpose_4x4(rows: [[i32; 4]; 4]) -> [[i32; 4]; 4] {
    std::array::from_fn(|column| rows.map(|row| row[column]))
}

#[cfg(target_arch = "wasm32")]
#[inline(always)]
pub fn transpose_4x4(rows: [[i32; 4]; 4]) -> [[i32; 4]; 4] {
    let interleave_rows = |[row_0, row_1, row_2, row_3]: [v128; 4]| {
        let zip_low = i32x4_shuffle::<0, 4, 1, 5>;
        let zip_high = i32x4_shuffle::<2, 6, 3, 7>;
        [zip_low(row_0, row_2), zip_high(row_0, row_2), zip_low(row_1, row_3), zip_high(row_1, row_3)]
    };
    cast(interleave_rows(interleave_rows(cast(rows))))
}

/// Applies `map` to `values`, and writes the low byte of each result to `output`.
#[inline(always)]
pub fn map_to_bytes(values: &[f32], output: &mut [i8], map: impl Fn(f32) -> i32) {
    // On wasm, whole chunks are narrowed explicitly, which leaves only the remainder to the loop below.
    #[cfg(target_arch = "wasm32")]
    let (values, output) = {
        let (chunks, remainder) = values.as_chunks::<16>();
        for (bytes, chunk) in output.as_chunks_mut::<16>().0.iter_mut().zip(chunks) {
            let [first, second, third, fourth] = cast(chunk.map(|value| map(value) & 255));
            *bytes = cast(u8x16_narrow_i16x8(
                u16x8_narrow_i32x4(first, second),
                u16x8_narrow_i32x4(third, fourth),
            ));
        }
        (remainder, &mut output[values.len() - remainder.len()..])
    };
    for (byte, &value) in output.iter_mut().zip(values) {
        *byte = map(value) as i8;
    }
}
