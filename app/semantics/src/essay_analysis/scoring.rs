//! Scores how well a window of an essay covers a key point.

use std::rc::Rc;

use margin_models::math::{dot_product, normalized_sum};
use margin_text::english::Lexicon;
use margin_types::PretrainedPack;
use serde::{Deserialize, Serialize};

use super::answer_type::AnswerType;
use super::essay::{EncodedEssay, Segment};
use super::instruction::PointForm;
use super::key_points::KeyPoint;
use crate::encoded_text::EncodedText;
use crate::error::{SemanticsError, parse_json};

/// Controls how steeply a term's weight falls as its similarity to the essay's overall topic rises.
const TOPIC_DISCOUNT_EXPONENT: i32 = 5;
/// The corpus count from which a word has the minimum rarity weight.
const COMMON_WORD_COUNT: f32 = 40_000.0;
const WORD_COUNT_SMOOTHING: f32 = 20.0;
const MIN_RARITY_WEIGHT: f32 = 0.2;
/// A statement's coverage is at least the cosine minus this offset, since a statement that is the essay's topic
/// itself has no distinctive terms to match.
const COSINE_FALLBACK_OFFSET: f32 = 0.2;
/// Subtracted from a statement's coverage by two sentences, whose terms match more by chance.
const SENTENCE_PAIR_PENALTY: f32 = 0.1;
/// The number of sentences with the highest cosine to a key point whose windows are scored term by term.
const MAX_RERANKED_SENTENCES: usize = 24;

/// A constant 1, the cosine, the recall of the point's terms, the recall of the example's terms, whether the
/// expected answer type is absent, and whether the window has two sentences.
pub type CoverageFeatures = [f32; 6];

/// What a window is compared with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CoverageModel {
    /// A fixed rule over the features. The other two are logistic models.
    Statement,
    /// An instruction or a note, with no example.
    Instruction,
    /// A key point together with one of its examples.
    Example,
}

impl CoverageModel {
    /// Returns the outputs from which a window is related to a point, may cover it, and covers it. An answer often
    /// shares no word with its instruction, so that model is the slowest to call a point missing.
    fn get_thresholds(self) -> [f32; 3] {
        match self {
            Self::Statement => [0.22, 0.42, 0.5],
            Self::Instruction => [-2.4, -1.2, 0.7],
            Self::Example => [-3.6, -1.0, 1.0],
        }
    }
}

/// The weights of the logistic models for one encoder. `margin eval points --fit` writes them.
#[derive(Deserialize)]
pub struct CoverageWeights {
    instruction: CoverageFeatures,
    example: CoverageFeatures,
}

impl CoverageWeights {
    pub fn load(encoder_pack: PretrainedPack) -> Result<Self, SemanticsError> {
        match encoder_pack {
            PretrainedPack::MultilingualEncoder => {
                parse_json("multilingual.json", include_bytes!("weights/multilingual.json"))
            }
            _ => parse_json("english.json", include_bytes!("weights/english.json")),
        }
    }

    /// Returns the output, scaled so that the thresholds of `model` are -2, -1 and 1.
    pub fn compute_score(&self, model: CoverageModel, features: &CoverageFeatures) -> f32 {
        let output = match model {
            CoverageModel::Statement => {
                let [_, cosine, recall, .., is_pair] = *features;
                recall.max(cosine - COSINE_FALLBACK_OFFSET) - SENTENCE_PAIR_PENALTY * is_pair
            }
            CoverageModel::Instruction => dot_product(&self.instruction, features),
            CoverageModel::Example => dot_product(&self.example, features),
        };
        let [related, unsure, covered] = model.get_thresholds();
        let excess = output - unsure;
        -1.0 + if excess < 0.0 { excess / (unsure - related) } else { 2.0 * excess / (covered - unsure) }
    }
}

/// A key point with its embeddings.
pub struct EncodedKeyPoint<'a> {
    pub source: &'a KeyPoint<'a>,
    pub form: PointForm<'a>,
    /// Of the point's text, rewritten as an answer if it is an instruction.
    pub encoding: Rc<EncodedText>,
    pub examples: Vec<Rc<EncodedText>>,
}

/// A key point, or a key point with one example, prepared for comparison with the windows of one essay.
pub struct CoverageQuery<'a> {
    pub model: CoverageModel,
    embedding: Vec<f32>,
    point_terms: Vec<WeightedTerm<'a>>,
    example_terms: Vec<WeightedTerm<'a>>,
    answer_type: Option<AnswerType>,
}

struct WeightedTerm<'a> {
    embedding: &'a [f32],
    weight: f32,
}

