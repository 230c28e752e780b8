//! Rules for punctuation marks.

use margin_text::chinese::tokenizer::EDITABLE_PUNCTUATION;

use super::context::{EditContext, Phrase, is_clause_boundary};
use crate::explanation::{Explanation, explain};

const QUESTION_WORDS: &str = "吗 呢 什么 谁 哪 哪儿 哪里 怎么 怎么样 为什么 多少 几 难道";

pub(super) fn explain_punctuation(edit: &EditContext) -> Option<Explanation> {
    let EditContext { source: old, target: new, .. } = edit;
    let is_mark_or_empty =
        |phrase: &Phrase| phrase.text.is_empty() || phrase.is_character_in(EDITABLE_PUNCTUATION);
    if !is_mark_or_empty(old) || !is_mark_or_empty(new) {
        return None;
    }
    let question_word = edit.find_preceding_word(QUESTION_WORDS).into_iter().flatten();
    let adjacent_words = [edit.get_sentence_prefix().last(), edit.get_sentence_suffix().first()];
    Some(match edit.get_texts() {
        (_, "") if adjacent_words.into_iter().flatten().any(is_clause_boundary) => {
            explain!("zh-redundant", "adjacent-punctuation", old)
        }
        (_, "") => explain!("zh-redundant", "punctuation", old),
        ("", "，") => explain!("zh-missing-punctuation", "comma"),
        ("", "、") => explain!("zh-missing-punctuation", "list"),
        ("", "。") => explain!("zh-missing-punctuation", "full-stop"),
        ("", "？") => explain!("zh-missing-punctuation", "question").with_evidence(question_word),
        ("", "：") => explain!("zh-missing-punctuation", "colon"),
        ("", _) => explain!("zh-missing-punctuation", new),
        (_, "、") => explain!("zh-enumeration-comma"),
        ("、", "，") => explain!("zh-enumeration-comma", "clause"),
        (_, "？") => explain!("zh-sentence-end", "question").with_evidence(question_word),
        ("？", "。") => explain!("zh-sentence-end", "statement"),
        (_, "。") => explain!("zh-sentence-end"),
        ("。" | "？" | "！", "，") => explain!("zh-sentence-end", "comma", old),
        (_, "：") => explain!("zh-wrong-word", "colon"),
        _ => return None,
    })
}
