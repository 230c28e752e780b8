//! LPAQA prompt search: generates candidate templates, then selects or ensembles them on labeled examples.
//!
//! A template is a statement with `[X]` for the subject and `[Y]` for the object that the model must predict.

mod back_translation;
mod conllu;
mod mining;
mod selection;

use margin_llm::native_language::template::{OBJECT_PLACEHOLDER, SUBJECT_PLACEHOLDER};

pub use back_translation::back_translate;
pub use mining::{Fact, TemplateMiner};
pub use selection::{SelectionMethod, TemplateScorer, TemplateScores, TemplateSelection};

/// Whether `text` contains `[X]` and `[Y]` exactly once each.
pub fn is_template(text: &str) -> bool {
    [SUBJECT_PLACEHOLDER, OBJECT_PLACEHOLDER].iter().all(|placeholder| text.matches(placeholder).count() == 1)
}
