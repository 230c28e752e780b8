//! Checks the Fluent files against each other, and against the code that uses their messages.

mod call_sites;
mod tips;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use margin_locale::Locale;
use margin_types::{ErrorKind, GrammarRule, Message, System, message};
use regex::Regex;

use call_sites::find_call_sites;

const APP_DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// Prefixes of the ids that the code builds from an enum value or a table row.
const COMPUTED_ID_PREFIXES: [&str; 8] =
    ["kind-", "rule-", "hint-", "system-", "tip-", "genre-", "observation-", "skill-"];

/// The names of each message's variables, by message id.
type MessageVariables = BTreeMap<String, BTreeSet<String>>;

fn read_message_variables(locale: Locale) -> MessageVariables {
    let source: String = fs::read_dir(format!("{APP_DIRECTORY}/locale/messages/{}", locale.tag()))
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    let message = Regex::new(r"(?m)^([\w-]+) =(.*(?:\n .*)*)").unwrap();
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let parse_variables =
        |pattern: &str| variable.captures_iter(pattern).map(|name| name[1].into()).collect();
    message
        .captures_iter(&source)
        .map(|captures| (captures[1].into(), parse_variables(&captures[2])))
        .collect()
}

fn is_in_test_directory(path: &Path) -> bool {
    path.strip_prefix(APP_DIRECTORY).unwrap().iter().any(|component| component == "tests")
}

#[test]
fn the_code_and_the_english_file_have_the_same_message_ids() {
    let used_ids: BTreeSet<String> = find_call_sites(APP_DIRECTORY.as_ref())
        .into_iter()
        .filter(|(path, _)| !is_in_test_directory(path))
        .map(|(_, call_site)| call_site.id)
        .collect();
    let defined_ids: BTreeSet<String> = read_message_variables(Locale::default()).into_keys().collect();
    let is_computed = |id: &str| COMPUTED_ID_PREFIXES.iter().any(|prefix| id.starts_with(prefix));
    let undefined_ids: Vec<_> = used_ids.difference(&defined_ids).collect();
    let unused_ids: Vec<_> = defined_ids.difference(&used_ids).filter(|id| !is_computed(id)).collect();
    assert!(undefined_ids.is_empty(), "messages/en does not define {undefined_ids:?}");
    assert!(unused_ids.is_empty(), "no code uses {unused_ids:?}");
}

#[test]
fn the_checker_and_the_catalogues_have_the_same_rule_ids() {
    let mut used_ids: BTreeSet<String> = find_call_sites(APP_DIRECTORY.as_ref())
        .into_iter()
        .filter(|(path, _)| !is_in_test_directory(path))
        .filter_map(|(_, call_site)| call_site.rule_id)
        .collect();
    used_ids.extend(GrammarRule::all().filter(|rule| rule.is_general()).map(|rule| rule.id().into()));
    let defined_ids: BTreeSet<String> = GrammarRule::all().map(|rule| rule.id().into()).collect();
    assert_eq!(Vec::from_iter(used_ids.symmetric_difference(&defined_ids)), Vec::<&String>::new());
}

#[test]
fn every_call_passes_exactly_the_variables_of_its_message() {
    let mut variables_by_id = MessageVariables::new();
    for (id, variables) in Locale::all().flat_map(read_message_variables) {
        variables_by_id.entry(id).or_default().extend(variables);
    }
    let mut failures = Vec::new();
    for (path, call_site) in find_call_sites(APP_DIRECTORY.as_ref()) {
        if let Some(expected) = variables_by_id.get(&call_site.id)
            && *expected != call_site.argument_names
        {
            failures.push(format!(
                "app/{}: {:?} has the variables {expected:?}, but the call passes {:?}",
                path.strip_prefix(APP_DIRECTORY).unwrap().display(),
                call_site.id,
                call_site.argument_names,
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[should_panic(expected = "cannot format message \"explain-repeated-word\"")]
fn a_missing_argument_panics_in_tests() {
    Locale::default().format_message(&Message::new("explain-repeated-word"));
}

#[test]
fn every_file_has_every_message_with_the_same_variables() {
    let expected = read_message_variables(Locale::default());
    for locale in Locale::all() {
        let mut actual = read_message_variables(locale);
        // The English message prints the `english` argument, and so does not select on `code`.
        actual.get_mut("first-language").unwrap().remove("code");
        let mismatched_ids: Vec<_> =
            expected.keys().chain(actual.keys()).filter(|id| actual.get(*id) != expected.get(*id)).collect();
        assert!(
            mismatched_ids.is_empty(),
            "messages/{} differs from messages/en in {mismatched_ids:?}",
            locale.tag()
        );
        assert_ne!(locale.display_name(), "locale-name");
    }
}

#[test]
fn every_message_with_a_computed_id_formats_in_every_locale() {
    let rule_messages = GrammarRule::all().flat_map(|rule| [rule.title(), rule.hint()]);
    for message in
        rule_messages.chain(ErrorKind::ALL.map(ErrorKind::title)).chain(System::ALL.map(System::title))
    {
        for locale in Locale::all() {
            assert!(locale.try_format_message(&message).is_some(), "{message:?}");
        }
    }
}

#[test]
fn a_language_tag_falls_back_to_a_locale_of_the_same_language() {
    let resolve_tag = |tag| Locale::from_tag(tag).map(Locale::tag);
    let expected = [Some("zh-Hans"), Some("zh-Hans"), Some("en"), None];
    assert_eq!(["zh-CN", "ZH", "en_GB", "xx"].map(resolve_tag), expected);
}

#[test]
fn arguments_are_not_parsed_as_fluent() {
    let text = "{ $old } { locale-name } <b>";
    assert_eq!(
        Locale::default().format_message(&message!("explain-repeated-word", old = text)),
        format!("“{text}” is written twice. One is enough.")
    );
}
