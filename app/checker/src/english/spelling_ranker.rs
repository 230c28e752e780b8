//! Ranks the corrections of each misspelled word by substituting them into the sentence and tagging it again.

use std::ops::Range;

use anyhow::Result;
use margin_text::edit::{Edit, apply_edits};
use margin_text::english::casing::{capitalize, match_case};
use margin_text::english::spelling::candidates::{SpellingCandidate, list_candidates};
use margin_text::english::spelling::compute_edit_distance;
use margin_text::english::{Lexicon, Transform};

use super::edit_filter;
use super::tag_rules::needs_spelling_ranker;
use crate::logistic_model::{Candidate, Features, LogisticModel, to_log_odds};
use crate::passage::PassageInput;
use crate::tagger::cache::CachedTagger;
use crate::tagger::tags::{
    EditTag, ErrorType, SlotPrediction, find_max_error_probability, sum_error_probabilities,
};
use crate::tagger::{Correction, MAX_INPUT_WORDS};

/// Below this error probability, an unlisted word is treated as a name or a technical term.
const MIN_ERROR_PROBABILITY: f32 = 0.05;
/// From this probability, a tag other than `SPELL` explains an unlisted word, and the ranker leaves it to that tag.
const NON_SPELLING_TAG_THRESHOLD: f32 = 0.5;
// Each candidate after the first costs one forward pass, so these three limits bound the run time.
const MAX_CANDIDATE_COUNT: usize = 4;
const MAX_LOG_PRIOR_GAP: f32 = 4.0;
const MAX_AMBIGUOUS_WORD_COUNT: usize = 6;
/// Subtracted from the log prior of a proper noun that would replace a word in lower case.
const MISSING_CAPITAL_COST: f32 = 2.5;
/// A close candidate with this fraction of all candidates' probability gets at least `MIN_DOMINANT_PROBABILITY`. The
/// model gives it less when other errors are near, since annotators then often change more than the spelling.
const MIN_DOMINANT_FRACTION: f32 = 0.65;
const MIN_DOMINANT_PROBABILITY: f32 = 0.36;
const MAX_CLOSE_EDIT_DISTANCE: usize = 2;
/// The probability that an alternative needs, relative to the best candidate's.
const MIN_ALTERNATIVE_RATIO: f32 = 0.05;

/// A misspelled word of the passage.
struct Misspelling {
    word_index: usize,
    /// Ordered by descending prior. There is at least one.
    proposals: Vec<Proposal>,
}

struct Proposal {
    candidate: SpellingCandidate,
    edit: Edit,
    /// The total probability of the tags that give the same words.
    tag_probability: f32,
    log_prior: f32,
}

/// The words that a tag produces from a misspelling.
struct TagResult {
    words: Vec<String>,
    probability: f32,
}

pub struct SpellingRanker<'a, 't> {
    pub input: &'a PassageInput,
    pub tagger: &'a CachedTagger<'t>,
    pub lexicon: &'a Lexicon,
}

impl SpellingRanker<'_, '_> {
    /// Returns one correction for each misspelled word that has a candidate, with the best candidate's probability.
    pub fn rank_corrections(&self, model: &LogisticModel) -> Result<Vec<Correction>> {
        let mut corrections = Vec::new();
        for candidates in self.generate_candidates()? {
            let ranked_candidates = model.rank_candidates(candidates)?;
            let Some(best) = ranked_candidates.first() else { continue };
            let plausible_candidates = ranked_candidates
                .iter()
                .filter(|candidate| candidate.confidence >= MIN_ALTERNATIVE_RATIO * best.confidence);
            let total_probability: f32 = ranked_candidates.iter().map(|candidate| candidate.confidence).sum();
            let is_dominant = best.confidence >= MIN_DOMINANT_FRACTION * total_probability
                && self.is_close_respelling(best);
            corrections.push(Correction {
                confidence: best.confidence.max(MIN_DOMINANT_PROBABILITY * f32::from(is_dominant)),
                replacements: plausible_candidates
                    .map(|candidate| candidate.best_replacement().to_vec())
                    .collect(),
                ..best.clone()
            });
        }
        Ok(corrections)
    }

    fn is_close_respelling(&self, correction: &Correction) -> bool {
        let original_word = &self.input.words[correction.word_range.start];
        let max_distance = MAX_CLOSE_EDIT_DISTANCE.min(original_word.len() / 3);
        original_word.starts_with(char::is_lowercase)
            && compute_edit_distance(original_word, &correction.best_replacement().concat()) <= max_distance
    }

