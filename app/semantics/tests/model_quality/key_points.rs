//! Instructions, examples and keywords, text copied from the task, marked sentences, and agreement with comparisons.

use margin_semantics::{AnalysisCache, EssayInput};
use margin_types::semantics::{
    EssayAnalysis, EssaySentence, KeyPointStatus, MarkRefusal, SentenceMark, SimilarityLabel, Task,
};

use crate::{compare_texts, select_scorer};

const PROMPT: &str = "You have won a week at a language school in Dublin. Write a letter to the director.";
const INSTRUCTIONS: &str = "Thank the director for the prize
Say when you can travel
Say which accommodation you prefer
Ask about clothes and money";
const EXAMPLE_POINTS: &str = "Thank the director for the prize | I am grateful for this prize.
Say when you can travel | I can only come in March.
Say which accommodation you prefer | I would rather stay in a hotel.
Ask about clothes and money | What should I wear, and how much cash will I need?";
const STATEMENTS: &str = "The bus was late.\nThe hotel room was dirty.\nThe guide did not speak English.";
const LETTER: &str = "Dear Ms Byrne,

Thank you for the prize. I can only travel in July, because I have exams before that. I would prefer to stay with a \
family, as a hotel is lonely. I would like to ask about clothes and money.

Yours sincerely,
Ines";
const UNRELATED: &str = "My brother keeps two parrots in his kitchen";

fn analyze_with_marks(text: &str, prompt: &str, points: &str, marks: &[SentenceMark]) -> EssayAnalysis {
    let task = Task { prompt: prompt.into(), key_points: points.into(), genre: None };
    select_scorer(&[text, prompt, points])
        .analyze_essay(EssayInput { text, task: &task, marks }, None, &mut AnalysisCache::default(), || ())
        .unwrap()
}

fn list_statuses(text: &str, prompt: &str, points: &str) -> Vec<&'static str> {
    analyze_with_marks(text, prompt, points, &[]).key_points.iter().map(|point| point.status.name()).collect()
}

#[test]
fn a_letter_covers_its_instructions_with_or_without_examples() {
    assert_eq!(list_statuses(LETTER, PROMPT, EXAMPLE_POINTS), ["covered"; 4]);
    let actual = list_statuses(LETTER, PROMPT, INSTRUCTIONS);
    assert!(matches!(actual[..], ["covered", "covered", "covered" | "unsure", "covered"]), "{actual:?}");
    let analysis = analyze_with_marks(LETTER, PROMPT, EXAMPLE_POINTS, &[]);
    assert!(analysis.key_points.iter().map(|point| &point.text).eq(INSTRUCTIONS.lines()));
    assert!(!analysis.has_copied_text);
}

#[test]
fn an_omitted_instruction_is_missing() {
    let letter = "Thank you for the prize. My English is not very good yet.";
    assert_eq!(list_statuses(letter, PROMPT, EXAMPLE_POINTS), ["covered", "missing", "missing", "missing"]);
}

#[test]
fn an_answer_that_equals_or_differs_from_the_example_is_coverage() {
    for text in
        ["I can only come in March.", "I can only come in July.", "I can't come in March, only in June."]
    {
        assert_eq!(
            list_statuses(text, "", "Say when you can travel | I can only come in March."),
            ["covered"],
            "{text}"
        );
    }
}

#[test]
fn an_answer_may_span_two_sentences_of_a_paragraph() {
    let point = "The museum is free and opens on Sundays.";
    let text = "Our museum is free for everybody. It is open every Sunday.";
    let status = &analyze_with_marks(text, "", point, &[]).key_points[0].status;
    assert_eq!(*status, KeyPointStatus::Covered(EssaySentence { span: 0..text.len(), text: text.into() }));
    let status = &analyze_with_marks(&text.replace(". ", ".\n\n"), "", point, &[]).key_points[0].status;
    assert!(!status.sentence().unwrap().text.contains('\n'), "{status:?}");
}

