//! The results of an essay analysis: topic relevance, key points, unanswered questions and repeated sentences.

use leptos::prelude::*;
use margin_types::message;
use margin_types::semantics::{EssayAnalysis, EssaySentence, Relevance, TopicAnalysis};

use super::key_points::render_key_points_section;
use crate::i18n::localize_reactive;
use crate::state::{PreferencesController, SemanticsController};

/// A longer list would push the other sections out of view.
const MAX_LISTED_ITEMS: usize = 20;

#[component]
pub fn AnalysisResults(analysis: EssayAnalysis) -> impl IntoView {
    let preferences: PreferencesController = expect_context();
    let EssayAnalysis {
        topic,
        key_points: points,
        repeated_sentences: repeats,
        unanswered_questions: unanswered,
        has_copied_text,
        ..
    } = analysis;
    let is_qga_unavailable =
        unanswered.is_none() && !points.is_empty() && preferences.current.read_untracked().is_qga_enabled;
    view! {
        {has_copied_text.then(|| view! { <p class="copied">{t!("copied-from-task")}</p> })}
        {topic.map(render_topic_section)}
        {(!points.is_empty()).then(|| render_key_points_section(points))}
        {unanswered.map(render_questions_section)}
        {is_qga_unavailable.then(|| view! { <p class="waiting">{t!("questions-english-only")}</p> })}
        {render_repeats_section(repeats)}
    }
}

pub fn render_quote(quote: EssaySentence) -> impl IntoView {
    let semantics: SemanticsController = expect_context();
    let text = quote.text.clone();
    view! {
        <button class="quote" translate="no" title=t!("show-in-essay") on:click=move |_| semantics.select_quote(&quote)>
            <span>{text}</span>
        </button>
    }
}

pub fn render_compare_button(texts: [String; 2]) -> impl IntoView {
    let semantics: SemanticsController = expect_context();
    view! { <button class="quiet" on:click=move |_| semantics.open_comparison(texts.clone())>{t!("compare")}</button> }
}

/// Renders the number of items that are not listed, if any.
fn render_overflow_notice(item_count: usize) -> Option<impl IntoView> {
    (item_count > MAX_LISTED_ITEMS)
        .then(|| view! { <p class="waiting">{t!("and-more", count = item_count - MAX_LISTED_ITEMS)}</p> })
}

fn render_topic_section(topic: TopicAnalysis) -> impl IntoView {
    let summary = match topic.relevance {
        Relevance::OnTopic => message!("on-topic"),
        Relevance::PartlyOnTopic => message!("partly-on-topic"),
        Relevance::OffTopic => message!("off-topic"),
    };
    let similarity = topic.similarity;
    let off_topic_sentences = topic.off_topic_sentences;
    let overflow_notice = render_overflow_notice(off_topic_sentences.len());
    view! {
        <section aria-label=t!("topic")>
            <h3>{t!("topic")}</h3>
            <p>{localize_reactive(summary)}</p>
            <meter aria-label=t!("closeness") low="0.36" high="0.56" optimum="1" value=similarity />
            {(!off_topic_sentences.is_empty()).then(|| view! { <p>{t!("strays")}</p> })}
            {off_topic_sentences.into_iter().take(MAX_LISTED_ITEMS).map(render_quote).collect_view()}
            {overflow_notice}
        </section>
    }
}

fn render_questions_section(questions: Vec<String>) -> impl IntoView {
    view! {
        <section aria-label=t!("unanswered")>
            <h3>{t!("unanswered-title")}</h3>
            {questions.is_empty().then(|| view! { <p>{t!("none-found")}</p> })}
            <ul>{questions.into_iter().map(|question| view! { <li translate="no">{question}</li> }).collect_view()}</ul>
        </section>
    }
}

fn render_repeats_section(repeats: Vec<[EssaySentence; 2]>) -> impl IntoView {
    let is_empty = repeats.is_empty();
    let overflow_notice = render_overflow_notice(repeats.len());
    let render_item = |quotes: [EssaySentence; 2]| {
        let compare_button = render_compare_button(quotes.clone().map(|quote| quote.text));
        view! {
            <li class="point">
                <p class="state"><strong class="missing">{t!("said-twice")}</strong>{compare_button}</p>
                {quotes.map(render_quote)}
            </li>
        }
    };
    view! {
        <section aria-label=t!("repeats")>
            <h3>{t!("repeats")}</h3>
            {is_empty.then(|| view! { <p>{t!("no-repeats")}</p> })}
            <ol>{repeats.into_iter().take(MAX_LISTED_ITEMS).map(render_item).collect_view()}</ol>
            {overflow_notice}
        </section>
    }
}
