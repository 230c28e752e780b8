//! Verifies a learner's answer to an exercise on a checker worker.

use std::ops::Range;

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use leptos::prelude::*;
use margin_types::protocol::checker::{CheckerRequest, CheckerResponse, SelectionRequest};
use margin_types::suggestions::{AnswerVerdict, Verification};
use margin_types::{Language, Message, Settings, System, message};

use super::{CheckController, OptionalModelStatus, PreferencesController};
use crate::practice::Card;
use crate::storage::Mistake;
use crate::workers::pool::{HandleEvent, WorkerHandle, WorkerRole, WorkerStatusEvent};

/// A text with one error to correct, in the byte range `span`.
#[derive(Clone, PartialEq)]
pub struct Exercise {
    pub text: String,
    pub span: Range<usize>,
    pub language: Language,
}

impl From<&Mistake> for Exercise {
    fn from(mistake: &Mistake) -> Self {
        let sentence = mistake.to_marked_sentence();
        Self { text: sentence.to_incorrect_text(), span: sentence.error_span(), language: mistake.language }
    }
}

#[derive(Clone, Copy)]
pub struct AnswerVerifier {
    checking: CheckController,
    preferences: PreferencesController,
}

impl AnswerVerifier {
    pub(super) fn new() -> Self {
        Self { checking: expect_context(), preferences: expect_context() }
    }

    /// Verifies `answer` on the open essay's worker, or on a new one if `exercise` is in another language.
    pub fn verify_answer(
        self,
        exercise: Exercise,
        answer: String,
    ) -> impl Future<Output = Result<Verification, Message>> {
        let Exercise { text, span, language } = exercise;
        let settings = self.build_settings(language);
        let request = CheckerRequest::Verify { selection: SelectionRequest { text, span, settings }, answer };
        async move {
            match send_request(language, request).await? {
                CheckerResponse::Verified(verification) => Ok(verification),
                _ => Err(message!("stopped-answering")),
            }
        }
    }

    /// Verifies `answer` to a practice card. The card's own corrections are correct whatever the checker reports.
    /// Any other answer is at best `Unsure` if the checker does not find the card's error, since the absence of a
    /// finding then shows nothing.
    pub fn grade_answer(
        self,
        card: Card,
        answer: String,
    ) -> impl Future<Output = Result<Verification, Message>> {
        let exercise = Exercise::from(&card.mistake);
        let language = exercise.language;
        let check_request = CheckerRequest::CheckOnce {
            text: exercise.text.clone(),
            settings: self.build_settings(language),
        };
        let verification = self.verify_answer(exercise, answer.clone());
        async move {
            if let Some(edit) = card.match_correction(&answer) {
                return Ok(Verification { verdict: AnswerVerdict::Correct, edit });
            }
            let Verification { verdict, edit } = verification.await?;
            let verdict = match card.get_known_verdict(&edit) {
                Some(known_verdict) => known_verdict,
                None if verdict != AnswerVerdict::Correct => verdict,
                None => match send_request(language, check_request).await? {
                    CheckerResponse::CheckedOnce(result) if card.is_error_found(&result.findings) => verdict,
                    _ => AnswerVerdict::Unsure,
                },
            };
            Ok(Verification { verdict, edit })
        }
    }

    /// Loads the checker of `language`, and keeps it loaded until the current component is disposed. A failure is
    /// reported when an answer is verified.
    pub fn retain_checker(self, language: Language) {
        StoredValue::new_local(WorkerHandle::acquire(language, WorkerRole::Primary, drop));
    }

    fn build_settings(self, language: Language) -> Settings {
        let has_optional_model = self.checking.language.get_untracked() == Some(language)
            && *self.checking.optional_model.read_untracked() == OptionalModelStatus::Ready;
        let can_combine = has_optional_model || !System::Combiner.needs_optional_model(language);
        let system = if can_combine { System::Combiner } else { System::Detector };
        Settings { language: Some(language), ..self.preferences.current.read_untracked().to_settings(system) }
    }
}

/// Sends `request` to the checker of `language` once that is loaded, and returns its response.
async fn send_request(language: Language, request: CheckerRequest) -> Result<CheckerResponse, Message> {
    let (sender, mut events) = unbounded();
    let worker = WorkerHandle::acquire(language, WorkerRole::Primary, move |event| {
        drop(sender.unbounded_send(event))
    })?;
    let mut unsent_request = Some(request);
    while let Some(event) = events.next().await {
        match event {
            HandleEvent::Status(WorkerStatusEvent::DetectorLoaded) => {
                if let Some(request) = unsent_request.take() {
                    worker.send_request(request);
                }
            }
            HandleEvent::Response { response, .. } => return Ok(response),
            HandleEvent::Status(WorkerStatusEvent::Failed(reason) | WorkerStatusEvent::Crashed(reason)) => {
                return Err(reason);
            }
            HandleEvent::Status(WorkerStatusEvent::TimedOut) => break,
            _ => (),
        }
    }
    Err(message!("stopped-answering"))
}
