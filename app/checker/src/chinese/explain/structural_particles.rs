//! Rules for the structural particles 的, 地 and 得.

use margin_text::chinese::parts_of_speech::PartOfSpeech::*;

use super::context::{EditContext, Phrase};
use crate::explanation::{Explanation, explain};

/// Nouns for relatives and groups, which follow a personal pronoun without 的.
const RELATIONSHIP_NOUNS: &str =
    "爸爸 妈妈 父母 父亲 母亲 哥哥 姐姐 弟弟 妹妹 爷爷 奶奶 家 国家 学校 班 公司";

pub(super) fn explain_structural_particle(edit: &EditContext) -> Option<Explanation> {
    edit.get_sentence_prefix().last()?;
    match edit.get_texts() {
        ("地" | "得" | "了", "的") => Some(match (edit.find_next_noun(), find_opening_shi(edit)) {
            (Some(noun), _) => explain!("zh-de-attributive", noun).with_evidence(&noun),
            (_, Some(shi)) => explain!("zh-de-attributive", "shi").with_evidence(shi),
            _ if edit.is_clause_final() => return None,
            _ => explain!("zh-de-attributive", "pattern"),
        }),
        ("", "的") => Some(match (edit.find_next_noun(), find_opening_shi(edit)) {
            (Some(noun), _) => explain!("zh-missing-de", noun).with_evidence(&noun),
            (_, Some(shi)) => explain!("zh-missing-de", "shi").with_evidence(shi),
            _ if edit.is_clause_final() => explain!("zh-missing-de", "final"),
            _ => explain!("zh-missing-de", "pattern"),
        }),
        ("的" | "得", "地") if is_adverbial(edit) => Some(match edit.get_next_word(&[Verb]) {
            Some(verb) => explain!("zh-de-adverbial", verb).with_evidence(verb),
            None => explain!("zh-de-adverbial", "pattern"),
        }),
        ("", "地") if is_adverbial(edit) => {
            Some(explain!("zh-missing-de-adverbial").with_evidence(edit.get_clause_prefix().last()?))
        }
        ("的" | "地" | "了", "得") => {
            find_complement_head(edit).map(|head| explain!("zh-de-complement", head).with_evidence(head))
        }
        ("", "得") => find_complement_head(edit)
            .map(|head| explain!("zh-missing-de-complement", head).with_evidence(head)),
        ("的", "") => explain_redundant_de(edit),
        _ => None,
    }
}

/// Returns the 是 of a 是…的 construction that the edit closes.
fn find_opening_shi<'a>(edit: &'a EditContext) -> Option<&'a Phrase> {
    edit.find_preceding_word("是").filter(|_| edit.is_clause_final())
}

/// Whether the edit is between a modifier and a predicate.
fn is_adverbial(edit: &EditContext) -> bool {
    edit.get_previous_word(&[Pronoun, Preposition, Particle, Demonstrative]).is_none()
        && edit.get_clause_suffix().iter().any(|word| word.has_tag(&[Verb, Preposition]))
}

/// Returns the verb or adjective before the edit, if a complement follows the edit.
fn find_complement_head<'a>(edit: &'a EditContext) -> Option<&'a Phrase> {
    edit.get_previous_word(&[Verb, Adjective])
        .filter(|_| !edit.is_clause_final() && edit.get_next_word(&[Noun, Particle]).is_none())
}

fn explain_redundant_de(edit: &EditContext) -> Option<Explanation> {
    let previous = edit.get_clause_prefix().last()?;
    if edit.is_clause_final() {
        return edit.find_preceding_word("是").is_none().then(|| explain!("zh-redundant-de", "final"));
    }
    if previous.has_tag(&[MeasureWord, Numeral, Demonstrative])
        && edit.get_next_word(&[Noun, Adjective]).is_some()
    {
        return Some(explain!("zh-redundant-de", "quantity").with_evidence(previous));
    }
    if let Some(next) = edit.get_clause_suffix().first()
        && (next.has_tag(&[Modal, Preposition]) || next.is_any_of("很 非常 都 也 就 还 不 是 有"))
        && !edit.get_clause_suffix().iter().any(|word| word.text == "的")
    {
        return Some(explain!("zh-redundant-de", "no-noun", next).with_evidence(next));
    }
    let noun = edit.get_next_word(&[Noun])?;
    let phrase = edit.create_phrase(previous.range.start..noun.range.end);
    let explanation = match previous.part_of_speech {
        Noun => explain!("zh-redundant-de", "compound", phrase),
        Verb => explain!("zh-redundant-de", "verb", verb = previous, noun),
        Adjective if previous.range.len() == 1 => explain!("zh-redundant-de", "adjective", phrase),
        Pronoun if noun.is_any_of(RELATIONSHIP_NOUNS) => explain!("zh-redundant-de", "relationship", phrase),
        _ => return None,
    };
    Some(explanation.with_evidence(&phrase))
}