impl EncodedKeyPoint<'_> {
    /// Returns a query for each example, and one for the point alone unless it is an instruction or a note that has
    /// examples.
    pub fn build_queries<'a>(&'a self, essay: &EncodedEssay, lexicon: &Lexicon) -> Vec<CoverageQuery<'a>> {
        let is_statement = self.form == PointForm::Statement;
        let point_model = if is_statement { CoverageModel::Statement } else { CoverageModel::Instruction };
        let point_alone = (is_statement || self.examples.is_empty()).then_some(None);
        let examples = self.examples.iter().map(|example| Some(&**example)).chain(point_alone);
        let build_query = |example: Option<&'a EncodedText>| {
            let model = if example.is_some() { CoverageModel::Example } else { point_model };
            let encodings = example.into_iter().chain([&*self.encoding]);
            CoverageQuery {
                model,
                embedding: normalized_sum(encodings.map(|encoding| &encoding.embedding[..])),
                point_terms: compute_term_weights(&self.encoding, model, essay, lexicon),
                example_terms: example
                    .map_or(Vec::new(), |example| compute_term_weights(example, model, essay, lexicon)),
                answer_type: AnswerType::detect(self.source.text, self.form),
            }
        };
        examples.map(build_query).collect()
    }
}

impl CoverageQuery<'_> {
    /// Returns the windows worth scoring: the sentences with the highest cosine, alone and with each neighbor in
    /// their paragraph.
    pub fn select_windows<'e, 't>(&self, essay: &'e EncodedEssay<'t>) -> Vec<&'e [Segment<'t>]> {
        // A sentence with one content term, such as a name, can cover only a key point that has no more.
        let min_term_count = self.point_terms.len().min(2);
        let compute_cosine = |sentence: &Segment| dot_product(&sentence.encoding.embedding, &self.embedding);
        let mut cosines: Vec<(usize, f32)> = essay.sentences.iter().map(compute_cosine).enumerate().collect();
        cosines.sort_by(|(_, left), (_, right)| right.total_cmp(left));
        let mut bounds: Vec<(usize, usize)> = (cosines.iter().take(MAX_RERANKED_SENTENCES))
            .flat_map(|&(index, _)| [(index.saturating_sub(1), index), (index, index), (index, index + 1)])
            .collect();
        bounds.sort_unstable();
        bounds.dedup();
        bounds
            .into_iter()
            .filter_map(|(first, last)| essay.sentences.get(first..=last))
            .filter(|window| essay.is_contiguous(window))
            .filter(|window| {
                window.iter().flat_map(Segment::content_terms).count() >= min_term_count
                    || self.answer_type.is_some_and(|answer_type| answer_type.occurs_in(window[0].text))
            })
            .collect()
    }

    pub fn extract_features(&self, window: &[Segment]) -> CoverageFeatures {
        let embedding = normalized_sum(window.iter().map(|sentence| &sentence.encoding.embedding[..]));
        let lacks_answer_type = self
            .answer_type
            .is_some_and(|answer_type| !window.iter().any(|sentence| answer_type.occurs_in(sentence.text)));
        [
            1.0,
            dot_product(&embedding, &self.embedding),
            compute_recall(&self.point_terms, window),
            compute_recall(&self.example_terms, window),
            f32::from(lacks_answer_type),
            f32::from(window.len() > 1),
        ]
    }
}

/// Returns the content terms of `text`, with weights that sum to 1. Terms near the essay's topic weigh least, or every
/// sentence about tennis would cover every key point about tennis. For the logistic models, half of the weight goes by
/// rarity instead, which discounts the generic words of an instruction or an example.
fn compute_term_weights<'a>(
    text: &'a EncodedText,
    model: CoverageModel,
    essay: &EncodedEssay,
    lexicon: &Lexicon,
) -> Vec<WeightedTerm<'a>> {
    let mut terms: Vec<_> = text.content_terms().collect();
    if terms.is_empty() {
        terms.extend(text.terms());
    }
    let (rarities, distances): (Vec<f32>, Vec<f32>) = terms
        .iter()
        .map(|encoded| {
            let count = lexicon.get_count(&encoded.term.word).unwrap_or(0) as f32;
            let distance = (1.0 - dot_product(encoded.embedding, &essay.centroid)).clamp(0.01, 1.0);
            let rarity =
                (COMMON_WORD_COUNT / (count + WORD_COUNT_SMOOTHING)).ln().max(0.0) + MIN_RARITY_WEIGHT;
            (rarity, distance.powi(TOPIC_DISCOUNT_EXPONENT))
        })
        .unzip();
    let [rarity_sum, distance_sum] = [&rarities, &distances].map(|weights| weights.iter().sum::<f32>());
    let rarity_fraction = if model == CoverageModel::Statement { 0.0 } else { 0.5 };
    let weights = rarities.iter().zip(&distances).map(|(rarity, distance)| {
        rarity_fraction * rarity / rarity_sum + (1.0 - rarity_fraction) * distance / distance_sum
    });
    terms
        .iter()
        .zip(weights)
        .map(|(encoded, weight)| WeightedTerm { embedding: encoded.embedding, weight })
        .collect()
}

/// Returns the weighted mean, over `terms`, of the highest cosine with a content term of `window`.
fn compute_recall(terms: &[WeightedTerm], window: &[Segment]) -> f32 {
    let compute_max_cosine = |term: &WeightedTerm| {
        let window_terms = window.iter().flat_map(Segment::content_terms);
        window_terms.map(|window_term| dot_product(term.embedding, window_term.embedding)).fold(0.0, f32::max)
    };
    terms.iter().map(|term| term.weight * compute_max_cosine(term)).sum()
}