    /// Returns the candidates of each misspelled word, with their features.
    pub fn generate_candidates(&self) -> Result<Vec<Vec<Candidate>>> {
        let words = self.input.to_model_words();
        let is_misspelled = |&index: &usize| {
            self.input.is_editable(&(index..index + 1)) && self.lexicon.is_misspelled(words[index])
        };
        let word_indices: Vec<usize> = (0..words.len()).filter(is_misspelled).collect();
        if word_indices.is_empty() {
            return Ok(vec![]);
        }
        let slots = self.tagger.predict(&words)?;
        let mut misspellings: Vec<Misspelling> = word_indices
            .into_iter()
            .filter(|&word_index| is_spelling_error(&slots[word_index]))
            .map(|word_index| Misspelling {
                word_index,
                proposals: self.list_proposals(word_index, &slots[word_index]),
            })
            .filter(|misspelling| !misspelling.proposals.is_empty())
            .collect();
        for misspelling in misspellings.iter_mut().skip(MAX_AMBIGUOUS_WORD_COUNT) {
            misspelling.proposals.truncate(1);
        }
        let best_edits: Vec<&Edit> =
            misspellings.iter().map(|misspelling| &misspelling.proposals[0].edit).collect();
        misspellings
            .iter()
            .map(|misspelling| {
                self.compute_features(misspelling, &slots[misspelling.word_index], &best_edits)
            })
            .collect()
    }

    /// Returns the allowed candidates with the highest priors for one word, highest first.
    fn list_proposals(&self, word_index: usize, slot: &SlotPrediction) -> Vec<Proposal> {
        let lexicon = self.lexicon;
        let original_word = &self.input.words[word_index];
        let lowercase_word = original_word.to_lowercase();
        let tag_results = self.list_tag_results(&lowercase_word, slot);
        if tag_results.iter().any(|result| result.probability >= NON_SPELLING_TAG_THRESHOLD) {
            return vec![];
        }
        let mut candidates = list_candidates(&lowercase_word, lexicon);
        if lowercase_word.is_ascii() {
            for result in &tag_results {
                if candidates.iter().all(|candidate| candidate.words != result.words) {
                    candidates.extend(SpellingCandidate::new(&lowercase_word, result.words.clone(), lexicon));
                }
            }
        }
        let to_proposal = |candidate: SpellingCandidate| {
            let equal_results = tag_results.iter().filter(|result| result.words == candidate.words);
            let tag_probability: f32 = equal_results.map(|result| result.probability).sum();
            let is_proper_noun = lexicon.is_proper_noun(&candidate.words[0]);
            let adds_capital = is_proper_noun && lowercase_word == *original_word;
            let mut replacement = candidate.words.clone();
            replacement[0] = if is_proper_noun {
                capitalize(&replacement[0])
            } else {
                match_case(original_word, &replacement[0])
            };
            Proposal {
                log_prior: candidate.compute_prior() + to_log_odds(tag_probability)
                    - to_log_odds(0.0)
                    - MISSING_CAPITAL_COST * f32::from(adds_capital),
                edit: Edit { word_range: word_index..word_index + 1, replacement },
                tag_probability,
                candidate,
            }
        };
        let mut proposals: Vec<Proposal> = candidates.into_iter().map(to_proposal).collect();
        proposals.retain(|proposal| {
            edit_filter::is_replacement_allowed(original_word, &proposal.edit.replacement, lexicon)
        });
        proposals.sort_by(|left, right| right.log_prior.total_cmp(&left.log_prior));
        let best_log_prior = proposals.first().map_or(0.0, |proposal| proposal.log_prior);
        proposals.retain(|proposal| proposal.log_prior >= best_log_prior - MAX_LOG_PRIOR_GAP);
        proposals.truncate(MAX_CANDIDATE_COUNT);
        proposals
    }

    /// Applies each tag of `slot` that needs no spelling search to `lowercase_word`.
    fn list_tag_results(&self, lowercase_word: &str, slot: &SlotPrediction) -> Vec<TagResult> {
        let apply_tag = |&(tag, probability): &(&EditTag, f32)| {
            let words = match tag {
                EditTag::Replace(word) => vec![word.to_lowercase()],
                EditTag::Transform(transform @ (Transform::Split | Transform::Inflect(_)))
                    if !needs_spelling_ranker(*transform, lowercase_word, self.lexicon) =>
                {
                    transform.apply(lowercase_word, self.lexicon).into_iter().next()?
                }
                _ => return None,
            };
            Some(TagResult { words, probability })
        };
        slot.edits.iter().filter_map(apply_tag).collect()
    }

