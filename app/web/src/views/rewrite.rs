//! The "Fix this" button, and the rewrites that it produces.

use leptos::prelude::*;
use margin_types::edit::TextEdit;
use margin_types::message;
use margin_types::suggestions::RewriteResult;

use super::note::ReplacementButtons;
use super::optional_model::OptionalModelOffer;
use crate::i18n::localize_reactive;
use crate::note_text::format_snippet;
use crate::state::{
    CheckController, EditorState, NotesController, SelectionController, SelectionRequests, SessionController,
};
use crate::undo_history::EditOrigin;

/// The button that requests rewrites of the selection, and the card that shows them.
#[component]
pub fn SelectionRewrite() -> impl IntoView {
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    let checking: CheckController = expect_context();
    let notes: NotesController = expect_context();
    let selection: SelectionController = expect_context();
    let requests: SelectionRequests = expect_context();
    let requested_span = Memo::new(move |_| {
        requests
            .rewrite
            .with_request(|request| request.annotation_id.is_none().then(|| request.span.clone()))?
    });
    let render_card = move || {
        let span = requested_span.get()?;
        let original = format_snippet(editor.annotated_text.read_untracked().text().get(span.clone())?);
        Some(view! {
            <section class="note open asked" aria-label=t!("your-question")>
                <p class="heading">
                    <span class="typed" translate="no" lang=move || checking.get_language_tag()>{original}</span>
                    <span class="kind">{t!("you-asked")}</span>
                </p>
                <div class="body">
                    <RewriteSuggestions />
                    <div class="actions">
                        <button class="quiet" on:click=move |_| notes.return_to_text()>{t!("close")}</button>
                        <button class="quiet" on:click=move |_| selection.trace_span(span.clone())>{t!("how-found")}</button>
                    </div>
                </div>
            </section>
        })
    };
    let is_ready = move || selection.has_selection.get() && requested_span.read().is_none();
    view! {
        <p class="ask" hidden=move || session.is_hints_only() class:ready=is_ready>
            <small>{t!("select-to-ask")}</small>
            // The focus stays in the essay, so that the selection stays visible.
            <button disabled=move || !selection.has_selection.get() title="Alt+Enter" on:mousedown=|event| event.prevent_default()
                on:click=move |_| selection.rewrite_selection()>{t!("fix-this")}</button>
        </p>
        {render_card}
    }
}

/// The result of the pending rewrite request, or what it is waiting for.
#[component]
pub fn RewriteSuggestions(#[prop(optional)] is_uncertain: bool) -> impl IntoView {
    let checking: CheckController = expect_context();
    let notes: NotesController = expect_context();
    let requests: SelectionRequests = expect_context();
    let result = Memo::new(move |_| requests.rewrite.with_request(|request| request.result.clone())?);
    let can_suggest = Memo::new(move |_| checking.can_suggest());
    let render_result = move |result: RewriteResult| {
        let mut explanation = result.message();
        let mut buttons = None;
        if let RewriteResult::Rewrites(finding) = result {
            let span = finding.span.clone();
            let on_accept = Callback::new(move |replacement: String| {
                notes.apply_correction(TextEdit::new(span.clone(), replacement), EditOrigin::Suggestion);
            });
            buttons = Some(
                view! { <ReplacementButtons on_accept finding=*finding is_uncertain described_by="suggestion" /> },
            );
            if is_uncertain {
                explanation = message!("suggestion-unsure");
            }
        }
        view! { <p id="suggestion" translate="no">{localize_reactive(explanation)}</p> {buttons} }
    };
    move || match result.get() {
        None if !can_suggest.get() => {
            view! { <OptionalModelOffer purpose=message!("offer-to-suggest") /> }.into_any()
        }
        None => view! { <p class="waiting">{t!("looking")}</p> }.into_any(),
        Some(result) => render_result(result).into_any(),
    }
}
