//! The microkernel: up to four rows times one panel, with every 16-bit accumulator in a register.

use std::iter::zip;

use bytemuck::Zeroable;

use crate::kernels::quantize::RowQuantization;
use crate::simd::{I16Accumulator, Int8DotProduct, ZeroPointCorrection, transpose_4x4};

pub const TILE_ROWS: usize = 4;
pub const TILE_VECTORS: usize = 2;

/// The weights of one step of a panel.
pub type PanelStep<A> = [<A as Int8DotProduct>::Vector; TILE_VECTORS];

/// A tile's accumulators, indexed by pair of rows, vector, and row within the pair.
type TileSums<A> = [[[<A as Int8DotProduct>::Vector; 2]; TILE_VECTORS]; TILE_ROWS / 2];

#[inline(always)]
pub fn swap_step_bytes<A: I16Accumulator>([left, right]: PanelStep<A>) -> PanelStep<A> {
    [A::swap_bytes(left), A::swap_bytes(right)]
}

/// Quantized activations in the order in which tiles read them.
///
/// To keep the sums small, the zero points of both the activations and the weights are subtracted. The operands stay
/// unchanged: each accumulator is initialized with the correction instead.
pub struct PackedActivations {
    /// Indexed by tile, then by step.
    pub words: Vec<[i32; TILE_ROWS]>,
    /// Indexed by tile, then by block.
    pub corrections: Vec<[ZeroPointCorrection; TILE_ROWS]>,
}

impl PackedActivations {
    #[inline(always)]
    pub fn new<A: I16Accumulator>(
        activations: &[i8],
        quantizations: &[RowQuantization],
        block_depth: usize,
    ) -> Self {
        let row_count = quantizations.len();
        let depth = activations.len() / row_count;
        // Four steps are packed at a time.
        let chunk_depth = 4 * A::LAYOUT.step_depth;
        let tile_count = row_count.div_ceil(TILE_ROWS);
        let mut words = Vec::with_capacity(tile_count * depth / chunk_depth);
        let mut corrections = Vec::with_capacity(tile_count * depth.div_ceil(block_depth));
        for first_row in (0..row_count).step_by(TILE_ROWS) {
            // An incomplete tile is padded by repeating the last row.
            let row_indices = [0, 1, 2, 3].map(|offset| (first_row + offset).min(row_count - 1));
            let [row_0, row_1, row_2, row_3] = row_indices.map(|row| &activations[row * depth..][..depth]);
            let zero_points = row_indices.map(|row| quantizations[row].zero_point);
            let zip_chunks = |first, second| {
                zip(<[i8]>::chunks_exact(first, chunk_depth), <[i8]>::chunks_exact(second, chunk_depth))
            };
            let chunks = zip(zip_chunks(row_0, row_1), zip_chunks(row_2, row_3));
            words.extend(chunks.map(|((chunk_0, chunk_1), (chunk_2, chunk_3))| {
                let [words_0, words_1] = A::pack_words(chunk_0, chunk_1);
                let [words_2, words_3] = A::pack_words(chunk_2, chunk_3);
                transpose_4x4([words_0, words_1, words_2, words_3])
            }));
            for block_start in (0..depth).step_by(block_depth) {
                let block = block_start..depth.min(block_start + block_depth);
                let [correction_0, correction_1] = A::compute_corrections(
                    [&row_0[block.clone()], &row_1[block.clone()]],
                    [zero_points[0], zero_points[1]],
                );
                let [correction_2, correction_3] = A::compute_corrections(
                    [&row_2[block.clone()], &row_3[block]],
                    [zero_points[2], zero_points[3]],
                );
                corrections.push([correction_0, correction_1, correction_2, correction_3]);
            }
        }
        Self { words: words.into_flattened(), corrections }
    }
}

/// Iterates over the rows of the activations for one panel, up to two pairs of rows at a time.
pub struct TileCursor<'a, A: I16Accumulator> {
    pub panel: &'a [PanelStep<A>],
    /// Scratch space for `panel` with its bytes swapped. The first tile fills it, where the latency of loading the
    /// weights hides the cost, and later tiles read it.
    pub swapped_panel: *mut PanelStep<A>,
    /// The next tile's entries in [`PackedActivations::words`].
    pub words: *const [i32; TILE_ROWS],
    /// One entry per block of `panel`.
    pub weight_sums: &'a [[PanelStep<A>; 2]],
    /// The next tile's entries in [`PackedActivations::corrections`].
    pub corrections: *const [ZeroPointCorrection; TILE_ROWS],
    pub steps_per_block: usize,
    /// The panel's first column in the next tile's first row.
    pub output: *mut i32,
    /// Distance between output rows, in elements.
    pub output_stride: usize,
}

