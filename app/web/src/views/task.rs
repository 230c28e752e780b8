//! The teacher's task, and the essay's length against its limits.

use leptos::prelude::*;
use margin_types::key_points::remove_examples_and_keywords;
use margin_types::message;
use margin_types::statistics::count_words;

use crate::i18n::localize;
use crate::state::{EditorState, SessionController};

#[component]
pub fn AssignedTask() -> impl IntoView {
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    move || {
        let assignment = session.assignment.get()?;
        let task = assignment.task.clone();
        let length_limits = match (assignment.min_words, assignment.max_words) {
            (Some(min_words), Some(max_words)) => {
                Some(message!("words-between", least = min_words, most = max_words))
            }
            (Some(min_words), None) => Some(message!("words-at-least", least = min_words)),
            (None, Some(max_words)) => Some(message!("words-at-most", most = max_words)),
            (None, None) if task.is_empty() => return None,
            (None, None) => None,
        };
        let word_count = Memo::new(move |_| count_words(editor.annotated_text.read().text()));
        let length_status = length_limits.map(|limits| {
            let is_within_limits = Memo::new(move |_| assignment.allows_word_count(word_count.get()));
            view! {
                <p class="length" class:right=is_within_limits>
                    {move || is_within_limits.get().then_some("✓ ")}
                    {move || localize(&limits.clone().append(message!("words-so-far", count = word_count.get())))}
                </p>
            }
        });
        let key_points = (!task.key_points.trim().is_empty()).then(|| {
            view! { <p class="points"><strong>{t!("key-points")}</strong>"\n"<span translate="no">{remove_examples_and_keywords(&task.key_points)}</span></p> }
        });
        Some(view! {
            <section class="assigned" aria-label=t!("your-task")><p translate="no">{task.prompt}</p>{key_points}{length_status}</section>
        })
    }
}
