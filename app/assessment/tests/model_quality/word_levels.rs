//! The level of each word.

use crate::support::assess_text;

/// Returns each graded word of `text`, followed by its level.
fn format_levels(text: &str) -> String {
    let words = assess_text(text).graded_words;
    Vec::from_iter(words.iter().map(|word| format!("{}{}", &text[word.span.clone()], word.level))).join(" ")
}

#[test]
fn english_words_are_graded_by_lemma_and_part_of_speech() {
    assert_eq!(
        format_levels("She booked a room, and read two books."),
        "She1 booked3 a1 room1 and1 read1 two1 books1"
    );
    assert_eq!(
        format_levels("The children hardly saw the timid foxes."),
        "The1 children1 hardly2 saw1 the1 timid5 foxes4"
    );
}

#[test]
fn names_misspellings_and_addresses_have_no_level() {
    assert_eq!(format_levels("We met Mr Baker at www.book.org yesterdy."), "We1 met1 at1");
    assert!(!format_levels("我昨天看了一场足球比塞。").contains('塞'));
}

#[test]
fn chinese_words_are_graded_in_either_script() {
    assert_eq!(format_levels("这个问题很复杂。"), "这1 个1 问题2 很1 复杂3");
    assert_eq!(format_levels("這個問題很複雜。"), "這1 個1 問題2 很1 複雜3");
}
