//! The whitespace-separated word lists that several rules share.

pub const FINITE_BE_FORMS: &str = "am is are was were 'm 's 're";
pub const BE_FORMS: &str = "am is are was were be been being 'm 's 're";
pub const HAVE_FORMS: &str = "have has had having 've 's 'd";
pub const DO_FORMS: &str = "do does did";
pub const MODALS: &str = "can could will would should must may might shall 'll 'd ca wo cannot";
pub const NEGATIONS: &str = "not n't never no nobody nothing without hardly cannot";
pub const ARTICLES: &str = "a an the";
pub const SUBJECT_PRONOUNS: &str = "i you he she it we they";
pub const POSSESSIVE_DETERMINERS: &str = "my your his her its our their";
pub const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays \
    thursdays fridays saturdays sundays";
pub const MONTHS: &str =
    "january february march april may june july august september october november december";
pub const TIME_NOUNS: &str = "day days week weeks weekend weekends month months year years night nights morning \
    afternoon evening summer winter spring autumn hour hours minute minutes decade decades century centuries time";

pub const VEHICLES: &str =
    "car bus train plane bike bicycle taxi boat ship air metro subway underground transport foot";

/// Nouns that have no plural in their usual sense.
pub const UNCOUNTABLE_NOUNS: &str = "accommodation advice baggage bread clothing damage data electricity entertainment \
    equipment evidence feedback fun furniture garbage happiness health help homework housework information knowledge \
    litter luck luggage money music news pollution progress research rice rubbish scenery shopping software stuff \
    traffic training transport transportation weather wildlife";
