//! Essay analysis and text comparison. They run on a worker of their own, so that they never delay the notes.

use std::time::Duration;

use leptos::prelude::*;
use margin_types::protocol::semantics::{
    ComparisonResult, ModelOptions, SemanticsProtocol, SemanticsRequest, SemanticsResponse,
};
use margin_types::protocol::{DownloadProgress, RequestUpdate};
use margin_types::semantics::{EssayAnalysis, EssaySentence, MAX_TASK_CHARACTERS, SentenceMark, Task};
use margin_types::{Message, PretrainedPack, message, validate_text_length};

use super::{
    EditorState, EmbeddingMode, NotesController, PreferencesController, SelectionRequests, SessionController,
};
use crate::field::mirror;
use crate::timer::Timer;
use crate::workers::client::{WorkerClient, WorkerEvent};
use crate::workers::packs::get_packs_url;

const DEBOUNCE_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Default, PartialEq)]
pub enum SemanticsStatus {
    #[default]
    Idle,
    Working,
    Downloading(DownloadProgress),
    NeedsMultilingual,
    Failed(Message),
}

#[derive(Clone, Copy)]
pub struct SemanticsController {
    /// Whether the side panel shows the analysis in place of the notes.
    pub is_panel_shown: RwSignal<bool>,
    pub analysis: RwSignal<Option<EssayAnalysis>>,
    /// The key point for which the learner is choosing a sentence.
    pub choosing_point_index: RwSignal<Option<usize>>,
    marks: RwSignal<Vec<SentenceMark>>,
    pub is_comparison_open: RwSignal<bool>,
    pub compared_texts: RwSignal<[String; 2]>,
    pub comparison: RwSignal<Option<ComparisonResult>>,
    pub status: RwSignal<SemanticsStatus>,
    requests: StoredValue<RequestState, LocalStorage>,
    mode: EmbeddingMode,
    editor: EditorState,
    session: SessionController,
    preferences: PreferencesController,
    notes: NotesController,
    selection_requests: SelectionRequests,
}

#[derive(Default)]
struct RequestState {
    worker: Option<WorkerClient<SemanticsProtocol>>,
    /// The request for what is on screen.
    latest: Option<SemanticsRequest>,
    /// The request that the worker is handling.
    in_flight: Option<SemanticsRequest>,
    debounce_timer: Option<Timer>,
}

impl RequestState {
    fn terminate_worker(&mut self) {
        self.worker = None;
        self.in_flight = None;
    }
}

/// Returns whether `text` is too long for a task prompt, a list of key points or a compared text.
pub fn exceeds_task_limit(text: &str) -> bool {
    text.chars().nth(MAX_TASK_CHARACTERS).is_some()
}

impl SemanticsController {
    pub(super) fn new() -> Self {
        Self {
            is_panel_shown: RwSignal::default(),
            analysis: RwSignal::default(),
            choosing_point_index: RwSignal::default(),
            marks: RwSignal::default(),
            is_comparison_open: RwSignal::default(),
            compared_texts: RwSignal::default(),
            comparison: RwSignal::default(),
            status: RwSignal::default(),
            requests: StoredValue::default(),
            mode: expect_context(),
            editor: expect_context(),
            session: expect_context(),
            preferences: expect_context(),
            notes: expect_context(),
            selection_requests: expect_context(),
        }
    }

    /// Starts the effects that request results for what is on screen, and that hide the panel when a note opens.
    pub fn start_effects(self) {
        let request = Memo::new(move |_| self.build_request());
        Effect::watch(
            move || request.get(),
            move |current, previous, _| {
                let is_edit = previous.is_some_and(Option::is_some);
                self.schedule_request(current.clone(), if is_edit { DEBOUNCE_DELAY } else { Duration::ZERO });
            },
            true,
        );
        Effect::new(move || {
            if self.editor.active_annotation.read().is_some() || self.selection_requests.rewrite.is_occupied()
            {
                self.is_panel_shown.set(false);
            }
        });
    }

