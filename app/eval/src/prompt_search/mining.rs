//! Mines templates from sentences that contain both the subject and the object of a fact.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use margin_llm::native_language::template::{OBJECT_PLACEHOLDER, SUBJECT_PLACEHOLDER};
use margin_text::word::is_punctuation;

use super::conllu::parse_trees;
use super::is_template;
use crate::EvalError;

/// Includes the two placeholders. A longer template is specific to its source sentence.
const MAX_TEMPLATE_TOKENS: usize = 10;
/// Includes the two placeholders, and excludes punctuation.
const MIN_TEMPLATE_WORDS: usize = 3;

/// A knowledge-base triple.
pub struct Fact<'a> {
    pub relation: &'a str,
    pub subject: &'a str,
    pub object: &'a str,
}

struct TokenizedFact<'a> {
    fact: &'a Fact<'a>,
    subject_tokens: Vec<&'a str>,
    object_tokens: Vec<&'a str>,
}

/// Collects templates from a corpus, and counts the distinct subjects that each occurs with.
pub struct TemplateMiner<'a> {
    /// Keyed by the first token of the subject.
    facts_by_first_token: HashMap<&'a str, Vec<TokenizedFact<'a>>>,
    /// Keyed by relation and template.
    subjects_by_template: BTreeMap<(&'a str, String), BTreeSet<&'a str>>,
}

impl<'a> TemplateMiner<'a> {
    pub fn new(facts: &'a [Fact<'a>]) -> Self {
        let mut facts_by_first_token: HashMap<_, Vec<_>> = HashMap::new();
        for fact in facts {
            let subject_tokens = tokenize(fact.subject);
            let object_tokens = tokenize(fact.object);
            if let Some(&first_token) = subject_tokens.first()
                && !object_tokens.is_empty()
            {
                let tokenized_fact = TokenizedFact { fact, subject_tokens, object_tokens };
                facts_by_first_token.entry(first_token).or_default().push(tokenized_fact);
            }
        }
        Self { facts_by_first_token, subjects_by_template: BTreeMap::new() }
    }

    /// Mines the tokens between a subject and its object.
    pub fn mine_sentence(&mut self, sentence: &str) {
        self.mine_tokens(&tokenize(sentence), |subject, object| {
            subject.start.min(object.start)..subject.end.max(object.end)
        });
    }

    /// Mines the phrase that the dependency path between a subject and its object spans.
    pub fn mine_dependency_trees(&mut self, conllu_text: &str) -> Result<(), EvalError> {
        for tree in parse_trees(conllu_text)? {
            self.mine_tokens(&tree.tokens, |subject, object| tree.find_path_span(subject, object));
        }
        Ok(())
    }

    /// Records a template for each fact in `tokens`. `find_span` maps the token ranges of the subject and the object
    /// to that of the template.
    fn mine_tokens(
        &mut self,
        tokens: &[&str],
        find_span: impl Fn(&Range<usize>, &Range<usize>) -> Range<usize>,
    ) {
        for (start, token) in tokens.iter().enumerate() {
            for TokenizedFact { fact, subject_tokens, object_tokens } in
                self.facts_by_first_token.get(*token).into_iter().flatten()
            {
                if !tokens[start..].starts_with(subject_tokens) {
                    continue;
                }
                let subject = start..start + subject_tokens.len();
                if let Some(object) = find_nearest_object(tokens, object_tokens, &subject)
                    && let Some(template) =
                        build_template(tokens, find_span(&subject, &object), &subject, &object)
                {
                    self.subjects_by_template
                        .entry((fact.relation, template))
                        .or_default()
                        .insert(fact.subject);
                }
            }
        }
    }

    /// Returns up to `max_count` templates of `relation`: those with the most subjects, then the shortest.
    pub fn select_top_templates(&self, relation: &str, max_count: usize) -> Vec<String> {
        let mut entries: Vec<_> = self
            .subjects_by_template
            .iter()
            .filter(|((template_relation, _), _)| *template_relation == relation)
            .collect();
        entries.sort_by_key(|((_, template), subjects)| (Reverse(subjects.len()), template.len()));
        entries.into_iter().take(max_count).map(|((_, template), _)| template.clone()).collect()
    }
}

/// Splits `text` into alphanumeric sequences and single punctuation characters.
fn tokenize(text: &str) -> Vec<&str> {
    let is_separator = |character: char| !character.is_alphanumeric();
    let mut tokens = Vec::new();
    for segment in text.split_whitespace().flat_map(|word| word.split_inclusive(is_separator)) {
        let (word, punctuation) = segment.split_at(segment.trim_end_matches(is_separator).len());
        tokens.extend([word, punctuation].into_iter().filter(|token| !token.is_empty()));
    }
    tokens
}

