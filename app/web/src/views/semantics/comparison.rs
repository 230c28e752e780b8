//! The dialog that compares the meaning of two sentences.

use leptos::html;
use leptos::prelude::*;
use margin_types::protocol::semantics::ComparisonResult;
use margin_types::semantics::{Comparison, KeyPointStatus, QuestionAnswerResult, SimilarityLabel};
use margin_types::{Message, message};

use super::alignment::AlignmentDiagram;
use super::{QgaSwitch, RequestStatus, render_text_area};
use crate::i18n::{localize, localize_reactive};
use crate::state::SemanticsController;
use crate::views::dialog::sync_dialog;

#[component]
pub fn ComparisonDialog() -> impl IntoView {
    let semantics: SemanticsController = expect_context();
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| semantics.is_comparison_open.get());
    sync_dialog(dialog, move || is_open.get());
    let render_input = move |index: usize, label: Message| {
        let value = Memo::new(move |_| semantics.compared_texts.read()[index].clone());
        let set_value = move |value| semantics.compared_texts.write()[index] = value;
        view! { <div>{render_text_area(label, Message::verbatim(""), value, set_value)}</div> }
    };
    let result = Memo::new(move |_| semantics.comparison.get());
    let describe_result = move |result: &ComparisonResult| {
        let analysis = semantics.analysis.read();
        let status = analysis
            .as_ref()
            .and_then(|analysis| analysis.find_compared_status(&semantics.compared_texts.read()));
        localize(&status.map_or_else(|| describe_similarity(&result.comparison), describe_key_point_status))
    };
    view! {
        <dialog class="trace compare" node_ref=dialog aria-labelledby="compare-title"
            on:close=move |_| semantics.is_comparison_open.set(false)>
            <Show when=move || is_open.get()>
                <header>
                    <h2 id="compare-title">{t!("compare-two")}</h2>
                    <button on:click=move |_| semantics.is_comparison_open.set(false)>{t!("close")}</button>
                </header>
                <div class="sides">{render_input(0, message!("first-sentence"))}{render_input(1, message!("second-sentence"))}</div>
                <RequestStatus />
                <p class="likeness" role="status">{move || result.read().as_ref().map(describe_result)}</p>
                {move || result.get().map(|result| view! { <AlignmentDiagram alignments=result.comparison.alignment /> })}
                <details hidden=move || result.read().is_none()>
                    <summary>{t!("how-found")}</summary>
                    {move || result.get().map(render_scores)}
                    <QgaSwitch label=message!("also-ask") />
                </details>
            </Show>
        </dialog>
    }
}

fn describe_key_point_status(status: &KeyPointStatus) -> Message {
    match status {
        KeyPointStatus::Covered(_) => message!("compared-covered"),
        KeyPointStatus::Unsure(_) => message!("compared-unsure"),
        KeyPointStatus::Missing(_) => message!("compared-missing"),
        KeyPointStatus::Contradicted(_, None) => message!("compared-contradicted"),
        KeyPointStatus::Contradicted(_, Some(contradiction)) => {
            message!("compared-contradicted").append(contradiction.explanation())
        }
    }
}

fn describe_similarity(comparison: &Comparison) -> Message {
    match (comparison.label, &comparison.contradiction) {
        (SimilarityLabel::Same, _) => message!("they-agree"),
        (SimilarityLabel::Related, _) => message!("they-relate"),
        (SimilarityLabel::Different, _) => message!("they-differ"),
        (SimilarityLabel::Contradictory, None) => message!("they-disagree"),
        (SimilarityLabel::Contradictory, Some(contradiction)) => {
            message!("they-disagree").append(contradiction.explanation())
        }
    }
}

fn render_score_row(name: Message, description: Message, score: f32) -> impl IntoView {
    view! { <tr><th scope="row">{localize_reactive(name)}</th><td>{localize_reactive(description)}</td><td>{format!("{score:.2}")}</td></tr> }
}

fn render_scores(ComparisonResult { comparison, qga }: ComparisonResult) -> impl IntoView {
    let bertscore = comparison.bertscore;
    let mut score_rows = vec![
        render_score_row(message!("own-score"), message!("own-score-detail"), comparison.score),
        render_score_row(
            Message::verbatim("SentenceBERT"),
            message!("sbert-detail"),
            comparison.sbert_similarity,
        ),
        render_score_row(
            message!("reversal"),
            message!("reversal-detail"),
            comparison.contradiction_probability,
        ),
        render_score_row(message!("precision"), message!("precision-detail"), bertscore.precision),
        render_score_row(message!("recall"), message!("recall-detail"), bertscore.recall),
        render_score_row(Message::verbatim("BERTScore F"), message!("f-detail"), bertscore.f1),
    ];
    if let Some(qga) = &qga {
        score_rows.push(render_score_row(Message::verbatim("QGA"), message!("qga-detail"), qga.score));
    }
    let render_question_row = |result: QuestionAnswerResult| {
        let answers = t!("answers-against", expected = result.expected_answer, given = result.actual_answer);
        let agreement = format!("{:.2}", result.answer_f1);
        let question = result.question;
        view! {
            <tr translate="no">
                <th scope="row">{question}</th>
                <td>{answers}</td>
                <td>{agreement}</td>
            </tr>
        }
    };
    let question_results = qga.into_iter().flat_map(|qga| qga.question_results).flatten();
    view! {
        <table>
            <tbody>{score_rows}{question_results.map(render_question_row).collect_view()}</tbody>
        </table>
    }
}
