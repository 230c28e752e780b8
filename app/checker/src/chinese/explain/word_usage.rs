//! Usage notes for frequent words, and the rule for pairs of words that learners confuse.
//!
//! A note covers the common senses of its word, so it holds without any condition on the sentence.

use margin_types::{ErrorKind, Message, message};

use super::context::{EditContext, Phrase};
use crate::explanation::{Explanation, explain};

/// Sets of words that learners confuse. Each word has a usage note.
const CONFUSED_WORDS: [&str; 14] = [
    "做 作",
    "那 哪",
    "小 少",
    "大 多",
    "又 再",
    "就 才",
    "只要 只有",
    "吗 呢",
    "或者 还是",
    "经验 经历",
    "以为 认为",
    "知道 认识",
    "发生 产生",
    "有点 有点儿 一点 一点儿",
];

pub(super) fn explain_confused_words(edit: &EditContext) -> Option<Explanation> {
    let (old, new) = edit.widen_to_words().filter(|_| edit.kind == ErrorKind::WrongWord)?;
    CONFUSED_WORDS
        .iter()
        .any(|words| old.is_any_of(words) && new.is_any_of(words))
        .then(|| append_usage(explain!("zh-confused-words", old, new), &[&new, &old]))
}

/// Appends the usage note of each of `words` that has one. Synonyms share a note, which cannot distinguish them, so
/// they get none.
pub(super) fn append_usage(explanation: Explanation, words: &[&Phrase]) -> Explanation {
    let notes: Vec<Message> = words.iter().copied().filter_map(get_usage_note).collect();
    if matches!(&notes[..], [first, second] if first.id == second.id) {
        return explanation;
    }
    append_notes(explanation, notes)
}

pub(super) fn append_measure_word_usage(explanation: Explanation, word: &Phrase) -> Explanation {
    append_notes(explanation, get_measure_word_note(word))
}

fn append_notes(explanation: Explanation, notes: impl IntoIterator<Item = Message>) -> Explanation {
    Explanation { message: notes.into_iter().fold(explanation.message, Message::append), ..explanation }
}

fn get_usage_note(word: &Phrase) -> Option<Message> {
    Some(match word.text.as_str() {
        "的" => message!("zh-usage-de-attributive", word),
        "地" => message!("zh-usage-de-adverbial", word),
        "得" => message!("zh-usage-de-complement", word),
        "了" => message!("zh-usage-le", word),
        "过" => message!("zh-usage-guo", word),
        "着" => message!("zh-usage-zhe", word),
        "是" => message!("zh-usage-shi", word),
        "有" => message!("zh-usage-you", word),
        "在" => message!("zh-usage-zai", word),
        "再" => message!("zh-usage-zai-again", word),
        "又" => message!("zh-usage-you-again", word),
        "会" => message!("zh-usage-hui", word),
        "能" => message!("zh-usage-neng", word),
        "可以" => message!("zh-usage-keyi", word),
        "要" => message!("zh-usage-yao", word),
        "想" => message!("zh-usage-xiang", word),
        "应该" => message!("zh-usage-yinggai", word),
        "对" => message!("zh-usage-dui", word),
        "给" => message!("zh-usage-gei", word),
        "跟" | "和" | "与" => message!("zh-usage-gen", word),
        "从" => message!("zh-usage-cong", word),
        "向" | "往" => message!("zh-usage-xiang-direction", word),
        "为了" => message!("zh-usage-weile", word),
        "比" => message!("zh-usage-bi", word),
        "离" => message!("zh-usage-li", word),
        "把" => message!("zh-usage-ba", word),
        "被" => message!("zh-usage-bei", word),
        "让" | "使" => message!("zh-usage-rang", word),
        "都" => message!("zh-usage-dou", word),
        "也" => message!("zh-usage-ye", word),
        "就" => message!("zh-usage-jiu", word),
        "才" => message!("zh-usage-cai", word),
        "还" => message!("zh-usage-hai", word),
        "很" => message!("zh-usage-hen", word),
        "更" => message!("zh-usage-geng", word),
        "不" => message!("zh-usage-bu", word),
        "没" | "没有" => message!("zh-usage-mei", word),
        "而" => message!("zh-usage-er", word),
        "但是" | "可是" | "但" | "却" => message!("zh-usage-danshi", word),
        "所以" | "因此" => message!("zh-usage-suoyi", word),
        "因为" => message!("zh-usage-yinwei", word),
        "而且" => message!("zh-usage-erqie", word),
        "如果" => message!("zh-usage-ruguo", word),
        "只要" => message!("zh-usage-zhiyao", word),
        "只有" => message!("zh-usage-zhiyou", word),
        "或者" => message!("zh-usage-huozhe", word),
        "还是" => message!("zh-usage-haishi", word),
        "到" => message!("zh-usage-dao", word),
        "来" => message!("zh-usage-lai", word),
        "去" => message!("zh-usage-qu", word),
        "吗" => message!("zh-usage-ma", word),
        "呢" => message!("zh-usage-ne", word),
        "们" => message!("zh-usage-men", word),
        "的时候" | "时" => message!("zh-usage-shihou", word),
        "做" => message!("zh-usage-zuo-do", word),
        "作" => message!("zh-usage-zuo-compound", word),
        "那" => message!("zh-usage-na-that", word),
        "哪" => message!("zh-usage-na-which", word),
        "小" => message!("zh-usage-xiao", word),
        "少" => message!("zh-usage-shao", word),
        "大" => message!("zh-usage-da", word),
        "多" => message!("zh-usage-duo", word),
        "经验" => message!("zh-usage-jingyan", word),
        "经历" => message!("zh-usage-jingli", word),
        "以为" => message!("zh-usage-yiwei", word),
        "认为" => message!("zh-usage-renwei", word),
        "知道" => message!("zh-usage-zhidao", word),
        "认识" => message!("zh-usage-renshi", word),
        "发生" => message!("zh-usage-fasheng", word),
        "产生" => message!("zh-usage-chansheng", word),
        "有点" | "有点儿" => message!("zh-usage-youdian", word),
        "一点" | "一点儿" => message!("zh-usage-yidian", word),
        _ => return None,
    })
}

fn get_measure_word_note(word: &Phrase) -> Option<Message> {
    Some(match word.text.as_str() {
        "本" => message!("zh-measure-ben", word),
        "张" => message!("zh-measure-zhang", word),
        "条" => message!("zh-measure-tiao", word),
        "件" => message!("zh-measure-jian", word),
        "只" => message!("zh-measure-zhi", word),
        "位" => message!("zh-measure-wei", word),
        "辆" => message!("zh-measure-liang", word),
        "种" => message!("zh-measure-zhong", word),
        "次" => message!("zh-measure-ci", word),
        "首" => message!("zh-measure-shou", word),
        "篇" => message!("zh-measure-pian", word),
        "家" => message!("zh-measure-jia", word),
        "座" => message!("zh-measure-zuo", word),
        "双" => message!("zh-measure-shuang", word),
        _ => return None,
    })
}
