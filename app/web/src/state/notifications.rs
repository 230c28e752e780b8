//! Messages to the learner about the outcome of an action.

use leptos::prelude::*;
use margin_types::Message;

#[derive(Clone, Copy, Default)]
pub struct Notifications {
    /// The outcome of the last action, shown until it is closed.
    pub notice: RwSignal<Option<Message>>,
    /// The verdict on the answer that was just applied, shown until the next action.
    pub confirmation: RwSignal<Option<Message>>,
    /// The content of the live region for screen readers.
    pub announcement: RwSignal<Option<Message>>,
}

impl Notifications {
    pub fn show_notice(self, message: Message) {
        self.notice.set(Some(message));
    }

    pub fn announce_message(self, message: Message) {
        self.announcement.set(Some(message));
    }
}
