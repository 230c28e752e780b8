//! The SCORM 1.2 integration: saves the essay in the course, and reports completion.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::assignment::Assignment;
use margin_types::message;
use margin_types::statistics::count_words;
use web_sys::{Event, PageTransitionEvent};

use super::scorm::{SaveError, ScormSession};
use crate::host::{self, add_event_listener};
use crate::i18n::localize;
use crate::state::{EditorState, LibraryController, Notifications, SessionController};

/// The interval between saves. Each is a request to the course site.
const COMMIT_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum CompletionState {
    Unfinished,
    Sending,
    /// The learner has finished, but the course is not known to have recorded it.
    Unconfirmed,
    Recorded,
}

/// The assumed state of the course's copy of the essay.
#[derive(Default)]
struct CourseCopy {
    text: String,
    /// The local essay that `text` came from. Clearing all data opens a different one.
    essay_id: String,
    /// The last text that was too long, so that it is not compressed again at every interval.
    rejected_text: String,
    /// Whether this session has sent the essay, and the completion. A send can fail silently, so it is repeated.
    has_sent_essay: bool,
    has_sent_completion: bool,
}

#[derive(Clone, Copy)]
pub struct CourseController {
    session: SessionController,
    /// `None` if no course site contains the page, or after the lesson is closed.
    scorm: StoredValue<Option<ScormSession>, LocalStorage>,
    copy: StoredValue<CourseCopy>,
    is_connected: RwSignal<bool>,
    completion: RwSignal<CompletionState>,
    save_error: RwSignal<Option<SaveError>>,
}

impl CourseController {
    /// Opens the learner's essay, merged with the course's copy, and starts saving it periodically.
    pub fn start(scorm: Option<ScormSession>, assignment: Option<Assignment>) -> Self {
        let session: SessionController = expect_context();
        let course_essay = scorm.as_ref().and_then(ScormSession::load_essay);
        expect_context::<LibraryController>().switch_essay(|session| {
            let learner_key = scorm.as_ref().map(ScormSession::get_learner_key).unwrap_or_default();
            session.resume(assignment, Some(learner_key));
            if let Some(essay) = &course_essay {
                session.merge_course_copy(essay.time, &essay.text);
            }
        });
        let open_essay = session.get_open_essay();
        if course_essay.as_ref().is_some_and(|essay| essay.is_truncated && essay.text == open_essay.text) {
            expect_context::<Notifications>().show_notice(message!("course-truncated"));
        }
        let is_complete = scorm.as_ref().is_some_and(ScormSession::is_complete);
        let text = course_essay.map(|essay| essay.text).unwrap_or_default();
        let course = Self {
            session,
            copy: StoredValue::new(CourseCopy { text, essay_id: open_essay.id, ..CourseCopy::default() }),
            is_connected: RwSignal::new(scorm.is_some()),
            completion: RwSignal::new(if is_complete {
                CompletionState::Recorded
            } else {
                CompletionState::Unfinished
            }),
            save_error: RwSignal::new(None),
            scorm: StoredValue::new_local(scorm),
        };
        course.add_listeners();
        course
    }

    fn add_listeners(self) {
        set_interval(
            move || {
                self.save_essay(false);
                if self.completion.get_untracked() == CompletionState::Unconfirmed {
                    self.report_completion();
                }
            },
            COMMIT_INTERVAL,
        );
        add_event_listener(&window(), "online", move |_: Event| self.resend_state());
        // Course sites close their API while the window unloads, and differ in the event on which they do.
        add_event_listener(&window(), "beforeunload", move |_: Event| self.resend_state());
        add_event_listener(&window(), "pagehide", move |event: PageTransitionEvent| {
            self.resend_state();
            // A page in the back-forward cache may be restored, and a finished session cannot be started again.
            let closing_session = self.scorm.write_value().take_if(|_| !event.persisted());
            if let Some(scorm) = closing_session {
                scorm.finish();
            }
        });
        add_event_listener(&window(), "pageshow", move |event: PageTransitionEvent| {
            if event.persisted() && self.scorm.write_value().take_if(|scorm| !scorm.reconnect()).is_some() {
                self.is_connected.set(false);
            }
        });
    }

    /// Returns whether the course has the text that is in the editor.
    pub fn has_open_text(self) -> bool {
        self.save_error.get_untracked().is_none()
            && self.copy.read_value().text == self.session.get_open_essay().text
    }

