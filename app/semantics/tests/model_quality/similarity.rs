//! SentenceBERT, BERTScore and word alignment.

use margin_types::semantics::{BertScore, SimilarityLabel};

use crate::compare_texts;

/// The expected values are from sentence-transformers and bert-score, on the same models in 32-bit floats.
#[test]
fn both_measures_agree_with_their_python_packages() {
    for line in include_str!("reference.tsv").lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let comparison = compare_texts(cells[0], cells[1]);
        let BertScore { precision, recall, f1: f1_score } = comparison.bertscore;
        for (actual, expected) in
            [comparison.sbert_similarity, precision, recall, f1_score].into_iter().zip(&cells[2..])
        {
            assert!((actual - expected.parse::<f32>().unwrap()).abs() < 0.02, "{actual} in {line}");
        }
    }
}

#[test]
fn each_word_is_aligned_with_its_synonym() {
    let [first, second] =
        compare_texts("The doctor bought a car.", "An automobile was purchased by the physician.").alignment;
    let get_aligned_words = |index: usize| {
        (first[index].word.as_str(), second[first[index].nearest_index.unwrap()].word.as_str())
    };
    assert_eq!(
        [1, 2, 4].map(get_aligned_words),
        [("doctor", "physician"), ("bought", "purchased"), ("car", "automobile")]
    );
}

#[test]
fn an_empty_text_has_zero_similarity() {
    for (first_text, second_text) in
        [("", ""), ("", "Hello there."), ("Hello there.", " \n\u{200b}"), ("", "你好")]
    {
        let actual = compare_texts(first_text, second_text);
        assert_eq!(
            (actual.score, actual.bertscore.f1, actual.label),
            (0.0, 0.0, SimilarityLabel::Different),
            "{first_text:?}, {second_text:?}"
        );
    }
}

#[test]
fn single_words_and_mixed_languages_are_ranked_by_similarity() {
    for (text, similar_text, dissimilar_text) in [
        ("car", "automobile", "cheese"),
        ("cat", "猫", "银行"),
        ("I drink 绿茶 every morning.", "我每天早上喝 green tea。", "我的 laptop 坏了。"),
        (
            "Je vais à l'école à vélo avec mon frère.",
            "I cycle to school with my brother.",
            "The soup is cold.",
        ),
    ] {
        assert!(
            compare_texts(text, similar_text).score > compare_texts(text, dissimilar_text).score + 0.3,
            "{text}"
        );
    }
}

#[test]
fn text_beyond_the_first_window_affects_the_score() {
    let common_prefix = "The library opens early and lends books to every pupil in the town. ".repeat(22);
    let trains = common_prefix.clone() + &"Trains run along the coast to the northern harbour. ".repeat(25);
    let cakes = common_prefix + &"Bake the lemon cake in a hot oven. ".repeat(25);
    let identical = compare_texts(&trains, &trains);
    let different = compare_texts(&trains, &cakes);
    assert!(identical.score > 0.99 && identical.bertscore.f1 > 0.99);
    assert!(
        different.sbert_similarity < 0.8 && different.bertscore.f1 < 0.8,
        "{} and {}",
        different.sbert_similarity,
        different.bertscore.f1
    );
    assert_eq!(identical.alignment[0].len(), trains.split_whitespace().count());
}

#[test]
fn scores_are_bounded_and_symmetric_for_any_texts() {
    let fragments = [
        "not ",
        "cheap ",
        "expensive ",
        "3 ",
        "twenty ",
        "n't ",
        ". ",
        "\r\n",
        "不",
        "喜欢",
        "十",
        "ない",
        "。",
        "🍣",
        "e\u{301}",
        "[SEP]",
        "</s>",
        "\u{200b}",
        "ﬁ",
        "１２",
        "“",
        "- ",
        "\u{feff}",
        "한글 ",
        "İ",
        "x",
        "㍿",
        "…",
    ];
    let mut rng = fastrand::Rng::with_seed(21);
    for iteration in 0..120 {
        let max_fragment_count = if iteration % 20 == 0 { 400 } else { 12 };
        let mut generate_text =
            || (0..rng.usize(..max_fragment_count)).filter_map(|_| rng.choice(fragments)).collect::<String>();
        let first_text = generate_text();
        let second_text = generate_text();
        let forward = compare_texts(&first_text, &second_text);
        let backward = compare_texts(&second_text, &first_text);
        assert!(
            (-1.0..=1.0).contains(&forward.score) && forward.score <= forward.sbert_similarity,
            "{first_text:?}, {second_text:?}"
        );
        assert!(
            (0.0..=1.0).contains(&forward.bertscore.f1)
                && (0.0..=1.0).contains(&forward.contradiction_probability),
            "{first_text:?}, {second_text:?}"
        );
        assert!(
            (forward.contradiction_probability - backward.contradiction_probability).abs() < 1e-4,
            "{first_text:?}, {second_text:?}"
        );
        assert_eq!(
            (forward.sbert_similarity, forward.bertscore.recall),
            (backward.sbert_similarity, backward.bertscore.precision)
        );
        assert!(compare_texts(&first_text, &first_text).contradiction_probability < 0.5, "{first_text:?}");
    }
}
