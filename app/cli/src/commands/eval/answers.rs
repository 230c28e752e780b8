//! `margin eval answers`: the verifier's verdicts on correct and incorrect answers to Margin's own findings.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use margin_checker::Checker;
use margin_eval::detokenized::DetokenizedSentence;
use margin_eval::m2::AnnotatedSentence;
use margin_text::english::Lexicon;
use margin_types::edit::TextEdit;
use margin_types::suggestions::AnswerVerdict;
use margin_types::{Language, Settings};

use crate::input::read_m2;
use crate::options::CheckerOptions;
use crate::parallel::parallel_map;

#[derive(clap::Args)]
pub struct Arguments {
    /// Annotated English sentences
    #[arg(value_name = "GOLD.m2")]
    gold_path: PathBuf,
    #[command(flatten)]
    options: CheckerOptions,
}

/// The source of a simulated answer. The variant names are the output's row labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum AnswerType {
    Annotator,
    Unchanged,
    OtherInflection,
}

pub fn run(Arguments { gold_path, options }: &Arguments, output: &mut impl Write) -> Result<()> {
    let sentences = read_m2(gold_path)?;
    let settings = options.load_settings()?;
    let checker = options.load_checker(Language::English, &[settings.system])?;
    let results = parallel_map(&sentences, |sentence| verify_answers(sentence, &checker, &settings))?;

    let mut verdicts_by_type = BTreeMap::<AnswerType, Vec<AnswerVerdict>>::new();
    for (answer_type, verdict) in results.into_iter().flatten() {
        verdicts_by_type.entry(answer_type).or_default().push(verdict);
    }
    writeln!(output, "Answer\tCount\tCorrect %\tUnsure %\tIncorrect %")?;
    for (answer_type, verdicts) in verdicts_by_type {
        let percentages =
            [AnswerVerdict::Correct, AnswerVerdict::Unsure, AnswerVerdict::Incorrect].map(|expected| {
                let count = verdicts.iter().filter(|verdict| **verdict == expected).count();
                format!("{:.1}", 100.0 * count as f32 / verdicts.len() as f32)
            });
        writeln!(output, "{answer_type:?}\t{}\t{}", verdicts.len(), percentages.join("\t"))?;
    }
    Ok(())
}

/// Verifies every type of answer to each finding that overlaps a gold edit.
fn verify_answers(
    sentence: &AnnotatedSentence,
    checker: &Checker,
    settings: &Settings,
) -> Result<Vec<(AnswerType, AnswerVerdict)>> {
    let lexicon = checker.english_lexicon().context("the English checker has no lexicon")?;
    let detokenized = DetokenizedSentence::new(sentence);
    let gold_edits = sentence.select_gold_edits();
    let text = &detokenized.text;
    let mut verdicts = Vec::new();
    for finding in checker.check(text, settings)?.findings {
        let Some(TextEdit { span, replacement }) = detokenized.find_gold_answer(&finding.span, &gold_edits)
        else {
            continue;
        };
        let original = &text[span.clone()];
        let inflections = list_other_inflections(original, &replacement, lexicon);
        let mut answers =
            vec![(AnswerType::Annotator, replacement), (AnswerType::Unchanged, original.into())];
        answers.extend(inflections.into_iter().map(|form| (AnswerType::OtherInflection, form)));
        for (answer_type, answer) in answers {
            let verdict = checker.verify_answer(text, span.clone(), &answer, settings)?.verdict;
            verdicts.push((answer_type, verdict));
        }
    }
    Ok(verdicts)
}

/// Returns the remaining forms of the first paradigm that contains both `original` and `corrected`.
fn list_other_inflections(original: &str, corrected: &str, lexicon: &Lexicon) -> BTreeSet<String> {
    let original = original.to_lowercase();
    let corrected = corrected.to_lowercase();
    let paradigms = lexicon.find_shared_paradigms(&original, &corrected);
    let forms = paradigms.first().into_iter().flat_map(|paradigm| paradigm.forms());
    forms.map(|(_, form)| form.to_string()).filter(|form| *form != original && *form != corrected).collect()
}
