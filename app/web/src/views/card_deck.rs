//! A sequence of practice cards, shown one at a time and followed by a summary. Lessons and practice share it.

use std::collections::BTreeSet;

use leptos::prelude::*;
use margin_types::edit::TextEdit;
use margin_types::excerpt::Excerpt;
use margin_types::suggestions::{AnswerVerdict, Verification};
use margin_types::{GrammarRule, MarkedSentence, Message, message};

use super::attempt::Attempt;
use super::excerpt::render_excerpt;
use super::lesson::LessonLink;
use super::loading::create_focused_button;
use crate::i18n::{localize, localize_reactive};
use crate::note_text::format_snippet;
use crate::practice::{Card, Score};
use crate::state::{AnswerVerifier, EmbeddingMode, Exercise, PracticeController};
use crate::storage::Outcome;

#[component]
pub fn CardDeck(
    cards: Vec<Card>,
    /// The id for the element that holds a card's hint. Two decks can be open at once.
    prompt_id: &'static str,
    /// Whether each card names its rule, and links to its lesson.
    #[prop(optional)]
    links_lessons: bool,
    on_finish: Callback<()>,
) -> impl IntoView {
    let practice: PracticeController = expect_context();
    let verifier: AnswerVerifier = expect_context();
    for language in BTreeSet::from_iter(cards.iter().map(|card| card.mistake.language)) {
        verifier.retain_checker(language);
    }
    let card_count = cards.len();
    let index = RwSignal::new(0);
    let outcomes = StoredValue::new(Vec::<(GrammarRule, Outcome)>::new());
    move || {
        let card_index = index.get();
        let Some(card) = cards.get(card_index).cloned() else {
            return view! { <DeckSummary outcomes=outcomes.get_value() on_finish /> }.into_any();
        };
        let rule = card.mistake.rule();
        let on_outcome = Callback::new({
            let card = card.clone();
            move |outcome| {
                outcomes.write_value().push((rule, outcome));
                practice.record_outcome(&card, outcome);
            }
        });
        let on_next = Callback::new(move |()| index.set(card_index + 1));
        let position = message!("card-position", number = card_index + 1, count = card_count);
        let origin = card.essay_id.is_some().then(|| view! { " · "{t!("from-your-essay")} });
        view! {
            <p class="waiting">{localize_reactive(position)}{origin}</p>
            {links_lessons.then(|| view! { <p><LessonLink rule /></p> })}
            <PracticeCard card prompt_id on_outcome on_next />
        }
        .into_any()
    }
}

/// The correction, once the learner has found it or revealed it.
#[derive(Clone)]
struct Solution {
    edit: TextEdit,
    is_from_learner: bool,
}

