//! The observations on style, and the genre that they assume.

use leptos::prelude::*;
use margin_types::observation::Genre;
use margin_types::{Message, get_json_name, message};

use crate::essay_feedback::{FeedbackItem, ObservationId};
use crate::i18n::{localize, localize_reactive};
use crate::note_text::format_snippet;
use crate::state::{AssessmentController, CheckController, EditingController, SessionController};

/// The number of observations that are listed at first, and that each request for more adds.
const OBSERVATIONS_PER_PAGE: usize = 20;

#[component]
pub fn Observations() -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let editing: EditingController = expect_context();
    let max_listed_count = RwSignal::new(OBSERVATIONS_PER_PAGE);
    let ids = Memo::new(move |_| {
        assessment
            .with_feedback(|feedback| Vec::from_iter(feedback.observations.iter().map(|tracked| tracked.id)))
            .unwrap_or_default()
    });
    let list_ids = move || Vec::from_iter(ids.read().iter().copied().take(max_listed_count.get()));
    let describe_list = move || {
        localize(&if ids.read().is_empty() { message!("style-none") } else { message!("style-not-errors") })
    };
    view! {
        <section class="observations">
            <header>
                <h3>{t!("style-heading")}</h3>
                <Show when=move || editing.can_undo()>
                    <button on:click=move |_| editing.undo_last_action()>{t!("undo")}</button>
                </Show>
            </header>
            <GenreSelector />
            <p class="waiting">{describe_list}</p>
            <ul><For each=list_ids key=|id| *id children=render_observation /></ul>
            <Show when=move || { ids.read().len() > max_listed_count.get() }>
                <button on:click=move |_| *max_listed_count.write() += OBSERVATIONS_PER_PAGE>{t!("style-show-more")}</button>
            </Show>
        </section>
    }
}

#[component]
fn GenreSelector() -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let session: SessionController = expect_context();
    let chosen_genre = Memo::new(move |_| session.task.read().genre);
    let is_assigned =
        move || session.assignment.read().as_ref().is_some_and(|assignment| assignment.task.genre.is_some());
    // The assessment's genre is the inferred one only if it was made with no genre chosen.
    let inferred_genre = Memo::new(move |previous: Option<&Option<Genre>>| match chosen_genre.get() {
        Some(_) => None,
        None if assessment.is_current() => assessment.with_feedback(|feedback| feedback.genre).flatten(),
        None => previous.copied().flatten(),
    });
    let describe_automatic = move || {
        localize(&match inferred_genre.get() {
            Some(genre) => message!("text-type-inferred", genre = genre.title()),
            None => message!("text-type-automatic"),
        })
    };
    let render_option = move |genre: Genre| {
        view! { <option value=get_json_name(genre) prop:selected=move || chosen_genre.get() == Some(genre)>{localize_reactive(genre.title())}</option> }
    };
    view! {
        <label class="field">
            <span>{t!("text-type")}</span>
            <select disabled=is_assigned on:change=move |event| assessment.set_genre(Genre::from_name(&event_target_value(&event)))>
                <option value="" prop:selected=move || chosen_genre.get().is_none()>{describe_automatic}</option>
                {Genre::ALL.map(render_option)}
            </select>
        </label>
    }
}

fn render_observation(id: ObservationId) -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let session: SessionController = expect_context();
    let checking: CheckController = expect_context();
    let item = FeedbackItem::Observation(id);
    let tracked = Memo::new(move |_| {
        assessment.with_feedback(|feedback| feedback.find_observation(id).cloned()).flatten()
    });
    let is_open = Memo::new(move |_| assessment.open_item.get() == Some(item));
    let alternatives = Memo::new(move |_| {
        let tracked = tracked.get().filter(|_| !session.is_hints_only());
        tracked.map(|tracked| tracked.observation.alternatives).unwrap_or_default()
    });
    let render_alternative = move |alternative: String| {
        let label = if alternative.trim().is_empty() {
            message!("remove-it")
        } else {
            Message::verbatim(format_snippet(&alternative))
        };
        view! {
            <button class="fix" translate="no" aria-label=t!("alternative-use", shown = label) lang=move || checking.get_language_tag()
                disabled=move || assessment.get_unedited_observation(id).is_none()
                on:click=move |_| assessment.apply_alternative(id, &alternative)>{localize_reactive(label.clone())}</button>
        }
    };
    view! {
        <li class="item observation" class:open=is_open>
            <button class="statement" title=t!("level-show-in-text") aria-expanded=move || is_open.get().to_string() on:click=move |_| assessment.toggle_item(item)>
                <b>{move || tracked.read().as_ref().map(|tracked| localize(&tracked.observation.rule.title()))}</b>" "
                <span class="sentence" translate="no" lang=move || checking.get_language_tag()>
                    {move || tracked.read().as_ref().map(|tracked| format_snippet(&tracked.original))}
                </span>" "
                <span translate="no">{move || tracked.read().as_ref().map(|tracked| localize(&tracked.observation.message))}</span>
            </button>
            <Show when=move || is_open.get()>
                <div class="answer">
                    {move || alternatives.get().into_iter().map(render_alternative).collect_view()}
                    <button class="quiet" on:click=move |_| assessment.dismiss_observation(id)>{t!("dismiss")}</button>
                </div>
            </Show>
        </li>
    }
}
