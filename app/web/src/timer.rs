//! A timeout that is cancelled when dropped.

use std::time::Duration;

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};

#[must_use = "dropping a Timer cancels it"]
pub struct Timer(Option<TimeoutHandle>);

impl Timer {
    /// Calls `callback` after `delay`, unless the timer is dropped first.
    pub fn start(delay: Duration, callback: impl FnOnce() + 'static) -> Self {
        Self(set_timeout_with_handle(callback, delay).ok())
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        if let Some(handle) = &self.0 {
            handle.clear();
        }
    }
}
