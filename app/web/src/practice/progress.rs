//! Measures whether the learner's answers on a rule are improving.

use crate::storage::Outcome;

/// Minimum number of answers in each of the two compared periods.
const MIN_PERIOD_ANSWERS: usize = 3;
/// A period ends with the day on which it reaches this number of answers.
const MAX_PERIOD_ANSWERS: usize = 9;
/// Minimum rise in accuracy that counts as improvement. It exceeds 1/3, so that one answer in three does not suffice.
const MIN_ACCURACY_GAIN: f32 = 0.35;
const MIN_STRONG_ACCURACY: f32 = 0.8;

/// Counts of the answers that were correct or incorrect.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub correct_count: usize,
    pub total_count: usize,
}

impl Score {
    pub fn from_outcomes(outcomes: impl IntoIterator<Item = Outcome>) -> Self {
        let mut score = Self::default();
        for outcome in outcomes {
            score.correct_count += usize::from(outcome == Outcome::Correct);
            score.total_count += usize::from(outcome != Outcome::Unsure);
        }
        score
    }

    pub fn compute_accuracy(self) -> f32 {
        self.correct_count as f32 / self.total_count.max(1) as f32
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trend {
    Improving,
    Strong,
    NeedsPractice,
}

/// The scores of two consecutive periods, and what they show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub trend: Trend,
    pub earlier: Score,
    pub recent: Score,
}

/// Compares the later half of the days in `daily_scores`, which is sorted oldest first, with the days before them.
/// Returns `None` if either period has fewer than `MIN_PERIOD_ANSWERS`.
pub fn measure_progress(daily_scores: &[Score]) -> Option<Progress> {
    let mut remaining_scores = daily_scores.iter().rev();
    let mut take_period = |max_day_count: usize| {
        let mut period = Score::default();
        for (day_index, score) in remaining_scores.by_ref().enumerate() {
            period.correct_count += score.correct_count;
            period.total_count += score.total_count;
            let is_complete = day_index + 1 >= max_day_count && period.total_count >= MIN_PERIOD_ANSWERS;
            if is_complete || period.total_count >= MAX_PERIOD_ANSWERS {
                break;
            }
        }
        (period.total_count >= MIN_PERIOD_ANSWERS).then_some(period)
    };
    let recent = take_period(daily_scores.len() / 2)?;
    let earlier = take_period(daily_scores.len())?;
    let trend = if recent.compute_accuracy() - earlier.compute_accuracy() >= MIN_ACCURACY_GAIN {
        Trend::Improving
    } else if recent.compute_accuracy() >= MIN_STRONG_ACCURACY {
        Trend::Strong
    } else {
        Trend::NeedsPractice
    };
    Some(Progress { trend, earlier, recent })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_needs_enough_answers_in_two_periods() {
        let cases: [(&[(usize, usize)], _); 7] = [
            (&[], None),
            (&[(5, 9)], None),
            (&[(0, 2), (3, 3)], None),
            (&[(1, 3), (3, 3)], Some(Trend::Improving)),
            (&[(2, 3), (3, 3)], Some(Trend::Strong)),
            (&[(3, 3), (1, 3)], Some(Trend::NeedsPractice)),
            (&[(0, 9), (9, 9), (9, 9)], Some(Trend::Strong)),
        ];
        for (counts, expected) in cases {
            let scores = Vec::from_iter(
                counts.iter().map(|&(correct_count, total_count)| Score { correct_count, total_count }),
            );
            assert_eq!(measure_progress(&scores).map(|progress| progress.trend), expected, "{counts:?}");
        }
    }
}
