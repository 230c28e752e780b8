//! The ways to distribute an assignment: a link, a QR code, embed codes and a SCORM package.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use margin_types::assignment::Assignment;
use margin_types::protocol::files::{FileRequest, ScormPackageOptions};
use margin_types::{Language, Message, PretrainedPack, message};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::host;
use crate::i18n::{localize, localize_reactive};
use crate::workers::files::export_file;
use crate::workers::packs::get_optional_model_pack;

/// The width of the white border that scanners need around a QR code.
const QUIET_ZONE_MODULES: i32 = 4;

fn escape_attribute(value: &str) -> String {
    value.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('\n', "&#10;")
}

fn build_widget_html(assignment: &Assignment) -> String {
    let settings = assignment.to_settings().filter(|(name, _)| *name != "guess");
    let attributes: String =
        settings.map(|(name, value)| format!(" {name}=\"{}\"", escape_attribute(&value))).collect();
    format!(
        "<script src=\"{}margin.js\"></script>\n<margin-editor name=\"essay\"{attributes}></margin-editor>",
        host::get_site_url()
    )
}

fn build_frame_html(assignment: &Assignment) -> String {
    let url = escape_attribute(&format!("{}embed.html#{}", host::get_site_url(), assignment.to_fragment()));
    format!("<iframe src=\"{url}\" title=\"Margin\" width=\"100%\" height=\"700\"></iframe>")
}

/// Lists the packs of a SCORM package: the detectors, and the English encoder if there is a task.
/// `includes_large_packs` adds the corrector and the multilingual encoder.
fn select_packs(assignment: &Assignment, includes_large_packs: bool) -> Vec<String> {
    let allows_language = |language| assignment.language.is_none_or(|assigned| assigned == language);
    let allows_english = allows_language(Language::English);
    let allows_chinese = allows_language(Language::Chinese);
    let has_task = !assignment.task.is_empty();
    let is_multilingual = allows_chinese && has_task && includes_large_packs;
    let candidates = [
        // The semantics service needs the English lexicon for any language.
        (Language::English.detector_pack_name(), allows_english || is_multilingual),
        (Language::Chinese.detector_pack_name(), allows_chinese),
        (get_optional_model_pack(Language::English).into(), allows_english && includes_large_packs),
        (PretrainedPack::EnglishEncoder.directory_name().into(), allows_english && has_task),
        (PretrainedPack::MultilingualEncoder.directory_name().into(), is_multilingual),
    ];
    candidates.into_iter().filter_map(|(pack_name, is_included)| is_included.then_some(pack_name)).collect()
}

#[component]
pub fn Sharing(assignment: Memo<Assignment>) -> impl IntoView {
    let link = Memo::new(move |_| format!("{}#{}", host::get_site_url(), assignment.read().to_fragment()));
    view! {
        <section aria-labelledby="sharing-title">
            <h2 id="sharing-title">{t!("give-to-class")}</h2>
            <CopyableText label=message!("link") value=link />
            <p><a href=link target="_blank">{t!("try-as-learner")}</a></p>
            {move || render_qr_code(&link.read())}
            <CopyableText label=message!("frame-code") value=Memo::new(move |_| build_frame_html(&assignment.read())) />
            <CopyableText label=message!("widget-code") value=Memo::new(move |_| build_widget_html(&assignment.read())) />
            <ScormExport assignment />
        </section>
    }
}

#[component]
fn CopyableText(label: Message, value: Memo<String>) -> impl IntoView {
    let copied_value = RwSignal::new(String::new());
    let textarea = NodeRef::<html::Textarea>::new();
    // If the browser denies access to the clipboard, the text is at least selected.
    let copy_value = move |_| {
        if let Some(textarea) = textarea.get_untracked() {
            textarea.select();
        }
        if window().is_secure_context() {
            spawn_local(async move {
                if window().navigator().clipboard().write_text(&value.get_untracked()).await.is_ok() {
                    copied_value.set(value.get_untracked());
                }
            });
        }
    };
    let get_button_label = move || {
        localize(&if copied_value.get() == value.get() { message!("copied") } else { message!("copy") })
    };
    view! {
        <div class="copyable">
            <label class="field"><span>{localize_reactive(label.clone())}</span><textarea rows="2" readonly node_ref=textarea prop:value=value /></label>
            <button aria-label=t!("copy-this", what = label) on:click=copy_value>{get_button_label}</button>
        </div>
    }
}

fn render_qr_code(link: &str) -> AnyView {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return view! { <p class="waiting">{t!("too-long-for-qr")}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let path: String =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side_length = code.size() + 2 * QUIET_ZONE_MODULES;
    let view_box = format!("-{QUIET_ZONE_MODULES} -{QUIET_ZONE_MODULES} {side_length} {side_length}");
    view! { <svg class="qr" role="img" aria-label=t!("qr-code") viewBox=view_box><path d=path /></svg> }
        .into_any()
}

#[component]
fn ScormExport(assignment: Memo<Assignment>) -> impl IntoView {
    let includes_large_packs = RwSignal::new(false);
    let is_busy = RwSignal::new(false);
    let status = RwSignal::new(None::<Message>);
    let export_package = move |_| {
        let assignment = assignment.get_untracked();
        let title = assignment.task.prompt.lines().next().unwrap_or("Margin").to_string();
        let request = FileRequest::WriteScorm(ScormPackageOptions {
            site_url: host::get_site_url(),
            title: title.clone(),
            assignment_fragment: assignment.to_fragment(),
            pack_names: select_packs(&assignment, includes_large_packs.get_untracked()),
        });
        let show_progress = move |percent: usize| status.set(Some(message!("packing", percent)));
        is_busy.set(true);
        show_progress(0);
        spawn_local(async move {
            let result =
                export_file(request, &title, "zip", |progress| show_progress(progress.percent())).await;
            status.set(result.err());
            is_busy.set(false);
        });
    };
    view! {
        <h3>{t!("scorm")}</h3>
        <p class="waiting">{t!("scorm-purpose")}</p>
        <label class="switch"><input type="checkbox" bind:checked=includes_large_packs />{t!("scorm-larger")}</label>
        <p class="buttons">
            <button class="primary" disabled=is_busy on:click=export_package>{t!("scorm-download")}</button>
            <span role="status">{move || status.read().as_ref().map(localize)}</span>
        </p>
    }
}
