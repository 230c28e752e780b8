//! Converts the corrections of a Chinese passage to findings on complete words, in the learner's script.

use std::ops::Range;

use margin_text::chinese::lexicon::{Lexicon, units_to_characters};
use margin_text::chinese::pinyin::transcribe_to_pinyin;
use margin_text::chinese::script::Script;
use margin_text::chinese::tokenizer::{EDITABLE_PUNCTUATION, is_han_unit};
use margin_text::document::{Document, Passage};
use margin_text::edit::{Edit, apply_edits, diff_edits, select_non_conflicting};
use margin_text::word::{Word, WordKind};
use margin_types::{Example, Finding, Language};

use super::explain::{
    EditContext, PassageText, explain_edit, explain_flagged_span, explain_frame, find_confused_word, is_frame,
};
use crate::correction::Corrections;
use crate::document_range::DocumentRange;
use crate::explanation::{Explanation, explain};
use crate::findings::{
    FlaggedSpan, MAX_REPLACEMENT_COUNT, group_flagged_words, merge_evidence, remove_overlaps,
};
use crate::pipeline::PassageLocation;
use crate::tagger::Correction;

/// Particles and localizers, whose insertion is shown on the preceding word.
const LEFT_ATTACHING_CHARACTERS: &str = "的地得了着过们吗呢吧上里中";
const PUNCTUATION_RULE_CONFIDENCE: f32 = 0.95;

/// Builds the findings of one passage. It works in passage indices.
pub struct FindingBuilder<'a> {
    document: &'a Document,
    passage: &'a Passage,
    lexicon: &'a Lexicon,
    /// The passage's units, in Simplified characters.
    units: Vec<&'a str>,
    target_range: Range<usize>,
    script: Script,
}

/// Corrections that form one finding, because their extents overlap or they insert the two words of a frame.
struct CorrectionGroup {
    corrections: Vec<Correction>,
    /// The units to underline.
    extent: Range<usize>,
}

impl<'a> FindingBuilder<'a> {
    pub fn new(location: PassageLocation<'a>, lexicon: &'a Lexicon) -> Self {
        let PassageLocation { document, passage } = location;
        let words = &document.words[passage.context_range.clone()];
        let original_text = &document.text[words[0].span.start..words[words.len() - 1].span.end];
        Self {
            document,
            passage,
            lexicon,
            units: words.iter().map(|word| word.text.as_str()).collect(),
            target_range: DocumentRange::new(passage.target_range.clone()).to_passage_range(passage),
            script: document.script.detect_in_sentence(original_text, lexicon),
        }
    }

    /// Returns ordered findings without overlaps. Accepted corrections have priority, then the punctuation rule, then
    /// flagged units.
    pub fn build_findings(&self, corrections: &Corrections) -> Vec<Finding> {
        let groups = self.group_corrections(&corrections.accepted);
        let corrected_ranges: Vec<_> = groups.iter().map(|group| group.extent.clone()).collect();
        let accepted_edits: Vec<_> = corrections.accepted.iter().map(Correction::to_edit).collect();
        let flagged_spans = group_flagged_words(&corrections.flagged_words, &corrected_ranges);
        remove_overlaps(
            groups
                .iter()
                .filter_map(|group| self.build_group_finding(group, &accepted_edits))
                .chain(self.target_range.clone().filter_map(|index| self.find_half_width_punctuation(index)))
                .chain(flagged_spans.map(|span| self.build_flag_finding(&span))),
        )
    }

    /// Builds a finding with one replacement of `extent` for each of `correction_sets`. The explanation describes the
    /// first set, in the sentence that also has `context_edits` applied. Returns `None` if that set does not change the
    /// text.
    pub fn build_finding(
        &self,
        extent: Range<usize>,
        correction_sets: &[Vec<Correction>],
        context_edits: &[Edit],
    ) -> Option<Finding> {
        let to_edits =
            |corrections: &[Correction]| corrections.iter().map(Correction::to_edit).collect::<Vec<_>>();
        let span = self.get_byte_span(&extent);
        let best_corrections = correction_sets.first()?;
        let mut replacements = Vec::new();
        let mut pronunciations = Vec::new();
        for corrections in correction_sets.iter().take(MAX_REPLACEMENT_COUNT) {
            let merged_edit = Edit::merge_within(&self.units, &extent, &to_edits(corrections));
            let replacement = self.build_replacement_text(&merged_edit);
            if replacement != self.document.text[span.clone()] && !replacements.contains(&replacement) {
                let sentence = units_to_characters(&apply_edits(&self.units, [&merged_edit]));
                pronunciations.push(transcribe_to_pinyin(
                    &sentence,
                    extent.start..extent.start + merged_edit.replacement.len(),
                    self.lexicon,
                ));
                replacements.push(replacement);
            } else if replacements.is_empty() {
                // The model distinguished two characters that are identical in the learner's script.
                return None;
            }
        }
        let best_edits = to_edits(best_corrections);
        let explanation = self.explain_edits(&best_edits, context_edits)?;
        let confidence = best_corrections.iter().map(|correction| correction.confidence).fold(1.0, f32::min);
        let explanation = explanation.qualify_by_confidence(confidence);
        let misspelled_word_range = best_edits
            .iter()
            .find_map(|edit| find_confused_word(&self.units, edit, self.lexicon))
            .filter(|word_range| word_range.len() > 1 && word_range.end <= self.units.len());
        Some(Finding {
            pinyin: pronunciations,
            unknown_word: misspelled_word_range
                .map(|word_range| self.list_original_units()[word_range].concat()),
            ..self.create_finding(explanation, span, confidence, replacements)
        })
    }

