//! `margin eval GOLD.m2`: corrects annotated sentences, and scores the result against their gold edits.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use margin_checker::Checker;
use margin_eval::calibration::{LabeledPrediction, format_reliability_table};
use margin_eval::essay_alignment::{AlignedEssay, EssayAligner, build_hypotheses};
use margin_eval::gec_metrics::{CorpusScore, ScoringLanguage, score_corpus};
use margin_eval::m2::AnnotatedSentence;
use margin_types::{Language, Settings, System, get_json_name};
use rayon::prelude::*;
use serde::Deserialize;

use crate::input::{read_json_lines, read_m2, read_text};
use crate::options::CheckerOptions;
use crate::output::validate_output_path;
use crate::packs::PackOptions;
use crate::parallel::{parallel_map, parallel_write};

#[derive(clap::Args)]
pub struct CorrectionArguments {
    /// The annotated sentences
    #[arg(value_name = "GOLD.m2", required = true)]
    gold_path: Option<PathBuf>,
    /// Score this output, one tokenised sentence a line, instead of running Margin
    #[arg(id = "output", long, value_name = "FILE", conflicts_with_all = ["essays", "save"])]
    hypothesis_path: Option<PathBuf>,
    /// Check the same text as it was typed: JSON lines, each with an essay as "text"
    #[arg(id = "essays", long, value_name = "FILE")]
    essays_path: Option<PathBuf>,
    /// Also write the corrected sentences here, for another scorer
    #[arg(id = "save", long, value_name = "FILE")]
    save_path: Option<PathBuf>,
    /// Run the corrector alone, with the annotator's error spans as its template
    #[arg(long, conflicts_with_all = ["output", "essays", "system"])]
    gold_template: bool,
    /// Write the combiner's labelled candidates as JSON lines, to fit it to, instead of a score
    #[arg(long, conflicts_with_all = ["output", "essays", "save", "gold_template"])]
    combiner_examples: bool,
    /// Show the accuracy of corrections in each confidence bin, instead of a score
    #[arg(long, conflicts_with_all = ["output", "essays", "save", "gold_template", "combiner_examples", "every_system"])]
    calibration: bool,
    /// Take each sentence as its first annotator corrected it, to count false positives
    #[arg(long, conflicts_with = "essays")]
    references: bool,
    /// Give a row for each system and ensemble of the file's language
    #[arg(long, conflicts_with_all = ["output", "essays", "save", "system", "gold_template", "combiner_examples"])]
    every_system: bool,
    #[command(flatten)]
    options: CheckerOptions,
}

/// A line of the `--essays` file.
#[derive(Deserialize)]
struct EssayRecord {
    text: String,
}

pub fn run(arguments: &CorrectionArguments, output: &mut impl Write) -> Result<()> {
    let gold_path = arguments.gold_path.as_deref().context("the argument GOLD.m2 is missing")?;
    let options = &arguments.options;
    if let Some(save_path) = &arguments.save_path {
        let input_paths = [&arguments.gold_path, &arguments.essays_path, &options.dictionary_path];
        validate_output_path("--save", save_path, input_paths.into_iter().flatten())?;
    }
    let mut sentences = read_m2(gold_path)?;
    if arguments.references {
        sentences = sentences.iter().map(AnnotatedSentence::to_reference).collect();
    }
    let settings = options.load_settings()?;
    let corpus_text: String = sentences.iter().map(|sentence| sentence.text.as_str()).collect();
    let language = settings.resolve_language(&corpus_text);
    if let Some(path) = &arguments.hypothesis_path {
        return write_score(&score_hypothesis_file(path, &sentences, language, &options.packs)?, output);
    }

    let systems: Vec<System> = if arguments.every_system {
        System::ALL.into_iter().filter(|system| system.supports_language(language)).collect()
    } else {
        vec![settings.system]
    };
    let checker = options.load_checker(language, &systems)?;
    let evaluator = Evaluator { sentences: &sentences, checker: &checker, settings: &settings };
    if arguments.every_system {
        evaluator.write_system_scores(&systems, output)
    } else if arguments.calibration {
        evaluator.write_calibration(output)
    } else if arguments.combiner_examples {
        evaluator.write_combiner_examples(output)
    } else {
        let hypotheses = match &arguments.essays_path {
            Some(path) => evaluator.correct_essays(path)?,
            None => evaluator.correct_sentences(arguments.gold_template)?,
        };
        if let Some(path) = &arguments.save_path {
            std::fs::write(path, hypotheses.join("\n") + "\n").with_context(|| path.display().to_string())?;
        }
        write_score(&evaluator.score_hypotheses(&hypotheses)?, output)
    }
}

fn write_score(score: &CorpusScore, output: &mut impl Write) -> Result<()> {
    writeln!(output, "{}\n{score}", CorpusScore::TSV_HEADER)?;
    Ok(())
}

