//! Multi-head scaled dot-product attention.
//!
//! Each vector lane holds one query, so the softmax needs no horizontal sum, and keys and values are read in place
//! without a transpose.

use super::vecmath::{Exp, max};
use super::{Kernel, MatrixView};
use crate::simd::Int8DotProduct;

/// Number of queries that are processed together.
const QUERY_LANES: usize = 8;
/// One value for each of those queries.
type QueryVector = [f32; QUERY_LANES];

/// Attention over a single sequence. An optional last input is a bias that is added to the scores: queries by keys,
/// either per head or shared by all heads.
pub struct Attention {
    pub head_count: usize,
    /// Whether each row of the first input is a token's query, key and value, concatenated. Otherwise the first
    /// input holds the queries, and the second the concatenated keys and values.
    pub is_qkv_packed: bool,
}

impl Attention {
    /// Returns the input whose rows end in the keys and values, and the bias.
    #[inline(always)]
    fn get_keys_and_bias<'a>(&self, inputs: &[MatrixView<'a>]) -> (MatrixView<'a>, Option<MatrixView<'a>>) {
        let keys_index = usize::from(!self.is_qkv_packed);
        (inputs[keys_index], inputs.get(keys_index + 1).copied())
    }
}

impl Kernel for Attention {
    const NAME: &'static str = "MarginAttention";

    fn get_output_width(&self, input_width: usize) -> Option<usize> {
        let projection_count = if self.is_qkv_packed { 3 } else { 1 };
        input_width
            .is_multiple_of(projection_count * self.head_count)
            .then_some(input_width / projection_count)
    }

    fn accepts_inputs(&self, inputs: &[MatrixView]) -> bool {
        let queries = inputs[0];
        let (keys, bias) = self.get_keys_and_bias(inputs);
        let is_single_sequence = |input: MatrixView| input.values.len() == input.row_count * input.width;
        let score_count = queries.row_count * keys.row_count;
        [queries, keys].into_iter().all(is_single_sequence)
            && keys.row_count > 0
            && (self.is_qkv_packed || keys.width == 2 * queries.width)
            && bias.is_none_or(|bias| {
                bias.width == keys.row_count
                    && [score_count, self.head_count * score_count].contains(&bias.values.len())
            })
    }

    #[inline(always)]
    unsafe fn run<D: Int8DotProduct>(&self, inputs: &[MatrixView], output: &mut [f32]) {
        let queries = inputs[0];
        let (keys, bias) = self.get_keys_and_bias(inputs);
        let width = output.len() / queries.row_count;
        let head_width = width / self.head_count;
        let scale = 1.0 / (head_width as f32).sqrt();
        // Holds the transposed queries, and later the transposed outputs.
        let mut features = vec![[0.0; QUERY_LANES]; head_width];
        let mut scores = vec![[0.0; QUERY_LANES]; keys.row_count];

        for head in 0..self.head_count {
            let column = head * head_width;
            for first_query in (0..queries.row_count).step_by(QUERY_LANES) {
                let query_count = QUERY_LANES.min(queries.row_count - first_query);
                for lane in 0..query_count {
                    let query = &queries.values[(first_query + lane) * queries.width + column..];
                    for (feature, value) in features.iter_mut().zip(query) {
                        feature[lane] = value * scale;
                    }
                }
                let head_keys = &keys.values[keys.width - 2 * width + column..];
                multiply_strided(head_keys, keys.width, 1, &features, &mut scores);
                if let Some(bias) = bias {
                    // The remainder maps every head to the same values if the bias is shared.
                    let bias_offset =
                        (head * queries.row_count + first_query) * keys.row_count % bias.values.len();
                    let bias_rows = bias.values[bias_offset..].chunks_exact(keys.row_count);
                    for (lane, bias_row) in bias_rows.take(query_count).enumerate() {
                        for (score, term) in scores.iter_mut().zip(bias_row) {
                            score[lane] += term;
                        }
                    }
                }
                let denominators = exponentiate_scores(&mut scores);
                let head_values = &head_keys[width..];
                multiply_strided(head_values, 1, keys.width, &scores, &mut features);
                for lane in 0..query_count {
                    let normalizer = 1.0 / denominators[lane];
                    let output_row = &mut output[(first_query + lane) * width + column..];
                    for (value, feature) in output_row.iter_mut().zip(&features) {
                        *value = feature[lane] * normalizer;
                    }
                }
            }
        }
    }
}

/// Computes `product[i] = Σₖ matrix[i * row_stride + k * column_stride] * vectors[k]`, four rows at a time.
#[inline(always)]
fn multiply_strided(
    matrix: &[f32],
    row_stride: usize,
    column_stride: usize,
    vectors: &[QueryVector],
    product: &mut [QueryVector],
) {
    let last_row = product.len() - 1;
    assert!(last_row * row_stride + (vectors.len() - 1) * column_stride < matrix.len());
    for first_row in (0..=last_row).step_by(4) {
        // An incomplete group of rows is padded by repeating the last row.
        let rows = [
            first_row,
            last_row.min(first_row + 1),
            last_row.min(first_row + 2),
            last_row.min(first_row + 3),
        ];
        let mut sums = [[0.0; QUERY_LANES]; 4];
        let mut pointers = rows.map(|row| matrix.as_ptr().wrapping_add(row * row_stride));
        for vector in vectors {
            for (sum, pointer) in sums.iter_mut().zip(&mut pointers) {
                // SAFETY: the index is `row * row_stride + k * column_stride`, with `row <= last_row` and
                // `k < vectors.len()`. The assertion above checks its maximum against `matrix.len()`.
                let factor = unsafe { **pointer };
                *pointer = pointer.wrapping_add(column_stride);
                for lane in 0..QUERY_LANES {
                    sum[lane] += factor * vector[lane];
                }
            }
        }
        for (sum, row) in sums.into_iter().zip(rows) {
            product[row] = sum;
        }
    }
}

/// Replaces `scores` with the numerators of their softmax, and returns the denominator of each lane.
#[inline(always)]
fn exponentiate_scores(scores: &mut [QueryVector]) -> QueryVector {
    let mut max_scores = [f32::MIN; QUERY_LANES];
    for score in &*scores {
        for lane in 0..QUERY_LANES {
            max_scores[lane] = max(max_scores[lane], score[lane]);
        }
    }
    let mut denominators = [0.0; QUERY_LANES];
    let exp = Exp::new();
    for score in scores {
        for lane in 0..QUERY_LANES {
            score[lane] = exp.evaluate(score[lane] - max_scores[lane]);
            denominators[lane] += score[lane];
        }
    }
    denominators
}
