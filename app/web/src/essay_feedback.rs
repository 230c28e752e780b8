//! The last assessment of the open essay. Its spans follow the edits until the next assessment replaces it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use margin_types::assessment::{Assessment, GradedWord, Remark};
use margin_types::edit::{OffsetMap, TextEdit};
use margin_types::level::LevelEstimate;
use margin_types::observation::{Genre, Observation};
use margin_types::{Language, Message, get_json_name};

use crate::annotated_text::build_dismissal;
use crate::mirror_lines::Highlight;
use crate::storage::Dismissal;

/// The length to which an observation's text is cut in its `Dismissal`.
const MAX_DISMISSAL_CHARACTERS: usize = 80;

/// Identifies an observation while it moves or is reported again, so that its card stays open and keeps the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ObservationId(u32);

/// An item whose spans can be highlighted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FeedbackItem {
    Strength(usize),
    NextStep(usize),
    Observation(ObservationId),
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrackedObservation {
    pub id: ObservationId,
    pub observation: Observation,
    /// The text of the span when it was reported.
    pub original: String,
}

pub struct EssayFeedback {
    pub language: Language,
    pub level: Result<LevelEstimate, Message>,
    pub strengths: Vec<Remark>,
    pub next_steps: Vec<Remark>,
    pub genre: Option<Genre>,
    /// Those that are not dismissed, sorted by the start of their spans.
    pub observations: Vec<TrackedObservation>,
    pub graded_words: Vec<GradedWord>,
    /// The number of graded words in the assessed text, by level.
    pub word_counts_by_level: BTreeMap<u8, usize>,
    /// Whether accepted fixes were reverted for the level.
    pub excludes_accepted_fixes: bool,
    last_id: u32,
}

/// The text that an assessment is of.
pub struct AssessedText<'a> {
    pub text: &'a str,
    pub language: Language,
    pub has_accepted_fixes: bool,
}

impl EssayFeedback {
    /// Takes over `assessment`, without the observations in `dismissals`. An observation keeps its id from `previous`
    /// if its rule and its start are the same.
    pub fn new(
        assessment: Assessment,
        AssessedText { text, language, has_accepted_fixes }: AssessedText,
        dismissals: &BTreeSet<Dismissal>,
        previous: Option<&Self>,
    ) -> Self {
        let get_key = |observation: &Observation| (observation.rule, observation.span.start);
        let mut previous_ids: BTreeMap<_, _> = previous
            .into_iter()
            .flat_map(|previous| &previous.observations)
            .map(|tracked| (get_key(&tracked.observation), tracked.id))
            .collect();
        let mut last_id = previous.map_or(0, |previous| previous.last_id);
        let track_observation = |observation: Observation| {
            let id = previous_ids.remove(&get_key(&observation)).unwrap_or_else(|| {
                last_id += 1;
                ObservationId(last_id)
            });
            TrackedObservation { id, original: text[observation.span.clone()].into(), observation }
        };
        let observations = assessment
            .observations
            .into_iter()
            .filter(|observation| {
                !dismissals.contains(&build_observation_dismissal(text, language, observation))
            })
            .map(track_observation)
            .collect();
        let mut word_counts_by_level = BTreeMap::new();
        for word in &assessment.graded_words {
            *word_counts_by_level.entry(word.level).or_default() += 1;
        }
        Self {
            language,
            level: assessment.level,
            strengths: assessment.strengths,
            next_steps: assessment.next_steps,
            genre: assessment.genre,
            observations,
            graded_words: assessment.graded_words,
            word_counts_by_level,
            excludes_accepted_fixes: has_accepted_fixes,
            last_id,
        }
    }

    /// Maps every span through `edits`. A span is dropped if an edit crosses its boundary, and so is a graded word
    /// that an edit changes.
    pub fn apply_edits(&mut self, edits: &[TextEdit]) {
        let offsets = OffsetMap::new(edits);
        let map_span = |span: &mut Range<usize>| {
            let map_edited = || {
                let (old_span, new_span) = offsets.map_expanded(span);
                (old_span == *span && !new_span.is_empty()).then_some(new_span)
            };
            offsets.map_unchanged(span).or_else(map_edited).map(|new_span| *span = new_span).is_some()
        };
        for remark in self.strengths.iter_mut().chain(&mut self.next_steps) {
            remark.spans.retain_mut(map_span);
        }
        self.observations.retain_mut(|TrackedObservation { observation, .. }| {
            observation.related_spans.retain_mut(map_span);
            map_span(&mut observation.span)
        });
        self.graded_words
            .retain_mut(|word| offsets.map_unchanged(&word.span).map(|span| word.span = span).is_some());
    }

    pub fn find_observation(&self, id: ObservationId) -> Option<&TrackedObservation> {
        self.observations.iter().find(|tracked| tracked.id == id)
    }

