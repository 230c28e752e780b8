//! Decides whether an essay covers, contradicts or omits a key point, or whether that is uncertain.

use std::rc::Rc;

use anyhow::Result;
use margin_models::math::{dot_product, max_by_score};
use margin_text::english::Lexicon;
use margin_text::english::word_classes::is_in_word_list;
use margin_types::semantics::{KeyPointStatus, SimilarityLabel};

use super::essay::{EncodedEssay, Segment};
use super::instruction::PointForm;
use super::scoring::{CoverageQuery, EncodedKeyPoint};
use super::tokens::list_words;
use crate::encoded_text::EncodedText;
use crate::similarity::{PairClassification, SimilarityScorer};

/// Scores are on the scale of `CoverageWeights::compute_score`.
const MIN_COVERED_SCORE: f32 = 1.0;
const MIN_UNSURE_SCORE: f32 = -1.0;
/// A missing key point quotes its best window from this score.
const MIN_NEAREST_SCORE: f32 = -1.5;
/// A sentence with a lower score is plainly unrelated to the key point.
pub const MIN_RELATED_SCORE: f32 = -2.0;
/// The classifier often errs on long sentences and on paraphrases, so a contradiction verdict needs both of these.
const MIN_CONTRADICTION_PROBABILITY: f32 = 0.95;
const MIN_CONTRADICTION_COSINE: f32 = 0.47;
/// A sentence with one of these may state a view and its opposite: `You promised a discount, but there was none`.
const CONTRAST_WORDS: &str = "but although though despite whereas instead 但 却";
/// A keyword makes any related sentence cover its key point.
const KEYWORD_BONUS: f32 = MIN_COVERED_SCORE - MIN_RELATED_SCORE;
/// Favors a sentence that agrees with a key point over one that contradicts it, since an essay may state a view in
/// order to reject it.
const AGREEMENT_BONUS: f32 = 2.0;
const MAX_MATCHES_PER_KEY_POINT: usize = 4;
/// The cosine from which two terms count as mentions of the same concept.
const MIN_TERM_MATCH_COSINE: f32 = 0.4;

/// One or two adjacent sentences, with their score for a key point.
pub struct WindowMatch<'a> {
    pub window: &'a [Segment<'a>],
    pub score: f32,
}

/// Compares one key point with the windows of one essay.
pub struct KeyPointMatcher<'a> {
    scorer: SimilarityScorer<'a>,
    essay: &'a EncodedEssay<'a>,
    key_point: &'a EncodedKeyPoint<'a>,
    queries: Vec<CoverageQuery<'a>>,
    /// The words of each keyword.
    keywords: Vec<Vec<String>>,
}

impl<'a> KeyPointMatcher<'a> {
    pub fn new(
        scorer: SimilarityScorer<'a>,
        essay: &'a EncodedEssay<'a>,
        key_point: &'a EncodedKeyPoint<'a>,
    ) -> Self {
        let keywords = key_point.source.keywords.iter().map(|keyword| list_words(keyword));
        let keywords = keywords.filter(|words| !words.is_empty()).collect();
        Self { scorer, essay, key_point, queries: key_point.build_queries(essay, scorer.lexicon), keywords }
    }

