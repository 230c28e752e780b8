//! Predicts the native language of an essay's author with a weighted ensemble of prompts.

use margin_types::llm::{LanguagePrediction, NativeLanguageResult, PromptSet, is_too_short, truncate_essay};
use margin_types::native_language::NativeLanguage;
use margin_types::{Language, message};

use super::distribution::{LabelDistribution, combine_distributions};
use super::evidence::request_evidence;
use super::prompts::{append_retry_turns, build_classification_prompt};
use crate::client::{Client, Transport};
use crate::error::LlmError;

/// Maximum number of completions that are requested per template to get a valid label.
const MAX_ATTEMPT_COUNT: usize = 3;
/// Less probable languages are omitted from the result.
const MIN_REPORTED_PROBABILITY: f32 = 0.01;

/// A zero-shot classifier of native languages. It sends only an excerpt of each essay.
pub struct NativeLanguageClassifier<T> {
    pub client: Client<T>,
    /// The candidate languages. Empty for open-set classification.
    pub languages: Vec<NativeLanguage>,
}

impl<T: Transport> NativeLanguageClassifier<T> {
    /// Returns the languages that can be predicted, in the order of a [`LabelDistribution`].
    pub fn list_labels(&self) -> Vec<NativeLanguage> {
        if self.languages.is_empty() { NativeLanguage::all().collect() } else { self.languages.clone() }
    }

    /// Returns the predicted languages by descending probability. A prompt that the model refuses or gives no valid
    /// answer to is skipped, and is an error only if all prompts are.
    pub async fn predict_languages(
        &self,
        essay: &str,
        prompt_set: &PromptSet,
    ) -> Result<Vec<LanguagePrediction>, LlmError> {
        let mut distributions = Vec::new();
        let mut weights = Vec::new();
        let mut last_error = LlmError::NoValidAnswer;
        for prompt in &prompt_set.prompts {
            match self.predict_distribution(essay, &prompt.template).await {
                Ok(distribution) => {
                    distributions.push(distribution);
                    weights.push(prompt.weight);
                }
                Err(error @ (LlmError::NoValidAnswer | LlmError::Refusal)) => last_error = error,
                Err(error) => return Err(error),
            }
        }
        if distributions.is_empty() {
            return Err(last_error);
        }
        let total_weight: f32 = weights.iter().sum();
        for weight in &mut weights {
            *weight /= total_weight;
        }
        let probabilities = combine_distributions(distributions, &weights);
        let build_prediction = |(language, probability): (NativeLanguage, f32)| LanguagePrediction {
            language,
            probability: (probability * 1000.0).round() / 1000.0,
        };
        let mut predictions: Vec<LanguagePrediction> =
            self.list_labels().into_iter().zip(probabilities).map(build_prediction).collect();
        predictions.sort_by(|left, right| right.probability.total_cmp(&left.probability));
        predictions.retain(|prediction| prediction.probability >= MIN_REPORTED_PROBABILITY);
        Ok(predictions)
    }

    /// Predicts the languages, and requests evidence for the most probable. The predictions are valid without
    /// evidence, so an error in that request only sets the result's `notice`.
    pub async fn predict_with_evidence(
        &self,
        essay: &str,
        prompt_set: &PromptSet,
    ) -> Result<NativeLanguageResult, LlmError> {
        let predictions = self.predict_languages(essay, prompt_set).await?;
        let top_language = predictions.first().ok_or(LlmError::NoValidAnswer)?.language;
        let evidence = request_evidence(&self.client, truncate_essay(essay), top_language).await;
        let notice = evidence.as_ref().err().map(|error| message!("no-reasons", why = error.to_message()));
        Ok(NativeLanguageResult { predictions, evidence: evidence.unwrap_or_default(), notice })
    }

    /// Returns the model's prediction for one `template`. Retries if the answer is English or is not a label.
    pub async fn predict_distribution(
        &self,
        essay: &str,
        template: &str,
    ) -> Result<LabelDistribution, LlmError> {
        if Language::detect_by_script(essay) == Some(Language::Chinese) {
            return Err(LlmError::TextNotEnglish);
        }
        if is_too_short(essay) {
            return Err(LlmError::TextTooShort);
        }
        let mut prompt = build_classification_prompt(truncate_essay(essay), template, &self.languages);
        for _ in 0..MAX_ATTEMPT_COUNT {
            let completion = self.client.complete(&prompt).await?;
            if let Some(distribution) = LabelDistribution::from_completion(&completion, &self.list_labels()) {
                return Ok(distribution);
            }
            append_retry_turns(&mut prompt, &self.languages);
        }
        Err(LlmError::NoValidAnswer)
    }
}
