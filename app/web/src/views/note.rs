//! The note on one finding.

use leptos::prelude::*;
use margin_types::suggestions::{AnswerVerdict, Verification};
use margin_types::{Finding, Message, message};

use super::attempt::Attempt;
use super::excerpt::{ExamplePair, render_excerpt};
use super::rewrite::RewriteSuggestions;
use crate::annotated_text::AnnotationId;
use crate::i18n::{localize, localize_reactive};
use crate::mirror_lines::get_underline_class;
use crate::note_text::{NoteText, format_snippet};
use crate::state::{
    CheckController, EditorState, Exercise, NotesController, Notifications, PracticeController,
    PreferencesController, SelectionController, SelectionRequests, SessionController,
};
use crate::undo_history::EditOrigin;

#[component]
pub fn Note(id: AnnotationId) -> impl IntoView {
    let editor: EditorState = expect_context();
    let notes: NotesController = expect_context();
    let finding = editor.get_finding(id)?;
    let original = format_snippet(&editor.annotated_text.read_untracked().text()[finding.span.clone()]);
    let language_tag = finding.language.code();
    let title = watch_finding(id, |_, finding| finding.title());
    let underline_class = watch_finding(id, |_, finding| get_underline_class(finding));
    let is_open = Memo::new(move |_| editor.active_annotation.get() == Some(id));
    Some(view! {
        <li class="note" class:open=is_open>
            <button
                class="heading"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| notes.open_note((!is_open.get_untracked()).then_some(id), false)
            >
                <span class="typed" translate="no" lang=language_tag><mark class=underline_class>{original}</mark></span>
                <span class="kind">{move || title.read().as_ref().map(localize)}</span>
            </button>
            <Show when=move || is_open.get()>
                <NoteBody id />
            </Show>
        </li>
    })
}

/// Returns a memo of `select`, which receives the text and the finding of the annotation `id`. An edit elsewhere in
/// the sentence can change any part of the finding but its first replacement. The value is `None` once it is gone.
fn watch_finding<T: PartialEq + Send + Sync + 'static>(
    id: AnnotationId,
    select: impl Fn(&str, &Finding) -> T + Send + Sync + 'static,
) -> Memo<Option<T>> {
    let editor: EditorState = expect_context();
    Memo::new(move |_| {
        let annotated_text = editor.annotated_text.read();
        Some(select(annotated_text.text(), &annotated_text.find_annotation(id)?.finding))
    })
}

#[component]
fn NoteBody(id: AnnotationId) -> impl IntoView {
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    let preferences: PreferencesController = expect_context();
    let notes: NotesController = expect_context();
    let selection: SelectionController = expect_context();
    let practice: PracticeController = expect_context();
    let Finding { language, replacements, is_uncertain, .. } = editor.get_finding(id)?;
    let has_replacement = !replacements.is_empty();
    let is_revealed = RwSignal::new(false);
    let is_hint = Memo::new(move |_| {
        has_replacement && (session.is_hints_only() || preferences.is_hint_mode() && !is_revealed.get())
    });
    let note_text =
        watch_finding(id, move |text, finding| NoteText::without_replacements(text, finding, is_hint.get()));
    let replacements = watch_finding(id, |_, finding| finding.replacements.clone());
    let has_unknown_word = watch_finding(id, |_, finding| finding.unknown_word.is_some());
    // The example, the tip and the lesson can each reveal the answer.
    let example = watch_finding(id, move |_, finding| finding.example.clone().filter(|_| !is_hint.get()));
    let tip = watch_finding(id, move |text, finding| {
        preferences
            .current
            .read()
            .native_language
            .filter(|_| !is_hint.get())?
            .get_tip_for_finding(finding, text)
    });
    let lesson_rule = watch_finding(id, move |_, finding| {
        (finding.correction().is_some() && !is_hint.get()).then_some(finding.rule)
    });
    let reveal_answer = move |_| {
        is_revealed.set(true);
        notes.open_note(Some(id), true);
    };
    let render_answer = move || {
        if is_hint.get() {
            return Some(view! { <HintAttempt id /> }.into_any());
        }
        replacements.track();
        let finding = editor.get_finding(id)?;
        let on_accept = Callback::new(move |replacement: String| notes.accept_replacement(id, &replacement));
        Some(
            view! { <ReplacementButtons on_accept finding described_by="explanation" is_uncertain /> }
                .into_any(),
        )
    };
    let offers_rewrite =
        move || (!has_replacement || is_uncertain && !is_hint.get()) && !session.is_hints_only();
    let render_lesson_button = move |rule| {
        view! { <button class="quiet learn" on:click=move |_| practice.open_lesson.set(Some(rule))>{t!("learn-this")}</button> }
    };
    Some(view! {
        <div class="body">
            <p class="sentence" translate="no" lang=language.code()>{move || note_text.get().map(|note| render_excerpt(note.excerpt))}</p>
            <p id="explanation" translate="no">{move || note_text.get().map(|note| localize(&note.explanation))}</p>
            {has_replacement.then_some(render_answer)}
            {move || offers_rewrite().then(|| view! { <NoteRewrite id has_replacement /> })}
            {move || example.get().flatten().map(|example| view! { <ExamplePair example language /> })}
            {move || tip.get().flatten().map(|tip| view! { <p class="tip">{localize(&tip)}</p> })}
            <div class="actions">
                <Show when=move || is_hint.get() && !session.is_hints_only()>
                    <button class="quiet" on:click=reveal_answer>{t!("show-answer")}</button>
                </Show>
                {move || lesson_rule.get().flatten().map(render_lesson_button)}
                <button class="quiet" aria-describedby="explanation" on:click=move |_| notes.dismiss_note(id)>{t!("dismiss")}</button>
                <Show when=move || has_unknown_word.get() == Some(true)>
                    <button class="quiet" on:click=move |_| notes.add_to_dictionary(id)>{t!("add-to-dictionary")}</button>
                </Show>
                <Show when=move || !is_hint.get() && !session.is_hints_only()>
                    <button class="quiet" on:click=move |_| selection.trace_annotation(id)>{t!("how-found")}</button>
                </Show>
            </div>
        </div>
    })
}

