//! The state machine that decides what the checker workers do next.
//!
//! It debounces edits, discards the results of outdated revisions, splits a long text into two shards, restarts a
//! crashed worker, falls back to the detector if the optional model fails, and assesses each checked text. It performs
//! no I/O: `CheckController` feeds it events and executes its commands.

mod assessment;
#[cfg(test)]
mod tests;

use std::time::Duration;

use margin_types::assessment::Assessment;
use margin_types::protocol::checker::{CheckSlice, StepCount};
use margin_types::protocol::{DownloadProgress, PassageFindings, Shard};
use margin_types::{Coverage, Language, Message, System, message};

use crate::workers::pool::{WorkerRole, WorkerStatusEvent};

/// Maximum number of automatic restarts without a finished check in between. The next crash is shown as a failure.
const MAX_RESTART_COUNT: u8 = 2;
/// Minimum text length for a secondary worker. A shorter text is checked about as fast as a worker starts.
const MIN_SHARDED_TEXT_BYTES: usize = 8000;
/// The progress of a job that has not reported yet.
const INITIAL_STEPS: StepCount = StepCount { completed: 0, total: 1 };

pub type AssessmentResult = Result<Box<Assessment>, Message>;

/// The status that the learner sees. It is derived from the scheduler's state.
#[derive(Clone, Debug, PartialEq)]
pub enum CheckStatus {
    Starting,
    Downloading(DownloadProgress),
    Checking(StepCount),
    /// The annotations are up to date.
    Checked(Coverage),
    Failed(Message),
}

/// The status of the optional model: the corrector for English, and the language model for Chinese.
#[derive(Clone, Debug, PartialEq)]
pub enum OptionalModelStatus {
    Disabled,
    /// Loading from the cache, which ends too soon to show the detector's low-confidence findings meanwhile.
    Starting,
    Downloading {
        percent: usize,
    },
    Ready,
    Failed(Message),
}

impl OptionalModelStatus {
    pub fn is_loading(&self) -> bool {
        matches!(self, Self::Starting | Self::Downloading { .. })
    }

    /// Returns the system whose corrections are shown for a text in `language`.
    pub fn select_system(&self, language: Option<Language>) -> System {
        if language == Some(Language::Chinese) || self.is_used() {
            System::Combiner
        } else {
            System::Detector
        }
    }

    /// Returns whether rewrites can be suggested for a text in `language`.
    pub fn can_suggest(&self, language: Option<Language>) -> bool {
        language == Some(Language::Chinese) || *self == Self::Ready
    }

    /// Returns whether English checks use the model, and wait for it if necessary.
    fn is_used(&self) -> bool {
        matches!(self, Self::Starting | Self::Ready)
    }
}

