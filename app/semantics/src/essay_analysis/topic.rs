//! Scores an essay's relevance to its prompt, and finds off-topic sentences.

use margin_models::math::{dot_product, normalized_sum};
use margin_types::semantics::{Relevance, TopicAnalysis};

use super::essay::EncodedEssay;
use super::scoring::EncodedKeyPoint;
use crate::encoded_text::EncodedText;

/// The cosine between prompt and essay that maps to a closeness of 0.
const MIN_CLOSENESS_COSINE: f32 = 0.05;
/// The cosine between prompt and essay that maps to a closeness of 1.
const MAX_CLOSENESS_COSINE: f32 = 0.6;
const MIN_PARTLY_ON_TOPIC_COSINE: f32 = 0.25;
const MIN_ON_TOPIC_COSINE: f32 = 0.36;
/// An off-topic sentence has a lower cosine than this with both the prompt and the rest of the essay.
const OFF_TOPIC_GLOBAL_THRESHOLD: f32 = 0.12;
/// An off-topic sentence has a lower cosine than this with each adjacent sentence and each key point.
const OFF_TOPIC_LOCAL_THRESHOLD: f32 = 2.0 * OFF_TOPIC_GLOBAL_THRESHOLD;

/// Returns `None` if `prompt` or `essay` is empty. If the entire essay is off topic, no sentence is listed.
pub fn analyze_topic(
    essay: &EncodedEssay,
    prompt: &EncodedText,
    key_points: &[EncodedKeyPoint],
) -> Option<TopicAnalysis> {
    if prompt.windows.is_empty() || essay.sentences.is_empty() {
        return None;
    }
    let cosine = dot_product(&prompt.embedding, &essay.centroid);
    let relevance = match cosine {
        MIN_ON_TOPIC_COSINE.. => Relevance::OnTopic,
        MIN_PARTLY_ON_TOPIC_COSINE.. => Relevance::PartlyOnTopic,
        _ => Relevance::OffTopic,
    };
    let closeness = (cosine - MIN_CLOSENESS_COSINE) / (MAX_CLOSENESS_COSINE - MIN_CLOSENESS_COSINE);
    let off_topic_quotes = (0..essay.sentences.len())
        .filter(|&index| relevance != Relevance::OffTopic && is_off_topic(essay, index, prompt, key_points))
        .map(|index| essay.sentences[index].to_quote())
        .collect();
    Some(TopicAnalysis {
        relevance,
        similarity: closeness.clamp(0.0, 1.0),
        off_topic_sentences: off_topic_quotes,
    })
}

fn is_off_topic(
    essay: &EncodedEssay,
    sentence_index: usize,
    prompt: &EncodedText,
    key_points: &[EncodedKeyPoint],
) -> bool {
    let sentence = &essay.sentences[sentence_index];
    if !sentence.is_substantial() {
        return false;
    }
    let embedding = &sentence.encoding.embedding;
    let remainder_sum: Vec<f32> =
        essay.embedding_sum.iter().zip(embedding).map(|(total, value)| total - value).collect();
    let prompt_cosine = dot_product(embedding, &prompt.embedding);
    let remainder_cosine = dot_product(embedding, &normalized_sum([&remainder_sum[..]]));
    let adjacent_sentences = [sentence_index.wrapping_sub(1), sentence_index + 1]
        .into_iter()
        .filter_map(|index| essay.sentences.get(index));
    prompt_cosine.max(remainder_cosine) < OFF_TOPIC_GLOBAL_THRESHOLD
        && adjacent_sentences
            .map(|adjacent| &adjacent.encoding)
            .chain(key_points.iter().flat_map(|point| point.examples.iter().chain([&point.encoding])))
            .all(|encoding| dot_product(embedding, &encoding.embedding) < OFF_TOPIC_LOCAL_THRESHOLD)
}
