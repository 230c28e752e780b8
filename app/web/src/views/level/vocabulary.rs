//! The switch that highlights the essay's words by level, and its legend.

use leptos::prelude::*;
use margin_types::level::CefrLevel;
use margin_types::{Language, message};

use crate::i18n::localize;
use crate::mirror_lines::Highlight;
use crate::state::{AssessmentController, VocabularyFilter};

/// The level that stands for HSK 7 to 9, which share one word list.
const ADVANCED_HSK_LEVEL: u8 = 7;

/// Returns the name of each word level of `language`, from level 1.
fn list_level_names(language: Language) -> Vec<String> {
    if language == Language::Chinese {
        (1..ADVANCED_HSK_LEVEL).map(|level| format!("HSK {level}")).chain(["HSK 7–9".into()]).collect()
    } else {
        CefrLevel::ALL.iter().map(CefrLevel::to_string).collect()
    }
}

/// Formats `count` as a percentage of `total_count`. A level that has words is never shown as 0%.
fn format_share(count: usize, total_count: usize) -> String {
    match (100.0 * count as f32 / total_count.max(1) as f32).round() {
        0.0 if count > 0 => "<1%".into(),
        percent => format!("{percent}%"),
    }
}

#[component]
pub fn Vocabulary() -> impl IntoView {
    let assessment: AssessmentController = expect_context();
    let filter = assessment.vocabulary_filter;
    let language =
        Memo::new(move |_| assessment.with_feedback(|feedback| feedback.language).unwrap_or_default());
    let word_counts = Memo::new(move |_| {
        assessment.with_feedback(|feedback| feedback.word_counts_by_level.clone()).unwrap_or_default()
    });
    let is_enabled = Memo::new(move |_| filter.get() != VocabularyFilter::Disabled);
    let describe_switch = move || {
        localize(&if language.get() == Language::Chinese {
            message!("words-by-hsk")
        } else {
            message!("words-by-cefr")
        })
    };
    let on_change = move |event| {
        let is_checked = event_target_checked(&event);
        assessment.set_vocabulary_filter(if is_checked {
            VocabularyFilter::AllLevels
        } else {
            VocabularyFilter::Disabled
        });
    };
    let render_level = move |(level, name): (u8, String)| {
        let is_selected = Memo::new(move |_| filter.get() == VocabularyFilter::Level(level));
        let get_count = move || word_counts.read().get(&level).copied().unwrap_or(0);
        let on_click = move |_| {
            let is_selected = is_selected.get_untracked();
            assessment.set_vocabulary_filter(if is_selected {
                VocabularyFilter::AllLevels
            } else {
                VocabularyFilter::Level(level)
            });
        };
        view! {
            <li>
                <button aria-pressed=move || is_selected.get().to_string() disabled=move || get_count() == 0 && !is_selected.get() on:click=on_click>
                    <span class=Highlight::WordLevel(level).get_class()>{name}</span>" "
                    <small>{move || format_share(get_count(), word_counts.read().values().sum())}</small>
                </button>
            </li>
        }
    };
    view! {
        <section class="vocabulary">
            <h3>{t!("words-heading")}</h3>
            <label class="switch"><input type="checkbox" prop:checked=is_enabled on:change=on_change />{describe_switch}</label>
            <ul class="legend">{move || (1..).zip(list_level_names(language.get())).map(render_level).collect_view()}</ul>
            <p class="waiting">{t!("words-legend-help")}</p>
        </section>
    }
}
