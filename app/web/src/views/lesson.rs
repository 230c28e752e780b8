//! The lesson on one grammar rule, and the list of all lessons.

use leptos::prelude::*;
use margin_types::lesson::{LessonPoint, split_emphasis};
use margin_types::{ErrorKind, GrammarRule, Language};

use super::Dialog;
use super::card_deck::CardDeck;
use super::excerpt::ExamplePair;
use super::loading::render_when_loaded;
use crate::i18n::{localize, localize_reactive};
use crate::lesson_files::{load_exercises, load_lesson};
use crate::state::{PracticeController, PreferencesController};

#[component]
pub fn LessonDialog() -> impl IntoView {
    let practice: PracticeController = expect_context();
    let rule = Memo::new(move |_| practice.open_lesson.get());
    let title = Signal::derive(move || rule.get().map(|rule| localize(&rule.title())));
    view! {
        <Dialog title is_narrow=true on_close=move || _ = practice.open_lesson.try_set(None)>
            {move || rule.get().map(|rule| view! { <Lesson rule /> })}
        </Dialog>
    }
}

/// The lesson's text, and then its exercises.
#[component]
fn Lesson(rule: GrammarRule) -> impl IntoView {
    let practice: PracticeController = expect_context();
    let preferences: PreferencesController = expect_context();
    let shows_exercises = RwSignal::new(false);
    let on_finish = Callback::new(move |()| practice.open_lesson.set(None));
    let render_text = move |points: Vec<LessonPoint>| {
        let language = rule.language();
        let native_language = preferences.current.read().native_language;
        let tips = native_language.map(|native_language| native_language.list_tips(rule)).unwrap_or_default();
        view! {
            <ul class="lesson">{points.into_iter().map(|point| render_point(point, language)).collect_view()}</ul>
            <ExamplePair example=rule.example().into() language />
            {tips.into_iter().map(|tip| view! { <p class="tip">{localize_reactive(tip)}</p> }).collect_view()}
            <p class="buttons"><button class="primary" on:click=move |_| shows_exercises.set(true)>{t!("start-exercises")}</button></p>
        }
        .into_any()
    };
    move || {
        if shows_exercises.get() {
            render_when_loaded(
                move || load_exercises(rule),
                move |cards| view! { <CardDeck cards prompt_id="lesson-prompt" on_finish /> }.into_any(),
            )
        } else {
            render_when_loaded(move || load_lesson(rule, preferences.locale.get()), render_text)
        }
    }
}

fn render_point(point: LessonPoint, language: Language) -> impl IntoView {
    let render_part = |(text, is_emphasized): (&str, bool)| {
        let text = text.to_string();
        if is_emphasized { view! { <b>{text}</b> }.into_any() } else { text.into_any() }
    };
    let render_example = |example: &String| {
        view! { <p class="sentence" translate="no" lang=language.code()>{split_emphasis(example).map(render_part).collect_view()}</p> }
    };
    view! { <li><p>{point.text}</p>{point.examples.iter().map(render_example).collect_view()}</li> }
}

/// A button that opens the lesson on `rule`, labelled with its title.
#[component]
pub fn LessonLink(rule: GrammarRule) -> impl IntoView {
    let practice: PracticeController = expect_context();
    view! { <button class="lesson-link" on:click=move |_| practice.open_lesson.set(Some(rule))>{localize_reactive(rule.title())}</button> }
}

/// The lessons of `language`, grouped by error kind.
#[component]
pub fn LessonList(language: Language) -> impl IntoView {
    let render_group = |kind: ErrorKind| {
        let rules = GrammarRule::all().filter(|rule| rule.language() == language && rule.kind() == kind);
        let items = Vec::from_iter(rules.map(|rule| view! { <li><LessonLink rule /></li> }));
        (!items.is_empty()).then(|| {
            view! { <details class="lesson-group"><summary>{localize_reactive(kind.title())}</summary><ul>{items}</ul></details> }
        })
    };
    ErrorKind::ALL.into_iter().filter_map(render_group).collect_view()
}
