//! The results of a class: its most frequent error kinds and rules, each student's level and counts, and each annotated essay.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_locale::Locale;
use margin_types::excerpt::Excerpt;
use margin_types::protocol::files::FileRequest;
use margin_types::statistics::{EssaySummary, build_class_table, rank_error_kinds};
use margin_types::{ErrorKind, Finding, GrammarRule, Message, message};

use super::batch::{Batch, Submission};
use crate::i18n::{localize, localize_reactive};
use crate::views::Dialog;
use crate::views::annotated_essay::AnnotatedEssay;
use crate::views::assessment_summary::render_assessment_summary;
use crate::views::excerpt::render_excerpt;
use crate::workers::files::export_file;

const MAX_EXAMPLES_PER_KIND: usize = 3;
const MAX_RULES_PER_KIND: usize = 4;
/// The columns of the exported table that the page omits: the file and the language.
const EXPORT_ONLY_COLUMNS: Range<usize> = 1..3;
/// The column at which the page shows the assessment: after the student and the totals, and before the error kinds.
const ASSESSMENT_COLUMN_INDEX: usize = 4;

/// Returns the titles of the cells of `Submission::format_assessment_cells`.
fn list_assessment_titles() -> [Message; 2] {
    [message!("column-level"), message!("column-observations")]
}

/// Builds the exported table: the columns of `margin check --format csv`, and then those of the assessment.
fn build_csv_rows(
    summaries: &[EssaySummary],
    submissions: &[Submission],
    locale: Locale,
) -> Vec<Vec<String>> {
    let mut rows = build_class_table(summaries, |message| locale.format_message(message));
    let titles = list_assessment_titles().map(|title| locale.format_message(&title));
    let added_cells =
        std::iter::once(titles).chain(submissions.iter().map(Submission::format_assessment_cells));
    for (row, cells) in rows.iter_mut().zip(added_cells) {
        row.extend(cells);
    }
    rows
}

#[component]
pub fn Results(batch: Batch) -> impl IntoView {
    let locale: Memo<Locale> = expect_context();
    let summaries = Memo::new(move |_| {
        batch.submissions.read().iter().map(|submission| submission.summary.clone()).collect::<Vec<_>>()
    });
    let ranked_kinds = Memo::new(move |_| {
        rank_error_kinds(summaries.read().iter().filter_map(|summary| summary.error_counts.as_ref()))
    });
    let count_checked =
        move || summaries.read().iter().filter(|summary| summary.error_counts.is_some()).count();
    let open_index = RwSignal::new(None::<usize>);
    let export_error = RwSignal::new(None::<Message>);
    let export_csv = move |_| {
        let rows = untrack(|| build_csv_rows(&summaries.read(), &batch.submissions.read(), locale.get()));
        spawn_local(async move {
            let result = export_file(FileRequest::WriteCsv { rows }, "Margin class", "csv", drop).await;
            export_error.try_set(result.err());
        });
    };
    let render_bar = move |(kind, count): (ErrorKind, usize)| {
        let essay_count = summaries
            .read()
            .iter()
            .flat_map(|summary| &summary.error_counts)
            .filter(|counts| counts.get_count(kind) > 0)
            .count();
        let (top_kind, max_count) = ranked_kinds.read()[0];
        view! {
            <li>
                <details open=top_kind == kind>
                    <summary>
                        <span>{localize_reactive(kind.title())}</span>
                        <meter aria-hidden="true" max=max_count value=count />
                        <small>{t!("kind-count", count, essays = essay_count)}</small>
                    </summary>
                    <p class="rule-counts">{render_rule_counts(&batch.submissions.read(), kind)}</p>
                    <ul translate="no">{render_examples(&batch.submissions.read(), kind)}</ul>
                </details>
            </li>
        }
    };
    let render_row = move |(index, summary): (usize, EssaySummary)| {
        let EssaySummary { student, file_path: file, error_counts, notice, .. } = summary;
        let is_unchecked = error_counts.is_none();
        let assessment_cells = batch.submissions.read()[index].format_assessment_cells();
        let count_cells = match error_counts {
            Some(counts) => view! {
                <td>{counts.word_count}</td><td>{counts.total()}</td><td>{counts.format_rate(counts.total())}</td>
                {assessment_cells.map(|cell| view! { <td>{cell}</td> })}
                {ranked_kinds.get().into_iter().map(|(kind, _)| view! { <td class:none=counts.get_count(kind) == 0>{counts.get_count(kind)}</td> }).collect_view()}
            }
            .into_any(),
            None => view! { <td colspan=5 + ranked_kinds.read().len()>{t!("not-checked")}</td> }.into_any(),
        };
        view! {
            <tr>
                <th scope="row"><button class="quiet" translate="no" title=file disabled=is_unchecked on:click=move |_| open_index.set(Some(index))>{student}</button></th>
                {count_cells}
                <td class="remark">{notice.map(localize_reactive)}</td>
            </tr>
        }
    };
    let render_header = move || {
        let mut titles = build_class_table(&summaries.read(), localize).swap_remove(0);
        titles.drain(EXPORT_ONLY_COLUMNS);
        titles.splice(
            ASSESSMENT_COLUMN_INDEX..ASSESSMENT_COLUMN_INDEX,
            list_assessment_titles().iter().map(localize),
        );
        titles.into_iter().map(|title| view! { <th scope="col">{title}</th> }).collect_view()
    };
    let render_open_essay = move || {
        let submissions = batch.submissions.read();
        let submission = submissions.get(open_index.get()?)?;
        let summary = &submission.summary;
        Some(view! {
            <p class="waiting" translate="no">{summary.file_path.clone()}</p>
            <AnnotatedEssay text=submission.text.clone() findings=submission.findings.clone() language_tag=summary.language.code() is_hint=false />
            {render_assessment_summary(&submission.text, submission.assessment.as_ref(), &[], summary.language.code())}
        })
    };
    let dialog_title = Signal::derive(move || Some(summaries.read().get(open_index.get()?)?.student.clone()));
    view! {
        <section aria-labelledby="commonest-title" hidden=move || count_checked() == 0>
            <h2 id="commonest-title">{move || localize(&message!("commonest", count = count_checked()))}</h2>
            <ol class="chart">{move || ranked_kinds.get().into_iter().map(render_bar).collect_view()}</ol>
        </section>
        <section aria-labelledby="students-title">
            <h2 id="students-title">{t!("by-student")}</h2>
            <p class="buttons"><button on:click=export_csv>{t!("download-csv")}</button><span role="alert">{move || export_error.read().as_ref().map(localize)}</span></p>
            <div class="grid" tabindex="0" role="region" aria-label=t!("counts-by-kind")>
                <table>
                    <thead><tr>{render_header}</tr></thead>
                    <tbody>{move || summaries.get().into_iter().enumerate().map(render_row).collect_view()}</tbody>
                </table>
            </div>
            <p class="waiting">{t!("not-a-grade")}</p>
        </section>
        <Dialog title=dialog_title on_close=move || _ = open_index.try_set(None)>{render_open_essay}</Dialog>
    }
}

