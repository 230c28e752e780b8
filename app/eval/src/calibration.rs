//! A reliability table: the accuracy of corrections in each bin of confidence.

const BIN_COUNT: usize = 10;

/// A correction's confidence, and whether an annotator made the same correction.
pub struct LabeledPrediction {
    pub confidence: f32,
    pub is_correct: bool,
}

impl LabeledPrediction {
    fn bin_index(&self) -> usize {
        ((self.confidence * BIN_COUNT as f32) as usize).min(BIN_COUNT - 1)
    }
}

/// Formats a tab-separated table with a row for each non-empty bin. Confidence and accuracy are percentages.
pub fn format_reliability_table(predictions: &[LabeledPrediction]) -> String {
    let mut table = String::from("Confidence\tFixes\tMean confidence\tRight\n");
    for bin_index in 0..BIN_COUNT {
        let bin: Vec<_> =
            predictions.iter().filter(|prediction| prediction.bin_index() == bin_index).collect();
        if bin.is_empty() {
            continue;
        }
        let compute_mean_percentage = |get_value: fn(&LabeledPrediction) -> f32| {
            100.0 * bin.iter().copied().map(get_value).sum::<f32>() / bin.len() as f32
        };
        let lower_bound = 100 * bin_index / BIN_COUNT;
        let upper_bound = 100 * (bin_index + 1) / BIN_COUNT;
        let mean_confidence = compute_mean_percentage(|prediction| prediction.confidence);
        let accuracy = compute_mean_percentage(|prediction| prediction.is_correct.into());
        table +=
            &format!("{lower_bound}-{upper_bound}\t{}\t{mean_confidence:.1}\t{accuracy:.1}\n", bin.len());
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn empty_bins_are_omitted_and_the_last_bin_includes_full_confidence() {
        let predictions = [(0.25, false), (0.92, false), (1.0, true)]
            .map(|(confidence, is_correct)| LabeledPrediction { confidence, is_correct });
        let table = format_reliability_table(&predictions);
        assert_eq!(
            table.lines().skip(1).collect::<Vec<_>>(),
            ["20-30\t1\t25.0\t0.0", "90-100\t2\t96.0\t50.0"]
        );
    }
}
