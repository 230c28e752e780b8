//! Modal dialogs.

use leptos::html;
use leptos::prelude::*;

/// Shows `dialog` as a modal whenever `is_open` is true.
pub fn sync_dialog(dialog: NodeRef<html::Dialog>, is_open: impl Fn() -> bool + 'static) {
    Effect::new(move || match dialog.get() {
        Some(dialog) if is_open() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => (),
    });
}

/// A modal dialog that is open while `title` is `Some`. Its content is rendered only then.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<Option<String>>,
    #[prop(into)] on_close: Callback<()>,
    /// Whether it is only as wide as a column of prose.
    #[prop(optional, into)]
    is_narrow: Signal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| title.read().is_some());
    sync_dialog(dialog, move || is_open.get());
    view! {
        <dialog class="trace panel" class:narrow=is_narrow node_ref=dialog aria-label=title on:close=move |_| on_close.run(())>
            <Show when=move || is_open.get()>
                <header>
                    <h2>{title}</h2>
                    <button on:click=move |_| on_close.run(())>{t!("close")}</button>
                </header>
                {children()}
            </Show>
        </dialog>
    }
}
