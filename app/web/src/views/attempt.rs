//! The input in which the learner types a correction, and the verifier's verdict on it.

use futures::future::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use margin_types::edit::TextEdit;
use margin_types::suggestions::{AnswerVerdict, Verification};
use margin_types::{Message, message};

use super::shortcuts::is_composition_key;
use crate::i18n::localize;
use crate::practice::Card;
use crate::state::{AnswerVerifier, Exercise};

#[derive(Clone, PartialEq)]
enum AttemptState {
    Unsubmitted,
    Verifying,
    Verified(Verification),
    Failed(Message),
}

/// An answer input with its verdict. It is not a `<form>`, since a sandboxed frame cannot submit one.
#[component]
pub fn Attempt(
    /// The error in its current context, or `None` once it is gone.
    #[prop(into)]
    exercise: Signal<Option<Exercise>>,
    on_verdict: Callback<Verification>,
    /// The id of the element that holds the hint.
    described_by: &'static str,
    /// The practice card that `exercise` comes from. It has the known corrections, and its input takes the focus.
    #[prop(optional)]
    card: Option<Card>,
    /// Applies an answer whose verdict is `Unsure`. If it is absent, that option is not offered.
    #[prop(optional)]
    on_use_anyway: Option<Callback<TextEdit>>,
    /// Whether the verdict may point the learner to "Show answer".
    #[prop(default = true)]
    can_reveal: bool,
) -> impl IntoView {
    let verifier: AnswerVerifier = expect_context();
    let Exercise { text: context, span, language } = exercise.get_untracked()?;
    let help = if span.is_empty() { t!("attempt-help-missing") } else { t!("attempt-help") };
    let help_id = format!("{described_by}-help");
    let description_ids = format!("{described_by} {help_id}");
    let answer = RwSignal::new(context[span].to_string());
    let input = NodeRef::<html::Input>::new();
    if card.is_some() {
        input.on_load(|input| drop(input.focus()));
    }
    let card = StoredValue::new(card);
    let state = RwSignal::new(AttemptState::Unsubmitted);
    let failed_attempt_count = RwSignal::new(0);
    let submit_answer = move || {
        let Some(submitted) =
            exercise.get_untracked().filter(|_| state.get_untracked() != AttemptState::Verifying)
        else {
            return;
        };
        state.set(AttemptState::Verifying);
        let verification = match card.get_value() {
            Some(card) => Either::Left(verifier.grade_answer(card, answer.get_untracked())),
            None => Either::Right(verifier.verify_answer(submitted.clone(), answer.get_untracked())),
        };
        spawn_local(async move {
            let result = verification.await;
            // The note may have closed, or the text may have changed, in the meantime.
            let Some(current) = exercise.try_get_untracked().flatten().filter(|_| !state.is_disposed())
            else {
                return;
            };
            match result {
                _ if current.text != submitted.text => state.set(AttemptState::Unsubmitted),
                Ok(verification) => {
                    *failed_attempt_count.write() +=
                        usize::from(verification.verdict != AnswerVerdict::Correct);
                    state.set(AttemptState::Verified(verification.clone()));
                    on_verdict.run(verification);
                }
                Err(reason) => state.set(AttemptState::Failed(reason)),
            }
        });
    };
    // A verdict applies only to the answer and the text that were verified.
    Effect::watch(
        move || (answer.track(), exercise.track()),
        move |_, _, _| {
            if state.get_untracked() != AttemptState::Verifying {
                state.set(AttemptState::Unsubmitted);
            }
        },
        false,
    );
    let on_key_down = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !is_composition_key(&event) {
            event.prevent_default();
            submit_answer();
        }
    };
    let describe_verdict = move || {
        let verdict = match state.get() {
            AttemptState::Unsubmitted => return None,
            AttemptState::Verifying => return Some(localize(&message!("checking"))),
            AttemptState::Failed(reason) => return Some(localize(&message!("attempt-failed", reason))),
            AttemptState::Verified(verification) => verification.verdict,
        };
        Some(localize(&match verdict {
            AnswerVerdict::Correct => message!("attempt-right"),
            AnswerVerdict::Unsure => message!("attempt-unsure"),
            AnswerVerdict::Incorrect if can_reveal && failed_attempt_count.get() >= 2 => {
                message!("attempt-wrong-again")
            }
            AnswerVerdict::Incorrect => message!("attempt-wrong"),
        }))
    };
    let render_use_anyway = move || {
        let AttemptState::Verified(Verification { verdict: AnswerVerdict::Unsure, edit }) = state.get()
        else {
            return None;
        };
        let on_use_anyway = on_use_anyway?;
        Some(view! { <button on:click=move |_| on_use_anyway.run(edit.clone())>{t!("use-anyway")}</button> })
    };
    Some(view! {
        <div class="answer attempt">
            <input node_ref=input lang=language.code() aria-label=t!("your-correction") aria-describedby=description_ids
                spellcheck="false" autocomplete="off" autocapitalize="off" bind:value=answer on:keydown=on_key_down />
            <button class="fix best" on:click=move |_| submit_answer()>{t!("try-it")}</button>
            <p class="verdict" role="status">{describe_verdict}</p>
            {render_use_anyway}
            <small id=help_id class="verdict">{help}</small>
        </div>
    })
}