/// Scores another system's output, without loading a checker.
fn score_hypothesis_file(
    path: &Path,
    sentences: &[AnnotatedSentence],
    language: Language,
    packs: &PackOptions,
) -> Result<CorpusScore> {
    let hypotheses: Vec<String> =
        read_text(path)?.trim_end_matches(['\r', '\n']).lines().map(String::from).collect();
    let scoring_language = match language {
        Language::Chinese => ScoringLanguage::Chinese,
        _ => ScoringLanguage::English(&packs.load_lexicon()?),
    };
    Ok(score_corpus(sentences, &hypotheses, scoring_language)?)
}

/// Runs a checker on an annotated corpus.
struct Evaluator<'a> {
    sentences: &'a [AnnotatedSentence],
    checker: &'a Checker,
    settings: &'a Settings,
}

impl Evaluator<'_> {
    fn score_hypotheses(&self, hypotheses: &[String]) -> Result<CorpusScore> {
        let language = match self.checker.language() {
            Language::Chinese => ScoringLanguage::Chinese,
            _ => ScoringLanguage::English(
                self.checker.english_lexicon().context("the English checker has no lexicon")?,
            ),
        };
        Ok(score_corpus(self.sentences, hypotheses, language)?)
    }

    fn correct_sentences(&self, use_gold_template: bool) -> Result<Vec<String>> {
        parallel_map(self.sentences, |AnnotatedSentence { text, annotations }| {
            let hypothesis = if use_gold_template {
                self.checker.correct_with_gold_template(text, &annotations[0], self.settings)?
            } else {
                self.checker.correct_tokenized(text, self.settings)?
            };
            Ok(hypothesis)
        })
    }

    /// Checks the untokenized essays at `path`, and returns the corrected text as tokenized sentences.
    fn correct_essays(&self, path: &Path) -> Result<Vec<String>> {
        ensure!(
            self.checker.language() == Language::English,
            "--essays is only for English; Chinese is always checked untokenized"
        );
        let mut aligner = EssayAligner::new(self.sentences);
        let essays = read_json_lines(path, |line| {
            let EssayRecord { text } = serde_json::from_str(line)?;
            Ok(aligner.align_essay(text)?)
        })?;
        aligner.finish().with_context(|| path.display().to_string())?;
        let correct_essay = |essay: &AlignedEssay| {
            let report = self.checker.check(&essay.text, self.settings)?;
            Ok(essay.apply_findings(&report.findings))
        };
        let tokens_by_essay = essays
            .par_iter()
            .map(correct_essay)
            .collect::<Result<Vec<_>>>()
            .with_context(|| path.display().to_string())?;
        Ok(build_hypotheses(tokens_by_essay.into_iter().flatten(), self.sentences.len()))
    }

    /// Writes a row for each of `systems`. Each sentence goes through all of them consecutively, so that they share
    /// its cached model outputs.
    fn write_system_scores(&self, systems: &[System], output: &mut impl Write) -> Result<()> {
        let hypotheses_by_sentence = parallel_map(self.sentences, |sentence| {
            let mut hypotheses = Vec::new();
            for &system in systems {
                let settings = Settings { system, ..self.settings.clone() };
                hypotheses.push(self.checker.correct_tokenized(&sentence.text, &settings)?);
            }
            Ok(hypotheses)
        })?;
        writeln!(output, "System\t{}", CorpusScore::TSV_HEADER)?;
        for (system_index, system) in systems.iter().enumerate() {
            let hypotheses: Vec<String> =
                hypotheses_by_sentence.iter().map(|row| row[system_index].clone()).collect();
            writeln!(output, "{}\t{}", get_json_name(system), self.score_hypotheses(&hypotheses)?)?;
        }
        Ok(())
    }

    fn write_calibration(&self, output: &mut impl Write) -> Result<()> {
        let candidates_by_sentence =
            parallel_map(self.sentences, |AnnotatedSentence { text, annotations }| {
                let candidates = self.checker.list_offered_examples(text, annotations, self.settings)?;
                Ok(candidates)
            })?;
        let predictions: Vec<LabeledPrediction> = candidates_by_sentence
            .into_iter()
            .flatten()
            .map(|candidate| LabeledPrediction {
                confidence: candidate.confidence,
                is_correct: candidate.is_correct,
            })
            .collect();
        write!(output, "{}", format_reliability_table(&predictions))?;
        Ok(())
    }

    fn write_combiner_examples(&self, output: &mut impl Write) -> Result<()> {
        parallel_write(self.sentences, output, |_, AnnotatedSentence { text, annotations }| {
            let candidates = self.checker.list_combiner_examples(text, annotations, self.settings)?;
            Ok(serde_json::to_string(&candidates)? + "\n")
        })
    }
}
