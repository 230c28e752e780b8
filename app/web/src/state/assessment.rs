//! The feedback on the whole essay: what the Level tab shows and highlights, and the actions on observations.

use std::ops::Range;
use std::time::Duration;

use leptos::prelude::*;
use margin_types::assessment::Assessment;
use margin_types::edit::TextEdit;
use margin_types::observation::Genre;
use margin_types::semantics::{KeyPointResult, Task};
use margin_types::{Message, message};

use super::{
    CheckController, CheckStatus, EditingController, EditorState, NotesController, Notifications,
    PreferencesController, SelectionRequests, SemanticsController, SemanticsStatus, SessionController,
};
use crate::annotated_text::get_index_window;
use crate::assessment_report::AssessmentReport;
use crate::essay_feedback::{
    AssessedText, EssayFeedback, FeedbackItem, ObservationId, TrackedObservation, build_observation_dismissal,
};
use crate::mirror_lines::Highlight;
use crate::storage::LevelRange;
use crate::timer::Timer;
use crate::undo_history::{Action, EditOrigin};

/// How long a finished check waits for its assessment and its key points before it is reported without them.
const RESULT_TIMEOUT: Duration = Duration::from_secs(2);
/// Enough highlighted words for several screens.
const MAX_HIGHLIGHTED_WORDS: usize = 2400;

/// The words that are highlighted by their level.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum VocabularyFilter {
    #[default]
    Disabled,
    AllLevels,
    Level(u8),
}

/// The verdicts on the key points, with the input that they are for.
struct AnalyzedKeyPoints {
    text: String,
    task: Task,
    results: Vec<KeyPointResult>,
}

#[derive(Clone, Copy)]
pub struct AssessmentController {
    /// Whether the side panel shows the Level tab.
    pub is_panel_shown: RwSignal<bool>,
    /// The item whose spans are highlighted.
    pub open_item: RwSignal<Option<FeedbackItem>>,
    pub vocabulary_filter: RwSignal<VocabularyFilter>,
    /// The reason that the last assessment failed.
    pub error: RwSignal<Option<Message>>,
    /// Whether `RESULT_TIMEOUT` has elapsed since the last check finished.
    is_overdue: RwSignal<bool>,
    timeout_timer: StoredValue<Option<Timer>, LocalStorage>,
    analyzed_key_points: RwSignal<Option<AnalyzedKeyPoints>>,
    editor: EditorState,
    session: SessionController,
    preferences: PreferencesController,
    checking: CheckController,
    editing: EditingController,
    notes: NotesController,
    semantics: SemanticsController,
    selection_requests: SelectionRequests,
    notifications: Notifications,
}

impl AssessmentController {
    pub(super) fn new() -> Self {
        Self {
            is_panel_shown: RwSignal::default(),
            open_item: RwSignal::default(),
            vocabulary_filter: RwSignal::default(),
            error: RwSignal::default(),
            is_overdue: RwSignal::default(),
            timeout_timer: StoredValue::default(),
            analyzed_key_points: RwSignal::default(),
            editor: expect_context(),
            session: expect_context(),
            preferences: expect_context(),
            checking: expect_context(),
            editing: expect_context(),
            notes: expect_context(),
            semantics: expect_context(),
            selection_requests: expect_context(),
            notifications: expect_context(),
        }
    }

    /// Starts the effects that assess again for a changed task, record the verdicts on the key points, and hide the
    /// tab when another one is shown.
    pub fn start_effects(self) {
        let task_input = Memo::new(move |_| self.session.task.with(|task| (task.prompt.clone(), task.genre)));
        Effect::watch(move || task_input.get(), move |_, _, _| self.checking.request_assessment(), false);
        Effect::new(move || {
            if let Some(analysis) = &*self.semantics.analysis.read() {
                self.analyzed_key_points.set(Some(AnalyzedKeyPoints {
                    text: self.editor.get_text(),
                    task: Task { genre: None, ..self.session.task.get_untracked() },
                    results: analysis.key_points.clone(),
                }));
            }
        });
        Effect::new(move || {
            let has_open_note = self.editor.active_annotation.read().is_some();
            if self.semantics.is_panel_shown.get()
                | has_open_note
                | self.selection_requests.rewrite.is_occupied()
            {
                self.is_panel_shown.set(false);
            }
        });
    }