/// Renders the most frequent specific rules among the findings of `kind`, each with its count.
fn render_rule_counts(submissions: &[Submission], kind: ErrorKind) -> impl IntoView + use<> {
    let mut counts = BTreeMap::<GrammarRule, usize>::new();
    for finding in submissions.iter().flat_map(|submission| &submission.findings) {
        if finding.kind == kind && finding.correction().is_some() {
            *counts.entry(finding.rule).or_default() += 1;
        }
    }
    let mut ranked_rules = Vec::from_iter(counts.into_iter().filter(|(rule, _)| !rule.is_general()));
    ranked_rules.sort_by_key(|(_, count)| Reverse(*count));
    let render_rule = |(rule, count): (GrammarRule, usize)| {
        view! { <span>{localize_reactive(rule.title())}" "<b>{count}</b></span> }
    };
    ranked_rules.into_iter().take(MAX_RULES_PER_KIND).map(render_rule).collect_view()
}

/// A finding, with the text of its essay.
struct ErrorExample<'a> {
    text: &'a str,
    finding: &'a Finding,
}

/// Renders the highest-confidence findings of `kind`, each from a different essay and about different words. They
/// name no student, so they can be shown in class.
fn render_examples(submissions: &[Submission], kind: ErrorKind) -> impl IntoView + use<> {
    let mut examples: Vec<ErrorExample> = submissions
        .iter()
        .filter_map(|submission| {
            let candidates = submission
                .findings
                .iter()
                .filter(|finding| finding.kind == kind && finding.correction().is_some());
            let finding = candidates.max_by(|left, right| left.confidence.total_cmp(&right.confidence))?;
            Some(ErrorExample { text: &submission.text, finding })
        })
        .collect();
    examples.sort_by(|left, right| right.finding.confidence.total_cmp(&left.finding.confidence));
    let mut seen_originals = BTreeSet::new();
    examples.retain(|example| seen_originals.insert(&example.text[example.finding.span.clone()]));
    let render_example = |ErrorExample { text, finding }| {
        view! { <li class="sentence" lang=finding.language.code()>{render_excerpt(Excerpt::with_correction(text, finding))}</li> }
    };
    examples.into_iter().take(MAX_EXAMPLES_PER_KIND).map(render_example).collect_view()
}
