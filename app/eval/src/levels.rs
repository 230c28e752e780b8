//! Scores level estimates against the labels of a corpus.

use std::collections::BTreeMap;

use margin_types::level::{CefrLevel, LevelEstimate};
use serde::{Deserialize, Serialize};

use crate::correlation::compute_spearman;
use crate::error::EvalError;

/// A first language with fewer essays is not reported.
const MIN_GROUP_SIZE: usize = 5;

/// One line of a corpus. It needs one of `cefr`, `level`, `score` and `scores.overall`.
#[derive(Deserialize)]
pub struct RatedEssay {
    pub text: String,
    /// A level, with an optional suffix for its lower or upper half: `B1`, `B1.i`, `B1.ii` or `C2+`.
    cefr: Option<String>,
    level: Option<CefrLevel>,
    /// A mark on any scale.
    score: Option<f32>,
    #[serde(default)]
    pub scores: BTreeMap<String, f32>,
    #[serde(rename = "l1")]
    native_language: Option<String>,
}

/// The label of an essay.
#[derive(Clone, Copy)]
pub struct Rating {
    /// `None` if the corpus has marks on another scale.
    pub level: Option<CefrLevel>,
    /// The mark, or the score of `level`, moved by a quarter of a level towards its labelled half.
    pub value: f32,
}

impl RatedEssay {
    pub fn parse_rating(&self) -> Result<Rating, EvalError> {
        if let Some(label) = &self.cefr {
            let parse_as = |level: CefrLevel| {
                let offset = match label.strip_prefix(&level.to_string())? {
                    "" => 0.0,
                    ".i" => -0.25,
                    ".ii" | "+" => 0.25,
                    _ => return None,
                };
                Some(Rating { level: Some(level), value: level.to_score() + offset })
            };
            return CefrLevel::ALL
                .into_iter()
                .find_map(parse_as)
                .ok_or_else(|| EvalError::InvalidLevel { label: label.clone() });
        }
        let value =
            self.level.map(CefrLevel::to_score).or(self.score).or(self.scores.get("overall").copied());
        Ok(Rating { level: self.level, value: value.ok_or(EvalError::MissingRating)? })
    }
}

#[derive(Debug, Serialize)]
pub struct LevelScores {
    pub essay_count: usize,
    /// The essays that got a level. Only they are scored.
    pub estimated_count: usize,
    pub spearman: f64,
    /// `None` unless every label is a CEFR level.
    #[serde(flatten)]
    pub agreement: Option<Agreement>,
    /// The mean of the estimate minus the label, in levels, by first language. Marks are first mapped to levels by the
    /// linear regression of the estimates on them, so that the errors sum to 0.
    pub errors_by_first_language: BTreeMap<String, GroupError>,
}

#[derive(Debug, Serialize)]
pub struct Agreement {
    pub quadratic_weighted_kappa: f64,
    /// The share of essays whose nearest level is at most one from the label.
    pub within_one_level: f64,
    /// The share of essays whose range holds the label.
    pub range_coverage: f64,
}

#[derive(Debug, Serialize)]
pub struct GroupError {
    pub essay_count: usize,
    pub mean_error: f64,
}

/// Scores one estimate per essay.
pub fn score_levels(
    essays: &[RatedEssay],
    estimates: &[Option<LevelEstimate>],
) -> Result<LevelScores, EvalError> {
    let (estimated_essays, estimates): (Vec<_>, Vec<_>) =
        essays.iter().zip(estimates).filter_map(|(essay, estimate)| Some((essay, (*estimate)?))).unzip();
    if estimates.is_empty() {
        return Err(EvalError::NoEstimates { essay_count: essays.len() });
    }
    let ratings: Vec<Rating> =
        estimated_essays.iter().map(|essay| essay.parse_rating()).collect::<Result<_, _>>()?;
    let levels: Option<Vec<CefrLevel>> = ratings.iter().map(|rating| rating.level).collect();
    let labels =
        Vec::from_iter(ratings.iter().map(|rating| rating.level.map_or(rating.value, CefrLevel::to_score)));
    let scores = Vec::from_iter(estimates.iter().map(|estimate| estimate.score));
    let expected_scores = if levels.is_some() { labels.clone() } else { fit_line(&labels, &scores) };
    let mut errors_by_language = BTreeMap::<String, Vec<f32>>::new();
    for ((essay, score), expected_score) in estimated_essays.iter().zip(&scores).zip(expected_scores) {
        if let Some(language) = &essay.native_language {
            errors_by_language.entry(language.clone()).or_default().push(score - expected_score);
        }
    }
    Ok(LevelScores {
        essay_count: essays.len(),
        estimated_count: estimates.len(),
        spearman: compute_spearman(&labels, &scores),
        agreement: levels.map(|levels| compute_agreement(&levels, &estimates)),
        errors_by_first_language: errors_by_language
            .into_iter()
            .filter(|(_, errors)| errors.len() >= MIN_GROUP_SIZE)
            .map(|(language, errors)| {
                (language, GroupError { essay_count: errors.len(), mean_error: compute_mean(errors) })
            })
            .collect(),
    })
}