    /// Runs `operation` on the SCORM session. Returns `None` without one, and while offline, when Moodle would
    /// falsely report success.
    fn with_scorm<T>(self, operation: impl FnOnce(&mut ScormSession) -> T) -> Option<T> {
        self.scorm.write_value().as_mut().filter(|_| window().navigator().on_line()).map(operation)
    }

    fn resend_state(self) {
        let has_sent_essay = self.copy.read_value().has_sent_essay;
        let has_sent_completion = self.copy.read_value().has_sent_completion;
        self.save_essay(has_sent_essay);
        if has_sent_completion || self.completion.get_untracked() == CompletionState::Unconfirmed {
            self.with_scorm(ScormSession::send_completion);
        } else {
            self.with_scorm(|scorm| scorm.commit());
        }
    }

    /// Saves the open essay in the course if it changed, or if `is_forced`. An empty text is never saved.
    fn save_essay(self, is_forced: bool) {
        let open_essay = self.session.get_open_essay();
        let is_unchanged = self.copy.with_value(|copy| match self.save_error.get_untracked() {
            None => copy.text == open_essay.text && !is_forced,
            Some(error) => error == SaveError::TooLong && copy.rejected_text == open_essay.text,
        });
        if is_unchanged || open_essay.text.trim().is_empty() {
            return;
        }
        if self.copy.read_value().essay_id != open_essay.id {
            let course_text = self.copy.read_value().text.clone();
            self.session.update_session(|session| session.preserve_text(&course_text, None));
        }
        let result = self
            .with_scorm(|scorm| scorm.save_essay(&open_essay.text))
            .unwrap_or(Err(SaveError::Unreachable));
        self.copy.update_value(|copy| {
            copy.essay_id = open_essay.id;
            copy.has_sent_essay = true;
            match result {
                Ok(()) => copy.text = open_essay.text,
                Err(SaveError::TooLong) => copy.rejected_text = open_essay.text,
                Err(_) => (),
            }
        });
        self.save_error.set(result.err());
    }

    fn report_completion(self) {
        if self.completion.get_untracked() == CompletionState::Unfinished {
            self.completion.set(CompletionState::Sending);
        }
        spawn_local(async move {
            // `navigator.onLine` is also true on a network without internet access.
            let is_reachable = host::is_site_reachable().await.is_ok_and(|result| result.is_truthy());
            self.save_essay(false);
            let is_recorded = is_reachable && self.with_scorm(ScormSession::send_completion) == Some(true);
            self.copy.write_value().has_sent_completion |= is_recorded;
            self.completion.set(if is_recorded {
                CompletionState::Recorded
            } else {
                CompletionState::Unconfirmed
            });
        });
    }
}

/// The button that reports completion, and the state of the connection to the course.
#[component]
pub fn CourseCompletion(course: CourseController) -> impl IntoView {
    let editor: EditorState = expect_context();
    let is_length_valid = Memo::new(move |_| {
        course
            .session
            .assignment
            .get()
            .unwrap_or_default()
            .allows_word_count(count_words(editor.annotated_text.read().text()))
    });
    let describe_completion = move || match course.completion.get() {
        CompletionState::Recorded => Some(localize(&message!("course-complete"))),
        CompletionState::Unconfirmed => Some(localize(&message!("course-unreached"))),
        CompletionState::Unfinished if !is_length_valid.get() => {
            Some(localize(&message!("course-needs-length")))
        }
        _ => None,
    };
    let can_finish = move || {
        let is_reportable =
            matches!(course.completion.get(), CompletionState::Unfinished | CompletionState::Unconfirmed);
        is_reportable && is_length_valid.get() && course.is_connected.get()
    };
    let render_error = move || {
        let message = match course.save_error.get() {
            _ if !course.is_connected.get() => message!("course-disconnected"),
            Some(SaveError::TooLong) => message!("course-too-long"),
            Some(SaveError::Unreachable) => message!("course-not-saved"),
            Some(SaveError::UnknownFormat) => message!("course-from-later"),
            None => return None,
        };
        Some(view! { <p class="notice">{localize(&message)}</p> })
    };
    view! {
        <p class="completion">
            <button class="primary" disabled=move || !can_finish() on:click=move |_| course.report_completion()>{t!("course-finish")}</button>
            <span role="status">{describe_completion}</span>
        </p>
        <div role="status">{render_error}</div>
    }
}
