//! A session with the SCORM 1.2 API of a learning management system (LMS).
//!
//! Moodle's API marks a value as sent before it sends it, resends only values that changed, and can return "true"
//! when the request failed. Therefore every value that this module sends differs from the previous one.

use js_sys::{Array, Function, Reflect};
use margin_types::course::remove_package_revision;
use wasm_bindgen::prelude::*;

use super::suspend_data;
use crate::host;

const LESSON_STATUS: &str = "cmi.core.lesson_status";
const SUSPEND_DATA: &str = "cmi.suspend_data";
/// Two representations of a full score, sent alternately. Moodle grades a completed attempt that has no score as
/// 0.
const FULL_SCORES: [&str; 2] = ["100", "100.0"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SaveError {
    /// The encoded essay exceeds the LMS's limit for `cmi.suspend_data`.
    TooLong,
    Unreachable,
    /// The LMS holds a value from a later release, which must not be overwritten.
    UnknownFormat,
}

pub struct ScormSession {
    api: JsValue,
    student_id: String,
    start_time: u64,
    /// The timestamp in the last `cmi.suspend_data` value that was set.
    last_data_time: u64,
    completion_send_count: usize,
}

impl ScormSession {
    /// Starts a session. Returns `None` if the page is not inside an LMS, or the LMS provides no student id.
    pub fn connect() -> Option<Self> {
        let mut session = Self {
            api: host::find_scorm_api(),
            student_id: String::new(),
            start_time: host::get_current_time(),
            last_data_time: 0,
            completion_send_count: 0,
        };
        // `LMSInitialize` fails if the frame was reloaded during the session, so its result is ignored.
        session.try_call_api("LMSInitialize", &[""]);
        session.student_id = Some(session.get_value("cmi.core.student_id")).filter(|id| !id.is_empty())?;
        session.set_value("cmi.core.exit", "suspend");
        if !session.is_complete() {
            session.set_value(LESSON_STATUS, "incomplete");
        } else if session.get_value("cmi.core.score.raw").is_empty() {
            session.set_score();
        }
        session.commit();
        Some(session)
    }

    /// Resumes the session after a restore from the back-forward cache, since the LMS may have ended it. Returns
    /// whether it is active for the same student.
    pub fn reconnect(&self) -> bool {
        if !self.set_value("cmi.core.exit", "suspend") {
            self.try_call_api("LMSInitialize", &[""]);
        }
        self.get_value("cmi.core.student_id") == self.student_id && self.set_value("cmi.core.exit", "suspend")
    }

    /// Returns a key that identifies the learner and the lesson. Learners share computers, and lessons share an
    /// origin's storage.
    pub fn get_learner_key(&self) -> String {
        format!("{} {}", self.student_id, remove_package_revision(&host::get_site_url()))
    }

    pub fn is_complete(&self) -> bool {
        matches!(self.get_value(LESSON_STATUS).as_str(), "completed" | "passed")
    }

    pub fn load_essay(&self) -> Option<suspend_data::SuspendedEssay> {
        suspend_data::decode(&self.get_value(SUSPEND_DATA))
    }

    /// Saves `text` in `cmi.suspend_data`. SCORM 1.2 guarantees 4,096 characters and many LMSs accept more, so
    /// the value is written and read back. If it does not fit, the previous value is restored.
    pub fn save_essay(&mut self, text: &str) -> Result<(), SaveError> {
        let previous_data = self.get_value(SUSPEND_DATA);
        if !previous_data.trim().is_empty() && suspend_data::decode(&previous_data).is_none() {
            return Err(SaveError::UnknownFormat);
        }
        self.last_data_time = host::get_current_time().max(self.last_data_time + 1);
        let data = suspend_data::encode(self.last_data_time, text);
        if !self.set_value(SUSPEND_DATA, &data) || self.get_value(SUSPEND_DATA) != data {
            let is_connected = self.set_value(SUSPEND_DATA, &previous_data);
            return Err(if is_connected { SaveError::TooLong } else { SaveError::Unreachable });
        }
        self.commit().then_some(()).ok_or(SaveError::Unreachable)
    }

    /// Reports the lesson as completed with a full score. Returns whether the LMS accepted it.
    pub fn send_completion(&mut self) -> bool {
        // "completed" is resent only after a different value. "passed" is used because it cannot lower the
        // status.
        if self.completion_send_count > 0 && self.set_value(LESSON_STATUS, "passed") {
            self.set_score();
            self.commit();
        }
        self.completion_send_count += 1;
        self.set_score();
        self.set_value(LESSON_STATUS, "completed") && self.commit()
    }

    fn set_score(&self) {
        let score = FULL_SCORES[self.completion_send_count % FULL_SCORES.len()];
        self.set_value("cmi.core.score.min", "0");
        self.set_value("cmi.core.score.max", score);
        self.set_value("cmi.core.score.raw", score);
    }

    /// Sends the session time and all values set so far. Returns whether the LMS reported success.
    pub fn commit(&self) -> bool {
        self.set_value(
            "cmi.core.session_time",
            &format_timespan(host::get_current_time().saturating_sub(self.start_time)),
        );
        self.try_call_api("LMSCommit", &[""])
    }

    pub fn finish(self) {
        self.try_call_api("LMSFinish", &[""]);
    }

    fn call_api(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let function: Function = Reflect::get(&self.api, &method.into()).ok()?.unchecked_into();
        let result = function
            .apply(&self.api, &arguments.iter().copied().map(JsValue::from).collect::<Array>())
            .ok()?;
        // Some LMSs return a boolean or a number instead of a string.
        result
            .as_string()
            .or(result.as_bool().map(|flag| flag.to_string()))
            .or(result.as_f64().map(|number| number.to_string()))
    }

    /// Calls `method`, and returns whether its result is "true".
    fn try_call_api(&self, method: &str, arguments: &[&str]) -> bool {
        self.call_api(method, arguments).as_deref() == Some("true")
    }

    fn get_value(&self, element: &str) -> String {
        self.call_api("LMSGetValue", &[element]).unwrap_or_default()
    }

    fn set_value(&self, element: &str, value: &str) -> bool {
        self.try_call_api("LMSSetValue", &[element, value])
    }
}

/// Formats `milliseconds` as a SCORM 1.2 CMITimespan, `HHHH:MM:SS.SS`.
fn format_timespan(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    let hours = (seconds / 3600).min(9999);
    format!("{hours:04}:{:02}:{:02}.{:02}", seconds / 60 % 60, seconds % 60, milliseconds % 1000 / 10)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_duration_is_formatted_as_a_cmi_timespan() {
        assert_eq!([0, 3_725_450].map(super::format_timespan), ["0000:00:00.00", "0001:02:05.45"]);
    }
}
