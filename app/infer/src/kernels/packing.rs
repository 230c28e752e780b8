//! Weight packing: reorders a matrix into the order in which the GEMM kernels read it.
//!
//! The outputs (columns) are divided into panels. A panel is a sequence of steps, each of which covers
//! [`TileLayout::step_depth`] inputs. Within a step, the weights of one column are contiguous.

use bytemuck::{Pod, Zeroable};

use crate::simd::{I16Strategy, TileLayout};

/// Added to each weight to move it into `0..=127`, where the dot product of every instruction set is exact.
pub const WEIGHT_ZERO_POINT: i8 = 64;
/// The input count is padded to a multiple of this, so that no kernel's loop has a remainder.
pub const DEPTH_ALIGNMENT: usize = 16;

/// The unit of allocation, aligned so that no vector load straddles two cache lines.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct CacheLine([u8; 64]);

/// The memory order of an unpacked weight matrix.
#[derive(Clone, Copy, PartialEq)]
pub enum WeightLayout {
    /// One row per input.
    InputMajor,
    /// One row per output.
    OutputMajor,
}

/// A weight matrix in panels, with [`WEIGHT_ZERO_POINT`] added, and padded with zero weights.
pub struct PackedWeights {
    cache_lines: Vec<CacheLine>,
    pub tile_layout: TileLayout,
    /// The input count, padded to a multiple of [`DEPTH_ALIGNMENT`].
    pub depth: usize,
    /// The output count, padded to whole panels.
    pub width: usize,
    /// The sum of each output's weights, without the zero point. It is not padded.
    pub column_sums: Vec<i32>,
}

impl PackedWeights {
    pub fn new(
        weights: &[i8],
        weight_layout: WeightLayout,
        output_count: usize,
        tile_layout: TileLayout,
    ) -> Self {
        let depth = (weights.len() / output_count).next_multiple_of(DEPTH_ALIGNMENT);
        let width = output_count.next_multiple_of(tile_layout.panel_width());
        let cache_lines = vec![CacheLine([add_zero_point(0); 64]); depth * width / size_of::<CacheLine>()];
        let mut packed_weights =
            Self { cache_lines, tile_layout, depth, width, column_sums: vec![0; output_count] };
        match tile_layout.step_depth {
            1 => packed_weights.pack::<1>(weights, weight_layout),
            2 => packed_weights.pack::<2>(weights, weight_layout),
            4 => packed_weights.pack::<4>(weights, weight_layout),
            step_depth => unreachable!("step_depth ({step_depth}) must be 1, 2 or 4"),
        }
        if tile_layout.i16_strategy == Some(I16Strategy::PackedOperands) {
            packed_weights.interleave_columns();
        }
        packed_weights
    }

    /// Returns whether every weight was in -64..=63.
    pub fn fits_in_seven_bits(&self) -> bool {
        let set_bits = bytemuck::cast_slice(&self.cache_lines).iter().fold(0, |bits, word: &u64| bits | word);
        set_bits & u64::from_ne_bytes([0x80; 8]) == 0
    }

    /// Returns the panel that starts at `first_column`.
    #[inline(always)]
    pub fn get_panel(&self, first_column: usize) -> &[u8] {
        &bytemuck::cast_slice(&self.cache_lines)[first_column * self.depth..]
            [..self.tile_layout.panel_width() * self.depth]
    }

    fn pack<const STEP_DEPTH: usize>(&mut self, weights: &[i8], weight_layout: WeightLayout) {
        let panel_width = self.tile_layout.panel_width();
        match weight_layout {
            WeightLayout::InputMajor => self.pack_input_major::<STEP_DEPTH>(weights, panel_width),
            WeightLayout::OutputMajor => self.pack_output_major::<STEP_DEPTH>(weights, panel_width),
        }
    }

    fn pack_input_major<const STEP_DEPTH: usize>(&mut self, weights: &[i8], panel_width: usize) {
        let packed_groups = as_groups_mut::<STEP_DEPTH>(&mut self.cache_lines);
        let output_count = self.column_sums.len();
        let step_count = self.depth / STEP_DEPTH;
        // A step is interleaved for all panels at once, since only a long loop is vectorized.
        let mut step_groups = vec![[0; STEP_DEPTH]; output_count];
        let padding_row = vec![0; output_count];
        for (step, step_weights) in weights.chunks(STEP_DEPTH * output_count).enumerate() {
            let get_row = |index: usize| {
                &step_weights.chunks_exact(output_count).nth(index).unwrap_or(&padding_row)[..output_count]
            };
            let rows: [&[i8]; STEP_DEPTH] = std::array::from_fn(get_row);
            for (column, (group, sum)) in step_groups.iter_mut().zip(&mut self.column_sums).enumerate() {
                // The group is assembled in a word, since single-byte stores would not be vectorized.
                let mut word = 0;
                for (index, row) in rows.iter().enumerate() {
                    word |= u32::from(add_zero_point(row[column])) << (8 * index);
                    *sum += i32::from(row[column]);
                }
                group.copy_from_slice(&word.to_le_bytes()[..STEP_DEPTH]);
            }
            for (panel, groups) in step_groups.chunks(panel_width).enumerate() {
                packed_groups[(panel * step_count + step) * panel_width..][..groups.len()]
                    .copy_from_slice(groups);
            }
        }
    }

    fn pack_output_major<const STEP_DEPTH: usize>(&mut self, weights: &[i8], panel_width: usize) {
        let packed_groups = as_groups_mut::<STEP_DEPTH>(&mut self.cache_lines);
        let input_count = weights.len() / self.column_sums.len();
        let mut column_groups = vec![[add_zero_point(0); STEP_DEPTH]; self.depth / STEP_DEPTH];
        for (column, (row, sum)) in weights.chunks_exact(input_count).zip(&mut self.column_sums).enumerate() {
            let bytes = column_groups.as_flattened_mut().iter_mut();
            bytes.zip(row).for_each(|(byte, &weight)| *byte = add_zero_point(weight));
            let first_index = column / panel_width * column_groups.len() * panel_width + column % panel_width;
            let destinations = packed_groups[first_index..].iter_mut().step_by(panel_width);
            destinations.zip(&column_groups).for_each(|(destination, group)| *destination = *group);
            *sum = row.iter().map(|&weight| i32::from(weight)).sum();
        }
    }

    /// Of every eight columns, moves the first four to the high bytes of 16-bit lanes, and the rest to the low bytes.
    fn interleave_columns(&mut self) {
        for vector in as_groups_mut::<16>(&mut self.cache_lines) {
            *vector = std::array::from_fn(|index| vector[index / 2 + if index % 2 == 0 { 8 } else { 0 }]);
        }
    }
}

fn as_groups_mut<const GROUP_BYTES: usize>(cache_lines: &mut [CacheLine]) -> &mut [[u8; GROUP_BYTES]] {
    bytemuck::cast_slice_mut::<_, u8>(cache_lines).as_chunks_mut().0
}

fn add_zero_point(weight: i8) -> u8 {
    weight.wrapping_add(WEIGHT_ZERO_POINT) as u8
}
