//! The pending "Fix this" and "How this was found" requests, and their results. Any edit discards them.

use std::ops::Range;

use leptos::prelude::*;
use margin_types::protocol::RequestId;
use margin_types::suggestions::{RewriteResult, Trace};

use crate::annotated_text::AnnotationId;

/// A request about the byte range `span` of the text.
#[derive(Clone)]
pub struct PendingRequest<T> {
    pub span: Range<usize>,
    /// The note that shows the result, or `None` if it is shown separately.
    pub annotation_id: Option<AnnotationId>,
    /// `None` until the worker has responded.
    pub result: Option<T>,
    /// `None` until it is sent.
    request_id: Option<RequestId>,
}

/// Holds the latest request of one kind.
pub struct RequestSlot<T>(RwSignal<Option<PendingRequest<T>>>);

impl<T> Clone for RequestSlot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for RequestSlot<T> {}

impl<T: Send + Sync + 'static> Default for RequestSlot<T> {
    fn default() -> Self {
        Self(RwSignal::new(None))
    }
}

impl<T: Send + Sync + 'static> RequestSlot<T> {
    /// Reads the request if there is one, and subscribes to the slot.
    pub fn with_request<U>(self, read: impl FnOnce(&PendingRequest<T>) -> U) -> Option<U> {
        self.0.read().as_ref().map(read)
    }

    pub fn is_occupied(self) -> bool {
        self.0.read().is_some()
    }

    pub fn clear(self) {
        self.0.set(None);
    }

    pub(super) fn replace_request(self, span: Range<usize>, annotation_id: Option<AnnotationId>) {
        self.0.set(Some(PendingRequest { span, annotation_id, result: None, request_id: None }));
    }

    /// Sends the request with `send`, if there is one without a result. Returns whether there was.
    pub(super) fn send_if_pending(self, send: impl FnOnce(Range<usize>) -> Option<RequestId>) -> bool {
        let mut slot = self.0.write_untracked();
        let Some(request) = slot.as_mut().filter(|request| request.result.is_none()) else { return false };
        request.request_id = send(request.span.clone());
        request.request_id.is_some()
    }

    /// Stores the result of `request_id`. Returns false if that request was discarded or replaced.
    pub(super) fn set_result(self, request_id: RequestId, result: T) -> bool {
        let mut slot = self.0.write();
        let Some(request) = slot.as_mut().filter(|request| request.request_id == Some(request_id)) else {
            return false;
        };
        request.result = Some(result);
        true
    }
}

#[derive(Clone, Copy, Default)]
pub struct SelectionRequests {
    pub rewrite: RequestSlot<RewriteResult>,
    /// The result is `None` for a sentence that is not checked.
    pub trace: RequestSlot<Option<Trace>>,
}

impl SelectionRequests {
    pub(super) fn clear(self) {
        self.rewrite.clear();
        self.trace.clear();
    }
}
