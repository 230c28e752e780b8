//! Rules for prepositions, including 把 and 被, and for the locatives that close their phrases.

use margin_text::chinese::parts_of_speech::PartOfSpeech::*;
use margin_types::ErrorKind;

use super::context::EditContext;
use super::word_usage::append_usage;
use crate::explanation::{Explanation, explain};

const PREPOSITIONS: &str = "在 对 给 跟 从 向 往 为 比 离 把 被";
const LOCATIVES: &str = "上 里 中 下";

pub(super) fn explain_preposition(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    let is_insertion = edit.kind == ErrorKind::Missing;
    if is_insertion && new.is_any_of(LOCATIVES) {
        return explain_missing_locative(edit);
    }
    if edit.kind == ErrorKind::Redundant {
        return explain_redundant_place_word(edit);
    }
    if !new.is_any_of(PREPOSITIONS) {
        return None;
    }
    let suffix = edit.get_clause_suffix();
    let verb = suffix.iter().find(|word| word.has_tag(&[Verb]));
    if is_insertion && new.text == "被" {
        return verb.map(|verb| explain!("zh-missing-ba-bei", "bei").with_evidence(verb));
    }
    if is_insertion
        && new.text == "在"
        && let Some(locative) = suffix.iter().find(|word| word.has_tag(&[Locative]))
    {
        return Some(explain!("zh-missing-zai").with_evidence(locative));
    }
    let object = edit.get_next_word(&[Noun, Pronoun, Demonstrative, Numeral, Time])?;
    if !is_insertion {
        let closer = suffix
            .iter()
            .find(|word| word.is_any_of(if new.text == "在" { "看来" } else { "来说 而言" }));
        if let Some(closer) = closer.filter(|_| new.is_any_of("在 对")) {
            return Some(explain!("zh-preposition-choice", "viewpoint", new, closer).with_evidence(closer));
        }
        return (old.is_any_of(PREPOSITIONS) || old.is_any_of("和 与 对于 关于")).then(|| {
            append_usage(explain!("zh-preposition-choice", new, old), &[new, old]).with_evidence(object)
        });
    }
    Some(match (new.text.as_str(), suffix.iter().find(|word| word.is_any_of("来说 而言"))) {
        ("把", _) => explain!("zh-missing-ba-bei").with_evidence(verb?),
        ("在", _) => explain!("zh-missing-zai").with_evidence(object),
        ("对", Some(closer)) => {
            explain!("zh-missing-preposition", "viewpoint", new, closer).with_evidence(closer)
        }
        _ => append_usage(explain!("zh-missing-preposition", new), &[new]).with_evidence(object),
    })
}

fn explain_missing_locative(edit: &EditContext) -> Option<Explanation> {
    let new = &edit.target;
    let noun = edit.get_previous_word(&[Noun])?;
    Some(
        match edit.find_preceding_word("在 从 到") {
            Some(preposition) => explain!("zh-missing-locative", "preposition", new, noun, preposition)
                .with_evidence(preposition),
            None => explain!("zh-missing-locative", new, noun),
        }
        .with_evidence(noun),
    )
}

fn explain_redundant_place_word(edit: &EditContext) -> Option<Explanation> {
    let old = &edit.source;
    if old.text == "在" {
        let time = edit.get_next_word(&[Time])?;
        return Some(explain!("zh-redundant", "time", time).with_evidence(time));
    }
    let locative = edit.get_previous_word(&[Locative]).filter(|_| old.is_any_of(LOCATIVES))?;
    Some(explain!("zh-redundant", "locative", old, locative).with_evidence(locative))
}
