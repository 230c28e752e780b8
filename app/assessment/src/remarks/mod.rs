//! Strengths and next steps. Each rests on a measured count, and points at the words that it counted.

mod next_steps;
mod strengths;

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use margin_checker::english::syntax::Relation;
use margin_types::assessment::{GradedWord, Remark};
use margin_types::level::{LevelEstimate, Skill};
use margin_types::observation::Observation;
use margin_types::{Message, message};

use crate::essay::{Essay, Sentence};

/// The number of strengths, and of next steps.
const REMARK_COUNT: usize = 2;
const MAX_QUOTED_EXAMPLES: usize = 3;
/// The salience of a remark that fits nearly every essay, and so is made only if there is no other.
const FALLBACK_SALIENCE: f32 = -1.0;
const CLAUSE_MARKERS: &str = "because although though if unless when whenever while whereas since until before after who whom whose which that where";

/// What is known about an English essay that has a level.
pub struct RemarkContext<'a> {
    pub essay: &'a Essay<'a>,
    /// The sentences that count towards the level, without titles, greetings and signatures.
    pub sentences: Vec<&'a Sentence<'a>>,
    /// The texts of the sentences as the learner wrote them, without accepted corrections.
    pub unassisted_sentences: HashSet<&'a str>,
    pub level: &'a LevelEstimate,
    pub graded_words: &'a [GradedWord],
    pub observations: &'a [Observation],
}

/// A remark, with what ranks it among the others.
struct Candidate {
    skill: Skill,
    /// Higher is better. 1 is ordinary for an essay.
    salience: f32,
    remark: Remark,
}

impl Candidate {
    fn new(skill: Skill, salience: f32, message: Message, spans: Vec<Range<usize>>) -> Self {
        Self { skill, salience, remark: Remark { message, spans, rule: None } }
    }
}

impl<'a> RemarkContext<'a> {
    /// Returns the strengths and the next steps. They are about different skills where possible.
    pub fn find_remarks(&self) -> (Vec<Remark>, Vec<Remark>) {
        let get_advantage = |skill: Skill| self.level.profile.get_score(skill) - self.level.score;
        let next_steps = select_candidates(next_steps::list_candidates(self), |skill| -get_advantage(skill));
        let strengths = select_candidates(strengths::list_candidates(self), |skill| {
            get_advantage(skill) - f32::from(next_steps.iter().any(|step| step.skill == skill))
        });
        let into_remarks =
            |candidates: Vec<Candidate>| candidates.into_iter().map(|candidate| candidate.remark).collect();
        (into_remarks(strengths), into_remarks(next_steps))
    }

    fn has_no_findings(&self, span: &Range<usize>) -> bool {
        self.essay.get_findings_in(span).is_empty()
    }

    fn get_graded_words_in(&self, sentence: &Sentence) -> &'a [GradedWord] {
        let find_index = |offset: usize| self.graded_words.partition_point(|word| word.span.start < offset);
        &self.graded_words[find_index(sentence.span.start)..find_index(sentence.span.end)]
    }

    /// Returns the number of texts among `spans` that differ by more than case and inflection, and a list that quotes the first of them.
    fn quote_distinct(&self, spans: impl IntoIterator<Item = Range<usize>>) -> Option<(usize, Message)> {
        let lexicon = self.essay.checker.english_lexicon()?;
        let mut seen_lemmas = HashSet::new();
        let texts: Vec<&str> = spans
            .into_iter()
            .map(|span| &self.essay.document.text[span])
            .filter(|text| seen_lemmas.insert(lexicon.get_lemmas(&text.to_lowercase())[0].to_string()))
            .collect();
        let quotes = texts.iter().take(MAX_QUOTED_EXAMPLES).map(|text| message!("remark-quote", text));
        Some((texts.len(), quotes.reduce(|first, second| message!("remark-list", first, second))?))
    }
}

/// Returns the best candidate of each of the best skills.
fn select_candidates(mut candidates: Vec<Candidate>, get_bonus: impl Fn(Skill) -> f32) -> Vec<Candidate> {
    let get_rank = |candidate: &Candidate| candidate.salience + get_bonus(candidate.skill);
    candidates.sort_by(|left, right| get_rank(right).total_cmp(&get_rank(left)));
    let mut seen_skills = BTreeSet::new();
    candidates
        .into_iter()
        .filter(|candidate| seen_skills.insert(candidate.skill))
        .take(REMARK_COUNT)
        .collect()
}

/// Whether `sentence` has a finite adverbial or relative clause.
fn has_subordinate_clause(sentence: &Sentence) -> bool {
    sentence.iter_tokens().any(|(_, token)| {
        matches!(token.relation(), Relation::AdverbialClause | Relation::NounClause)
            && token.is_full_clause()
            && token.iter_children().any(|child| child.index < token.index && child.is_in(CLAUSE_MARKERS))
    })
}
