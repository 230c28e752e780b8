//! The learner's page, the widget and the teacher's page. This crate has no model code: models run in workers.

#[macro_use]
mod i18n;

mod annotated_text;
mod assessment_report;
mod correction_tracker;
mod embedding;
mod essay_feedback;
mod field;
mod host;
mod lesson_files;
mod mirror_lines;
mod note_text;
mod practice;
mod state;
mod storage;
mod teacher;
mod timer;
mod undo_history;
mod views;
mod workers;

use leptos::mount::mount_to_body;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use state::EmbeddingMode;

// The script that loads this module calls `start_page` or `start_widget`.
fn main() {}

/// Mounts the view that the body's `data-view` attribute names. `early_text` is what the learner typed while this
/// module was loading.
#[wasm_bindgen]
pub fn start_page(early_text: String) {
    let mode = match host::get_page_setting("view").as_deref() {
        Some("teacher") => return mount_to_body(teacher::TeacherPage),
        Some("frame") => EmbeddingMode::Frame,
        Some("scorm") => EmbeddingMode::Course,
        _ => EmbeddingMode::Page,
    };
    mount_to_body(move || view! { <views::Page mode early_text /> });
}
