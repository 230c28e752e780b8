//! Topic relevance, key point coverage, repetitions and caching.

use margin_semantics::{AnalysisCache, EssayInput};
use margin_types::semantics::{EssayAnalysis, KeyPointStatus, Relevance, Task};

use crate::{QGA_SCORER, select_scorer};

const PROMPT: &str = "Should towns encourage people to cycle? Give reasons for your opinion.";
const ESSAY: &str = "Cycling in my town

Many people in my town goes to work by bicycle. I think that riding a bike is very good for you health, because you \
do exercise every day. Also, bicycles don't make any pollution, so the air stay clean.

Cycling on the main roads is not dangerous at all. My aunt bakes a delicious chocolate cake with strawberries. The \
council built 12 kilometres of bike lanes last year.

In conclusion, riding a bicycle is really good for your health, as you get exercise daily.";

fn run_analysis(essay: &str, prompt: &str, points: &str) -> EssayAnalysis {
    let task = Task { prompt: prompt.into(), key_points: points.into(), genre: None };
    select_scorer(&[essay, prompt, points])
        .analyze_essay(
            EssayInput { text: essay, task: &task, marks: &[] },
            None,
            &mut AnalysisCache::default(),
            || (),
        )
        .unwrap()
}

#[test]
fn a_list_has_a_point_on_each_line_and_a_wrapped_sentence_is_one_point() {
    for (points, expected_count) in [
        ("Cycling is healthy\nBikes do not pollute\nThe roads are safe.", 3),
        ("cycling is healthy\nbikes do not pollute\nthe roads are safe.", 3),
        ("Cycling to work every morning is very good for your health\nBicycles make no pollution at all.", 2),
        (
            "Cycling to work every morning is very good for your\nhealth. Bicycles make no pollution at all.",
            2,
        ),
    ] {
        assert_eq!(run_analysis(ESSAY, "", points).key_points.len(), expected_count, "{points}");
    }
}