fn compute_agreement(levels: &[CefrLevel], estimates: &[LevelEstimate]) -> Agreement {
    let labels = Vec::from_iter(levels.iter().map(|level| level.to_score()));
    let predictions =
        Vec::from_iter(estimates.iter().map(|estimate| CefrLevel::from_score(estimate.score).to_score()));
    let errors = || labels.iter().zip(&predictions).map(|(label, prediction)| label - prediction);
    let mean_difference = compute_mean(errors());
    let chance_squared_error = compute_covariance(&labels, &labels)
        + compute_covariance(&predictions, &predictions)
        + mean_difference.powi(2);
    let is_in_range =
        |(level, estimate): (&CefrLevel, &LevelEstimate)| (estimate.low..=estimate.high).contains(level);
    Agreement {
        quadratic_weighted_kappa: 1.0
            - compute_mean(errors().map(|error| error * error)) / chance_squared_error.max(f64::MIN_POSITIVE),
        within_one_level: compute_mean(errors().map(|error| f32::from(error.abs() <= 1.0))),
        range_coverage: compute_mean(levels.iter().zip(estimates).map(is_in_range).map(f32::from)),
    }
}

/// Returns the least-squares prediction of each of `targets` from `inputs`.
fn fit_line(inputs: &[f32], targets: &[f32]) -> Vec<f32> {
    let slope =
        compute_covariance(inputs, targets) / compute_covariance(inputs, inputs).max(f64::MIN_POSITIVE);
    let (input_mean, target_mean) =
        (compute_mean(inputs.iter().copied()), compute_mean(targets.iter().copied()));
    inputs.iter().map(|&input| (target_mean + slope * (f64::from(input) - input_mean)) as f32).collect()
}

fn compute_covariance(left: &[f32], right: &[f32]) -> f64 {
    let [left_mean, right_mean] = [left, right].map(|values| compute_mean(values.iter().copied()) as f32);
    compute_mean(left.iter().zip(right).map(|(left, right)| (left - left_mean) * (right - right_mean)))
}

fn compute_mean(values: impl IntoIterator<Item = f32>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / count
}

#[cfg(test)]
mod tests {
    use margin_types::level::Profile;
    use serde_json::json;

    use super::*;

    fn create_essay(mut fields: serde_json::Value) -> RatedEssay {
        fields["text"] = "".into();
        serde_json::from_value(fields).unwrap()
    }

    fn create_estimate(score: f32) -> Option<LevelEstimate> {
        let profile = Profile { grammar: score, vocabulary: score, sentences: score, linking: score };
        Some(LevelEstimate {
            score,
            low: CefrLevel::from_score(score),
            high: CefrLevel::from_score(score + 1.0),
            profile,
        })
    }

    #[test]
    fn agreement_matches_a_worked_example_and_omits_essays_without_a_level() {
        let essays = ["A1.i", "A2.ii", "B1", "C2+", "B2"].map(|label| create_essay(json!({"cefr": label})));
        let estimates =
            [create_estimate(0.2), create_estimate(2.1), create_estimate(1.4), create_estimate(3.0), None];
        let scores = score_levels(&essays, &estimates).unwrap();
        let agreement = scores.agreement.unwrap();
        assert_eq!((scores.essay_count, scores.estimated_count), (5, 4));
        assert!((scores.spearman - 0.8).abs() < 1e-9);
        // The squared error is 6 / 4. Over all 16 pairings of a label with a prediction, it is 80 / 16.
        assert!((agreement.quadratic_weighted_kappa - 0.7).abs() < 1e-9);
        assert_eq!((agreement.within_one_level, agreement.range_coverage), (0.75, 0.5));
    }

    #[test]
    fn errors_by_first_language_are_relative_to_essays_with_the_same_mark() {
        let rows = (0..10u8).map(|index| {
            let (language, bias) = if index % 2 == 0 { ("de", 0.25) } else { ("ko", -0.25) };
            let mark = f32::from(index / 2);
            (
                create_essay(json!({"score": 20.0 + mark, "l1": language})),
                create_estimate(1.0 + mark / 2.0 + bias),
            )
        });
        let (essays, estimates): (Vec<_>, Vec<_>) = rows.unzip();
        let scores = score_levels(&essays, &estimates).unwrap();
        assert!(scores.agreement.is_none());
        assert!((scores.errors_by_first_language["de"].mean_error - 0.25).abs() < 1e-6);
        assert!((scores.errors_by_first_language["ko"].mean_error + 0.25).abs() < 1e-6);
    }

    #[test]
    fn an_invalid_or_missing_label_is_an_error() {
        let get_error = |fields| create_essay(fields).parse_rating().err().unwrap().to_string();
        assert!(get_error(json!({"cefr": "B3"})).contains("\"B3\""));
        assert!(get_error(json!({})).contains("cefr"));
    }
}
