//! Tips on how the grammar or spelling of a native language differs from English.
//!
//! The columns of `grammar.tsv` are:
//!
//! 1. The tip's id. Its Fluent message is `tip-ID`.
//! 2. The space-separated ids of the rules that it explains.
//! 3. Space-separated edit patterns, one of which must match. If empty, every edit matches.
//! 4. `|`-separated words, one of which must be adjacent to the changed tokens. If empty, every context matches.
//! 5. `;`-separated language codes, each optionally followed by `=` and the value of the variable `$native`.
//!
//! An edit pattern is `REMOVED>INSERTED`. It applies to the changed tokens, or to the changed letters if it has the
//! prefix `letters:`. An empty side matches no tokens, `*` matches anything, `a|b` requires one of those tokens,
//! and `!a|b` excludes them. `*ing` stands for any token with that suffix. The first matching row is used.

use std::sync::LazyLock;

use super::correction::Correction;
use super::{NativeLanguage, parse_language, parse_rule};
use crate::{GrammarRule, Message, parse_tsv_rows};

static TIPS: LazyLock<Vec<GrammarTip>> = LazyLock::new(|| {
    let mut tips = Vec::new();
    for [id, rule_ids, edit_patterns, adjacent_words, languages] in
        parse_tsv_rows(include_str!("grammar.tsv"))
    {
        let rules: Vec<_> = rule_ids.split(' ').map(parse_rule).collect();
        let edit_patterns: Vec<_> = edit_patterns.split_whitespace().map(EditPattern::parse).collect();
        tips.extend(languages.split(';').map(|entry| {
            let (code, native_phrase) = entry.split_once('=').unzip();
            GrammarTip {
                id,
                language: parse_language(code.unwrap_or(entry)),
                native_phrase,
                rules: rules.clone(),
                edit_patterns: edit_patterns.clone(),
                adjacent_words,
            }
        }));
    }
    tips
});

/// A row of `grammar.tsv`, for one of its languages.
pub struct GrammarTip {
    id: &'static str,
    language: NativeLanguage,
    native_phrase: Option<&'static str>,
    rules: Vec<GrammarRule>,
    edit_patterns: Vec<EditPattern>,
    adjacent_words: &'static str,
}

impl GrammarTip {
    pub fn iter_for_language(language: NativeLanguage) -> impl Iterator<Item = &'static Self> {
        TIPS.iter().filter(move |tip| tip.language == language)
    }

    pub fn explains_rule(&self, rule: GrammarRule) -> bool {
        self.rules.contains(&rule)
    }

    /// Whether `correction` satisfies the tip's edit patterns and adjacent words.
    pub fn matches(&self, correction: &Correction) -> bool {
        let matches_edit = self.edit_patterns.is_empty()
            || self.edit_patterns.iter().any(|pattern| pattern.matches(correction));
        let matches_context = self.adjacent_words.is_empty()
            || [&correction.preceding_tokens, &correction.following_tokens]
                .into_iter()
                .filter_map(|tokens| tokens.first())
                .any(|token| matches_token(self.adjacent_words, token));
        matches_edit && matches_context
    }

    pub fn to_message(&self) -> Message {
        let message =
            Message::new(format!("tip-{}", self.id)).with_argument("language", &self.language.display_name());
        match self.native_phrase {
            Some(phrase) => message.with_argument("native", phrase),
            None => message,
        }
    }
}

#[derive(Clone, Copy)]
struct EditPattern {
    is_letter_level: bool,
    removed: &'static str,
    inserted: &'static str,
}

impl EditPattern {
    fn parse(pattern: &'static str) -> Self {
        let letter_pattern = pattern.strip_prefix("letters:");
        let (removed, inserted) = letter_pattern
            .unwrap_or(pattern)
            .split_once('>')
            .unwrap_or_else(|| panic!("the edit pattern {pattern:?} has no `>`"));
        Self { is_letter_level: letter_pattern.is_some(), removed, inserted }
    }

    fn matches(self, correction: &Correction) -> bool {
        let difference = if self.is_letter_level { &correction.letters } else { &correction.tokens };
        matches_side(self.removed, &difference.removed) && matches_side(self.inserted, &difference.inserted)
    }
}

fn matches_side(pattern: &str, tokens: &[String]) -> bool {
    let contains_any = |alternatives| tokens.iter().any(|token| matches_token(alternatives, token));
    match pattern {
        "" => tokens.is_empty(),
        "*" => true,
        _ => pattern
            .strip_prefix('!')
            .map_or_else(|| contains_any(pattern), |excluded| !contains_any(excluded)),
    }
}

fn matches_token(alternatives: &str, token: &str) -> bool {
    alternatives
        .split('|')
        .any(|word| word.strip_prefix('*').map_or(word == token, |suffix| token.ends_with(suffix)))
}
