//! Connects the `CheckScheduler` to the workers, the debounce timer and the editor.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use leptos::prelude::*;
use margin_types::assessment::AssessmentRequest;
use margin_types::protocol::PassageFindings;
use margin_types::protocol::checker::{CheckerRequest, CheckerResponse, SelectionRequest};
use margin_types::{Language, Settings, System, message, validate_text_length};

use super::check_scheduler::{
    AssessmentResult, CheckScheduler, CheckStatus, ModelSelection, OptionalModelStatus, SchedulerCommand,
    SchedulerEvent, SelectionRequestKind, TextLength,
};
use super::{
    EditorState, EmbeddingMode, Notifications, PreferencesController, SelectionRequests, SessionController,
};
use crate::host;
use crate::storage::{Preferences, Store};
use crate::timer::Timer;
use crate::workers::packs::get_optional_model_pack;
use crate::workers::pool::{HandleEvent, WorkerHandle, WorkerRole};

#[derive(Clone, Copy)]
pub struct CheckController {
    pub status: Memo<CheckStatus>,
    /// The language whose checker is loaded, or `None` while nothing indicates one.
    pub language: Memo<Option<Language>>,
    pub optional_model: Memo<OptionalModelStatus>,
    /// Whether the check has finished and its assessment has not.
    pub is_assessing: Memo<bool>,
    scheduler: StoredValue<CheckScheduler>,
    scheduler_changed: Trigger,
    runtime: StoredValue<Runtime, LocalStorage>,
    mode: EmbeddingMode,
    editor: EditorState,
    session: SessionController,
    preferences: PreferencesController,
    selection_requests: SelectionRequests,
    notifications: Notifications,
}

/// The resources that the scheduler's commands act on.
#[derive(Default)]
struct Runtime {
    primary_worker: Option<WorkerHandle>,
    secondary_worker: Option<WorkerHandle>,
    debounce_timer: Option<Timer>,
    /// Events that a command caused wait here until the remaining commands have run.
    event_queue: VecDeque<SchedulerEvent>,
    is_dispatching: bool,
    /// Whether a result was not applied because it would change the open note.
    has_deferred_result: bool,
    listeners: Option<CheckListeners>,
}

#[derive(Clone, Copy)]
pub(super) struct CheckListeners {
    /// Called after the last findings of each check are applied.
    pub on_check_finished: Callback<()>,
    pub on_assessed: Callback<AssessmentResult>,
}

impl Runtime {
    fn worker_mut(&mut self, role: WorkerRole) -> &mut Option<WorkerHandle> {
        match role {
            WorkerRole::Primary => &mut self.primary_worker,
            WorkerRole::Secondary => &mut self.secondary_worker,
        }
    }
}

impl CheckController {
    pub(super) fn new() -> Self {
        let session: SessionController = expect_context();
        let optional_model = if session.update_store(Store::take_loading_flag) {
            OptionalModelStatus::Failed(message!("closed-while-loading"))
        } else {
            OptionalModelStatus::Disabled
        };
        let scheduler = StoredValue::new(CheckScheduler::new(optional_model, host::get_max_worker_count()));
        let scheduler_changed = Trigger::new();
        let read_scheduler = move || {
            scheduler_changed.track();
            scheduler.read_value()
        };
        Self {
            status: Memo::new(move |_| read_scheduler().get_status()),
            language: Memo::new(move |_| read_scheduler().language()),
            optional_model: Memo::new(move |_| read_scheduler().optional_model().clone()),
            is_assessing: Memo::new(move |_| read_scheduler().is_assessing()),
            scheduler,
            scheduler_changed,
            runtime: StoredValue::default(),
            mode: expect_context(),
            editor: expect_context(),
            session,
            preferences: expect_context(),
            selection_requests: expect_context(),
            notifications: expect_context(),
        }
    }

    pub(super) fn set_listeners(self, listeners: CheckListeners) {
        self.runtime.write_value().listeners = Some(listeners);
    }

    fn get_listeners(self) -> CheckListeners {
        self.runtime.read_value().listeners.expect("set_listeners must precede the first check")
    }

