//! The estimated range on the CEFR scale with the profile of skills, or the reason that there is none.

use leptos::prelude::*;
use margin_types::level::{CefrLevel, LevelEstimate, Skill};
use margin_types::message;

use super::watch_estimate;
use crate::i18n::{localize, localize_reactive};
use crate::state::AssessmentController;

#[component]
pub fn Estimate() -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let estimate = watch_estimate();
    let reason =
        Memo::new(move |_| assessment.with_feedback(|feedback| feedback.level.clone().err()).flatten());
    let render_reason = move || {
        view! {
            <h3>{t!("level-none")}</h3>
            <p>{move || reason.read().as_ref().map(localize)}</p>
        }
    };
    let describe_range = move || {
        let LevelEstimate { low, high, .. } = estimate.get()?;
        Some(localize(&if low == high {
            message!("level-reads-like", level = low.to_string())
        } else {
            message!("level-reads-like-range", low = low.to_string(), high = high.to_string())
        }))
    };
    let render_step = move |level: CefrLevel| {
        let is_in_range =
            move || estimate.get().is_some_and(|estimate| (estimate.low..=estimate.high).contains(&level));
        view! { <span class:reached=is_in_range>{level.to_string()}</span> }
    };
    view! {
        <section class="estimate">
            <Show when=move || estimate.read().is_some() fallback=render_reason>
                <h3 class="range">{describe_range}</h3>
                <div class="scale" aria-hidden="true">{CefrLevel::ALL.map(render_step)}</div>
                <p class="waiting">{move || localize(&message!("level-is-estimate").append(message!("level-counts-own-writing")))}</p>
                <dl class="profile">{Skill::ALL.map(|skill| render_skill(skill, estimate))}</dl>
            </Show>
        </section>
    }
}

/// Renders one skill's score, rounded to a whole level, since the profile is no more precise than that.
fn render_skill(skill: Skill, estimate: Memo<Option<LevelEstimate>>) -> impl IntoView {
    let level = Memo::new(move |_| Some(CefrLevel::from_score(estimate.get()?.profile.get_score(skill))));
    let render_step =
        move |step: CefrLevel| view! { <span class:reached=move || Some(step) <= level.get() /> };
    view! {
        <dt>{localize_reactive(skill.title())}</dt>
        <dd>
            <span class="steps" aria-hidden="true">{CefrLevel::ALL.map(render_step)}</span>
            <small>{move || level.get().map(|level| localize(&message!("level-about", level = level.to_string())))}</small>
        </dd>
    }
}