    /// Returns the request for what is on screen, or `None` if nothing is shown or its texts are empty or too long.
    fn build_request(self) -> Option<SemanticsRequest> {
        if self.is_comparison_open.get() {
            let texts = self.compared_texts.get();
            let is_valid = texts.iter().all(|text| !text.trim().is_empty() && !exceeds_task_limit(text));
            is_valid.then(|| SemanticsRequest::CompareTexts { texts, options: self.build_options(true) })
        } else if self.is_panel_shown.get() {
            let text = self.editor.annotated_text.read().text().to_string();
            let task = self.session.task.get();
            let is_valid = !text.trim().is_empty()
                && validate_text_length(&text).is_ok()
                && !exceeds_task_limit(&task.prompt)
                && !exceeds_task_limit(&task.key_points);
            let has_key_points = !task.key_points.trim().is_empty();
            is_valid.then(|| SemanticsRequest::AnalyzeEssay {
                text,
                task,
                marks: self.marks.get(),
                options: self.build_options(has_key_points),
            })
        } else {
            None
        }
    }

    fn build_options(self, is_qga_applicable: bool) -> ModelOptions {
        let preferences = self.preferences.current.read();
        ModelOptions {
            packs_url: get_packs_url(),
            is_qga_enabled: preferences.is_qga_enabled
                && is_qga_applicable
                && self.mode.has_pack(PretrainedPack::EnglishQga.directory_name()),
            is_multilingual_allowed: preferences.is_multilingual_encoder_enabled,
        }
    }

    fn schedule_request(self, request: Option<SemanticsRequest>, delay: Duration) {
        if request.is_none() {
            if self.is_comparison_open.get_untracked() {
                self.comparison.set(None);
            } else {
                self.analysis.set(None);
            }
            self.status.set(SemanticsStatus::Idle);
        } else if self.requests.read_value().in_flight.is_none() {
            self.status.set(SemanticsStatus::Working);
        }
        let on_elapsed = move || {
            self.requests.write_value().debounce_timer = None;
            self.send_latest_request();
        };
        let mut requests = self.requests.write_value();
        requests.latest = request;
        requests.debounce_timer = Some(Timer::start(delay, on_elapsed));
    }

    /// Sends the latest request, unless the worker is busy or the debounce timer is running.
    pub fn send_latest_request(self) {
        let mut requests = self.requests.write_value();
        if requests.in_flight.is_some() || requests.debounce_timer.is_some() {
            return;
        }
        let Some(request) = requests.latest.clone() else { return };
        let spawn_worker = || WorkerClient::spawn(move |event| self.on_worker_event(event));
        match requests.worker.take().map_or_else(spawn_worker, Ok) {
            Ok(worker) => {
                worker.send_request(request.clone());
                requests.worker = Some(worker);
                requests.in_flight = Some(request);
                self.status.set(SemanticsStatus::Working);
            }
            Err(reason) => self.status.set(SemanticsStatus::Failed(reason)),
        }
    }

    fn on_worker_event(self, event: WorkerEvent<SemanticsResponse>) {
        match event {
            WorkerEvent::Update { update, .. } => match update {
                RequestUpdate::Heartbeat => self.status.set(SemanticsStatus::Working),
                RequestUpdate::Downloading(progress) => {
                    self.status.set(SemanticsStatus::Downloading(progress))
                }
                RequestUpdate::Completed(response) => self.on_response(response),
                RequestUpdate::Failed(reason) => self.on_failure(reason),
            },
            WorkerEvent::TimedOut { .. } => self.on_failure(message!("stopped-answering")),
            WorkerEvent::Crashed { reason } => self.on_failure(reason),
        }
    }

    fn on_failure(self, reason: Message) {
        self.requests.write_value().terminate_worker();
        // The results on screen belong to an earlier text.
        self.clear_results();
        self.status.set(SemanticsStatus::Failed(reason));
    }