    /// Returns the strength or the next step `item`.
    pub fn get_remark(&self, item: FeedbackItem) -> Option<&Remark> {
        match item {
            FeedbackItem::Strength(index) => self.strengths.get(index),
            FeedbackItem::NextStep(index) => self.next_steps.get(index),
            FeedbackItem::Observation(_) => None,
        }
    }

    /// Returns the highlights of `item`, sorted by their start. They are empty if there is no such item.
    pub fn list_highlights(&self, item: FeedbackItem) -> Vec<(Range<usize>, Highlight)> {
        let FeedbackItem::Observation(id) = item else {
            let spans = self.get_remark(item).into_iter().flat_map(|remark| &remark.spans);
            return spans.map(|span| (span.clone(), Highlight::Subject)).collect();
        };
        let Some(TrackedObservation { observation, .. }) = self.find_observation(id) else { return vec![] };
        let mut highlights = vec![(observation.span.clone(), Highlight::Subject)];
        highlights.extend(observation.related_spans.iter().map(|span| (span.clone(), Highlight::Evidence)));
        highlights.sort_by_key(|(span, _)| span.start);
        highlights
    }
}

/// Identifies `observation` as a finding is identified. The rule precedes the text, so that a finding on the same words
/// is not dismissed with it.
pub fn build_observation_dismissal(text: &str, language: Language, observation: &Observation) -> Dismissal {
    let dismissal = build_dismissal(text, &observation.span, language);
    let shortened_text: String = dismissal.text.chars().take(MAX_DISMISSAL_CHARACTERS).collect();
    Dismissal { text: format!("{}: {shortened_text}", get_json_name(observation.rule)), ..dismissal }
}

#[cfg(test)]
mod tests {
    use margin_types::observation::ObservationRule;

    use super::*;

    /// Reports each "very" in `text` as a graded word, as a span of a strength, and as an observation.
    fn build_feedback(
        text: &str,
        dismissals: &BTreeSet<Dismissal>,
        previous: Option<&EssayFeedback>,
    ) -> EssayFeedback {
        let spans = Vec::from_iter(text.match_indices("very").map(|(start, word)| start..start + word.len()));
        let build_observation = |span: &Range<usize>| Observation {
            rule: ObservationRule::OverusedWord,
            span: span.clone(),
            related_spans: spans.iter().filter(|other| *other != span).cloned().collect(),
            message: Message::verbatim(""),
            alternatives: vec![],
        };
        let assessment = Assessment {
            word_count: 0,
            level: Err(Message::verbatim("")),
            strengths: vec![Remark { message: Message::verbatim(""), spans: spans.clone(), rule: None }],
            next_steps: vec![],
            genre: None,
            observations: spans.iter().map(build_observation).collect(),
            graded_words: spans.iter().map(|span| GradedWord { span: span.clone(), level: 1 }).collect(),
        };
        let assessed_text = AssessedText { text, language: Language::English, has_accepted_fixes: false };
        EssayFeedback::new(assessment, assessed_text, dismissals, previous)
    }

    #[test]
    fn an_observation_keeps_its_id_and_its_dismissal_when_it_moves() {
        let text = "It is very hot and very dry.";
        let mut feedback = build_feedback(text, &BTreeSet::new(), None);
        let [first, second] = feedback.observations.clone().try_into().unwrap();
        let dismissals = [build_observation_dismissal(text, Language::English, &first.observation)].into();
        let edit = TextEdit::new(0..0, "Oh. ");
        feedback.apply_edits(std::slice::from_ref(&edit));
        let feedback = build_feedback(&edit.apply(text), &dismissals, Some(&feedback));
        assert_eq!(Vec::from_iter(feedback.observations.iter().map(|tracked| tracked.id)), [second.id]);
    }

    #[test]
    fn spans_stay_valid_through_random_edits() {
        let mut random = fastrand::Rng::with_seed(62);
        for _ in 0..300 {
            let mut generate_text = |count| {
                (0..count).filter_map(|_| random.choice(["very", " ", "学", "é"])).collect::<String>()
            };
            let mut text = generate_text(20);
            let replacements = [0, 1, 1, 2].map(&mut generate_text);
            let mut feedback = build_feedback(&text, &BTreeSet::new(), None);
            for replacement in replacements {
                let start = text.floor_char_boundary(random.usize(..=text.len()));
                let edit =
                    TextEdit::new(start..text.ceil_char_boundary(start + random.usize(..6)), replacement);
                text = edit.apply(&text);
                feedback.apply_edits(&[edit]);
                let items = feedback.observations.iter().map(|tracked| FeedbackItem::Observation(tracked.id));
                for (span, _) in
                    items.chain([FeedbackItem::Strength(0)]).flat_map(|item| feedback.list_highlights(item))
                {
                    assert!(!text[span].is_empty());
                }
                assert!(feedback.graded_words.iter().all(|word| &text[word.span.clone()] == "very"));
            }
        }
    }
}