#[allow(clippy::needless_range_loop)]
impl<A: I16Accumulator> TileCursor<'_, A> {
    /// Multiplies the next `ROWS` rows by the panel, and advances by one tile. Unless `FILLS_SWAPPED_PANEL`, an
    /// earlier tile must have filled `swapped_panel` for the result to be correct.
    ///
    /// # Safety
    /// - The processor must support the instructions of `A`.
    /// - `panel` must not be empty, `steps_per_block` must not be 0, and `weight_sums.len()` must equal
    ///   `panel.len().div_ceil(steps_per_block)`.
    /// - `words` must be valid for reads of `panel.len()` entries, and `corrections` of `weight_sums.len()`.
    /// - For each `row` in `0..ROWS.next_multiple_of(2)`, `output + row * output_stride` must be valid for reads and
    ///   writes of `A::LAYOUT.panel_width()` values. They need not be initialized.
    /// - If `A::USES_SWAPPED_WEIGHTS`, `swapped_panel` must be valid for reads and writes of `panel.len()` steps.
    #[inline(always)]
    pub unsafe fn multiply_next_tile<const ROWS: usize, const FILLS_SWAPPED_PANEL: bool>(&mut self) {
        let mut output_rows = [[self.output; 2]; TILE_ROWS / 2];
        for output_row in output_rows.as_flattened_mut() {
            *output_row = self.output;
            self.output = self.output.wrapping_add(self.output_stride);
        }
        // SAFETY: `panel`, `swapped_panel` and `words` advance together, one step at a time. Every block has at least
        // one step, and the last ends at `panel.len()`. `corrections` advances once per block. The first block
        // initializes the outputs before any later call reads them.
        unsafe {
            let mut panel = self.panel.as_ptr();
            let mut swapped_panel = self.swapped_panel;
            let mut words = self.words;
            self.words = words.add(self.panel.len());
            for (block, weight_sums) in self.weight_sums.iter().enumerate() {
                let corrections = &*self.corrections;
                self.corrections = self.corrections.add(1);
                let mut sums: TileSums<A> = Zeroable::zeroed();
                for row in 0..ROWS {
                    for vector in 0..TILE_VECTORS {
                        sums[row / 2][vector][row % 2] =
                            A::initialize_sums(corrections[row], weight_sums[row % 2][vector]);
                    }
                }
                let block_end = self.words.min(words.wrapping_add(self.steps_per_block));
                loop {
                    let step = *panel;
                    let swapped_step = if A::USES_SWAPPED_WEIGHTS && !FILLS_SWAPPED_PANEL {
                        *swapped_panel
                    } else {
                        swap_step_bytes::<A>(step)
                    };
                    if A::USES_SWAPPED_WEIGHTS && FILLS_SWAPPED_PANEL {
                        *swapped_panel = swapped_step;
                    }
                    for (row_in_pair, weights) in [step, swapped_step].into_iter().enumerate() {
                        for pair in 0..(ROWS + 1 - row_in_pair) / 2 {
                            let activations = A::splat((*words)[2 * pair + row_in_pair]);
                            for vector in 0..TILE_VECTORS {
                                let sums = &mut sums[pair][vector][row_in_pair];
                                *sums = A::accumulate_i16(*sums, weights[vector], activations);
                            }
                        }
                    }
                    panel = panel.add(1);
                    swapped_panel = swapped_panel.wrapping_add(1);
                    words = words.add(1);
                    if words == block_end {
                        break;
                    }
                }
                if block == 0 {
                    Self::flush_tile::<ROWS, true>(sums, output_rows);
                } else {
                    Self::flush_tile::<ROWS, false>(sums, output_rows);
                }
            }
            for pair in 0..ROWS.div_ceil(2) {
                for vector in 0..TILE_VECTORS {
                    A::finalize_outputs(Self::get_vector_outputs(output_rows[pair], vector));
                }
            }
        }
    }

    /// Adds the accumulators of one block to the 32-bit outputs.
    ///
    /// # Safety
    /// The processor must support the instructions of `A`. Each pointer in the first `ROWS.div_ceil(2)` pairs of
    /// `output_rows` must be valid for reads and writes of `A::LAYOUT.panel_width()` values, which must be
    /// initialized unless `IS_FIRST_BLOCK`.
    #[inline(always)]
    unsafe fn flush_tile<const ROWS: usize, const IS_FIRST_BLOCK: bool>(
        sums: TileSums<A>,
        output_rows: [[*mut i32; 2]; 2],
    ) {
        for pair in 0..ROWS.div_ceil(2) {
            for vector in 0..TILE_VECTORS {
                // SAFETY: `vector` selects one half of the panel's width, for all of which the caller guarantees
                // the pointers.
                unsafe {
                    A::flush_to_i32::<IS_FIRST_BLOCK>(
                        sums[pair][vector],
                        Self::get_vector_outputs(output_rows[pair], vector),
                    );
                }
            }
        }
    }

    /// Advances the pointers of a pair of rows to the half of the panel that `vector` covers.
    ///
    /// # Safety
    /// `vector` must be less than `TILE_VECTORS`, and both pointers must have `A::LAYOUT.panel_width()` values in
    /// bounds of their allocation.
    #[inline(always)]
    unsafe fn get_vector_outputs([first_row, second_row]: [*mut i32; 2], vector: usize) -> [*mut i32; 2] {
        let offset = vector * A::LAYOUT.panel_width() / TILE_VECTORS;
        // SAFETY: `offset` is less than the panel's width.
        unsafe { [first_row.add(offset), second_row.add(offset)] }
    }
}