/// One card. `on_outcome` runs once: at the first answer that is correct or incorrect, or when the answer is revealed.
#[component]
fn PracticeCard(
    card: Card,
    prompt_id: &'static str,
    on_outcome: Callback<Outcome>,
    on_next: Callback<()>,
) -> impl IntoView {
    let sentence = card.mistake.to_marked_sentence();
    let MarkedSentence { before, incorrect, correct, after } = sentence;
    let expected_edit = StoredValue::new(TextEdit::new(sentence.error_span(), correct));
    let question = render_question(before, incorrect, correct, after);
    let incorrect_text = sentence.to_incorrect_text();
    let language_tag = card.mistake.language.code();
    let hint = localize_reactive(card.mistake.rule().hint());
    let exercise = Signal::stored(Some(Exercise::from(&card.mistake)));
    let solution = RwSignal::new(None::<Solution>);
    let is_recorded = StoredValue::new(false);
    let has_unsure_answer = StoredValue::new(false);
    let record_outcome = move |outcome| {
        if !std::mem::replace(&mut *is_recorded.write_value(), true) {
            on_outcome.run(outcome);
        }
    };
    let on_verdict = Callback::new(move |Verification { verdict, edit }| match verdict {
        AnswerVerdict::Correct => {
            record_outcome(Outcome::Correct);
            solution.set(Some(Solution { edit, is_from_learner: true }));
        }
        AnswerVerdict::Incorrect => record_outcome(Outcome::Incorrect),
        AnswerVerdict::Unsure => has_unsure_answer.set_value(true),
    });
    let reveal_solution = move |_| {
        record_outcome(if has_unsure_answer.get_value() { Outcome::Unsure } else { Outcome::Incorrect });
        solution.set(Some(Solution { edit: expected_edit.get_value(), is_from_learner: false }));
    };
    let render_controls = move || {
        match solution.get() {
        None => view! {
            <Attempt exercise card=card.clone() described_by=prompt_id on_verdict />
            <p class="buttons"><button class="quiet" on:click=reveal_solution>{t!("show-answer")}</button></p>
        }
        .into_any(),
        Some(Solution { edit, .. }) => view! {
            <p class="sentence solution" translate="no" lang=language_tag>{render_excerpt(Excerpt::from_edit(&incorrect_text, &edit))}</p>
            <p class="buttons"><button class="primary" node_ref=create_focused_button() on:click=move |_| on_next.run(())>{t!("next")}</button></p>
        }
        .into_any(),
    }
    };
    let get_confirmation = move || {
        solution
            .get()
            .filter(|solution| solution.is_from_learner)
            .map(|_| localize(&message!("attempt-right")))
    };
    view! {
        <div id=prompt_id class="prompt">
            <p class="sentence question" translate="no" lang=language_tag>{question}</p>
            <p>{hint}</p>
        </div>
        <p class="right" role="status">{get_confirmation}</p>
        {render_controls}
    }
}

/// Renders the incorrect sentence with its error highlighted, or with a gap for a missing word. The spaces around
/// the words of `incorrect`, or of `correct` for a gap, stay outside the highlight.
fn render_question(before: &str, incorrect: &str, correct: &str, after: &str) -> impl IntoView + use<> {
    let (highlighted, padded) =
        if incorrect.is_empty() { ("___".into(), correct) } else { (format_snippet(incorrect), incorrect) };
    let get_space = |has_space: bool| if has_space && !highlighted.contains('␣') { " " } else { "" };
    let before = [before, get_space(padded.starts_with(' '))].concat();
    let after = [get_space(padded.ends_with(' ')), after].concat();
    view! { {before}<mark class="active">{highlighted}</mark>{after} }
}

/// The score of each rule in `outcomes`, and the day of its next review.
#[component]
fn DeckSummary(outcomes: Vec<(GrammarRule, Outcome)>, on_finish: Callback<()>) -> impl IntoView {
    let practice: PracticeController = expect_context();
    // A widget stores nothing, so it schedules no review.
    let is_scheduled = expect_context::<EmbeddingMode>() != EmbeddingMode::Widget;
    let statuses = if is_scheduled { untrack(|| practice.list_rule_statuses()) } else { vec![] };
    let render_rule = |rule_outcomes: &[(GrammarRule, Outcome)]| {
        let rule = rule_outcomes[0].0;
        let score = Score::from_outcomes(rule_outcomes.iter().map(|(_, outcome)| *outcome));
        let unsure_count = rule_outcomes.len() - score.total_count;
        let status = statuses.iter().find(|status| status.rule == rule);
        let sentences = [
            (score.total_count > 0)
                .then(|| message!("deck-score", right = score.correct_count, count = score.total_count)),
            (unsure_count > 0).then(|| message!("deck-unsure", count = unsure_count)),
            status.map(|status| describe_next_review(status.days_until_due)),
        ];
        let details = sentences.into_iter().flatten().reduce(Message::append).map(localize_reactive);
        view! { <li><b>{localize_reactive(rule.title())}</b><span>{details}</span></li> }
    };
    view! {
        <h3>{t!("deck-finished")}</h3>
        <ul class="rule-list">{outcomes.chunk_by(|left, right| left.0 == right.0).map(render_rule).collect_view()}</ul>
        <p class="buttons"><button class="primary" node_ref=create_focused_button() on:click=move |_| on_finish.run(())>{t!("done")}</button></p>
    }
}

pub fn describe_next_review(days_until_due: usize) -> Message {
    message!("next-review", days = days_until_due)
}
