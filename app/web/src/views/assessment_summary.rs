//! The read-only level, key points and observations of a report.

use leptos::prelude::*;
use margin_types::observation::Observation;
use margin_types::semantics::KeyPointResult;

use crate::assessment_report::{AssessmentReport, describe_key_point};
use crate::i18n::localize_reactive;
use crate::note_text::format_snippet;

/// Renders `report`, whose spans refer to `text`, and the verdicts `key_points`.
pub fn render_assessment_summary(
    text: &str,
    report: Option<&AssessmentReport>,
    key_points: &[KeyPointResult],
    language_tag: &'static str,
) -> AnyView {
    let level = report.map(
        |report| view! { <h3>{t!("level-tab")}</h3><p>{localize_reactive(report.describe_level())}</p> },
    );
    let render_point = |point| view! { <li>{localize_reactive(describe_key_point(point))}</li> };
    let points = (!key_points.is_empty()).then(
        || view! { <h3>{t!("key-points")}</h3><ul>{key_points.iter().map(render_point).collect_view()}</ul> },
    );
    let render_observation = |observation: &Observation| {
        view! {
            <li>
                <b>{localize_reactive(observation.rule.title())}</b>
                <div class="sentence" lang=language_tag>{text.get(observation.span.clone()).map(format_snippet)}</div>
                <div>{localize_reactive(observation.message.clone())}</div>
            </li>
        }
    };
    let observations = report.filter(|report| !report.observations.is_empty()).map(|report| {
        view! {
            <h3>{t!("style-heading")}</h3>
            <p>{t!("style-not-errors")}</p>
            <ul>{report.observations.iter().map(render_observation).collect_view()}</ul>
        }
    });
    view! { <div class="assessment-summary" translate="no">{level}{points}{observations}</div> }.into_any()
}