/// Finds the occurrence of `object_tokens` that is nearest to `subject` and does not overlap it.
fn find_nearest_object(
    tokens: &[&str],
    object_tokens: &[&str],
    subject: &Range<usize>,
) -> Option<Range<usize>> {
    (0..tokens.len())
        .filter(|&start| tokens[start..].starts_with(object_tokens))
        .map(|start| start..start + object_tokens.len())
        .filter(|object| object.start >= subject.end || object.end <= subject.start)
        .min_by_key(|object| object.start.abs_diff(subject.start))
}

/// Joins the tokens in `span`, with placeholders for `subject` and `object`. Returns `None` if the result is too
/// short, too long or not a template.
fn build_template(
    tokens: &[&str],
    span: Range<usize>,
    subject: &Range<usize>,
    object: &Range<usize>,
) -> Option<String> {
    let template_tokens: Vec<&str> = span
        .filter_map(|index| match index {
            _ if index == subject.start => Some(SUBJECT_PLACEHOLDER),
            _ if index == object.start => Some(OBJECT_PLACEHOLDER),
            _ if subject.contains(&index) || object.contains(&index) => None,
            _ => Some(tokens[index]),
        })
        .collect();
    let word_count = template_tokens.iter().filter(|token| !is_punctuation(token)).count();
    let template = template_tokens.join(" ").replace("' s ", "'s ") + " .";
    (word_count >= MIN_TEMPLATE_WORDS
        && template_tokens.len() <= MAX_TEMPLATE_TOKENS
        && is_template(&template))
    .then_some(template)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FACTS: [Fact; 3] = [
        Fact { relation: "capital", subject: "France", object: "Paris" },
        Fact { relation: "capital", subject: "New Zealand", object: "Wellington" },
        Fact { relation: "language", subject: "Peru", object: "Spanish" },
    ];

    /// Builds the LPAQA paper's example sentence with the given `head_ids`.
    fn build_conllu(head_ids: [usize; 7]) -> String {
        let tokens = ["The", "capital", "of", "France", "is", "Paris", "."];
        let mut conllu_text = String::from("# text\r\n1-2\tx\t_\t_\t_\t_\t_\t_\t_\t_\r\n");
        for (id, (token, head_id)) in (1..).zip(tokens.into_iter().zip(head_ids)) {
            conllu_text += &format!("{id}\t{token}\t_\t_\t_\t_\t{head_id}\t_\t_\t_\r\n");
        }
        conllu_text
    }

    #[test]
    fn middle_word_templates_are_ranked_by_subject_count() {
        let mut miner = TemplateMiner::new(&FACTS);
        for sentence in [
            "France loves Paris, and France loves Paris again.",
            "Everyone knows that Paris is the capital of France.",
            "Wellington is the capital of New Zealand!",
            "Paris, France.",
            "Peru's main language is Spanish.",
            "New York is far from Wellington.",
        ] {
            miner.mine_sentence(sentence);
        }
        assert_eq!(
            miner.select_top_templates("capital", 2),
            ["[Y] is the capital of [X] .", "[X] loves [Y] ."]
        );
        assert_eq!(miner.select_top_templates("language", 9), ["[X] 's main language is [Y] ."]);
    }

    #[test]
    fn a_dependency_path_includes_tokens_outside_the_subject_and_object() {
        let mut miner = TemplateMiner::new(&FACTS);
        miner.mine_dependency_trees(&(build_conllu([2, 6, 4, 2, 6, 0, 6]) + "\r\n\r\n")).unwrap();
        assert_eq!(miner.select_top_templates("capital", 9), ["capital of [X] is [Y] ."]);
    }

    #[test]
    fn invalid_conllu_is_rejected() {
        for (conllu_text, expected) in [
            (build_conllu([2, 1, 4, 2, 6, 0, 6]), EvalError::InvalidDependencyTree { line_number: 1 }),
            (build_conllu([9; 7]), EvalError::InvalidDependencyTree { line_number: 1 }),
            ("a b".into(), EvalError::InvalidConlluFieldCount { line_number: 1, field_count: 1 }),
            (["_"; 10].join("\t"), EvalError::InvalidConlluHead { line_number: 1, head: "_".into() }),
        ] {
            assert_eq!(TemplateMiner::new(&FACTS).mine_dependency_trees(&conllu_text), Err(expected));
        }
    }
}
