//! Rules for predicates: negation, 是, degree adverbs, 都, modal verbs and complements.

use margin_text::chinese::parts_of_speech::PartOfSpeech::*;
use margin_text::chinese::parts_of_speech::get_part_of_speech;
use margin_types::ErrorKind;

use super::aspect::STATIVE_VERBS;
use super::context::{EditContext, Phrase};
use super::word_usage::append_usage;
use crate::explanation::{Explanation, explain};

const DEGREE_ADVERBS: &str = "很 非常 太 十分 特别 真";
const UNIVERSAL_QUANTIFIERS: &str = "每 每天 每年 天天 所有 所有人 任何 任何人 一切 全部 各 大家 人人 到处";
const MODAL_VERBS: &str = "会 能 可以 要 想 应该";
const RESULT_COMPLEMENTS: &str = "到 完 懂 见 住 掉 成";
const DIRECTION_COMPLEMENTS: &str = "出 出来 起来 下来 下去 出去 进来 进去 回来 回去 过来";

pub(super) fn explain_predicate(edit: &EditContext) -> Option<Explanation> {
    explain_shi(edit).or_else(|| explain_adverb(edit)).or_else(|| explain_modal_verb(edit))
}

pub(super) fn explain_negation(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    if edit.get_texts() == ("不", "没") && edit.sentence.get(new.range.end) == Some(&'有') {
        return Some(explain!("zh-negation-mei", "you", new).with_evidence([new.range.end]));
    }
    let next = edit
        .get_clause_suffix()
        .first()
        .filter(|word| edit.is_whole_word_edit && !word.has_tag(&[Noun, Pronoun, Particle]))?;
    let explanation = match edit.get_texts() {
        ("不", "没" | "没有") => explain!("zh-negation-mei", new),
        ("没" | "没有", "不") => explain!("zh-negation-bu", old),
        _ => return None,
    };
    Some(explanation.with_evidence(next))
}

/// Returns the adjective after the edit if it ends its clause, and so is the predicate.
fn find_predicate_adjective<'a>(edit: &'a EditContext) -> Option<&'a Phrase> {
    let last_word = edit.get_clause_suffix().iter().rfind(|word| !word.is_character_in("了吗呢吧啊"))?;
    edit.find_predicate(&[Adjective]).filter(|adjective| adjective.range == last_word.range)
}

fn explain_shi(edit: &EditContext) -> Option<Explanation> {
    let suffix = edit.get_clause_suffix();
    let final_de = suffix.last().filter(|word| word.text == "的");
    match (edit.get_texts(), find_predicate_adjective(edit), final_de) {
        (("是", ""), Some(adjective), _) => {
            Some(explain!("zh-redundant-shi", adjective).with_evidence(adjective))
        }
        (("是", "很"), Some(adjective), _) => {
            Some(explain!("zh-wrong-word", "shi-adjective", adjective).with_evidence(adjective))
        }
        (("是", ""), _, None) => {
            // A verb before 的 is part of a noun phrase.
            let verb = suffix
                .iter()
                .find(|word| word.has_tag(&[Verb, Modal]))
                .filter(|verb| verb.text != "是" && suffix.iter().all(|word| word.text != "的"))?;
            Some(explain!("zh-redundant-shi", "verb", verb).with_evidence(verb))
        }
        (("", "是"), _, Some(de)) => Some(explain!("zh-missing-shi", "de").with_evidence(de)),
        (("", "是"), ..)
            if edit.get_next_word(&[Preposition]).is_none()
                && edit.find_preceding_word("特别 尤其").is_none() =>
        {
            let noun = suffix.last().filter(|word| word.has_tag(&[Noun, Pronoun, Time]))?;
            // A verb before 的 is part of the noun phrase.
            let mut head_words = suffix.iter().rev().take_while(|word| word.text != "的");
            (!head_words.any(|word| word.has_tag(&[Verb, Modal])))
                .then(|| explain!("zh-missing-shi").with_evidence(noun))
        }
        _ => None,
    }
}

fn explain_adverb(edit: &EditContext) -> Option<Explanation> {
    let old = &edit.source;
    if old.is_any_of(DEGREE_ADVERBS) {
        let bi = edit.find_preceding_word("比")?;
        return match edit.target.text.as_str() {
            "" => Some(explain!("zh-comparison", old).with_evidence(bi)),
            "更" | "还" => {
                Some(explain!("zh-wrong-word", "comparison", old, new = edit.target).with_evidence(bi))
            }
            _ => None,
        };
    }
    match edit.get_texts() {
        ("", "很") => find_predicate_adjective(edit)
            .map(|adjective| explain!("zh-missing-hen", adjective).with_evidence(adjective)),
        ("", "都") => edit
            .find_preceding_word(UNIVERSAL_QUANTIFIERS)
            .map(|quantifier| explain!("zh-missing-dou", quantifier).with_evidence(quantifier)),
        _ => None,
    }
}

fn explain_modal_verb(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    let verb = edit.find_predicate(&[Verb, Adjective, Preposition]).filter(|_| new.is_any_of(MODAL_VERBS))?;
    let explanation = match edit.kind {
        ErrorKind::Missing => explain!("zh-missing-modal", new),
        _ if old.is_any_of(MODAL_VERBS) => explain!("zh-modal-choice", new, old),
        _ => return None,
    };
    Some(append_usage(explanation, &[new, old]).with_evidence(verb))
}

/// Explains an inserted complement. The vocabulary lists many verbs together with their complement, such as 找到.
pub(super) fn explain_missing_complement(edit: &EditContext) -> Option<Explanation> {
    let new = &edit.target;
    let (_, word) = edit
        .widen_to_words()
        .filter(|(_, word)| edit.kind == ErrorKind::Missing && word.range.end == new.range.end)?;
    let verb = if edit.is_whole_word_edit {
        edit.get_previous_word(&[Verb])?.clone()
    } else {
        edit.create_phrase(word.range.start..new.range.start)
    };
    if get_part_of_speech(&edit.sentence[verb.range.clone()], edit.lexicon) != Verb
        || verb.is_any_of(STATIVE_VERBS)
        || verb.is_any_of("有 没有 去 来 感 受 完 造 达")
    {
        return None;
    }
    let explanation = if new.is_any_of(RESULT_COMPLEMENTS) {
        explain!("zh-missing-complement", new, verb)
    } else if new.is_any_of(DIRECTION_COMPLEMENTS) {
        explain!("zh-missing-complement", "direction", new, verb)
    } else {
        return None;
    };
    Some(explanation.with_evidence(&verb))
}