    /// Returns the essay's language as a value for `lang`, which selects its fonts and its speech synthesis.
    pub fn get_language_tag(self) -> &'static str {
        self.language.get().unwrap_or_default().code()
    }

    pub fn is_chinese(self) -> bool {
        self.language.get() == Some(Language::Chinese)
    }

    /// Returns whether the optional model's pack is served.
    pub fn is_optional_model_available(self) -> bool {
        self.mode.has_pack(get_optional_model_pack(self.language.get().unwrap_or_default()))
    }

    /// Returns whether the models that "Fix this" needs are loaded.
    pub fn can_suggest(self) -> bool {
        self.optional_model.read().can_suggest(self.language.get())
    }

    /// Returns the system whose corrections are shown, without subscribing to it.
    pub fn get_system(self) -> System {
        self.optional_model.read_untracked().select_system(self.language.get_untracked())
    }

    pub(super) fn is_composing(self) -> bool {
        self.scheduler.read_value().is_composing()
    }

    pub fn retry_check(self) {
        self.dispatch_event(SchedulerEvent::RetryRequested);
    }

    /// Assesses the checked text again, for a changed task.
    pub(super) fn request_assessment(self) {
        self.dispatch_event(SchedulerEvent::AssessmentRequested { is_retry: false });
    }

    pub fn retry_assessment(self) {
        self.dispatch_event(SchedulerEvent::AssessmentRequested { is_retry: true });
    }

    /// Marks the annotations as stale, and checks again after `debounce_delay`. With `None`, checking is suspended
    /// until the next call.
    pub(super) fn schedule_check(self, debounce_delay: Option<Duration>) {
        self.editor.annotated_text.write_untracked().mark_stale();
        let text_length = self.editor.annotated_text.with_untracked(|annotated_text| TextLength {
            byte_count: annotated_text.text().len(),
            exceeds_limit: validate_text_length(annotated_text.text()).is_err(),
        });
        self.dispatch_event(SchedulerEvent::InputChanged { text_length, debounce_delay });
    }

    /// Loads the checker for the newly opened essay, and checks it.
    pub(super) fn on_essay_opened(self) {
        self.dispatch_event(SchedulerEvent::EssayOpened(self.select_models()));
        self.schedule_check(Some(Duration::ZERO));
    }

    /// Checks again if a result was deferred for the note that was open.
    pub fn on_active_annotation_change(self) {
        if std::mem::take(&mut self.runtime.write_value().has_deferred_result) {
            self.dispatch_event(SchedulerEvent::RecheckRequested);
        }
    }

    /// Changes and saves the preferences, and checks again.
    pub fn update_settings(self, change: impl FnOnce(&mut Preferences)) {
        self.preferences.update_preferences(change);
        self.schedule_check(Some(Duration::ZERO));
    }

    /// Applies the preferences that another tab saved.
    pub fn reload_settings(self) {
        let language = self.language.get_untracked();
        let was_optional_model_enabled = self.is_optional_model_enabled(language);
        if self.preferences.reload_preferences() {
            if was_optional_model_enabled != self.is_optional_model_enabled(language) {
                self.sync_optional_model();
            }
            self.schedule_check(Some(Duration::ZERO));
        }
    }

    /// Enables or disables the optional model of the loaded language. Enabling it after a failure retries it.
    pub fn set_optional_model_enabled(self, is_enabled: bool) {
        let language = self.language.get_untracked().unwrap_or_default();
        self.preferences
            .update_preferences(|preferences| *preferences.optional_model_flag_mut(language) = is_enabled);
        self.sync_optional_model();
    }

    pub(super) fn queue_selection_request(self, kind: SelectionRequestKind) {
        self.dispatch_event(SchedulerEvent::SelectionRequested(kind));
    }

    pub(super) fn request_trace(self, span: Range<usize>) {
        self.selection_requests.trace.replace_request(span, None);
        self.queue_selection_request(SelectionRequestKind::Trace);
    }

    fn sync_optional_model(self) {
        let is_enabled = self.is_optional_model_enabled(self.language.get_untracked());
        self.dispatch_event(SchedulerEvent::OptionalModelToggled {
            is_enabled,
            selection: self.select_models(),
        });
    }

    fn is_optional_model_enabled(self, language: Option<Language>) -> bool {
        let language = language.unwrap_or_default();
        let preferences = self.preferences.current.read_untracked();
        let is_chosen = if language == Language::Chinese {
            preferences.is_language_model_enabled
        } else {
            preferences.is_corrector_enabled
        };
        is_chosen && self.mode.has_pack(get_optional_model_pack(language))
    }

    fn select_models(self) -> ModelSelection {
        let preferences = self.preferences.current.read_untracked();
        // The corrector is for English, so enabling it implies the language.
        let implied_language = preferences.is_corrector_enabled.then_some(Language::English);
        let language = self
            .preferences
            .get_chosen_language()
            .or_else(|| Language::detect_by_script(self.editor.annotated_text.read_untracked().text()))
            .or(self.language.get_untracked())
            .or(preferences.last_language)
            .or(implied_language);
        ModelSelection { language, is_optional_model_enabled: self.is_optional_model_enabled(language) }
    }

    fn get_settings(self) -> Settings {
        Settings {
            language: self.preferences.get_chosen_language(),
            ..self.preferences.current.read_untracked().to_settings(self.get_system())
        }
    }

    /// Passes `event` to the scheduler and executes its commands. A re-entrant call only queues its event.
    fn dispatch_event(self, event: SchedulerEvent) {
        self.runtime.write_value().event_queue.push_back(event);
        if std::mem::replace(&mut self.runtime.write_value().is_dispatching, true) {
            return;
        }
        let take_next_event = || self.runtime.write_value().event_queue.pop_front();
        while let Some(event) = take_next_event() {
            let commands = self.scheduler.write_value().handle_event(event);
            self.scheduler_changed.notify();
            for command in commands {
                untrack(|| self.execute_command(command));
            }
        }
        self.runtime.write_value().is_dispatching = false;
    }

    fn execute_command(self, command: SchedulerCommand) {
        match command {
            SchedulerCommand::StartDebounceTimer(delay) => {
                let on_elapsed =
                    move || self.dispatch_event(SchedulerEvent::DebounceElapsed(self.select_models()));
                self.runtime.write_value().debounce_timer = Some(Timer::start(delay, on_elapsed));
            }
            SchedulerCommand::CancelDebounceTimer => self.runtime.write_value().debounce_timer = None,
            SchedulerCommand::StartWorker(role, language) => self.start_worker(role, language),
            SchedulerCommand::StopWorker(role) => *self.runtime.write_value().worker_mut(role) = None,
            SchedulerCommand::StartCheck(role, shard) => {
                let text = self.editor.get_text();
                let settings = self.get_settings();
                let first_visible_offset = self.editor.first_visible_offset.get_untracked();
                self.with_worker(role, |worker| {
                    worker.start_check(text, settings, shard, first_visible_offset)
                });
            }
            SchedulerCommand::ContinueCheck(role) => {
                let first_visible_offset = self.editor.first_visible_offset.get_untracked();
                self.with_worker(role, |worker| worker.continue_check(first_visible_offset));
            }
            SchedulerCommand::StartAssessment => {
                let request = self.build_assessment_request();
                self.with_worker(WorkerRole::Primary, |worker| worker.start_assessment(request));
            }
            SchedulerCommand::ContinueAssessment => {
                self.with_worker(WorkerRole::Primary, WorkerHandle::continue_assessment);
            }
            SchedulerCommand::ApplyAssessment(result) => self.get_listeners().on_assessed.run(result),
            SchedulerCommand::SendSelectionRequest(kind) => self.send_selection_request(kind),
            SchedulerCommand::LoadOptionalModel => {
                self.session.update_store(Store::set_loading_flag);
                self.with_worker(WorkerRole::Primary, WorkerHandle::load_optional_model);
            }
            SchedulerCommand::ClearLoadingFlag => _ = self.session.update_store(Store::take_loading_flag),
            SchedulerCommand::SaveLastLanguage => self.save_last_language(),
            SchedulerCommand::ApplyFindings(passages) => self.apply_findings(passages),
            SchedulerCommand::ClearAnnotations => {
                self.editor.annotated_text.write().clear_annotations();
                self.editor.essay_feedback.set(None);
            }
            SchedulerCommand::ClearSelectionRequests => self.selection_requests.clear(),
            SchedulerCommand::RefreshTrace => {
                if let Some(span) = self.selection_requests.trace.with_request(|request| request.span.clone())
                {
                    self.request_trace(span);
                }
            }
            SchedulerCommand::NotifyCheckFinished => self.get_listeners().on_check_finished.run(()),
        }
    }

    fn build_assessment_request(self) -> AssessmentRequest {
        let annotated_text = self.editor.annotated_text.read_untracked();
        let task = self.session.task.get_untracked();
        AssessmentRequest {
            text: annotated_text.text().into(),
            findings: annotated_text
                .annotations()
                .iter()
                .map(|annotation| annotation.finding.clone())
                .collect(),
            unassisted_text: self
                .session
                .build_unassisted_text()
                .filter(|text| validate_text_length(text).is_ok()),
            prompt: task.prompt,
            genre: task.genre,
            settings: self.get_settings(),
        }
    }

    /// Returns `None` if the role has no worker.
    fn with_worker<T>(self, role: WorkerRole, operation: impl FnOnce(&WorkerHandle) -> T) -> Option<T> {
        self.runtime.write_value().worker_mut(role).as_ref().map(operation)
    }

    fn start_worker(self, role: WorkerRole, language: Language) {
        // The old worker is released first, to free its memory.
        *self.runtime.write_value().worker_mut(role) = None;
        match WorkerHandle::acquire(language, role, move |event| self.on_worker_event(role, event)) {
            Ok(worker) => *self.runtime.write_value().worker_mut(role) = Some(worker),
            Err(_) => self.dispatch_event(SchedulerEvent::SpawnFailed(role)),
        }
    }

    fn on_worker_event(self, role: WorkerRole, event: HandleEvent) {
        let scheduler_event = match event {
            HandleEvent::Status(event) => SchedulerEvent::WorkerStatusChanged(role, event),
            HandleEvent::Response { request_id, response } => match response {
                CheckerResponse::Checked(slice) => SchedulerEvent::SliceReceived(role, slice),
                CheckerResponse::Assessed(assessment) => SchedulerEvent::AssessmentSliceReceived(assessment),
                CheckerResponse::Suggested(result) => {
                    let announcement = result.message();
                    if self.selection_requests.rewrite.set_result(request_id, result) {
                        self.notifications.announce_message(announcement);
                    }
                    SchedulerEvent::SelectionRequestFinished
                }
                CheckerResponse::Traced(trace) => {
                    self.selection_requests.trace.set_result(request_id, trace);
                    SchedulerEvent::SelectionRequestFinished
                }
                // This controller sends no other request.
                _ => return,
            },
        };
        self.dispatch_event(scheduler_event);
    }

    fn send_selection_request(self, kind: SelectionRequestKind) {
        let send_request = |span, wrap: fn(SelectionRequest) -> CheckerRequest| {
            let request =
                wrap(SelectionRequest { text: self.editor.get_text(), span, settings: self.get_settings() });
            self.with_worker(WorkerRole::Primary, |worker| worker.send_request(request))
        };
        let SelectionRequests { rewrite, trace } = self.selection_requests;
        let is_sent = match kind {
            SelectionRequestKind::Rewrite => {
                rewrite.send_if_pending(|span| send_request(span, CheckerRequest::Suggest))
            }
            SelectionRequestKind::Trace => {
                trace.send_if_pending(|span| send_request(span, CheckerRequest::Trace))
            }
        };
        if !is_sent {
            self.dispatch_event(SchedulerEvent::SelectionRequestFinished);
        }
    }

    fn save_last_language(self) {
        let language = self.language.get_untracked();
        if self.preferences.current.read_untracked().last_language != language {
            self.preferences.update_preferences(|preferences| preferences.last_language = language);
        }
    }

    fn apply_findings(self, passages: Vec<PassageFindings>) {
        let mut annotated_text = self.editor.annotated_text.write();
        let preferences = self.preferences.current.read_untracked();
        let active_id = self.editor.active_annotation.get_untracked();
        for passage in passages {
            let is_deferred = annotated_text.merge_findings(passage, &preferences.dismissals, active_id);
            self.runtime.write_value().has_deferred_result |= is_deferred;
        }
    }
}
