//! Fetches the lessons' files when they are first needed, and caches the valid ones in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;

use margin_locale::{LessonTexts, Locale};
use margin_types::lesson::{LessonPoint, parse_exercises};
use margin_types::{GrammarRule, Message, message};

use crate::host;
use crate::practice::Card;

thread_local! {
    /// The content of each fetched file, by path.
    static CACHED_FILES: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// Loads the lesson on `rule` in `locale`, or else in English.
pub async fn load_lesson(rule: GrammarRule, locale: Locale) -> Result<Vec<LessonPoint>, Message> {
    let load_in_locale = async |locale: Locale| {
        load_file(rule, &format!("{}.ftl", locale.tag()), |source| {
            LessonTexts::parse(source)?.get_lesson(rule)
        })
        .await
    };
    match load_in_locale(locale).await {
        Err(_) if locale != Locale::default() => load_in_locale(Locale::default()).await,
        result => result,
    }
}

/// Loads the exercises of `rule`. The result is never empty.
pub async fn load_exercises(rule: GrammarRule) -> Result<Vec<Card>, Message> {
    let parse_cards = |tsv: &str| {
        let cards =
            Vec::from_iter(parse_exercises(tsv, rule).map(|sentence| Card::from_exercise(rule, sentence)));
        (!cards.is_empty()).then_some(cards)
    };
    load_file(rule, "exercises.tsv", parse_cards).await
}

/// Loads the file `file_name` of the language of `rule`. `parse` returns `None` if the content is invalid.
async fn load_file<T>(
    rule: GrammarRule,
    file_name: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<T, Message> {
    let path = format!("lessons/{}/{file_name}", rule.language().code());
    if let Some(value) = CACHED_FILES.with_borrow(|files| parse(files.get(&path)?)) {
        return Ok(value);
    }
    let response = host::fetch_asset_text(&path).await.map_err(|_| message!("lesson-offline"))?;
    let Some(content) = response.as_string() else {
        let status = response.as_f64().unwrap_or_default() as usize;
        return Err(message!("download-refused", status, file = file_name));
    };
    let value = parse(&content).ok_or_else(|| message!("lesson-damaged"))?;
    CACHED_FILES.with_borrow_mut(|files| files.insert(path, content));
    Ok(value)
}