/// The models that the current text and preferences require.
#[derive(Clone, Copy, Debug)]
pub struct ModelSelection {
    /// `None` while nothing indicates a language.
    pub language: Option<Language>,
    /// Whether the optional model of `language` is enabled.
    pub is_optional_model_enabled: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TextLength {
    pub byte_count: usize,
    /// Whether the text is too long to be checked.
    pub exceeds_limit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SelectionRequestKind {
    Rewrite,
    Trace,
}

#[derive(Debug)]
pub enum SchedulerEvent {
    /// The text or the settings changed. A `debounce_delay` of `None` means that an input method is composing, and
    /// suspends checking until the next change.
    InputChanged {
        text_length: TextLength,
        debounce_delay: Option<Duration>,
    },
    DebounceElapsed(ModelSelection),
    EssayOpened(ModelSelection),
    /// The preference for the loaded language's optional model changed, or the learner retried its download.
    OptionalModelToggled {
        is_enabled: bool,
        selection: ModelSelection,
    },
    /// The unchanged text must be checked again.
    RecheckRequested,
    /// The learner retried after a failure.
    RetryRequested,
    SelectionRequested(SelectionRequestKind),
    /// The request of `SendSelectionRequest` completed, or had been withdrawn.
    SelectionRequestFinished,
    /// The browser refused the worker of `StartWorker`.
    SpawnFailed(WorkerRole),
    WorkerStatusChanged(WorkerRole, WorkerStatusEvent),
    /// The response to `StartCheck` or `ContinueCheck`.
    SliceReceived(WorkerRole, CheckSlice),
    /// The task changed, or with `is_retry`, the learner retried a failed assessment.
    AssessmentRequested {
        is_retry: bool,
    },
    /// The response to `StartAssessment` or `ContinueAssessment`, which is `None` if the job is unfinished.
    AssessmentSliceReceived(Option<Box<Assessment>>),
}

#[derive(Debug, PartialEq)]
pub enum SchedulerCommand {
    /// Emit `DebounceElapsed` after the delay, in place of any running timer.
    StartDebounceTimer(Duration),
    CancelDebounceTimer,
    /// Release the role's worker, which frees its memory, and then acquire another.
    StartWorker(WorkerRole, Language),
    StopWorker(WorkerRole),
    /// Start checking the shard of the current text with the current settings.
    StartCheck(WorkerRole, Shard),
    ContinueCheck(WorkerRole),
    /// Start assessing the checked text on the primary worker.
    StartAssessment,
    ContinueAssessment,
    ApplyAssessment(AssessmentResult),
    /// Send the pending request of this kind to the primary worker.
    SendSelectionRequest(SelectionRequestKind),
    /// Set the loading flag, which reveals after a reload that the tab died meanwhile, and load the optional model.
    LoadOptionalModel,
    ClearLoadingFlag,
    SaveLastLanguage,
    ApplyFindings(Vec<PassageFindings>),
    ClearAnnotations,
    ClearSelectionRequests,
    /// Request the displayed trace again, since the optional model adds to it.
    RefreshTrace,
    NotifyCheckFinished,
}

/// A worker gets one request at a time, so that requests never queue up on a slow device.
#[derive(Debug, PartialEq)]
enum PrimaryState {
    /// No language is known yet.
    NotStarted,
    /// Loading the detector, with the progress of its download once that has begun.
    Loading(Option<DownloadProgress>),
    Idle,
    Checking {
        revision: u32,
    },
    Assessing {
        revision: u32,
    },
    HandlingSelection(SelectionRequestKind),
    Failed(Message),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum SecondaryState {
    NotStarted,
    Loading,
    Idle,
    Checking {
        revision: u32,
    },
    /// It failed, or found no cached detector, and is not started again.
    Disabled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum DebounceState {
    Inactive,
    Running,
    /// An input method is composing.
    Suspended,
}

/// The request of a job that a worker gets once it is idle.
#[derive(Clone, Copy, Debug, PartialEq)]
enum NextStep {
    Start,
    Continue,
}

/// The progress of one worker on the current revision.
#[derive(Debug, Default)]
struct ShardProgress {
    steps: StepCount,
    next_step: Option<NextStep>,
}

/// The combined progress of both workers.
#[derive(Debug)]
enum CheckProgress {
    Unfinished(StepCount),
    Finished(Coverage),
}

#[derive(Debug)]
pub struct CheckScheduler {
    /// The language whose detector the primary worker loads.
    language: Option<Language>,
    optional_model: OptionalModelStatus,
    primary: PrimaryState,
    secondary: SecondaryState,
    debounce: DebounceState,
    /// Incremented by each change of the input and each new check. Results for an earlier revision are discarded.
    revision: u32,
    text_length: TextLength,
    primary_shard: ShardProgress,
    secondary_shard: ShardProgress,
    progress: CheckProgress,
    next_assessment_step: Option<NextStep>,
    /// The reason that an assessment stopped its worker. None is started while this is set, since each could do so.
    assessment_crash: Option<Message>,
    is_trace_queued: bool,
    is_rewrite_queued: bool,
    restart_count: u8,
    /// The output of the event that is being handled.
    commands: Vec<SchedulerCommand>,
}

impl CheckScheduler {
    pub fn new(optional_model: OptionalModelStatus, max_worker_count: usize) -> Self {
        Self {
            language: None,
            optional_model,
            primary: PrimaryState::NotStarted,
            secondary: if max_worker_count > 1 {
                SecondaryState::NotStarted
            } else {
                SecondaryState::Disabled
            },
            debounce: DebounceState::Inactive,
            revision: 0,
            text_length: TextLength::default(),
            primary_shard: ShardProgress::default(),
            secondary_shard: ShardProgress::default(),
            progress: CheckProgress::Unfinished(INITIAL_STEPS),
            next_assessment_step: None,
            assessment_crash: None,
            is_trace_queued: false,
            is_rewrite_queued: false,
            restart_count: 0,
            commands: Vec::new(),
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    pub fn optional_model(&self) -> &OptionalModelStatus {
        &self.optional_model
    }

    pub fn is_composing(&self) -> bool {
        self.debounce == DebounceState::Suspended
    }

    pub fn get_status(&self) -> CheckStatus {
        match (&self.primary, &self.progress) {
            (PrimaryState::Loading(None), _) => CheckStatus::Starting,
            (PrimaryState::Loading(Some(progress)), _) => CheckStatus::Downloading(*progress),
            (PrimaryState::Failed(reason), _) => CheckStatus::Failed(reason.clone()),
            (_, CheckProgress::Unfinished(steps)) => CheckStatus::Checking(*steps),
            (_, CheckProgress::Finished(coverage)) => CheckStatus::Checked(*coverage),
        }
    }

    /// Advances the state, and returns the commands to execute in order.
    pub fn handle_event(&mut self, event: SchedulerEvent) -> Vec<SchedulerCommand> {
        match event {
            SchedulerEvent::InputChanged { text_length, debounce_delay } => {
                self.text_length = text_length;
                self.schedule_check(debounce_delay);
            }
            SchedulerEvent::DebounceElapsed(selection) => {
                self.debounce = DebounceState::Inactive;
                self.primary_shard.next_step = Some(NextStep::Start);
                self.select_models(selection);
            }
            SchedulerEvent::EssayOpened(selection) => {
                self.assessment_crash = None;
                self.select_models(selection);
            }
            SchedulerEvent::OptionalModelToggled { is_enabled, selection } => {
                self.on_optional_model_toggled(is_enabled, selection)
            }
            SchedulerEvent::RecheckRequested => self.schedule_recheck(),
            SchedulerEvent::RetryRequested => {
                self.restart_count = 0;
                self.start_primary();
            }
            SchedulerEvent::SelectionRequested(kind) => self.queue_selection_request(kind),
            SchedulerEvent::SelectionRequestFinished => {
                if matches!(self.primary, PrimaryState::HandlingSelection(_)) {
                    self.primary = PrimaryState::Idle;
                }
            }
            SchedulerEvent::SpawnFailed(WorkerRole::Primary) => self.fail(message!("checker-forbidden")),
            SchedulerEvent::SpawnFailed(WorkerRole::Secondary) => self.disable_secondary(),
            SchedulerEvent::WorkerStatusChanged(WorkerRole::Primary, event) => self.on_primary_status(event),
            SchedulerEvent::WorkerStatusChanged(WorkerRole::Secondary, event) => {
                self.on_secondary_status(event)
            }
            SchedulerEvent::SliceReceived(WorkerRole::Primary, slice) => self.on_primary_slice(slice),
            SchedulerEvent::SliceReceived(WorkerRole::Secondary, slice) => self.on_secondary_slice(slice),
            SchedulerEvent::AssessmentRequested { is_retry } => {
                self.assessment_crash.take_if(|_| is_retry);
                self.queue_assessment();
            }
            SchedulerEvent::AssessmentSliceReceived(assessment) => {
                self.on_assessment_slice(assessment.map(Ok))
            }
        }
        self.dispatch_next_request();
        std::mem::take(&mut self.commands)
    }

    /// Outdates the work in progress, and schedules a check after `debounce_delay`.
    fn schedule_check(&mut self, debounce_delay: Option<Duration>) {
        self.revision += 1;
        self.primary_shard.next_step = None;
        self.secondary_shard.next_step = None;
        self.next_assessment_step = None;
        self.debounce =
            if debounce_delay.is_some() { DebounceState::Running } else { DebounceState::Suspended };
        self.commands.push(
            debounce_delay
                .map_or(SchedulerCommand::CancelDebounceTimer, SchedulerCommand::StartDebounceTimer),
        );
        if matches!(self.progress, CheckProgress::Finished(_)) {
            self.progress = CheckProgress::Unfinished(INITIAL_STEPS);
        }
    }

    /// Schedules a check of the unchanged input, unless a check is about to start anyway.
    fn schedule_recheck(&mut self) {
        if self.debounce == DebounceState::Inactive {
            self.schedule_check(Some(Duration::ZERO));
        }
    }

    /// Replaces the worker if the language changed, so that only one language's models are in memory.
    fn select_models(&mut self, selection: ModelSelection) {
        if selection.language == self.language {
            if self.language.is_none() {
                self.progress = CheckProgress::Finished(Coverage::default());
            }
            return;
        }
        let is_first_language = self.language.is_none();
        self.language = selection.language;
        self.commands.extend([SchedulerCommand::ClearAnnotations, SchedulerCommand::ClearSelectionRequests]);
        // The first language keeps a failure, or a tab that died while loading would die again at every reload.
        let keeps_status = is_first_language
            && matches!(
                self.optional_model,
                OptionalModelStatus::Failed(_) | OptionalModelStatus::Downloading { .. }
            );
        if !selection.is_optional_model_enabled {
            self.optional_model = OptionalModelStatus::Disabled;
        } else if !keeps_status {
            self.optional_model = OptionalModelStatus::Starting;
        }
        self.restart_count = 0;
        self.start_primary();
    }

    fn start_primary(&mut self) {
        let Some(language) = self.language else {
            self.progress = CheckProgress::Finished(Coverage::default());
            return;
        };
        self.abandon_workers(PrimaryState::Loading(None));
        if self.optional_model == OptionalModelStatus::Ready {
            self.optional_model = OptionalModelStatus::Starting;
        }
        self.primary_shard.next_step = Some(NextStep::Start);
        self.commands.push(SchedulerCommand::StartWorker(WorkerRole::Primary, language));
    }

    fn fail(&mut self, reason: Message) {
        self.abandon_workers(PrimaryState::Failed(reason));
        self.commands.push(SchedulerCommand::StopWorker(WorkerRole::Primary));
    }

    /// Stops the secondary worker and moves the primary one to `new_state`. An unanswered selection request is
    /// queued again.
    fn abandon_workers(&mut self, new_state: PrimaryState) {
        self.stop_secondary();
        self.next_assessment_step = None;
        if let PrimaryState::HandlingSelection(kind) = std::mem::replace(&mut self.primary, new_state) {
            self.queue_selection_request(kind);
        }
    }

    fn on_primary_status(&mut self, event: WorkerStatusEvent) {
        let is_loading = matches!(self.primary, PrimaryState::Loading(_));
        if self.try_handle_assessment_failure(&event) {
            return;
        }
        match event {
            WorkerStatusEvent::DetectorDownloading(progress) => {
                self.primary = PrimaryState::Loading(Some(progress))
            }
            WorkerStatusEvent::DetectorLoaded => {
                self.primary = PrimaryState::Idle;
                self.progress = CheckProgress::Unfinished(INITIAL_STEPS);
                self.commands.push(SchedulerCommand::SaveLastLanguage);
                // The check is sent first, so that loading the optional model does not delay the first findings.
                self.dispatch_next_request();
                self.load_optional_model();
            }
            WorkerStatusEvent::OptionalModelDownloading(progress) => {
                self.set_optional_model(OptionalModelStatus::Downloading { percent: progress.percent() })
            }
            WorkerStatusEvent::OptionalModelLoaded => self.set_optional_model(OptionalModelStatus::Ready),
            WorkerStatusEvent::OptionalModelFailed(reason) => {
                self.set_optional_model(OptionalModelStatus::Failed(reason))
            }
            WorkerStatusEvent::OptionalModelTimedOut => {
                self.restart_without_optional_model(message!("download-stopped"))
            }
            WorkerStatusEvent::Failed(reason) if is_loading => {
                self.fail(message!("checker-not-loaded", reason))
            }
            WorkerStatusEvent::Failed(reason) => self.fail(message!("check-failed", reason)),
            WorkerStatusEvent::TimedOut if is_loading => self.fail(message!("checker-stalled")),
            WorkerStatusEvent::TimedOut => self.restart_or_fail(message!("stopped-answering")),
            WorkerStatusEvent::Crashed(reason) if !is_loading && self.is_optional_model_suspect() => {
                self.restart_without_optional_model(reason)
            }
            WorkerStatusEvent::Crashed(reason) => self.restart_or_fail(reason),
        }
    }

    fn restart_or_fail(&mut self, reason: Message) {
        if self.restart_count < MAX_RESTART_COUNT {
            self.restart_count += 1;
            self.start_primary();
        } else {
            self.fail(message!("checker-keeps-stopping", reason));
        }
    }

    /// Returns whether a crash is attributed to the optional model. A single crash after it has loaded is not.
    fn is_optional_model_suspect(&self) -> bool {
        self.optional_model.is_loading()
            || self.optional_model == OptionalModelStatus::Ready && self.restart_count > 0
    }

    fn restart_without_optional_model(&mut self, reason: Message) {
        self.set_optional_model(OptionalModelStatus::Failed(reason));
        self.start_primary();
    }

    fn on_optional_model_toggled(&mut self, is_enabled: bool, selection: ModelSelection) {
        match (is_enabled, &self.optional_model) {
            (true, OptionalModelStatus::Disabled | OptionalModelStatus::Failed(_)) => {
                self.set_optional_model(OptionalModelStatus::Downloading { percent: 0 });
                self.select_models(selection);
                self.load_optional_model();
            }
            (true, _) | (false, OptionalModelStatus::Disabled) => (),
            (false, OptionalModelStatus::Failed(_)) => self.set_optional_model(OptionalModelStatus::Disabled),
            (false, _) => {
                self.set_optional_model(OptionalModelStatus::Disabled);
                // Only a new worker frees the model's memory.
                self.start_primary();
            }
        }
    }

    /// Loads the optional model if it is due. It waits for the detector, whose arrival calls this again.
    fn load_optional_model(&mut self) {
        if self.is_detector_loaded() && self.optional_model.is_loading() {
            self.commands.push(SchedulerCommand::LoadOptionalModel);
        }
    }

    fn is_detector_loaded(&self) -> bool {
        !matches!(self.primary, PrimaryState::NotStarted | PrimaryState::Loading(_) | PrimaryState::Failed(_))
    }

    fn set_optional_model(&mut self, status: OptionalModelStatus) {
        if status == self.optional_model {
            return;
        }
        let has_loaded = status == OptionalModelStatus::Ready;
        let affects_findings = has_loaded || status.is_used() != self.optional_model.is_used();
        if !status.is_loading() {
            self.commands.push(SchedulerCommand::ClearLoadingFlag);
        }
        self.optional_model = status;
        if has_loaded {
            self.commands.push(SchedulerCommand::RefreshTrace);
        }
        if affects_findings {
            self.schedule_recheck();
        }
    }

    fn queue_selection_request(&mut self, kind: SelectionRequestKind) {
        match kind {
            SelectionRequestKind::Trace => self.is_trace_queued = true,
            SelectionRequestKind::Rewrite => self.is_rewrite_queued = true,
        }
    }

    /// Dequeues the next selection request. A rewrite stays queued until its model is loaded.
    fn take_selection_request(&mut self) -> Option<SelectionRequestKind> {
        if std::mem::take(&mut self.is_trace_queued) {
            return Some(SelectionRequestKind::Trace);
        }
        let can_suggest = self.optional_model.can_suggest(self.language);
        (can_suggest && std::mem::take(&mut self.is_rewrite_queued)).then_some(SelectionRequestKind::Rewrite)
    }

    /// Gives the primary worker its next request if it is idle. A selection request has priority, since the learner
    /// is waiting for it.
    fn dispatch_next_request(&mut self) {
        if self.primary != PrimaryState::Idle {
            return;
        }
        if let Some(kind) = self.take_selection_request() {
            self.primary = PrimaryState::HandlingSelection(kind);
            self.commands.push(SchedulerCommand::SendSelectionRequest(kind));
            return;
        }
        match self.primary_shard.next_step.take() {
            Some(NextStep::Start) => self.start_check(),
            Some(NextStep::Continue) => {
                self.primary = PrimaryState::Checking { revision: self.revision };
                self.commands.push(SchedulerCommand::ContinueCheck(WorkerRole::Primary));
            }
            None => self.dispatch_assessment_request(),
        }
    }

    fn start_check(&mut self) {
        if self.text_length.exceeds_limit {
            self.commands.push(SchedulerCommand::ClearAnnotations);
            self.progress = CheckProgress::Finished(Coverage::default());
            return;
        }
        // After a restart the same input is checked again, perhaps with different shards.
        self.revision += 1;
        self.primary_shard.steps = INITIAL_STEPS;
        self.secondary_shard = ShardProgress::default();
        let shard = if self.prepare_secondary() {
            self.secondary_shard = ShardProgress { steps: INITIAL_STEPS, next_step: Some(NextStep::Start) };
            self.dispatch_secondary_request();
            Shard::First
        } else {
            Shard::All
        };
        self.primary = PrimaryState::Checking { revision: self.revision };
        self.commands.push(SchedulerCommand::StartCheck(WorkerRole::Primary, shard));
    }

    /// Starts or stops the secondary worker as the text requires. Returns whether it can take a shard at once.
    fn prepare_secondary(&mut self) -> bool {
        // With the optional model, two workers would need too much memory.
        let system = self.optional_model.select_system(self.language);
        let language = self.language.filter(|language| !system.needs_optional_model(*language));
        // The hysteresis keeps a text near the limit from starting and stopping a worker at every keystroke.
        let min_byte_count = match self.secondary {
            SecondaryState::NotStarted => MIN_SHARDED_TEXT_BYTES,
            _ => MIN_SHARDED_TEXT_BYTES / 2,
        };
        match (language.filter(|_| self.text_length.byte_count >= min_byte_count), self.secondary) {
            (None, _) => self.stop_secondary(),
            (Some(language), SecondaryState::NotStarted) => {
                self.secondary = SecondaryState::Loading;
                self.commands.push(SchedulerCommand::StartWorker(WorkerRole::Secondary, language));
            }
            (Some(_), _) => (),
        }
        self.is_secondary_loaded()
    }

    fn is_secondary_loaded(&self) -> bool {
        matches!(self.secondary, SecondaryState::Idle | SecondaryState::Checking { .. })
    }

    fn stop_secondary(&mut self) {
        self.secondary_shard.next_step = None;
        if !matches!(self.secondary, SecondaryState::NotStarted | SecondaryState::Disabled) {
            self.secondary = SecondaryState::NotStarted;
            self.commands.push(SchedulerCommand::StopWorker(WorkerRole::Secondary));
        }
    }

    /// Stops the secondary worker permanently. The primary worker takes over any shard that it had.
    fn disable_secondary(&mut self) {
        let was_loaded = self.is_secondary_loaded();
        self.stop_secondary();
        self.secondary = SecondaryState::Disabled;
        if was_loaded {
            self.schedule_recheck();
        }
    }

    fn on_secondary_status(&mut self, event: WorkerStatusEvent) {
        if matches!(event, WorkerStatusEvent::DetectorLoaded) {
            self.secondary = SecondaryState::Idle;
            self.schedule_recheck();
        } else {
            self.disable_secondary();
        }
    }

    fn dispatch_secondary_request(&mut self) {
        let is_idle = self.secondary == SecondaryState::Idle;
        if let Some(step) = self.secondary_shard.next_step.take_if(|_| is_idle) {
            self.secondary = SecondaryState::Checking { revision: self.revision };
            self.commands.push(match step {
                NextStep::Start => SchedulerCommand::StartCheck(WorkerRole::Secondary, Shard::Second),
                NextStep::Continue => SchedulerCommand::ContinueCheck(WorkerRole::Secondary),
            });
        }
    }

    fn on_primary_slice(&mut self, slice: CheckSlice) {
        let PrimaryState::Checking { revision } = self.primary else { return };
        self.primary = PrimaryState::Idle;
        // An unfinished job without passages waits for the optional model, whose arrival starts a new check.
        if revision == self.revision && !slice.steps.is_complete() && !slice.passages.is_empty() {
            self.primary_shard.next_step.get_or_insert(NextStep::Continue);
        }
        // The worker runs its next slice while the page applies this one.
        self.dispatch_next_request();
        if revision == self.revision {
            self.primary_shard.steps = slice.steps;
            self.apply_slice(slice);
        }
    }

    fn on_secondary_slice(&mut self, slice: CheckSlice) {
        let SecondaryState::Checking { revision } = self.secondary else { return };
        self.secondary = SecondaryState::Idle;
        if revision == self.revision && !slice.steps.is_complete() {
            self.secondary_shard.next_step.get_or_insert(NextStep::Continue);
        }
        self.dispatch_secondary_request();
        if revision == self.revision {
            self.secondary_shard.steps = slice.steps;
            self.apply_slice(slice);
        }
    }

    fn apply_slice(&mut self, slice: CheckSlice) {
        let steps = StepCount {
            completed: self.primary_shard.steps.completed + self.secondary_shard.steps.completed,
            total: self.primary_shard.steps.total + self.secondary_shard.steps.total,
        };
        if steps.total == 0 {
            self.commands.push(SchedulerCommand::ClearAnnotations);
        }
        self.commands.push(SchedulerCommand::ApplyFindings(slice.passages));
        if steps.is_complete() {
            self.restart_count = 0;
            self.progress = CheckProgress::Finished(slice.coverage);
            self.commands.push(SchedulerCommand::NotifyCheckFinished);
            self.queue_assessment();
        } else {
            self.progress = CheckProgress::Unfinished(steps);
        }
    }
}
