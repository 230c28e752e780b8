//! Similarity measures for two texts: SentenceBERT, BERTScore, and SentenceBERT with a contradiction penalty.

use std::collections::BTreeMap;

use anyhow::Result;
use margin_models::math::{dot_product, harmonic_mean, max_by_score};
use margin_text::english::Lexicon;
use margin_types::semantics::{BertScore, Comparison, Contradiction, SimilarityLabel, WordAlignment};

use crate::contradiction::{ContradictionFeatures, ContradictionPrediction};
use crate::encoded_text::EncodedText;
use crate::encoder::Encoder;

/// The fraction of the cosine that a contradiction with probability 1 subtracts.
const CONTRADICTION_PENALTY: f32 = 0.6;
/// The penalty for conflicting numbers. People rate two reports that differ only in a number as still quite similar.
const NUMBER_CONFLICT_PENALTY: f32 = 0.35;
/// A contradiction probability up to this value has no penalty.
const MAX_UNPENALIZED_PROBABILITY: f32 = 0.25;
/// From this contradiction probability on, the cosine is ignored, since antonyms can themselves lower it greatly.
const HIGH_CONFIDENCE_THRESHOLD: f32 = 0.9;
const MIN_SAME_SCORE: f32 = 0.8;
const MIN_RELATED_SCORE: f32 = 0.45;

/// Compares texts with `encoder`. `lexicon` supplies the lemmas and antonyms that contradiction detection needs.
#[derive(Clone, Copy)]
pub struct SimilarityScorer<'a> {
    pub encoder: &'a Encoder,
    pub lexicon: &'a Lexicon,
}

/// Two texts and their embeddings. Computing a measure on it does not run the encoder again.
pub struct EncodedPair<'a> {
    scorer: SimilarityScorer<'a>,
    texts: [&'a str; 2],
    encodings: [EncodedText; 2],
}

/// The label that `EncodedPair::build_comparison` reports for two texts, and its inputs.
pub(crate) struct PairClassification {
    pub label: SimilarityLabel,
    pub cosine: f32,
    pub prediction: ContradictionPrediction,
}

impl<'a> SimilarityScorer<'a> {
    /// Encodes both texts in parallel.
    pub fn encode_pair(self, first_text: &'a str, second_text: &'a str) -> Result<EncodedPair<'a>> {
        let (first_encoding, second_encoding) =
            rayon::join(|| self.encode_text(first_text), || self.encode_text(second_text));
        Ok(EncodedPair {
            scorer: self,
            texts: [first_text, second_text],
            encodings: [first_encoding?, second_encoding?],
        })
    }

    pub(crate) fn encode_text(self, text: &str) -> Result<EncodedText> {
        self.encoder.encode_text(text, self.lexicon)
    }

    pub(crate) fn classify_pair(self, texts: [&str; 2], encodings: [&EncodedText; 2]) -> PairClassification {
        let prediction = self.predict_contradiction(texts, encodings);
        let cosine = compute_cosine(encodings);
        PairClassification { label: select_label(cosine, &prediction), cosine, prediction }
    }

    pub(crate) fn predict_contradiction(
        self,
        texts: [&str; 2],
        encodings: [&EncodedText; 2],
    ) -> ContradictionPrediction {
        self.encoder.contradiction_classifier.classify_texts(texts, encodings, &self.lexicon.antonyms)
    }
}

