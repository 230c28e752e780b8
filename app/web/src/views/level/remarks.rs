//! The strengths and the next steps, each of which highlights its words in the essay.

use leptos::prelude::*;
use margin_types::{Message, message};

use crate::essay_feedback::{EssayFeedback, FeedbackItem};
use crate::i18n::{localize, localize_reactive};
use crate::state::{AssessmentController, PracticeController};

#[component]
pub fn Remarks() -> impl IntoView {
    view! {
        {render_list("strengths", message!("level-strengths"), |feedback| feedback.strengths.len(), FeedbackItem::Strength)}
        {render_list("next-steps", message!("level-next-steps"), |feedback| feedback.next_steps.len(), FeedbackItem::NextStep)}
    }
}

fn render_list(
    class: &'static str,
    title: Message,
    count_items: fn(&EssayFeedback) -> usize,
    get_item: fn(usize) -> FeedbackItem,
) -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let item_count = Memo::new(move |_| assessment.with_feedback(count_items).unwrap_or(0));
    view! {
        <section class=class hidden=move || item_count.get() == 0>
            <h3>{localize_reactive(title)}</h3>
            <ul><For each=move || 0..item_count.get() key=|index| *index children=move |index| render_remark(get_item(index)) /></ul>
        </section>
    }
}

fn render_remark(item: FeedbackItem) -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let practice: PracticeController = expect_context();
    let remark =
        Memo::new(move |_| assessment.with_feedback(|feedback| feedback.get_remark(item).cloned()).flatten());
    let lesson_rule = Memo::new(move |_| remark.read().as_ref()?.rule);
    let is_open = Memo::new(move |_| assessment.open_item.get() == Some(item));
    let render_lesson_button = move |rule| {
        view! { <button class="quiet learn" on:click=move |_| practice.open_lesson.set(Some(rule))>{t!("learn-this")}</button> }
    };
    view! {
        <li class="item" class:open=is_open>
            <button class="statement" translate="no" title=t!("level-show-in-text") aria-pressed=move || is_open.get().to_string()
                on:click=move |_| assessment.toggle_item(item)>
                {move || remark.read().as_ref().map(|remark| localize(&remark.message))}
            </button>
            {move || lesson_rule.get().map(render_lesson_button)}
        </li>
    }
}
