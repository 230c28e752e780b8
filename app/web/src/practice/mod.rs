//! Spaced repetition by grammar rule. This module uses no browser API, so it is tested natively.

mod card;
mod progress;
mod scheduler;

pub use card::Card;
pub use progress::{Progress, Score, Trend};
pub use scheduler::{Clock, RuleStatus, list_rule_statuses, select_cards, select_session_rules};