impl EncodedPair<'_> {
    /// Returns the cosine similarity of the mean-pooled embeddings, or 0 if either text is empty.
    pub fn compute_sbert(&self) -> f32 {
        compute_cosine(self.encodings.each_ref())
    }

    /// Returns BERTScore on the last layer, without IDF weighting or baseline rescaling. The first text is the
    /// reference.
    pub fn compute_bertscore(&self) -> BertScore {
        let [reference, candidate] = &self.encodings;
        let precision = compute_greedy_match_score(candidate, reference);
        let recall = compute_greedy_match_score(reference, candidate);
        BertScore { precision, recall, f1: harmonic_mean(precision, recall) }
    }

    /// Returns the default measure: the SentenceBERT cosine with the contradiction penalty.
    pub fn compute_default_score(&self) -> f32 {
        apply_contradiction_penalty(self.compute_sbert(), &self.predict_contradiction())
    }

    /// Computes every measure, the similarity label and the word alignments.
    pub fn build_comparison(&self) -> Comparison {
        let cosine = self.compute_sbert();
        let prediction = self.predict_contradiction();
        Comparison {
            score: apply_contradiction_penalty(cosine, &prediction),
            label: select_label(cosine, &prediction),
            sbert_similarity: cosine,
            bertscore: self.compute_bertscore(),
            contradiction_probability: prediction.probability,
            contradiction: prediction.conflict,
            alignment: [0, 1].map(|text_index| self.align_words(text_index)),
        }
    }

    /// Returns the contradiction classifier's input features by name, for fitting it. An omitted feature is 0.
    /// Returns `None` unless each text is exactly one sentence.
    pub fn extract_features(&self) -> Option<BTreeMap<&'static str, f32>> {
        let [first_sentences, second_sentences] =
            self.encodings.each_ref().map(|encoding| encoding.sentences().collect::<Vec<_>>());
        let [first_sentence] = first_sentences[..] else { return None };
        let [second_sentence] = second_sentences[..] else { return None };
        let antonyms = &self.scorer.lexicon.antonyms;
        Some(ContradictionFeatures::extract(first_sentence, second_sentence, antonyms).to_named_values())
    }

    fn predict_contradiction(&self) -> ContradictionPrediction {
        self.scorer.predict_contradiction(self.texts, self.encodings.each_ref())
    }

    /// Aligns each word of the text at `text_index` with the most similar word of the opposite text. This is
    /// BERTScore's greedy matching, with the subwords of each word pooled.
    fn align_words(&self, text_index: usize) -> Vec<WordAlignment> {
        let mut alignments = Vec::new();
        for window in &self.encodings[text_index].windows {
            let target_windows = self.encodings[1 - text_index].find_nearest_windows(window);
            for source in window.terms() {
                let targets = target_windows.iter().flat_map(|target_window| target_window.terms());
                let best_match = max_by_score(
                    targets.map(|target| (target.index, dot_product(source.embedding, target.embedding))),
                );
                alignments.push(WordAlignment {
                    word: self.texts[text_index][source.term.span.clone()].into(),
                    nearest_index: best_match.map(|(index, _)| index),
                    similarity: best_match.map_or(0.0, |(_, similarity)| similarity),
                });
            }
        }
        alignments
    }
}

fn compute_cosine([first, second]: [&EncodedText; 2]) -> f32 {
    dot_product(&first.embedding, &second.embedding).clamp(-1.0, 1.0)
}

fn select_label(cosine: f32, prediction: &ContradictionPrediction) -> SimilarityLabel {
    let is_contradiction = prediction.probability >= HIGH_CONFIDENCE_THRESHOLD
        || prediction.is_contradiction() && cosine >= MIN_RELATED_SCORE;
    match apply_contradiction_penalty(cosine, prediction) {
        _ if is_contradiction => SimilarityLabel::Contradictory,
        MIN_SAME_SCORE.. => SimilarityLabel::Same,
        MIN_RELATED_SCORE.. => SimilarityLabel::Related,
        _ => SimilarityLabel::Different,
    }
}

fn apply_contradiction_penalty(cosine: f32, prediction: &ContradictionPrediction) -> f32 {
    let penalty = match prediction.conflict {
        Some(Contradiction::Numbers(_)) => NUMBER_CONFLICT_PENALTY,
        _ => CONTRADICTION_PENALTY,
    };
    let excess_probability = (prediction.probability - MAX_UNPENALIZED_PROBABILITY).max(0.0);
    cosine - cosine.max(0.0) * penalty * excess_probability / (1.0 - MAX_UNPENALIZED_PROBABILITY)
}

/// Returns the mean, over the non-special tokens of `source`, of the maximum cosine with a token of `target`. A
/// negative cosine counts as 0, as in the bert-score package, whose padding has that effect.
fn compute_greedy_match_score(source: &EncodedText, target: &EncodedText) -> f32 {
    let mut cosine_sum = 0.0;
    let mut token_count = 0;
    for window in &source.windows {
        let target_windows = target.find_nearest_windows(window);
        for source_embedding in &window.token_embeddings[1..window.token_embeddings.len() - 1] {
            cosine_sum += target_windows
                .iter()
                .flat_map(|target_window| &target_window.token_embeddings)
                .map(|target_embedding| dot_product(source_embedding, target_embedding))
                .fold(0.0, f32::max);
            token_count += 1;
        }
    }
    (cosine_sum / token_count.max(1) as f32).min(1.0)
}
