//! Finds sentences that repeat the meaning of an earlier sentence.

use margin_models::math::max_by_score;
use margin_types::semantics::EssaySentence;

use super::essay::Segment;
use crate::similarity::SimilarityScorer;

const MIN_REPETITION_COSINE: f32 = 0.85;

/// Returns each repetition after the most similar earlier sentence. A contradiction is not a repetition.
pub fn find_repetitions(scorer: SimilarityScorer, sentences: &[Segment]) -> Vec<[EssaySentence; 2]> {
    // An essay may legitimately restate its title, or answer a rhetorical question in the same words.
    let is_statement = |sentence: &&Segment| {
        let is_title =
            sentence.span.start == sentences[0].span.start && sentence.text.ends_with(char::is_alphanumeric);
        sentence.is_substantial() && !is_title && !sentence.text.ends_with(['?', '？'])
    };
    let statements: Vec<&Segment> = sentences.iter().filter(is_statement).collect();
    let mut repetitions = Vec::new();
    for (index, later) in statements.iter().enumerate() {
        let scored_candidates =
            statements[..index].iter().map(|earlier| (earlier, earlier.compute_cosine(later)));
        if let Some((earlier, cosine)) = max_by_score(scored_candidates)
            && cosine >= MIN_REPETITION_COSINE
            && !scorer
                .predict_contradiction([earlier.text, later.text], [&earlier.encoding, &later.encoding])
                .is_contradiction()
        {
            repetitions.push([earlier.to_quote(), later.to_quote()]);
        }
    }
    repetitions
}
