//! The part of an assessment that reports and host pages carry.

use margin_locale::Locale;
use margin_types::files::Comment;
use margin_types::level::LevelEstimate;
use margin_types::observation::Observation;
use margin_types::semantics::KeyPointResult;
use margin_types::{Message, message};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AssessmentReport {
    /// The estimate, or the reason that there is none.
    pub level: Result<LevelEstimate, Message>,
    /// Whether accepted fixes were reverted for the level.
    pub excludes_accepted_fixes: bool,
    pub observations: Vec<Observation>,
}

impl AssessmentReport {
    /// Returns the sentences that state the level, or the reason that there is none.
    pub fn describe_level(&self) -> Message {
        let description = match &self.level {
            Ok(level) => message!("level-in-report", range = level.format_range())
                .append(message!("level-is-estimate")),
            Err(reason) => return reason.clone(),
        };
        if self.excludes_accepted_fixes {
            description.append(message!("level-excludes-fixes"))
        } else {
            description
        }
    }

    /// Returns a comment on the start of the text if there is a level, and one comment per observation.
    pub fn to_comments(&self, locale: Locale) -> Vec<Comment> {
        let level = self.level.is_ok().then(|| (0..0, locale.format_message(&self.describe_level())));
        let observations = self.observations.iter().map(|observation| {
            let title = message!("style-heading").with_cause(observation.rule.title());
            let lines = [&title, &observation.message].map(|line| locale.format_message(line));
            (observation.span.clone(), lines.join("\n"))
        });
        level.into_iter().chain(observations).map(|(span, text)| Comment { span, text }).collect()
    }
}

/// Returns the line of a report that gives the verdict on `point`.
pub fn describe_key_point(point: &KeyPointResult) -> Message {
    message!("heading-point", status = point.status.name()).with_cause(Message::verbatim(&point.text))
}
