//! Finds the places in the source code that build a message from a literal id.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

const MACRO_NAMES: [&str; 3] = ["message", "t", "explain"];
/// The method of `Message` that adds an argument.
const ARGUMENT_METHOD: &str = "with_argument";

/// Matches one Rust comment, literal, identifier, `==` or punctuation character.
static RUST_TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let alternatives = [
        r"//[^\n]*|/\*.*?\*/",
        r###"[bc]?r##".*?"##|[bc]?r#".*?"#|[bc]?r"[^"]*""###,
        r#""(?:\\.|[^"\\])*""#,
        r"'(?:\\.[^']*|[^\\'])'",
        r"\w+|==|\S",
    ];
    Regex::new(&format!("(?s){}", alternatives.join("|"))).unwrap()
});

/// One use of a message.
#[derive(Debug)]
pub struct CallSite {
    pub id: String,
    /// The first argument of an `explain!` call.
    pub rule_id: Option<String>,
    pub argument_names: BTreeSet<String>,
}

/// Returns the call sites in every Rust and JavaScript file under `directory`, each with its file's path.
pub fn find_call_sites(directory: &Path) -> Vec<(PathBuf, CallSite)> {
    let mut call_sites = Vec::new();
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            call_sites.extend(find_call_sites(&path));
            continue;
        }
        let parse_calls = match path.extension().and_then(|extension| extension.to_str()) {
            Some("rs") => parse_rust_calls,
            Some("js") => parse_javascript_calls,
            _ => continue,
        };
        let source = fs::read_to_string(&path).unwrap();
        call_sites.extend(parse_calls(&source).into_iter().map(|call_site| (path.clone(), call_site)));
    }
    call_sites
}

/// Parses each call of `MACRO_NAMES`, with the arguments that chained `with_argument` calls add.
fn parse_rust_calls(source: &str) -> Vec<CallSite> {
    let tokens: Vec<&str> = RUST_TOKEN
        .find_iter(source)
        .map(|token| token.as_str())
        .filter(|token| !token.starts_with("//") && !token.starts_with("/*"))
        .collect();
    (0..tokens.len()).filter_map(|index| parse_macro_call(&tokens[index..])).collect()
}

/// Parses the macro call at the start of `tokens`, if there is one.
fn parse_macro_call(tokens: &[&str]) -> Option<CallSite> {
    let [macro_name, "!", "(" | "[" | "{", id, ..] = tokens else { return None };
    if !MACRO_NAMES.contains(macro_name) {
        return None;
    }
    let mut id = parse_string_literal(id)?;
    let rule_id = (*macro_name == "explain").then(|| id.clone());
    if rule_id.is_some() {
        id.insert_str(0, "explain-");
        if let [",", variant, ..] = &tokens[4..]
            && let Some(variant) = parse_string_literal(variant)
        {
            id = format!("{id}-{variant}");
        }
    }
    let mut remaining = &tokens[2..];
    let mut argument_names = BTreeSet::new();
    let group = take_group(&mut remaining);
    for window in group.windows(3) {
        if let [",", name, "=" | "," | ")" | "]" | "}"] = window
            && parse_string_literal(name).is_none()
        {
            argument_names.insert(name.to_string());
        }
    }
    while let [".", ARGUMENT_METHOD, "(", name, ..] = remaining {
        argument_names.extend(parse_string_literal(name));
        remaining = &remaining[2..];
        take_group(&mut remaining);
    }
    Some(CallSite { id, rule_id, argument_names })
}

/// Advances `tokens` past the bracketed group at its start. Returns the group's tokens and delimiters, without
/// the content of nested groups.
fn take_group<'a>(tokens: &mut &[&'a str]) -> Vec<&'a str> {
    let mut group = Vec::new();
    let mut depth = 0;
    while let Some(&token) = tokens.split_off_first() {
        if matches!(token, "(" | "[" | "{") {
            depth += 1;
        }
        if depth == 1 {
            group.push(token);
        }
        if matches!(token, ")" | "]" | "}") {
            depth -= 1;
        }
        if depth == 0 {
            break;
        }
    }
    group
}

fn parse_string_literal(token: &str) -> Option<String> {
    Some(token.strip_prefix('"')?.strip_suffix('"')?.into())
}

/// Parses each serialized `Message`, such as `{ id: "program-error", with: [["detail", detail]] }`.
fn parse_javascript_calls(source: &str) -> Vec<CallSite> {
    let message = Regex::new(r#"(?s)\{\s*id:\s*"([a-z][\w-]*)"(?:,\s*with:\s*\[(.*?\]),?\s*\])?"#).unwrap();
    let argument = Regex::new(r#"\[\s*"(\w+)""#).unwrap();
    let to_call_site = |captures: regex::Captures| {
        let arguments = captures.get(2).map_or("", |group| group.as_str());
        let argument_names = argument.captures_iter(arguments).map(|name| name[1].to_string()).collect();
        CallSite { id: captures[1].into(), rule_id: None, argument_names }
    };
    message.captures_iter(source).map(to_call_site).collect()
}

fn format_calls(call_sites: Vec<CallSite>) -> Vec<String> {
    let format_call =
        |CallSite { id, argument_names, .. }| format!("{id}({})", Vec::from_iter(argument_names).join(" "));
    call_sites.into_iter().map(format_call).collect()
}

#[test]
fn rust_calls_are_parsed_across_lines_nesting_and_literals() {
    let source = r##"
        // message!("in-comment", a)
        fn build<'a>(text: &'a str) { let quote = '"'; let raw = r#"t!("in-string")"#; }
        margin_types::message!(
            "outer",
            first = message!("inner", b, c = join(d, e)),
            second = text.split([',', ')']).collect::<Result<_, _>>(), // f,
            third = if g == h { "i, j)" } else { "\"" },
            fourth,
        );
        view! { <p title=t!("plain")>{t!("chained", k).with_argument("l", &m(n, o))}</p> }
        assert!("not-a-message", p);
        explain!("rule", "variant", q);
    "##;
    let expected = [
        "outer(first fourth second third)",
        "inner(b c)",
        "plain()",
        "chained(k l)",
        "explain-rule-variant(q)",
    ];
    assert_eq!(format_calls(parse_rust_calls(source)), expected);
}

#[test]
fn javascript_messages_are_parsed_with_their_arguments() {
    let source =
        r#"isMemoryError ? { id: "plain" } : { id: "detailed", with: [["a", b], ["c", { Text: d }]] };"#;
    assert_eq!(format_calls(parse_javascript_calls(source)), ["plain()", "detailed(a c)"]);
}
