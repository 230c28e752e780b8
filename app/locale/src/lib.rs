//! Localizes messages with the Fluent files in `messages`.

mod lesson_texts;

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use margin_types::{Message, MessageArgument, message};

pub use lesson_texts::LessonTexts;

type Bundle = FluentBundle<FluentResource>;

/// The language tag and source of each Fluent file.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
/// One bundle per entry of `FILES`, parsed on first use.
static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
    LazyLock::new(|| FILES.iter().map(|_| OnceLock::new()).collect());

/// A user interface language that has a Fluent file. The default is English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale(usize);

impl Default for Locale {
    fn default() -> Self {
        Self::from_tag("en").expect("messages/en.ftl exists")
    }
}

impl Locale {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// Returns the locale that matches `tag`, such as `zh-CN`, exactly, or else one with the same language
    /// subtag.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let get_language = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
        let exact_match = Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(tag));
        exact_match.or_else(|| Self::all().find(|locale| get_language(locale.tag()) == get_language(tag)))
    }

    pub fn tag(self) -> &'static str {
        FILES[self.0].0
    }

    /// Returns the locale's name in its own language.
    pub fn display_name(self) -> String {
        self.format_message(&message!("locale-name"))
    }

    /// Formats `message`. Falls back to English if this locale lacks it, and to its id if English does too.
    pub fn format_message(self, message: &Message) -> String {
        self.try_format_message(message).unwrap_or_else(|| message.id.to_string())
    }

    /// Like `format_message`, but returns `None` if English lacks the message too. A formatting error, such as a
    /// missing argument, leaves Fluent's placeholder in the text, and panics in tests.
    pub fn try_format_message(self, message: &Message) -> Option<String> {
        let mut bundles = [self, Self::default()].into_iter().map(Self::get_bundle);
        let (bundle, pattern) =
            bundles.find_map(|bundle| Some((bundle, bundle.get_message(&message.id)?.value()?)))?;
        let to_fluent_value = |argument: &MessageArgument| match argument {
            MessageArgument::Number(number) => FluentValue::from(*number),
            MessageArgument::Text(text) => text.clone().into(),
            MessageArgument::Message(nested_message) => self.format_message(nested_message).into(),
        };
        let arguments: FluentArgs =
            message.arguments.iter().map(|(name, argument)| (&**name, to_fluent_value(argument))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        if cfg!(feature = "panic-on-format-error") {
            assert!(
                errors.is_empty(),
                "cannot format message {:?} in {}: {errors:?}",
                message.id,
                self.tag()
            );
        }
        Some(text.into_owned())
    }

    fn get_bundle(self) -> &'static Bundle {
        BUNDLES[self.0].get_or_init(|| {
            let (tag, source) = FILES[self.0];
            let language = tag.parse().unwrap_or_else(|_| panic!("{tag}.ftl is not named by a language tag"));
            let mut bundle = Bundle::new_concurrent(vec![language]);
            // Unicode bidi isolation characters would end up in JSON, in files and on the clipboard.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.into())
                .unwrap_or_else(|(_, errors)| panic!("{tag}.ftl has syntax errors: {errors:?}"));
            bundle
                .add_resource(resource)
                .unwrap_or_else(|errors| panic!("{tag}.ftl has duplicate ids: {errors:?}"));
            bundle
        })
    }
}

impl std::str::FromStr for Locale {
    type Err = String;

    fn from_str(tag: &str) -> Result<Self, String> {
        let list_tags = || Self::all().map(Self::tag).collect::<Vec<_>>().join(", ");
        Self::from_tag(tag).ok_or_else(|| format!("Margin speaks {}", list_tags()))
    }
}