    fn on_response(self, response: SemanticsResponse) {
        let completed_request = self.requests.write_value().in_flight.take();
        if completed_request != self.requests.read_value().latest {
            let has_newer_request = self.requests.read_value().latest.is_some();
            self.status.set(if has_newer_request { SemanticsStatus::Working } else { SemanticsStatus::Idle });
            return self.send_latest_request();
        }
        self.status.set(SemanticsStatus::Idle);
        match response {
            SemanticsResponse::Analyzed(analysis) => {
                self.sync_marks(&analysis);
                self.analysis.set(Some(analysis));
            }
            SemanticsResponse::Compared(comparison) => self.comparison.set(Some(comparison)),
            SemanticsResponse::NeedsMultilingual => {
                self.clear_results();
                self.status.set(SemanticsStatus::NeedsMultilingual);
            }
        }
    }

    fn clear_results(self) {
        self.analysis.set(None);
        self.comparison.set(None);
    }

    /// Discards the analysis and the marks, when another essay or task is opened.
    pub fn clear_analysis(self) {
        self.analysis.set(None);
        self.marks.write().clear();
        self.choosing_point_index.set(None);
    }

    /// Marks `sentence` as the answer to `key_point`, or removes that point's mark.
    pub fn set_mark(self, key_point: &str, sentence: Option<EssaySentence>) {
        self.choosing_point_index.set(None);
        self.marks.update(|marks| {
            marks.retain(|mark| mark.key_point != key_point);
            marks.extend(sentence.map(|sentence| SentenceMark { key_point: key_point.into(), sentence }));
        });
    }

    /// Updates each mark to its sentence in `analysis`, without causing a request. A mark whose sentence is absent is
    /// kept, so that undoing a deletion restores it.
    fn sync_marks(self, analysis: &EssayAnalysis) {
        for mark in self.marks.write_untracked().iter_mut() {
            let point = analysis.key_points.iter().find(|point| point.text == mark.key_point);
            if let Some(result) = point.and_then(|point| point.mark.as_ref()) {
                mark.sentence = result.sentence.clone();
            }
        }
    }

    pub fn show_panel(self) {
        self.notes.open_note(None, false);
        self.selection_requests.rewrite.clear();
        self.is_panel_shown.set(true);
    }

    pub fn update_task(self, change: impl FnOnce(&mut Task)) {
        let mut task = self.session.task.get_untracked();
        change(&mut task);
        self.session.update_session(|session| session.set_task(task));
    }

    pub fn set_qga_enabled(self, is_enabled: bool) {
        self.preferences.update_preferences(|preferences| preferences.is_qga_enabled = is_enabled);
        if !is_enabled {
            // Only terminating the worker stops the download and frees the memory.
            self.requests.write_value().terminate_worker();
            self.schedule_request(untrack(|| self.build_request()), Duration::ZERO);
        }
    }

    pub fn allow_multilingual(self) {
        self.preferences.update_preferences(|preferences| preferences.is_multilingual_encoder_enabled = true);
    }

    pub fn open_comparison(self, texts: [String; 2]) {
        if texts != *self.compared_texts.read_untracked() {
            self.comparison.set(None);
        }
        self.compared_texts.set(texts);
        self.is_comparison_open.set(true);
    }

    /// Selects the quoted sentence in the essay, where it may have moved since the analysis.
    pub fn select_quote(self, quote: &EssaySentence) {
        let essay_text = self.editor.get_text();
        let is_unmoved = essay_text.get(quote.span.clone()) == Some(&quote.text);
        let start = if is_unmoved { Some(quote.span.start) } else { essay_text.find(&quote.text) };
        let Some(start) = start else { return };
        let field = self.editor.get_field();
        field.focus();
        field.select(start..start + quote.text.len());
        field.hide_virtual_keyboard();
        if let Some(mirror) = self.editor.mirror.get_untracked() {
            mirror::scroll_to_offset(&mirror, &essay_text, start);
        }
    }
}
