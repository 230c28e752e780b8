//! Reads the lessons' Fluent files, which are fetched on demand and not embedded.

use fluent_bundle::FluentResource;
use margin_types::GrammarRule;
use margin_types::lesson::{LessonPoint, parse_lesson};

use crate::Bundle;

/// The lessons of one essay language in one locale.
pub struct LessonTexts(Bundle);

impl LessonTexts {
    /// Returns `None` if `source` has a syntax error or a duplicate id.
    pub fn parse(source: &str) -> Option<Self> {
        // Lessons have no variables, so formatting does not depend on the bundle's language.
        let mut bundle = Bundle::new_concurrent(vec![]);
        bundle.set_use_isolating(false);
        bundle.add_resource(FluentResource::try_new(source.into()).ok()?).ok()?;
        Some(Self(bundle))
    }

    /// Returns the points of the message `lesson-ID`, or `None` if it is missing or invalid.
    pub fn get_lesson(&self, rule: GrammarRule) -> Option<Vec<LessonPoint>> {
        let pattern = self.0.get_message(&format!("lesson-{}", rule.id()))?.value()?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, None, &mut errors);
        parse_lesson(&text).filter(|_| errors.is_empty())
    }
}
