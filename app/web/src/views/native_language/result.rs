//! The LLM's prediction and its evidence. All model output is rendered as plain text.

use leptos::html;
use leptos::prelude::*;
use margin_types::llm::{NativeLanguageResult, get_short_essay_notice};
use margin_types::{Message, message};

use crate::i18n::{localize, localize_reactive};
use crate::state::{LlmStatus, NativeLanguageController};

/// The minimum probability at which a language other than the first is listed.
const MIN_LISTED_PROBABILITY: f32 = 0.15;
const MAX_LISTED_LANGUAGES: usize = 3;

#[component]
pub fn PredictionResult() -> impl IntoView {
    let controller: NativeLanguageController = expect_context();
    let status = Memo::new(move |_| controller.status.get());
    let get_headline = move || describe_status(&status.read()).as_ref().map(localize);
    let render_details = move || match status.get() {
        LlmStatus::Predicted { sent_text, result } => Some(render_prediction(controller, &sent_text, result)),
        _ => None,
    };
    // On a phone, the headline is below the viewport when the button is pressed.
    let headline = NodeRef::<html::P>::new();
    Effect::new(move || match headline.get() {
        Some(headline) if *status.read() != LlmStatus::Idle => headline.scroll_into_view(),
        _ => (),
    });
    view! {
        <p node_ref=headline class="likeness" class:wrong=move || matches!(*status.read(), LlmStatus::Failed(_)) role="status">{get_headline}</p>
        {render_details}
    }
}

fn describe_status(status: &LlmStatus) -> Option<Message> {
    Some(match status {
        LlmStatus::Idle => return None,
        LlmStatus::Waiting => message!("waiting-for-model"),
        LlmStatus::Connected => message!("connection-works"),
        LlmStatus::Failed(reason) => reason.clone(),
        LlmStatus::Predicted { result, .. } => {
            let languages = result
                .predictions
                .iter()
                .enumerate()
                .filter(|(rank, prediction)| *rank == 0 || prediction.probability >= MIN_LISTED_PROBABILITY)
                .take(MAX_LISTED_LANGUAGES)
                .map(|(_, prediction)| prediction.language.display_name())
                .reduce(|first, second| message!("or-else", first, second))?;
            message!("guessed", languages)
        }
    })
}

fn render_prediction(
    controller: NativeLanguageController,
    sent_text: &str,
    result: NativeLanguageResult,
) -> impl IntoView + use<> {
    let top_language = result.predictions.first().map(|prediction| prediction.language);
    let adopt_button = top_language.filter(|language| language.has_tips()).map(|language| {
        let adopt_language = move |_| {
            controller.set_native_language(Some(language));
            controller.close_dialog();
        };
        view! { <button on:click=adopt_language>{t!("adopt-tips", language = language.display_name())}</button> }
    });
    let mut segments = Vec::new();
    let mut reasons = Vec::new();
    let mut rendered_offset = 0;
    for evidence in &result.evidence {
        let preceding = sent_text[rendered_offset..evidence.span.start].to_string();
        let quote = &sent_text[evidence.span.clone()];
        segments.push(view! { {preceding}<mark class="active">{quote.to_string()}</mark> });
        reasons.push(view! { <li><q>{quote.to_string()}</q>" "{evidence.reason.clone()}</li> });
        rendered_offset = evidence.span.end;
    }
    let has_evidence = !result.evidence.is_empty();
    let evidence_section = has_evidence.then(|| {
        view! {
            <h3>{t!("models-reasons")}</h3>
            <ul class="clues" translate="no">{reasons}</ul>
            <p class="excerpt" translate="no">{segments}{sent_text[rendered_offset..].to_string()}</p>
        }
    });
    let no_evidence_notice = (!has_evidence).then(|| result.notice.unwrap_or(message!("no-quoted-reason")));
    let caveats = get_short_essay_notice(sent_text)
        .into_iter()
        .chain(no_evidence_notice)
        .fold(message!("only-a-guess"), Message::append);
    view! {
        <p>{localize_reactive(caveats)}</p>
        <p class="answer">{adopt_button}</p>
        {evidence_section}
    }
}
