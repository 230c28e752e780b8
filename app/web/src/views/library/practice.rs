//! The practice panel: the rules that are due, the learner's progress, and the list of lessons.

use leptos::prelude::*;
use margin_types::{Message, message};

use crate::i18n::localize_reactive;
use crate::practice::{Progress, RuleStatus, Trend};
use crate::state::{CheckController, PracticeController};
use crate::views::card_deck::{CardDeck, describe_next_review};
use crate::views::lesson::{LessonLink, LessonList};
use crate::views::loading::render_when_loaded;

#[component]
pub fn PracticePanel() -> impl IntoView {
    let practice: PracticeController = expect_context();
    let is_in_session = RwSignal::new(false);
    let on_start = Callback::new(move |()| is_in_session.set(true));
    let on_finish = Callback::new(move |()| is_in_session.set(false));
    move || {
        if !is_in_session.get() {
            return view! { <PracticeOverview on_start /> }.into_any();
        }
        render_when_loaded(
            move || practice.load_session_cards(),
            move |cards| {
                view! { <CardDeck cards prompt_id="practice-prompt" links_lessons=true on_finish /> }
                    .into_any()
            },
        )
    }
}

#[component]
fn PracticeOverview(on_start: Callback<()>) -> impl IntoView {
    let practice: PracticeController = expect_context();
    let checking: CheckController = expect_context();
    let statuses = Memo::new(move |_| practice.list_rule_statuses());
    let render_invitation = move || {
        let statuses = statuses.read();
        let message = match (statuses.first(), statuses.iter().filter(|status| status.is_due()).count()) {
            (None, _) => message!("nothing-to-practise"),
            (Some(status), 0) => {
                message!("practice-done").append(describe_next_review(status.days_until_due))
            }
            (_, count) => message!("rules-due", count),
        };
        localize_reactive(message)
    };
    let render_status = move |status: RuleStatus| {
        // The row is keyed by its rule, so that its link keeps the focus when a lesson changes the status.
        let rule = status.rule;
        let render_details = move || {
            let status = statuses.read().iter().find(|status| status.rule == rule).copied()?;
            let progress = status.progress.map(|progress| {
                view! { <span class:right=progress.trend != Trend::NeedsPractice>{localize_reactive(describe_progress(progress))}</span> }
            });
            Some(
                view! { {progress}<small>{localize_reactive(describe_next_review(status.days_until_due))}</small> },
            )
        };
        view! { <li><LessonLink rule />{render_details}</li> }
    };
    view! {
        <p>{render_invitation}</p>
        <Show when=move || statuses.read().iter().any(RuleStatus::is_due)>
            <p class="buttons"><button class="primary" on:click=move |_| on_start.run(())>{t!("start-practice")}</button></p>
        </Show>
        <Show when=move || !statuses.read().is_empty()>
            <h3>{t!("your-rules")}</h3>
            <ul class="rule-list"><For each=move || statuses.get() key=|status| status.rule children=render_status /></ul>
        </Show>
        <h3>{t!("all-lessons")}</h3>
        {move || view! { <LessonList language=checking.language.get().unwrap_or_default() /> }}
    }
}

fn describe_progress(Progress { trend, earlier, recent }: Progress) -> Message {
    let recent_score = message!("recent-score", right = recent.correct_count, count = recent.total_count);
    match trend {
        Trend::Improving => message!("trend-improving").append(recent_score).append(message!(
            "earlier-score",
            right = earlier.correct_count,
            count = earlier.total_count
        )),
        Trend::Strong => message!("trend-strong").append(recent_score),
        Trend::NeedsPractice => message!("trend-needs-practice").append(recent_score),
    }
}
