//! Rules for the aspect particles 了, 过 and 着.

use margin_text::chinese::parts_of_speech::PartOfSpeech::*;

use super::context::{EditContext, Phrase};
use super::word_usage::append_usage;
use crate::explanation::{Explanation, explain};

const HABITUAL_ADVERBS: &str = "每天 每年 天天 常常 经常 常 总是 往往";
pub(super) const STATIVE_VERBS: &str = "是 在 像 喜欢 觉得 认为 以为 希望 打算 需要";

pub(super) fn explain_aspect_particle(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    let verb = edit.get_previous_word(&[Verb]);
    match edit.get_texts() {
        ("", "了") => Some(match (verb, edit.find_preceding_word("太")) {
            (_, Some(tai)) if edit.is_clause_final() && edit.get_previous_word(&[Adjective]).is_some() => {
                explain!("zh-missing-le", "tai").with_evidence(tai)
            }
            _ if edit.is_clause_final() => explain!("zh-missing-le", "final"),
            (Some(verb), _) => explain!("zh-missing-le", verb).with_evidence(verb),
            _ => return None,
        }),
        ("了", "") => Some(explain_redundant_le(edit)),
        ("", "过") => verb.map(|verb| explain!("zh-missing-guo", new, verb).with_evidence(verb)),
        ("", "着") => verb.map(|verb| explain!("zh-missing-zhe", new, verb).with_evidence(verb)),
        ("了" | "过" | "着", "了" | "过" | "着") => verb.map(|verb| {
            append_usage(explain!("zh-aspect-choice", new, old, verb), &[new, old]).with_evidence(verb)
        }),
        _ => None,
    }
}

fn explain_redundant_le(edit: &EditContext) -> Explanation {
    let is_negated_verb = |[negator, verb]: &&[Phrase; 2]| {
        negator.is_any_of("没 没有") && verb.has_tag(&[Verb]) && verb.text != "有"
    };
    if let Some([negator, _]) = edit.get_clause_prefix().array_windows().find(is_negated_verb) {
        explain!("zh-redundant-le", "negation", negator).with_evidence(negator)
    } else if let Some(adverb) = edit.find_preceding_word(HABITUAL_ADVERBS) {
        explain!("zh-redundant-le", "habit", adverb).with_evidence(adverb)
    } else if let Some(verb) = edit.get_clause_prefix().last().filter(|word| word.is_any_of(STATIVE_VERBS)) {
        explain!("zh-redundant-le", "state", verb).with_evidence(verb)
    } else {
        explain!("zh-redundant-le")
    }
}
