//! Runs the parser head and the edit classifier, which `margin-export` fits to the detector's states.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use margin_infer::{Input, InstructionSet, Model, Output};
use margin_pack::Pack;
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::Lexicon;
use serde::Deserialize;

use super::features::EditFeatures;
use super::labels::{ErrorCategory, Relation, Tag};
use super::sentence::ParsedSentence;
use crate::annotation::PassageAnnotation;
use crate::pack_json::take_json;
use crate::passage::PassageInput;
use crate::tagger::network::{split_rows, unpack_outputs, validate_label_count};
use crate::tagger::rules::TagRules;
use crate::tagger::{MAX_INPUT_WORDS, Tagger};

const PARSER_FILE: &str = "parser.onnx";
const CLASSIFIER_FILE: &str = "edit-classifier.onnx";
/// The offset between two words is clamped to this magnitude. `margin-export` has the same value.
const MAX_OFFSET: usize = 12;
/// An arc is dropped unless its score exceeds that of the next best head by this, so that no rule relies on it.
const MIN_ARC_MARGIN: f32 = 0.3;

#[derive(Deserialize)]
struct ParserLabels {
    tags: Vec<Tag>,
    relations: Vec<Relation>,
}

#[derive(Deserialize)]
struct ClassifierLabels {
    categories: Vec<ErrorCategory>,
    /// The input column of each feature that has a weight.
    edit_features: HashMap<String, usize>,
    slot_features: HashMap<String, usize>,
    /// The logit from which a word is evidence.
    evidence_threshold: f32,
}

/// The classifier's output for one edit.
#[derive(Debug, Default)]
pub struct EditPrediction {
    /// The indices of the edit's replacement in the corrected sentence.
    pub range: Range<usize>,
    /// The probability of each category. It is empty if the classifier did not run.
    pub category_probabilities: Vec<(ErrorCategory, f32)>,
    /// The indices of the evidence words in the corrected sentence.
    pub evidence_indices: Vec<usize>,
}

impl EditPrediction {
    pub fn find_best_category(&self) -> Option<ErrorCategory> {
        let best = self.category_probabilities.iter().max_by(|left, right| left.1.total_cmp(&right.1));
        best.map(|(category, _)| *category)
    }
}

/// A passage after its edits, with one prediction for each edit.
#[derive(Debug)]
pub struct SentenceAnalysis {
    pub sentence: ParsedSentence,
    pub predictions: Vec<EditPrediction>,
}

impl SentenceAnalysis {
    /// Applies `edits`, which must be in order, to `words`. The result has no tags, arcs, categories or evidence.
    pub fn from_edits(words: &[&str], edits: &[Edit]) -> Self {
        let mut predictions = Vec::new();
        let mut source_end = 0;
        let mut target_end = 0;
        for edit in edits {
            let start = target_end + edit.word_range.start - source_end;
            source_end = edit.word_range.end;
            target_end = start + edit.replacement.len();
            predictions.push(EditPrediction { range: start..target_end, ..EditPrediction::default() });
        }
        Self { sentence: ParsedSentence::from_words(&apply_edits(words, edits)), predictions }
    }
}

/// The inputs that both graphs take.
struct StateInput<'a> {
    states: &'a [f32],
    slot_count: usize,
    offset_ids: Vec<i32>,
}

impl<'a> StateInput<'a> {
    fn new(states: &'a [f32], slot_count: usize) -> Self {
        let offset_ids = (0..slot_count)
            .flat_map(|from| (0..slot_count).map(move |to| compute_offset_id(from, to) as i32))
            .collect();
        Self { states, slot_count, offset_ids }
    }

    fn run_graph(&self, graph: &Model, other_inputs: Vec<Input>) -> Result<Vec<Output>> {
        let state_shape = [1, self.slot_count, self.states.len() / self.slot_count];
        let offset_shape = [self.slot_count; 2];
        let mut inputs =
            vec![Input::F32(&state_shape, self.states), Input::I32(&offset_shape, &self.offset_ids)];
        inputs.extend(other_inputs);
        graph.run(&inputs)
    }
}

/// The two heads of the English detector's pack.
pub struct SyntaxHeads {
    parser: Model,
    parser_labels: ParserLabels,
    classifier: Model,
    classifier_labels: ClassifierLabels,
}

impl SyntaxHeads {
    pub fn load(pack: &mut Pack, instruction_set: InstructionSet) -> Result<Self> {
        Ok(Self {
            parser: Model::load(pack.take(PARSER_FILE)?, instruction_set)?,
            parser_labels: take_json(pack, "parser.json")?,
            classifier: Model::load(pack.take(CLASSIFIER_FILE)?, instruction_set)?,
            classifier_labels: take_json(pack, "edit-classifier.json")?,
        })
    }

    /// Parses `words` after `edits`, and classifies each edit. Also returns the classifier's input for each edit. A
    /// sentence that exceeds the tagger's input is left as `SentenceAnalysis::from_edits` returns it.
    pub fn analyze_edits(
        &self,
        words: &[&str],
        edits: &[Edit],
        tagger: &dyn Tagger,
        lexicon: &Lexicon,
    ) -> Result<(SentenceAnalysis, Vec<EditFeatures>)> {
        let mut analysis = SentenceAnalysis::from_edits(words, edits);
        let corrected_words = apply_edits(words, edits);
        if corrected_words.len() > MAX_INPUT_WORDS {
            return Ok((analysis, vec![]));
        }
        let Some(states) =
            tagger.compute_slot_states(&corrected_words, &lexicon.get_token_type_ids(&corrected_words))?
        else {
            return Ok((analysis, vec![]));
        };
        let input = StateInput::new(&states.hidden_states, corrected_words.len() + 1);
        self.parse_sentence(&mut analysis.sentence, &input)?;
        let mut features_by_edit = Vec::new();
        for (edit, prediction) in edits.iter().zip(&mut analysis.predictions) {
            let old_words = &words[edit.word_range.clone()];
            let features =
                EditFeatures::new(&analysis.sentence, prediction.range.clone(), old_words, lexicon);
            *prediction = self.classify_edit(&features, &input)?;
            features_by_edit.push(features);
        }
        Ok((analysis, features_by_edit))
    }