/// Asserts the status of each key point. A case has the key point, its expected status, and a word of the sentence
/// that the status must quote.
#[track_caller]
fn assert_key_point_statuses(essay: &str, cases: &[(&str, &str, &str)]) {
    let points: Vec<&str> = cases.iter().map(|(point, ..)| *point).collect();
    let actual = run_analysis(essay, "", &points.join("\n")).key_points;
    assert_eq!(actual.len(), cases.len());
    let mut failures = Vec::new();
    for (point, (_, expected_status, expected_word)) in actual.iter().zip(cases) {
        let (status, quoted_text) = match &point.status {
            KeyPointStatus::Covered(quote) => ("covered", &essay[quote.span.clone()]),
            KeyPointStatus::Contradicted(quote, _) => ("contradicted", &essay[quote.span.clone()]),
            KeyPointStatus::Unsure(quote) => ("unsure", &essay[quote.span.clone()]),
            KeyPointStatus::Missing(_) => ("missing", ""),
        };
        if status != *expected_status || !quoted_text.contains(expected_word) {
            failures.push(point);
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn each_key_point_is_covered_missing_or_contradicted() {
    assert_key_point_statuses(
        ESSAY,
        &[
            ("Cycling keeps people healthy.", "covered", "health"),
            ("Bikes do not pollute the air.", "covered", "pollution"),
            ("The town has built cycle lanes.", "covered", "council"),
            ("Cycling on busy roads is dangerous.", "contradicted", "main roads"),
            ("The council built 30 kilometres of bike lanes.", "contradicted", "12"),
            ("A bicycle is cheaper than a car.", "missing", ""),
            ("Bikes are often stolen.", "missing", ""),
            ("Cycling is hard in winter.", "missing", ""),
        ],
    );
}

#[test]
fn key_points_may_be_notes_and_may_be_in_chinese() {
    assert_key_point_statuses(
        ESSAY,
        &[
            ("health benefits of cycling", "covered", "health"),
            ("no air pollution", "covered", "pollution"),
            ("parking problems", "missing", ""),
        ],
    );
    assert_key_point_statuses(
        "我每天骑自行车上学。骑车对身体很好。我觉得骑车不危险。",
        &[
            ("骑自行车有利于健康。", "covered", "身体"),
            ("骑车很危险。", "contradicted", "危险"),
            ("公共汽车的票价太贵。", "missing", ""),
        ],
    );
}

#[test]
fn relevance_is_classified_and_an_off_topic_sentence_is_listed() {
    let topic = run_analysis(ESSAY, PROMPT, "").topic.unwrap();
    assert_eq!(topic.relevance, Relevance::OnTopic);
    assert!(
        matches!(&topic.off_topic_sentences[..], [quote] if quote.text.starts_with("My aunt")),
        "{topic:?}"
    );
    let unrelated_topic = run_analysis(ESSAY, "Describe a film that frightened you.", "").topic.unwrap();
    assert_eq!(unrelated_topic.relevance, Relevance::OffTopic);
    assert!(unrelated_topic.similarity < topic.similarity);
    assert!(unrelated_topic.off_topic_sentences.is_empty());
}

#[test]
fn a_chinese_essay_is_closest_to_its_prompt_in_either_language() {
    let essay = "我每天骑自行车上学。骑车对身体很好，也不会污染空气。下雨的时候，我就坐公共汽车。";
    let compute_closeness = |prompt| run_analysis(essay, prompt, "").topic.unwrap().similarity;
    let prompts = [
        "你平时怎么去学校？",
        "How do you travel to school?",
        "介绍一部你喜欢的电影。",
        "写一写你家乡的春节。",
    ];
    let actual = prompts.map(compute_closeness);
    assert!(actual[0].min(actual[1]) > actual[2].max(actual[3]), "{actual:?}");
}

#[test]
fn a_paraphrase_is_a_repetition_but_a_negation_is_not() {
    let repetitions = run_analysis(ESSAY, "", "").repeated_sentences;
    assert!(
        matches!(&repetitions[..], [[earlier, later]] if earlier.text.starts_with("I think") && later.text.starts_with("In conc")),
        "{repetitions:?}"
    );
    assert_eq!(
        run_analysis("Homework helps young pupils learn. Homework does not help young pupils learn.", "", "")
            .repeated_sentences
            .len(),
        0
    );
}

#[test]
fn an_empty_essay_or_task_yields_an_empty_analysis() {
    assert_eq!(run_analysis("Hello", " ", "\n"), EssayAnalysis::default());
    let analysis = run_analysis("", PROMPT, "Cycling is healthy.");
    assert_eq!(analysis.topic, None);
    assert_eq!(analysis.key_points[0].status, KeyPointStatus::Missing(None));
}

#[test]
fn only_questions_that_the_essay_does_not_answer_are_listed() {
    let task = Task {
        prompt: String::new(),
        key_points: "The council built bike lanes last year. Children must wear helmets.".into(),
        genre: None,
    };
    let actual = select_scorer(&[])
        .analyze_essay(
            EssayInput { text: ESSAY, task: &task, marks: &[] },
            Some(&QGA_SCORER),
            &mut AnalysisCache::default(),
            || (),
        )
        .unwrap();
    let questions = actual.unanswered_questions.unwrap();
    assert!(
        !questions.is_empty() && questions.iter().all(|question| question.contains("wear")),
        "{questions:?}"
    );
}

#[test]
fn after_an_edit_only_the_changed_sentence_is_encoded() {
    let task = Task { prompt: PROMPT.into(), key_points: "Cycling is healthy.".into(), genre: None };
    let mut cache = AnalysisCache::default();
    let mut count_encoder_runs = |essay: &str| {
        let mut run_count = 0;
        let actual = select_scorer(&[])
            .analyze_essay(EssayInput { text: essay, task: &task, marks: &[] }, None, &mut cache, || {
                run_count += 1
            })
            .unwrap();
        assert_eq!(actual, run_analysis(essay, &task.prompt, &task.key_points));
        run_count
    };
    assert_eq!(count_encoder_runs(ESSAY), 10);
    assert_eq!(count_encoder_runs(&ESSAY.replace("12", "fifteen")), 1);
}