    pub(super) fn on_check_finished(self) {
        self.is_overdue.set(false);
        self.timeout_timer.set_value(Some(Timer::start(RESULT_TIMEOUT, move || self.is_overdue.set(true))));
    }

    /// Displays and stores the `result` for the current text.
    pub(super) fn on_assessed(self, result: Result<Box<Assessment>, Message>) {
        self.error.set(result.as_ref().err().cloned());
        let Ok(assessment) = result else { return self.editor.essay_feedback.set(None) };
        // The open item belongs to another essay.
        if self.editor.essay_feedback.read_untracked().is_none() {
            self.open_item.set(None);
        }
        let text = self.editor.get_text();
        let level = assessment.level.as_ref().ok().map(LevelRange::from);
        let assessed_text = AssessedText {
            text: &text,
            language: self.checking.language.get_untracked().unwrap_or_default(),
            has_accepted_fixes: self.session.build_unassisted_text().is_some(),
        };
        self.editor.essay_feedback.update(|feedback| {
            let dismissals = &self.preferences.current.read_untracked().dismissals;
            *feedback = Some(EssayFeedback::new(*assessment, assessed_text, dismissals, feedback.as_ref()));
        });
        if self.session.update_session(|session| session.record_level(text, level)) {
            self.session.library_changed.notify();
        }
    }

    /// Reads the last assessment, and subscribes to it. It may be of an earlier text.
    pub fn with_feedback<T>(self, read: impl FnOnce(&EssayFeedback) -> T) -> Option<T> {
        self.editor.essay_feedback.read().as_ref().map(read)
    }

    /// Returns whether the last assessment is of the current text and task.
    pub fn is_current(self) -> bool {
        matches!(*self.checking.status.read(), CheckStatus::Checked(_)) && !self.checking.is_assessing.get()
    }

    /// Returns whether the finished check still waits for its assessment.
    pub fn is_assessment_awaited(self) -> bool {
        self.checking.is_assessing.get() && !self.is_overdue.get()
    }

    /// Returns whether the finished check still waits for the verdicts on the key points.
    pub fn are_key_points_awaited(self) -> bool {
        *self.semantics.status.read() == SemanticsStatus::Working
            && self.get_key_points().is_none()
            && !self.is_overdue.get()
    }

    /// Returns the verdicts on the key points, or `None` if the current text has not been analysed.
    pub fn get_key_points(self) -> Option<Vec<KeyPointResult>> {
        let task = Task { genre: None, ..self.session.task.get() };
        if task.key_points.trim().is_empty() {
            return Some(vec![]);
        }
        let analyzed = self.analyzed_key_points.read();
        let is_current = |analyzed: &&AnalyzedKeyPoints| {
            analyzed.task == task && analyzed.text == self.editor.annotated_text.read().text()
        };
        analyzed.as_ref().filter(is_current).map(|analyzed| analyzed.results.clone())
    }

    /// Builds the report on the current text, or returns `None` if it has not been assessed.
    pub fn build_report(self) -> Option<AssessmentReport> {
        let report = self.with_feedback(|feedback| AssessmentReport {
            level: feedback.level.clone(),
            excludes_accepted_fixes: feedback.excludes_accepted_fixes,
            observations: feedback.observations.iter().map(|tracked| tracked.observation.clone()).collect(),
        });
        report.filter(|_| self.is_current())
    }

    /// Returns the ranges to highlight in the text, sorted by their start: the evidence of the open note, or else the
    /// spans of the open item, or else the graded words.
    pub fn list_highlights(self) -> Vec<(Range<usize>, Highlight)> {
        if !self.is_panel_shown.get() {
            let annotated_text = self.editor.annotated_text.read();
            let evidence = annotated_text.get_evidence(self.editor.active_annotation.get());
            return evidence.iter().map(|span| (span.clone(), Highlight::Evidence)).collect();
        }
        let list_for_feedback = |feedback: &EssayFeedback| {
            let item_highlights = self.open_item.get().map(|item| feedback.list_highlights(item));
            item_highlights
                .filter(|highlights| !highlights.is_empty())
                .unwrap_or_else(|| self.list_word_highlights(feedback))
        };
        self.with_feedback(list_for_feedback).unwrap_or_default()
    }