    /// Tags the sentence with each proposal of `misspelling`, and returns the proposals as candidates. The other
    /// misspellings are corrected by `best_edits`, which holds the first proposal of each.
    fn compute_features(
        &self,
        misspelling: &Misspelling,
        slot: &SlotPrediction,
        best_edits: &[&Edit],
    ) -> Result<Vec<Candidate>> {
        let proposals = &misspelling.proposals;
        let words = self.input.to_model_words();
        let lowercase_word = words[misspelling.word_index].to_lowercase();
        let mut residuals = Vec::new();
        for Proposal { edit, .. } in proposals {
            let edits = best_edits
                .iter()
                .copied()
                .filter(|best_edit| best_edit.word_range != edit.word_range)
                .chain([edit]);
            let corrected_words = apply_edits(&words, edits.clone());
            if corrected_words.len() > MAX_INPUT_WORDS {
                return Ok(vec![]);
            }
            residuals
                .push(Residual::new(&self.tagger.predict(&corrected_words)?, edit.find_target_slots(edits)));
        }
        let log_normalizer = proposals.iter().map(|proposal| proposal.log_prior.exp()).sum::<f32>().ln();
        let min_log_odds = residuals.iter().map(|residual| residual.log_odds).fold(f32::MAX, f32::min);
        let min_error_count =
            residuals.iter().map(|residual| residual.expected_error_count).fold(f32::MAX, f32::min);
        let to_candidate = |(proposal, residual): (&Proposal, &Residual)| {
            let Proposal { candidate, edit, tag_probability, log_prior } = proposal;
            let candidate_text = candidate.words.concat();
            let features = Features::new(&[
                ("bias", 1.0),
                ("prior_odds", to_log_odds((log_prior - log_normalizer).exp())),
                ("prior_gap", log_prior - proposals[0].log_prior),
                ("cost", candidate.cost),
                ("log_count", candidate.log_count),
                ("known_fix", candidate.known_correction_rank.is_some().into()),
                ("first_known_fix", (candidate.known_correction_rank == Some(0)).into()),
                ("sounds_alike", candidate.is_homophone.into()),
                ("inflection", candidate.is_inflection.into()),
                ("edit_distance", compute_edit_distance(&lowercase_word, &candidate_text) as f32),
                ("same_initial", (lowercase_word.get(..1) == candidate_text.get(..1)).into()),
                ("log_length", (lowercase_word.len() as f32).ln()),
                ("capitalised", edit.replacement[0].starts_with(char::is_uppercase).into()),
                ("tag_probability", *tag_probability),
                ("error_odds", to_log_odds(slot.error_probability)),
                ("error_odds_after", residual.log_odds),
                ("error_odds_after_gap", residual.log_odds - min_log_odds),
                ("sentence_errors_gap", residual.expected_error_count - min_error_count),
            ]);
            Candidate { correction: Correction::from_edit(edit.clone(), 0.0, slot.error_type), features }
        };
        Ok(proposals.iter().zip(&residuals).map(to_candidate).collect())
    }
}

/// The errors that the tagger predicts after a candidate is substituted.
struct Residual {
    /// The log odds of an error in the candidate itself.
    log_odds: f32,
    /// The expected number of errors in the sentence.
    expected_error_count: f32,
}

impl Residual {
    fn new(slots: &[SlotPrediction], candidate_slots: Range<usize>) -> Self {
        let probability = find_max_error_probability(&slots[candidate_slots]).clamp(0.002, 0.998);
        Self {
            log_odds: (probability / (1.0 - probability)).ln(),
            expected_error_count: sum_error_probabilities(slots),
        }
    }
}

/// Whether the unlisted word in `slot` is an error that neither a change of case nor a merge explains.
fn is_spelling_error(slot: &SlotPrediction) -> bool {
    let explains_word = |&(tag, probability): &(&EditTag, f32)| {
        let changes_case = matches!(tag, EditTag::Transform(Transform::Capitalize | Transform::Uppercase));
        probability >= NON_SPELLING_TAG_THRESHOLD
            && (changes_case && slot.error_type != ErrorType::Spell || *tag == EditTag::Merge)
    };
    slot.error_probability >= MIN_ERROR_PROBABILITY && !slot.edits.iter().any(explains_word)
}
