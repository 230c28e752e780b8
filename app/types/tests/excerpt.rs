//! The excerpts of findings, and the offsets of their evidence.

use margin_types::excerpt::{Excerpt, find_minimal_change};
use margin_types::{ErrorKind, Finding, GrammarRule, Language, MarkedSentence, Message};

/// Returns the incorrect text of the marked `sentence`, and its finding. Each occurrence of a word in
/// `evidence_words` is evidence.
fn build_finding(sentence: &str, evidence_words: &[&str]) -> (String, Finding) {
    let sentence = MarkedSentence::parse(sentence).unwrap();
    let text = sentence.to_incorrect_text();
    let matches = evidence_words.iter().flat_map(|word| text.match_indices(word));
    let finding = Finding {
        span: sentence.error_span(),
        sentence: 0..text.len(),
        language: Language::English,
        kind: ErrorKind::WordChoice,
        rule: GrammarRule::from_kind(Language::English, ErrorKind::WordChoice),
        evidence: matches.map(|(start, word)| start..start + word.len()).collect(),
        confidence: 0.9,
        replacements: vec![sentence.correct.into()],
        is_uncertain: false,
        pinyin: vec![],
        explanation: Message::verbatim(""),
        example: None,
        unknown_word: None,
    };
    (text, finding)
}

fn format_excerpt(sentence: &str, evidence_words: &[&str]) -> String {
    let (text, finding) = build_finding(sentence, evidence_words);
    Excerpt::with_correction(&text, &finding).to_string()
}

#[test]
fn the_change_is_the_smallest_edit_of_whole_words() {
    for (sentence, expected) in [
        ("She [live>lives]\nhere.", "She [live → lives] here."),
        ("She is [doctor>a doctor].", "She is [+ a] doctor."),
        ("It is [apple>an apple].", "It is [+ an] apple."),
        ("I [like>like it].", "I like [+ it]."),
        ("We discussed [about >]it.", "We discussed [− about] it."),
        ("It is [more colder>colder].", "It is [− more] colder."),
        ("[However>However,] we went.", "However[+ ,] we went."),
        ("It was [late, we>late. We] left.", "It was late[, we → . We] left."),
        ("It is my [sister>sister's] bike.", "It is my [sister → sister's] bike."),
        ("I did it [my self>myself].", "I did it [my self → myself]."),
        ("Yes[ ,>,] I can.", "Yes[− ␣], I can."),
        ("我去[学效>学校]。", "我去学[效 → 校]。"),
    ] {
        assert_eq!(format_excerpt(sentence, &[]), expected);
    }
}

#[test]
fn a_long_sentence_keeps_its_distant_evidence() {
    let sentence = "Yesterday, after a long and tiring morning of lessons with all of my new classmates from \
            the city, I [walk>walked] home along the river with my two best friends and their dog.";
    assert_eq!(
        format_excerpt(sentence, &["Yesterday"]),
        "*Yesterday*, after a … my new classmates from the city, I [walk → walked] home along the river with my two …"
    );
}

#[test]
fn a_hidden_or_uncertain_correction_only_flags_the_span() {
    let (text, mut finding) = build_finding("My aunt is [doctor>a doctor].", &["aunt"]);
    assert_eq!(Excerpt::without_correction(&text, &finding).to_string(), "My *aunt* is [doctor].");
    finding.is_uncertain = true;
    assert_eq!(Excerpt::with_correction(&text, &finding).to_string(), "My *aunt* is [doctor].");
}

#[test]
fn evidence_converts_on_both_sides_of_the_span() {
    let (text, finding) = build_finding("🍣 é [is>are] 🍣 they", &["é", "they"]);
    assert_eq!(finding.convert_evidence(&text, 4, |part| part.chars().count()), [2..3, 9..13]);
}

#[test]
fn any_sentence_keeps_its_evidence_and_its_minimal_change_is_equivalent() {
    let mut random = fastrand::Rng::with_seed(19);
    let mut generate_text = |max_length: usize| -> String {
        let parts = ["a", "ab", "é", "è", "学", "🍣", " ", "\n", "'", ","];
        (0..random.usize(..max_length)).filter_map(|_| random.choice(parts)).collect()
    };
    for _ in 0..2000 {
        let [original, corrected] = [5, 5].map(&mut generate_text);
        assert_eq!(find_minimal_change(&original, &corrected).apply(&original), corrected);
        let [first, second, third] = [60, 60, 60].map(&mut generate_text);
        let excerpt = format_excerpt(&format!("{first}X{second}[{original}>{corrected}]{third}"), &["X"]);
        assert!(excerpt.contains("*X*"), "{excerpt}");
    }
}