#[test]
fn a_keyword_in_any_inflection_makes_a_related_sentence_cover_its_point() {
    let text = "On Saturdays I collect old stamps. My town is small.";
    assert_ne!(list_statuses(text, "", "Describe a hobby"), ["covered"]);
    assert_eq!(list_statuses(text, "", "Describe a hobby | keywords: chess, stamp"), ["covered"]);
    assert_ne!(list_statuses(text, "", "Describe a hobby | keywords: chess, stam"), ["covered"]);
}

#[test]
fn chinese_instructions_are_matched() {
    let text = "我的家乡在南方，是一个靠海的小城市。周末我常常和朋友去打篮球。";
    let points = "说说你的家乡\n你喜欢什么运动？ | 我喜欢踢足球。\n介绍一道菜 | 我最爱吃妈妈做的饺子。";
    let actual = list_statuses(text, "", points);
    assert!(matches!(actual[..], ["covered", "covered" | "unsure", "missing"]), "{actual:?}");
    assert_eq!(list_statuses("我最喜欢的运动是篮球。", "", "你最喜欢的运动是什么？"), ["covered"]);
}

#[test]
fn a_pasted_task_covers_nothing() {
    let keyword_points =
        "1. Say when you can travel | keywords: July, August\n2. What food do you like? | I love rice.";
    let chinese_points = "说说你的家乡 | 我的家乡在海边。\n你喜欢什么运动？\n骑自行车有利于健康。";
    let notes = "travel dates\naccommodation\nclothes and money";
    let mut failures = Vec::new();
    for points in [INSTRUCTIONS, EXAMPLE_POINTS, STATEMENTS, keyword_points, chinese_points, notes] {
        let prompt = format!("{PROMPT}\n{}", margin_types::key_points::remove_examples_and_keywords(points));
        for (text, prompt) in [
            (points.to_string(), ""),
            (points.replace('\n', " "), ""),
            (points.to_uppercase(), ""),
            (format!("{UNRELATED} {points} {UNRELATED}"), ""),
            (format!("{UNRELATED}.\n\n{points}\n\n{UNRELATED}."), PROMPT),
            (prompt.clone(), &prompt),
            (format!("{PROMPT}\n{points}"), PROMPT),
        ] {
            let analysis = analyze_with_marks(&text, prompt, points, &[]);
            if !analysis.has_copied_text
                || analysis.key_points.iter().any(|point| point.status.name() == "covered")
            {
                failures.push((text, analysis.key_points));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn a_lightly_edited_task_covers_nothing() {
    for (text, points) in [
        (
            "Tell them when I can travel. Please say which accommodation I prefer, ask about the clothes and money.",
            INSTRUCTIONS,
        ),
        ("When I can travel. Which accommodation you prefer.", INSTRUCTIONS),
        ("I will say when I can travle and say what accommodation I prefer.", INSTRUCTIONS),
        ("The bus was very late. The hotel room is dirty. Our guide did not speak English.", STATEMENTS),
        ("谈谈你的家乡。", "说说你的家乡"),
    ] {
        let actual = list_statuses(text, PROMPT, points);
        assert!(!actual.contains(&"covered"), "{text}: {actual:?}");
    }
}

#[test]
fn the_learners_own_text_counts_next_to_a_pasted_task() {
    assert_eq!(
        list_statuses(&format!("{PROMPT}\n{INSTRUCTIONS}\n{LETTER}"), PROMPT, EXAMPLE_POINTS),
        ["covered"; 4]
    );
    let text = "Say when you can travel: I am only free to come in July.";
    let status = &analyze_with_marks(text, "", EXAMPLE_POINTS, &[]).key_points[1].status;
    assert!(matches!(status, KeyPointStatus::Covered(quote) if quote.text.starts_with("I am")), "{status:?}");
}

#[test]
fn an_answer_that_reuses_the_tasks_words_is_not_a_copy() {
    for (text, points) in [
        ("Our trip began badly. The bus was late. We missed lunch.", STATEMENTS),
        ("I apologise for missing the meeting.", "Apologise for missing the meeting"),
        ("The concert halls were too small.", "Complain that the concert halls were too small"),
        ("Bikes are cheap to run.", "Are bikes cheap to run?"),
        ("I like living in my town because it is quiet.", "Why do you like living in your town?"),
    ] {
        assert_eq!(list_statuses(text, "", points)[0], "covered", "{text}");
    }
}

#[test]
fn a_mark_gets_the_benefit_of_the_doubt_unless_it_is_copied_unrelated_or_contradictory() {
    let text =
        format!("Describe a hobby. On Saturdays I collect old stamps. The bus was not late. {UNRELATED}.");
    let mark_sentence = |point_index: usize, first_word: &str| {
        let points = "Describe a hobby\nThe bus was late.";
        let analysis = analyze_with_marks(&text, "", points, &[]);
        let sentence =
            analysis.sentences.iter().find(|sentence| sentence.text.starts_with(first_word)).unwrap();
        let mark = SentenceMark {
            key_point: analysis.key_points[point_index].text.clone(),
            sentence: sentence.clone(),
        };
        let point =
            analyze_with_marks(&format!("Hello! {text}"), "", points, &[mark]).key_points.remove(point_index);
        (point.status.name() == "covered", point.mark.unwrap().refusal)
    };
    assert_ne!(list_statuses(&text, "", "Describe a hobby"), ["covered"]);
    assert_eq!(mark_sentence(0, "On"), (true, None));
    assert_eq!(mark_sentence(0, "Describe"), (false, Some(MarkRefusal::Copied)));
    assert_eq!(mark_sentence(1, "My"), (false, Some(MarkRefusal::Unrelated)));
    assert_eq!(mark_sentence(1, "The"), (false, Some(MarkRefusal::Contradictory)));
}

#[test]
fn comparing_a_point_with_its_sentence_agrees_with_the_verdict() {
    let sentences = [
        "Our coach arrived an hour after the time on the ticket.",
        "Luckily the bus was not late.",
        "The room in the hotel was clean.",
        "Nobody had cleaned our room, and the sheets were grey.",
        "Our guide spoke only Italian.",
        "The guide spoke English well.",
        "I can travel again in July.",
    ];
    let points = format!("{STATEMENTS}\nSay when you can travel");
    let mut random = fastrand::Rng::with_seed(20);
    let mut seen_statuses = std::collections::BTreeSet::new();
    for _ in 0..25 {
        let text = random.choose_multiple(sentences, 3).join(" ");
        let analysis = analyze_with_marks(&text, "", &points, &[]);
        for (index, point) in analysis.key_points.iter().enumerate() {
            let Some(sentence) = point.status.sentence() else { continue };
            let texts = [sentence.text.clone(), point.text.clone()];
            assert_eq!(analysis.find_compared_status(&texts), Some(&point.status));
            if index < STATEMENTS.lines().count() {
                let label = compare_texts(&point.text, &sentence.text).label;
                let is_consistent = match point.status {
                    KeyPointStatus::Covered(_) => {
                        matches!(label, SimilarityLabel::Same | SimilarityLabel::Related)
                    }
                    KeyPointStatus::Contradicted(..) => label == SimilarityLabel::Contradictory,
                    KeyPointStatus::Missing(_) => {
                        matches!(label, SimilarityLabel::Related | SimilarityLabel::Different)
                    }
                    KeyPointStatus::Unsure(_) => label != SimilarityLabel::Same,
                };
                assert!(is_consistent, "{point:?}: {label:?}");
                seen_statuses.insert(point.status.name());
            }
        }
    }
    assert!(seen_statuses.is_superset(&["covered", "contradicted", "missing"].into()), "{seen_statuses:?}");
}

#[test]
fn a_negation_in_a_sentence_with_a_contrast_is_not_a_contradiction() {
    let text = "Your leaflet promised that the pool would be open, but it was being repaired.";
    assert_eq!(list_statuses(text, "", "The pool was closed."), ["unsure"]);
    assert_eq!(list_statuses("Luckily the pool was open.", "", "The pool was closed."), ["contradicted"]);
}

#[test]
fn a_statement_in_parallel_clauses_is_not_a_pasted_list() {
    let text = "We stayed two nights. The room was bad and the food was bad too. We left early.";
    assert_eq!(list_statuses(text, "", "The food was bad."), ["covered"]);
    assert_eq!(list_statuses("The food was bad. The food was bad.", "", "The food was bad."), ["missing"]);
}
