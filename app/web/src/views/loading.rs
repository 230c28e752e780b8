//! The state of lesson content that is fetched on demand.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::Message;

/// Runs `load`, and shows its value with `render`. A failure shows its cause, and a button that runs `load` again.
pub fn render_when_loaded<T, F>(
    load: impl Fn() -> F + Copy + Send + Sync + 'static,
    render: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + Send + Sync + 'static,
    F: Future<Output = Result<T, Message>> + 'static,
{
    let result = RwSignal::new(None::<Result<T, Message>>);
    let start_loading = move || {
        let future = untrack(load);
        spawn_local(async move { drop(result.try_set(Some(future.await))) });
    };
    start_loading();
    let retry = Callback::new(move |()| {
        result.set(None);
        start_loading();
    });
    (move || match result.get() {
        None => view! { <p class="waiting" role="status">{t!("opening")}</p> }.into_any(),
        Some(Ok(value)) => untrack(|| render(value)),
        Some(Err(reason)) => render_failure(reason, retry),
    })
    .into_any()
}

fn render_failure(reason: Message, retry: Callback<()>) -> AnyView {
    view! {
        <p role="alert">{t!("lesson-not-loaded", reason)}</p>
        <p class="buttons"><button node_ref=create_focused_button() on:click=move |_| retry.run(())>{t!("try-again")}</button></p>
    }
    .into_any()
}

/// Returns the reference for a button that takes the focus when it is mounted, because it replaces the focused one.
pub fn create_focused_button() -> NodeRef<html::Button> {
    let button = NodeRef::<html::Button>::new();
    button.on_load(|button| drop(button.focus()));
    button
}