/// The input for the learner's own correction in hint mode. A correct answer is applied.
#[component]
fn HintAttempt(id: AnnotationId) -> impl IntoView {
    let editor: EditorState = expect_context();
    let session: SessionController = expect_context();
    let notes: NotesController = expect_context();
    let notifications: Notifications = expect_context();
    let exercise = Memo::new(move |_| {
        let annotated_text = editor.annotated_text.read();
        let finding = &annotated_text.find_annotation(id)?.finding;
        Some(Exercise {
            text: annotated_text.text().into(),
            span: finding.span.clone(),
            language: finding.language,
        })
    });
    let on_verdict = Callback::new(move |Verification { verdict, edit }| {
        if verdict == AnswerVerdict::Correct && notes.apply_correction(edit, EditOrigin::Learner) {
            notifications.confirmation.set(Some(message!("attempt-right")));
            notifications.announce_message(message!("attempt-right"));
        }
    });
    let on_use_anyway = Callback::new(move |edit| _ = notes.apply_correction(edit, EditOrigin::Learner));
    view! { <Attempt exercise described_by="explanation" on_verdict on_use_anyway can_reveal=!session.is_hints_only() /> }
}

/// The rewrites for a "Check this" note. They are requested as it opens, unless it has a replacement or hint mode
/// is on.
#[component]
fn NoteRewrite(id: AnnotationId, has_replacement: bool) -> impl IntoView {
    let preferences: PreferencesController = expect_context();
    let checking: CheckController = expect_context();
    let selection: SelectionController = expect_context();
    let requests: SelectionRequests = expect_context();
    let is_requested = Memo::new(move |_| {
        requests.rewrite.with_request(|request| request.annotation_id).flatten() == Some(id)
    });
    if !has_replacement && untrack(|| checking.can_suggest() && !preferences.is_hint_mode()) {
        selection.rewrite_annotation(id);
    }
    let render_button = move || {
        let label = if has_replacement { message!("suggest-other-fixes") } else { message!("suggest-fixes") };
        view! { <div class="answer"><button on:click=move |_| selection.rewrite_annotation(id)>{localize_reactive(label)}</button></div> }
    };
    view! {
        <Show when=move || is_requested.get() fallback=render_button>
            <RewriteSuggestions is_uncertain=true />
        </Show>
    }
}

/// One button for each replacement of `finding`.
#[component]
pub fn ReplacementButtons(
    on_accept: Callback<String>,
    finding: Finding,
    /// The id of the element that explains the replacements.
    described_by: &'static str,
    #[prop(optional)] is_uncertain: bool,
) -> impl IntoView {
    let Finding { language, replacements, pinyin, .. } = finding;
    let render_button = move |(rank, replacement): (usize, String)| {
        let is_removal = replacement.trim().is_empty();
        let label =
            if is_removal { message!("remove-it") } else { Message::verbatim(format_snippet(&replacement)) };
        let pronunciation = pinyin.get(rank).filter(|pronunciation| !pronunciation.is_empty()).cloned();
        view! {
            <button class="fix" class:best=rank == 0 && !is_uncertain aria-label=t!("accept", shown = label) aria-describedby=described_by translate="no"
                on:click=move |_| on_accept.run(replacement.clone())>
                <span lang=(!is_removal).then(|| language.code())>{localize_reactive(label.clone())}</span>
                {pronunciation.map(|pronunciation| view! { <span class="pinyin" lang="zh-Latn-pinyin">{pronunciation}</span> })}
            </button>
        }
    };
    view! { <div class="answer">{replacements.into_iter().enumerate().map(render_button).collect_view()}</div> }
}