    /// Returns the passage's units as the learner wrote them.
    pub fn list_original_units(&self) -> Vec<String> {
        (0..self.units.len()).map(|index| self.get_original_unit(index).into()).collect()
    }

    /// Converts the replacement of `edit` to the learner's script. A unit that the edit keeps retains its original form.
    pub fn convert_to_original_script(&self, edit: &Edit) -> Edit {
        let sentence = self
            .script
            .convert_from_simplified(&units_to_characters(&apply_edits(&self.units, [edit])), self.lexicon);
        let convert_unit = |(offset, unit): (usize, &String)| match edit
            .word_range
            .clone()
            .find(|&index| self.units[index] == unit)
        {
            Some(index) => self.get_original_unit(index).into(),
            None => sentence[edit.word_range.start + offset].into(),
        };
        Edit {
            word_range: edit.word_range.clone(),
            replacement: edit.replacement.iter().enumerate().map(convert_unit).collect(),
        }
    }

    fn to_document_index(&self, index: usize) -> usize {
        self.passage.context_range.start + index
    }

    fn get_word(&self, index: usize) -> &Word {
        &self.document.words[self.to_document_index(index)]
    }

    fn get_original_unit(&self, index: usize) -> &str {
        self.document.get_original_word(self.to_document_index(index))
    }

    fn get_byte_span(&self, unit_range: &Range<usize>) -> Range<usize> {
        self.get_word(unit_range.start).span.start..self.get_word(unit_range.end - 1).span.end
    }

    /// Returns the range of each lexical word in `units`.
    fn segment_words(&self, units: &[&str]) -> Vec<Range<usize>> {
        self.lexicon.segment(&units_to_characters(units)).0
    }

    /// Explains each of `edits` in the sentence that has all of them and `context_edits` applied. Returns `None` if
    /// `edits` is empty.
    fn explain_edits(&self, edits: &[Edit], context_edits: &[Edit]) -> Option<Explanation> {
        let passage = PassageText {
            units: &self.units,
            original_units: self.list_original_units(),
            script: &self.script,
            lexicon: self.lexicon,
        };
        let all_edits = select_non_conflicting(edits.iter().chain(context_edits));
        let create_context = |edit| EditContext::new(&passage, edit, &all_edits);
        if let [opener, closer] = edits
            && is_frame(&self.units, opener, closer)
        {
            return Some(explain_frame(&create_context(opener), &create_context(closer)));
        }
        let mut explanations: Vec<_> = edits.iter().map(|edit| explain_edit(&create_context(edit))).collect();
        explanations.dedup_by(|second, first| first.message == second.message);
        explanations.into_iter().reduce(Explanation::append)
    }

    fn group_corrections(&self, corrections: &[Correction]) -> Vec<CorrectionGroup> {
        let mut groups: Vec<CorrectionGroup> = Vec::new();
        for correction in corrections {
            let extent = self.compute_extent(&correction.to_edit());
            let closes_frame = |group: &CorrectionGroup| matches!(&group.corrections[..], [opener] if is_frame(&self.units, &opener.to_edit(), &correction.to_edit()));
            match groups.last_mut().filter(|group| group.extent.end > extent.start || closes_frame(group)) {
                Some(group) => {
                    group.extent.end = group.extent.end.max(extent.end);
                    group.corrections.push(correction.clone());
                }
                None => groups.push(CorrectionGroup { corrections: vec![correction.clone()], extent }),
            }
        }
        groups
    }

    /// Returns the units to underline: the lexical words that `edit` affects, before and after it. A misspelled
    /// character is underlined alone, and an insertion between two words uses the word that it attaches to.
    fn compute_extent(&self, edit: &Edit) -> Range<usize> {
        if find_confused_word(&self.units, edit, self.lexicon).is_some() {
            return edit.word_range.clone();
        }
        let target_range = &self.target_range;
        let original_words = self.segment_words(&self.units);
        let corrected_words = self.segment_words(&apply_edits(&self.units, [edit]));
        let to_corrected_index = |index: usize| index + edit.replacement.len() - edit.word_range.len();
        let is_boundary = |word_ranges: &[Range<usize>], index: usize| {
            word_ranges.iter().all(|word_range| index <= word_range.start || word_range.end <= index)
        };
        let Range { mut start, mut end } = edit.word_range;
        if start == end
            && is_boundary(&corrected_words, start)
            && is_boundary(&corrected_words, to_corrected_index(end))
        {
            let attaches_left = LEFT_ATTACHING_CHARACTERS.contains(&edit.replacement[0])
                || EDITABLE_PUNCTUATION.contains(&edit.replacement[0]);
            let is_prose =
                |index: usize| target_range.contains(&index) && self.get_word(index).kind == WordKind::Prose;
            let prefers_left = is_prose(start.wrapping_sub(1)) && (attaches_left || !is_prose(end));
            if start > target_range.start && (end == target_range.end || prefers_left) {
                start -= 1;
            } else {
                end += 1;
            }
        }
        while start > target_range.start
            && !(is_boundary(&original_words, start) && is_boundary(&corrected_words, start))
        {
            start -= 1;
        }
        while end < target_range.end
            && !(is_boundary(&original_words, end) && is_boundary(&corrected_words, to_corrected_index(end)))
        {
            end += 1;
        }
        // The extent is still empty if an insertion at the edge of a window completes a word outside the window.
        if start < end {
            start..end
        } else if end < target_range.end {
            start..end + 1
        } else {
            start - 1..end
        }
    }

