//! The report that is printed in place of the page.

use leptos::ev;
use leptos::prelude::*;
use margin_types::{Message, message};

use super::format_timestamp;
use crate::host;
use crate::i18n::localize_reactive;
use crate::state::{
    AssessmentController, CheckController, EditorState, HistoryController, PreferencesController,
    SessionController,
};
use crate::storage::Essay;
use crate::views::annotated_essay::AnnotatedEssay;
use crate::views::assessment_summary::render_assessment_summary;

/// The report. It is rendered only while `is_printing` is true.
#[component]
pub fn PrintedReport(is_printing: RwSignal<bool>) -> impl IntoView {
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    let preferences: PreferencesController = expect_context();
    let checking: CheckController = expect_context();
    let history: HistoryController = expect_context();
    let assessment: AssessmentController = expect_context();
    window_event_listener(ev::beforeprint, move |_| is_printing.set(true));
    window_event_listener(ev::afterprint, move |_| is_printing.set(false));
    move || {
        let annotated_text = is_printing.get().then(|| editor.annotated_text.read())?;
        let statistics = history.count_errors().map(|counts| {
            message!(
                "summary",
                words = counts.word_count,
                notes = counts.total(),
                rate = counts.format_rate(counts.total())
            )
        });
        let summary = statistics.into_iter().chain(history.describe_unchecked_text()).reduce(Message::append);
        let findings =
            annotated_text.annotations().iter().map(|annotation| annotation.finding.clone()).collect();
        let assessment_summary = render_assessment_summary(
            annotated_text.text(),
            assessment.build_report().as_ref(),
            &assessment.get_key_points().unwrap_or_default(),
            checking.get_language_tag(),
        );
        Some(view! {
            <article class="printed">
                <h1>{session.with_open_essay(Essay::display_name)}</h1>
                <p>{format_timestamp(host::get_current_time())}" · "{summary.map(localize_reactive)}</p>
                <p>{session.task.read().prompt.clone()}</p>
                <AnnotatedEssay text=annotated_text.text().into() findings language_tag=checking.get_language_tag() is_hint=preferences.is_hint_mode() />
                {assessment_summary}
                <p>{t!("not-a-grade")}</p>
            </article>
        })
    }
}

/// Renders the report and then opens the print dialog, since nothing renders until `print()` returns.
pub fn print_report(is_printing: RwSignal<bool>) {
    is_printing.set(true);
    request_animation_frame(|| drop(window().print()));
}