    fn list_word_highlights(self, feedback: &EssayFeedback) -> Vec<(Range<usize>, Highlight)> {
        let filter = self.vocabulary_filter.get();
        if filter == VocabularyFilter::Disabled {
            return vec![];
        }
        let words = &feedback.graded_words;
        let first_visible_offset = self.editor.first_visible_offset.get();
        let first_visible_index = words.partition_point(|word| word.span.end < first_visible_offset);
        words[get_index_window(first_visible_index, MAX_HIGHLIGHTED_WORDS, words.len())]
            .iter()
            .filter(|word| {
                [VocabularyFilter::AllLevels, VocabularyFilter::Level(word.level)].contains(&filter)
            })
            .map(|word| (word.span.clone(), Highlight::WordLevel(word.level)))
            .collect()
    }

    pub fn show_panel(self) {
        self.notes.open_note(None, false);
        self.selection_requests.rewrite.clear();
        self.semantics.is_panel_shown.set(false);
        self.is_panel_shown.set(true);
    }

    /// Opens `item` and scrolls to its text, or closes it if it is open.
    pub fn toggle_item(self, item: FeedbackItem) {
        if self.open_item.get_untracked() == Some(item) {
            return self.open_item.set(None);
        }
        self.open_item.set(Some(item));
        let highlights = untrack(|| self.with_feedback(|feedback| feedback.list_highlights(item)));
        let subject =
            highlights.into_iter().flatten().find(|(_, highlight)| *highlight == Highlight::Subject);
        if let Some((span, _)) = subject {
            self.editor.get_field().reveal_rich_text(&span);
            self.notes.reveal_open_item();
        }
    }

    pub fn set_vocabulary_filter(self, filter: VocabularyFilter) {
        self.open_item.set(None);
        self.vocabulary_filter.set(filter);
    }

    /// `None` lets the assessment infer the genre.
    pub fn set_genre(self, genre: Option<Genre>) {
        self.semantics.update_task(|task| task.genre = genre);
    }

    /// Returns the observation `id`, if its text is as it was reported.
    pub fn get_unedited_observation(self, id: ObservationId) -> Option<TrackedObservation> {
        let tracked = self.with_feedback(|feedback| feedback.find_observation(id).cloned())??;
        let annotated_text = self.editor.annotated_text.read();
        (annotated_text.text().get(tracked.observation.span.clone()) == Some(&tracked.original))
            .then_some(tracked)
    }

    /// Replaces the text of the observation `id` with `alternative`, as one undoable action.
    pub fn apply_alternative(self, id: ObservationId, alternative: &str) {
        if self.editing.sync_text_from_field() {
            return;
        }
        let Some(tracked) = untrack(|| self.get_unedited_observation(id)) else { return };
        let edit = TextEdit::new(tracked.observation.span, alternative);
        if self.editing.apply_corrections(vec![edit], EditOrigin::Suggestion) {
            self.remove_observation(id);
            self.notifications.announce_message(message!("alternative-applied"));
        }
    }

    pub fn dismiss_observation(self, id: ObservationId) {
        let build_dismissal = |feedback: &EssayFeedback| {
            let observation = &feedback.find_observation(id)?.observation;
            Some(build_observation_dismissal(&self.editor.get_text(), feedback.language, observation))
        };
        let Some(dismissal) = untrack(|| self.with_feedback(build_dismissal)).flatten() else { return };
        self.editing.record_action(Action::Dismissal(dismissal.clone()));
        self.checking.update_settings(|preferences| _ = preferences.dismissals.insert(dismissal));
        self.remove_observation(id);
        self.notes.focus_panel();
    }

    fn remove_observation(self, id: ObservationId) {
        self.open_item.set(None);
        if let Some(feedback) = &mut *self.editor.essay_feedback.write() {
            feedback.observations.retain(|tracked| tracked.id != id);
        }
    }
}