    /// Returns the related windows by descending score, none of which contains an earlier one.
    pub fn find_matches(&self) -> Vec<WindowMatch<'a>> {
        let keyword_sentences = self.essay.sentences.chunks(1).filter(|window| self.has_keyword(&window[0]));
        let mut windows: Vec<_> =
            self.queries.iter().flat_map(|query| query.select_windows(self.essay)).collect();
        windows.extend(keyword_sentences);
        windows.sort_by_key(|window| (window[0].span.start, window.len()));
        windows.dedup_by_key(|window| (window[0].span.start, window.len()));
        let mut candidates: Vec<_> = windows
            .into_iter()
            .map(|window| WindowMatch { window, score: self.score_window(window) })
            .collect();
        candidates.retain(|candidate| candidate.score >= MIN_RELATED_SCORE);
        candidates.sort_by(|left, right| right.score.total_cmp(&left.score));
        let mut matches: Vec<WindowMatch> = Vec::new();
        for candidate in candidates {
            let contains = |earlier: &WindowMatch| matches!(earlier.window, [sentence] if candidate.window.iter().any(|own| own.span == sentence.span));
            if matches.len() < MAX_MATCHES_PER_KEY_POINT && !matches.iter().any(contains) {
                matches.push(candidate);
            }
        }
        matches
    }

    pub fn score_window(&self, window: &[Segment]) -> f32 {
        let weights = &self.scorer.encoder.coverage_weights;
        let scores = self
            .queries
            .iter()
            .map(|query| weights.compute_score(query.model, &query.extract_features(window)));
        let score = scores.fold(f32::MIN, f32::max);
        if window.iter().any(|sentence| self.has_keyword(sentence)) {
            (score + KEYWORD_BONUS).max(MIN_UNSURE_SCORE)
        } else {
            score
        }
    }

    /// Whether the key point is a statement or a note that `sentence` plainly contradicts.
    pub fn is_contradicted_by(&self, sentence: &Segment) -> bool {
        let EncodedKeyPoint { source, form, encoding, .. } = self.key_point;
        let classify =
            || self.scorer.classify_pair([source.text, sentence.text], [encoding, &sentence.encoding]);
        !form.is_instruction() && is_plain_contradiction(&classify(), sentence.text)
    }

    /// Returns the status of the key point, given the result of `find_matches`. `encode_text` encodes a window.
    pub fn classify(
        &self,
        matches: &[WindowMatch],
        mut encode_text: impl FnMut(&str) -> Result<Rc<EncodedText>>,
    ) -> Result<KeyPointStatus> {
        let mut scored_statuses = Vec::new();
        for candidate in matches {
            // A sentence that contradicts the point is judged alone, so that its neighbor cannot hide that.
            if candidate.window.len() > 1
                && candidate.window.iter().any(|sentence| self.is_contradicted_by(sentence))
            {
                continue;
            }
            let status = self.classify_match(candidate, &mut encode_text)?;
            let rank = match status {
                KeyPointStatus::Covered(_) => candidate.score.max(MIN_COVERED_SCORE) + AGREEMENT_BONUS,
                KeyPointStatus::Contradicted(..) => candidate.score.max(MIN_COVERED_SCORE),
                _ => candidate.score,
            };
            scored_statuses.push((status, rank));
        }
        Ok(max_by_score(scored_statuses).map_or(KeyPointStatus::Missing(None), |(status, _)| status))
    }

    /// Returns the status that one window supports. The status of a statement agrees with the `SimilarityLabel` of
    /// the statement and the quoted text, which is what a comparison of the two reports.
    fn classify_match(
        &self,
        &WindowMatch { window, score }: &WindowMatch,
        encode_text: impl FnOnce(&str) -> Result<Rc<EncodedText>>,
    ) -> Result<KeyPointStatus> {
        let EncodedKeyPoint { source, form, encoding, .. } = self.key_point;
        let quote = self.essay.quote_window(window);
        let mut label = SimilarityLabel::Related;
        if !form.is_instruction() {
            let pair = self
                .scorer
                .classify_pair([source.text, &quote.text], [encoding, &*encode_text(&quote.text)?]);
            if score >= MIN_UNSURE_SCORE && is_plain_contradiction(&pair, &quote.text) {
                return Ok(KeyPointStatus::Contradicted(quote, pair.prediction.conflict));
            }
            label = pair.label;
        }
        let is_plain_statement = *form == PointForm::Statement && source.line_parts.is_empty();
        Ok(match (label, score) {
            (SimilarityLabel::Same, _) => KeyPointStatus::Covered(quote),
            (SimilarityLabel::Contradictory, MIN_UNSURE_SCORE..) => KeyPointStatus::Unsure(quote),
            (SimilarityLabel::Contradictory, _) => KeyPointStatus::Missing(None),
            (SimilarityLabel::Different, MIN_COVERED_SCORE..) if is_plain_statement => {
                KeyPointStatus::Unsure(quote)
            }
            (_, MIN_COVERED_SCORE..) => KeyPointStatus::Covered(quote),
            (_, MIN_UNSURE_SCORE..) => KeyPointStatus::Unsure(quote),
            _ => KeyPointStatus::Missing((score >= MIN_NEAREST_SCORE).then_some(quote)),
        })
    }

    /// Whether `sentence` has the words of a keyword in order, in any inflection.
    fn has_keyword(&self, sentence: &Segment) -> bool {
        if self.keywords.is_empty() {
            return false;
        }
        let words = list_words(sentence.text);
        self.keywords.iter().any(|keyword| {
            words.windows(keyword.len()).any(|phrase| {
                phrase
                    .iter()
                    .zip(keyword)
                    .all(|(word, expected)| share_lemma(word, expected, self.scorer.lexicon))
            })
        })
    }
}

fn is_plain_contradiction(pair: &PairClassification, essay_text: &str) -> bool {
    pair.label == SimilarityLabel::Contradictory
        && pair.prediction.probability >= MIN_CONTRADICTION_PROBABILITY
        && pair.cosine >= MIN_CONTRADICTION_COSINE
        // A leading `But` contrasts the sentence with the previous one.
        && !list_words(essay_text).iter().enumerate().any(|(index, word)| {
            is_in_word_list(CONTRAST_WORDS, word) && (index > 0 || !is_in_word_list("but instead 但", word))
        })
}

fn share_lemma(first: &str, second: &str, lexicon: &Lexicon) -> bool {
    let lemmas = lexicon.get_lemmas(first);
    lexicon.get_lemmas(second).iter().any(|lemma| lemmas.contains(lemma))
}

/// Whether any content term of `phrase`, which is a part of the statement `key_point`, has a similar term in
/// `sentences`.
pub fn is_phrase_mentioned(phrase: &str, key_point: &EncodedKeyPoint, sentences: &[&Segment]) -> bool {
    let Some(phrase_start) = key_point.source.text.find(phrase) else { return false };
    let phrase_span = phrase_start..phrase_start + phrase.len();
    let mut phrase_terms =
        key_point.encoding.content_terms().filter(|encoded| phrase_span.contains(&encoded.term.span.start));
    phrase_terms.any(|phrase_term| {
        let mut essay_terms = sentences.iter().flat_map(|sentence| sentence.content_terms());
        essay_terms.any(|essay_term| {
            dot_product(phrase_term.embedding, essay_term.embedding) >= MIN_TERM_MATCH_COSINE
        })
    })
}
