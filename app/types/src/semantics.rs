//! Results of semantic analysis: the comparison of two texts, and the analysis of an essay against its task.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::observation::Genre;
use crate::{Message, message};

/// Maximum length of a task prompt, a list of key points, or a sentence compared on the page, in Unicode scalar
/// values.
pub const MAX_TASK_CHARACTERS: usize = 5000;

/// What an essay should be about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub prompt: String,
    /// A model answer, or a list of key points in the syntax of `crate::key_points`.
    #[serde(rename = "points")]
    pub key_points: String,
    /// `None` to infer it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub genre: Option<Genre>,
}

impl Task {
    pub fn is_empty(&self) -> bool {
        self.prompt.is_empty() && self.key_points.is_empty()
    }
}

/// The BERTScore of two texts, with the first as the reference.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BertScore {
    /// How much of the second text is matched in the first.
    pub precision: f32,
    /// How much of the first text is matched in the second.
    pub recall: f32,
    #[serde(rename = "f")]
    pub f1: f32,
}

/// The words that contribute most to a contradiction between two texts. Each pair holds the first text's word,
/// then the second text's, in their original spelling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contradiction {
    /// One of the two strings is empty, because only one text has the negation.
    Negation([String; 2]),
    #[serde(rename = "opposites")]
    Antonyms([String; 2]),
    Numbers([String; 2]),
}

impl Contradiction {
    pub fn explanation(&self) -> Message {
        match self {
            Self::Negation([first, second]) => message!("clash-negation", word = format!("{first}{second}")),
            Self::Antonyms([first, second]) => message!("clash-opposites", a = first, b = second),
            Self::Numbers([first, second]) => message!("clash-numbers", a = first, b = second),
        }
    }
}

/// The classification of a pair of texts by meaning.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SimilarityLabel {
    Same,
    Related,
    Different,
    #[serde(rename = "reversed")]
    Contradictory,
}

/// The semantic similarity of two texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// The default metric: `sbert_similarity`, reduced by `contradiction_probability`.
    pub score: f32,
    #[serde(rename = "likeness")]
    pub label: SimilarityLabel,
    /// The cosine similarity of the Sentence-BERT embeddings.
    #[serde(rename = "sbert")]
    pub sbert_similarity: f32,
    pub bertscore: BertScore,
    /// The probability that one text states the opposite of the other.
    #[serde(rename = "reversal")]
    pub contradiction_probability: f32,
    #[serde(rename = "clash")]
    pub contradiction: Option<Contradiction>,
    /// The words of the first text, then those of the second.
    pub alignment: [Vec<WordAlignment>; 2],
}

/// A word and its most similar word in the other text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordAlignment {
    pub word: String,
    /// The index of that word in the other text, or `None` if that text has no words.
    #[serde(rename = "nearest")]
    pub nearest_index: Option<usize>,
    pub similarity: f32,
}

/// A question generated from one text, with the answer from each text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionAnswerResult {
    pub question: String,
    /// The answer in the text that the question was generated from.
    #[serde(rename = "expected")]
    pub expected_answer: String,
    /// The answer extracted from the other text.
    #[serde(rename = "given")]
    pub actual_answer: String,
    /// The word-level F1 score of the two answers.
    #[serde(rename = "agreement")]
    pub answer_f1: f32,
}

/// The result of question generation and answering (QGA) on two texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QgaResult {
    pub score: f32,
    /// The questions from the first text, then those from the second.
    #[serde(rename = "exchanges")]
    pub question_results: [Vec<QuestionAnswerResult>; 2],
}

/// A sentence of the essay, or two adjacent ones, with the byte range.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EssaySentence {
    pub span: Range<usize>,
    pub text: String,
}

/// How relevant an essay is to the task prompt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Relevance {
    OnTopic,
    PartlyOnTopic,
    OffTopic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TopicAnalysis {
    pub relevance: Relevance,
    /// The similarity of the essay to the task prompt, from 0 to 1.
    pub similarity: f32,
    /// Sentences that are similar neither to the task nor to the essay's on-topic sentences.
    pub off_topic_sentences: Vec<EssaySentence>,
}

/// Whether an essay covers a key point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum KeyPointStatus {
    Covered(EssaySentence),
    /// Holds the sentence that may cover it.
    Unsure(EssaySentence),
    Contradicted(EssaySentence, Option<Contradiction>),
    /// Holds the most similar sentence, if any is similar enough to show.
    Missing(Option<EssaySentence>),
}

impl KeyPointStatus {
    /// Returns the `status` of `margin assess` and of the widget's event.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Covered(_) => "covered",
            Self::Unsure(_) => "unsure",
            Self::Contradicted(..) => "contradicted",
            Self::Missing(_) => "missing",
        }
    }

    pub fn sentence(&self) -> Option<&EssaySentence> {
        match self {
            Self::Covered(sentence) | Self::Unsure(sentence) | Self::Contradicted(sentence, _) => {
                Some(sentence)
            }
            Self::Missing(sentence) => sentence.as_ref(),
        }
    }
}

/// The sentence that a learner chose as the answer to a key point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentenceMark {
    /// The `KeyPointResult::text` of the key point.
    pub key_point: String,
    /// The sentence as it was last seen. The analysis finds it again after edits.
    pub sentence: EssaySentence,
}

/// Why a marked sentence does not cover its key point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MarkRefusal {
    Copied,
    Unrelated,
    Contradictory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkResult {
    /// The marked sentence in the analyzed text.
    pub sentence: EssaySentence,
    /// `None` if the mark is accepted, which makes the key point covered.
    pub refusal: Option<MarkRefusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyPointResult {
    /// The key point without its examples and keywords.
    pub text: String,
    pub status: KeyPointStatus,
    /// `None` if the key point has no mark, or if the marked sentence is no longer in the essay.
    pub mark: Option<MarkResult>,
}

/// The analysis of an essay against its task.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EssayAnalysis {
    /// `None` if the prompt or the essay is empty.
    pub topic: Option<TopicAnalysis>,
    pub key_points: Vec<KeyPointResult>,
    /// Pairs of an earlier sentence and a later sentence with the same meaning.
    pub repeated_sentences: Vec<[EssaySentence; 2]>,
    /// Questions generated from the key points that the essay does not answer. `None` unless QGA was requested
    /// and the texts are English.
    pub unanswered_questions: Option<Vec<String>>,
    /// Whether some of the essay is copied from the task, and so was ignored.
    pub has_copied_text: bool,
    /// The sentences that the learner can mark. Empty if there are no key points.
    pub sentences: Vec<EssaySentence>,
}

impl EssayAnalysis {
    /// Returns the status of the key point that `texts` compares with its quoted sentence, in either order. That
    /// status takes precedence over the pair's `SimilarityLabel`, which knows nothing of instructions, examples,
    /// keywords or marks.
    pub fn find_compared_status(&self, texts: &[String; 2]) -> Option<&KeyPointStatus> {
        let [first, second] = texts.each_ref().map(|text| text.trim());
        let is_compared = |point: &&KeyPointResult| {
            point.status.sentence().is_some_and(|sentence| {
                [(first, second), (second, first)].contains(&(&point.text, &sentence.text))
            })
        };
        self.key_points.iter().find(is_compared).map(|point| &point.status)
    }
}