    fn build_group_finding(&self, group: &CorrectionGroup, context_edits: &[Edit]) -> Option<Finding> {
        let correction_sets = match &group.corrections[..] {
            [correction] => correction
                .replacements
                .iter()
                .map(|replacement| vec![correction.with_replacement(replacement)])
                .collect(),
            corrections => vec![corrections.to_vec()],
        };
        self.build_finding(group.extent.clone(), &correction_sets, context_edits)
    }

    /// Returns the text that replaces the units of `merged_edit`. It keeps all whitespace between them.
    fn build_replacement_text(&self, merged_edit: &Edit) -> String {
        let Range { start, end } = merged_edit.word_range;
        let minimal_edits = diff_edits(&self.units[start..end], &apply_edits(&merged_edit.replacement, []));
        let mut corrected_units = self.convert_to_original_script(merged_edit).replacement.into_iter();
        let mut text = String::new();
        for index in start..=end {
            if start < index && index < end {
                text += self.document.get_gap_before(self.to_document_index(index));
            }
            let offset = index - start;
            if let Some(edit) = minimal_edits.iter().find(|edit| edit.word_range.start == offset) {
                text.extend(corrected_units.by_ref().take(edit.replacement.len()));
            }
            if index < end && !minimal_edits.iter().any(|edit| edit.word_range.contains(&offset)) {
                corrected_units.next();
                text += self.get_original_unit(index);
            }
        }
        text
    }

    /// Creates a Chinese finding, with the evidence of `explanation`, and its example in the learner's script.
    fn create_finding(
        &self,
        explanation: Explanation,
        span: Range<usize>,
        confidence: f32,
        replacements: Vec<String>,
    ) -> Finding {
        let convert_script = |text: String| {
            self.script
                .convert_from_simplified(&text.chars().collect::<Vec<_>>(), self.lexicon)
                .into_iter()
                .collect()
        };
        let evidence_spans =
            explanation.evidence_indices.iter().map(|&index| self.get_word(index).span.clone());
        let evidence = merge_evidence(evidence_spans.collect(), &span, &self.document.text);
        let finding = explanation.into_finding(span, confidence, replacements);
        let example = finding.example.map(|example| Example {
            incorrect: convert_script(example.incorrect),
            correct: convert_script(example.correct),
        });
        Finding { language: Language::Chinese, evidence, example, ..finding }
    }

    /// Returns a finding if the unit at `index` is ASCII punctuation that follows a Chinese character, and precedes
    /// another or ends the passage.
    fn find_half_width_punctuation(&self, index: usize) -> Option<Finding> {
        // Teachers accept a half-width colon or semicolon.
        let full_width = match self.get_original_unit(index) {
            "," => "，",
            "." => "。",
            "?" => "？",
            "!" => "！",
            _ => return None,
        };
        let is_in_chinese_text = index > 0
            && is_han_unit(self.units[index - 1])
            && self.units.get(index + 1).is_none_or(|unit| is_han_unit(unit));
        if !is_in_chinese_text {
            return None;
        }
        let explanation = explain!("zh-full-width", new = full_width);
        let span = self.get_word(index).span.clone();
        let finding =
            self.create_finding(explanation, span, PUNCTUATION_RULE_CONFIDENCE, vec![full_width.into()]);
        Some(Finding { pinyin: vec![String::new()], ..finding })
    }

    /// Builds a finding without a replacement, on the lexical words that contain `flagged_span`.
    fn build_flag_finding(&self, flagged_span: &FlaggedSpan) -> Finding {
        let word_ranges = self.segment_words(&self.units);
        let find_word = |index: usize| {
            word_ranges
                .iter()
                .find(|word_range| word_range.contains(&index))
                .cloned()
                .unwrap_or(index..index + 1)
        };
        let start = find_word(flagged_span.word_range.start).start.max(self.target_range.start);
        let end = find_word(flagged_span.word_range.end - 1).end.min(self.target_range.end);
        let explanation = explain_flagged_span(flagged_span.is_insertion_likely());
        self.create_finding(
            explanation,
            self.get_byte_span(&(start..end)),
            flagged_span.top_word.confidence,
            vec![],
        )
    }
}