    /// Parses the unedited passage. Returns `None` if the tagger has no states.
    pub(crate) fn annotate_passage(
        &self,
        passage: &PassageInput,
        tagger: &dyn Tagger,
        lexicon: &Lexicon,
    ) -> Result<Option<PassageAnnotation>> {
        let model_words = passage.to_model_words();
        let Some(states) =
            tagger.compute_slot_states(&model_words, &lexicon.get_token_type_ids(&model_words))?
        else {
            return Ok(None);
        };
        let input = StateInput::new(&states.hidden_states, model_words.len() + 1);
        let mut sentence =
            ParsedSentence::from_words(&Vec::from_iter(passage.words.iter().map(String::as_str)));
        self.parse_sentence(&mut sentence, &input)?;
        Ok(Some(PassageAnnotation::new(sentence, &states, passage.target_range.clone())))
    }

    /// Sets the tag, relation and head of each word of `sentence`.
    fn parse_sentence(&self, sentence: &mut ParsedSentence, input: &StateInput) -> Result<()> {
        let [tag_output, relation_output, dependent_output, head_output, offset_output] =
            unpack_outputs(input.run_graph(&self.parser, vec![])?, PARSER_FILE)?;
        let collect_rows = |output| split_rows(output, input.slot_count).map(Vec::from_iter);
        let tag_rows = collect_rows(&tag_output)?;
        let relation_rows = collect_rows(&relation_output)?;
        let dependent_rows = collect_rows(&dependent_output)?;
        let head_rows = collect_rows(&head_output)?;
        let offset_rows = collect_rows(&offset_output)?;
        validate_label_count("arc offset", offset_rows[0], 2 * MAX_OFFSET + 1)?;
        validate_label_count("tag", tag_rows[0], self.parser_labels.tags.len())?;
        validate_label_count("relation", relation_rows[0], self.parser_labels.relations.len())?;
        for (index, word) in sentence.words.iter_mut().enumerate() {
            word.tag = self.parser_labels.tags[find_best_label(tag_rows[index]).0];
            word.relation = self.parser_labels.relations[find_best_label(relation_rows[index]).0];
            let score_arc = |(head_index, head_row): (usize, &&[f32])| {
                let product: f32 =
                    dependent_rows[index].iter().zip(*head_row).map(|(left, right)| left * right).sum();
                product + offset_rows[index][compute_offset_id(index, head_index)]
            };
            let (head_index, margin) =
                find_best_label(&Vec::from_iter(head_rows.iter().enumerate().map(score_arc)));
            // The root's head is the end-of-sentence slot.
            let is_word = head_index != index && head_index + 1 < input.slot_count;
            word.head = (is_word && margin >= MIN_ARC_MARGIN).then_some(head_index);
        }
        Ok(())
    }

    fn classify_edit(&self, features: &EditFeatures, input: &StateInput) -> Result<EditPrediction> {
        let labels = &self.classifier_labels;
        let edit_values = encode_features(&features.edit_features, &labels.edit_features);
        let slot_values: Vec<f32> = features
            .slot_features
            .iter()
            .flat_map(|names| encode_features(names, &labels.slot_features))
            .collect();
        let outputs = input.run_graph(
            &self.classifier,
            vec![
                Input::F32(&[1, 1, edit_values.len()], &edit_values),
                Input::F32(&[1, input.slot_count, labels.slot_features.len()], &slot_values),
                Input::I32(&[1], &[features.range.start as i32]),
            ],
        )?;
        let [category_output, evidence_output] = unpack_outputs(outputs, CLASSIFIER_FILE)?;
        let probabilities = category_output.values()?;
        validate_label_count("category", probabilities, labels.categories.len())?;
        let evidence_indices = split_rows(&evidence_output, input.slot_count)?
            .take(features.words.len())
            .enumerate()
            .filter(|(index, row)| row[0] >= labels.evidence_threshold && !features.range.contains(index))
            .map(|(index, _)| index)
            .collect();
        Ok(EditPrediction {
            range: features.range.clone(),
            category_probabilities: labels
                .categories
                .iter()
                .copied()
                .zip(probabilities.iter().copied())
                .collect(),
            evidence_indices,
        })
    }
}

/// Returns the offset from index `from` to index `to`, clamped and shifted to start at 0.
fn compute_offset_id(from: usize, to: usize) -> usize {
    (to + MAX_OFFSET).saturating_sub(from).min(2 * MAX_OFFSET)
}

/// Returns the multi-hot encoding of `names`. A name without a column is ignored.
fn encode_features(names: &[String], columns: &HashMap<String, usize>) -> Vec<f32> {
    let mut values = vec![0.0; columns.len()];
    for column in names.iter().filter_map(|name| columns.get(name)) {
        if let Some(value) = values.get_mut(*column) {
            *value = 1.0;
        }
    }
    values
}

/// Returns the index of the highest of `scores`, and its margin over the next.
fn find_best_label(scores: &[f32]) -> (usize, f32) {
    let best_index =
        (0..scores.len()).max_by(|&left, &right| scores[left].total_cmp(&scores[right])).unwrap_or(0);
    let other_scores = scores.iter().enumerate().filter(|(index, _)| *index != best_index);
    (best_index, scores[best_index] - other_scores.map(|(_, score)| *score).fold(f32::MIN, f32::max))
}
