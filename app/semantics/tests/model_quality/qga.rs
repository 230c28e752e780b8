//! Question generation, question answering and the QGA score.

use margin_semantics::Question;

use crate::{LEXICON, QGA_SCORER};

fn compute_qga_score(first_text: &str, second_text: &str) -> f32 {
    QGA_SCORER.compute_qga([first_text, second_text], &LEXICON, || ()).unwrap().score
}

/// The transformers package generates the same question and extracts the same answer, in 32-bit floats.
#[test]
fn generated_questions_are_answered_by_their_sentence() {
    let questions = QGA_SCORER.generate_questions("A man is playing a guitar.", &LEXICON).unwrap();
    let actual: Vec<_> =
        questions.iter().map(|question| (question.text.as_str(), question.answer.as_str())).collect();
    assert!(actual.contains(&("Who is playing the guitar?", "A man")), "{actual:?}");
}

#[test]
fn a_question_word_matches_its_answer_type() {
    for sentence in
        ["The climate is mild.", "Sport is good for your health.", "Buses are cheaper on long trips."]
    {
        for question in QGA_SCORER.generate_questions(sentence, &LEXICON).unwrap() {
            let Question { text, answer } = question;
            assert!(
                !text.starts_with("Who") && (!text.starts_with("Wher") || answer.contains("trips")),
                "{text} {answer}"
            );
        }
    }
}

#[test]
fn the_score_reflects_answer_overlap() {
    let text = "Marta bakes bread in the village on Saturdays.";
    let paraphrase_score = compute_qga_score(text, "On Saturdays, bread is baked in the village by Marta.");
    assert_eq!(compute_qga_score(text, text), 1.0);
    assert!(
        paraphrase_score > 0.5
            && paraphrase_score > compute_qga_score(text, "Tomas bakes bread in the city on Mondays.") + 0.3
    );
    assert_eq!(compute_qga_score(text, "The river froze last winter."), 0.0);
}

#[test]
fn a_text_without_questions_is_scored_as_an_answer() {
    assert_eq!(
        [
            compute_qga_score("", ""),
            compute_qga_score("", "It rained."),
            compute_qga_score("cat", "dog"),
            compute_qga_score("Cats", "cat")
        ],
        [0.0, 0.0, 0.0, 1.0]
    );
    assert_eq!(compute_qga_score(&"x".repeat(3000), "🍣 !"), 0.0);
}

#[test]
fn an_answer_is_extracted_beyond_the_first_window() {
    let text = "The weather was mild and the streets were calm. ".repeat(60)
        + "The key is under the blue flowerpot.";
    let question = Question { text: "Where is the key?".into(), answer: "under the blue flowerpot".into() };
    assert_eq!(QGA_SCORER.answer_question(&question, &text, &LEXICON).unwrap().answer_f1, 1.0);
}
