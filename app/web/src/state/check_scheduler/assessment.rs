//! Schedules the assessment that follows each check. It has the lowest priority, and its failure never fails a check.

use margin_types::message;

use super::{AssessmentResult, CheckProgress, CheckScheduler, NextStep, PrimaryState, SchedulerCommand};
use crate::workers::pool::WorkerStatusEvent;

impl CheckScheduler {
    /// Returns whether an assessment of the current input is queued or running.
    pub fn is_assessing(&self) -> bool {
        self.next_assessment_step.is_some()
            || self.primary == PrimaryState::Assessing { revision: self.revision }
    }

    /// Queues an assessment in place of any running one. It does nothing unless the text is checked, since each check
    /// ends with this call.
    pub(super) fn queue_assessment(&mut self) {
        let is_checked =
            matches!(self.progress, CheckProgress::Finished(_)) && !self.text_length.exceeds_limit;
        if !is_checked || !self.is_detector_loaded() {
            return;
        }
        match &self.assessment_crash {
            Some(reason) => self.commands.push(SchedulerCommand::ApplyAssessment(Err(reason.clone()))),
            None => self.next_assessment_step = Some(NextStep::Start),
        }
    }

    /// Gives the idle primary worker the next step of the assessment, if there is one.
    pub(super) fn dispatch_assessment_request(&mut self) {
        if let Some(step) = self.next_assessment_step.take() {
            self.primary = PrimaryState::Assessing { revision: self.revision };
            self.commands.push(match step {
                NextStep::Start => SchedulerCommand::StartAssessment,
                NextStep::Continue => SchedulerCommand::ContinueAssessment,
            });
        }
    }

    /// `result` is `None` if the job needs another slice.
    pub(super) fn on_assessment_slice(&mut self, result: Option<AssessmentResult>) {
        let PrimaryState::Assessing { revision } = self.primary else { return };
        self.primary = PrimaryState::Idle;
        let is_outdated = revision != self.revision || self.next_assessment_step.is_some();
        match result {
            _ if is_outdated => (),
            Some(result) => self.commands.push(SchedulerCommand::ApplyAssessment(result)),
            None => self.next_assessment_step = Some(NextStep::Continue),
        }
    }

    /// Handles `event` if it is the failure of a running assessment, and returns whether it was. A worker that the
    /// assessment stopped is replaced, which does not count towards `MAX_RESTART_COUNT`.
    pub(super) fn try_handle_assessment_failure(&mut self, event: &WorkerStatusEvent) -> bool {
        if !matches!(self.primary, PrimaryState::Assessing { .. }) {
            return false;
        }
        let crash_reason = match event {
            WorkerStatusEvent::Failed(reason) => {
                self.on_assessment_slice(Some(Err(reason.clone())));
                return true;
            }
            WorkerStatusEvent::TimedOut => message!("stopped-answering"),
            WorkerStatusEvent::Crashed(reason) if !self.optional_model.is_loading() => reason.clone(),
            _ => return false,
        };
        self.assessment_crash = Some(crash_reason);
        self.start_primary();
        true
    }
}
