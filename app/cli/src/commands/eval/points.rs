//! `margin eval points`: key point verdicts on exam letters, with the covering sentences kept or removed.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use margin_eval::key_points::{LabeledWindows, VerdictCounts, fit_weights, remove_sentences};
use margin_semantics::{AnalysisCache, CoverageModel, EssayInput, SimilarityScorer, find_sentence_spans};
use margin_types::key_points::join_key_points;
use margin_types::semantics::{KeyPointStatus, Task};
use regex::{Regex, RegexBuilder};
use serde::Deserialize;
use serde_json::json;

use crate::input::read_json_lines;
use crate::input::tsv::TsvTable;
use crate::packs::PackOptions;
use crate::parallel::parallel_map;
use crate::pretrained::{EncoderName, PretrainedOptions};

/// The number of letters that share one cache of embeddings.
const LETTERS_PER_CACHE: usize = 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// The key points, with the columns exam, point, example, covering and related
    #[arg(value_name = "POINTS.tsv")]
    points_path: PathBuf,
    /// One essay per line: {"id", "text"}. A letter's id ends with its exam and "-1"
    #[arg(value_name = "ESSAYS.jsonl")]
    essays_path: PathBuf,
    /// Use the first this many letters of each exam
    #[arg(long = "letters", value_name = "COUNT", default_value_t = 80)]
    max_letter_count: usize,
    /// Write each case and its verdict as a JSON line, instead of the scores
    #[arg(long)]
    cases: bool,
    /// Write the coverage weights that fit these cases as JSON, instead of the scores
    #[arg(long, conflicts_with = "cases")]
    fit: bool,
    /// The encoder to score or fit
    #[arg(long, default_value = "english")]
    encoder: EncoderName,
    #[command(flatten)]
    pretrained: PretrainedOptions,
    #[command(flatten)]
    packs: PackOptions,
}

#[derive(Deserialize)]
struct Essay {
    id: String,
    text: String,
}

/// A row of `POINTS.tsv`.
struct PointDefinition<'a> {
    exam: &'a str,
    text: &'a str,
    /// Empty for a statement.
    example: &'a str,
    /// Matches a sentence that covers the point.
    covering: Regex,
    /// Matches a sentence that may cover it, and so is also removed.
    related: Regex,
}

struct Case {
    /// The row of the report.
    condition: &'static str,
    text: String,
    task: Task,
    is_covered: bool,
}

const WITH_EXAMPLE: &str = "Instruction and example";
const WITHOUT_EXAMPLE: &str = "Instruction alone";
const STATEMENT: &str = "Statement";
const PASTED_ALONE: &str = "Pasted task alone";
const PASTED_INTO_LETTER: &str = "Pasted task in a letter";

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let table = TsvTable::read(&arguments.points_path)?;
    let essays: Vec<Essay> = read_json_lines(&arguments.essays_path, |line| Ok(serde_json::from_str(line)?))?;
    let batches = build_batches(&parse_definitions(&table)?, &essays, arguments.max_letter_count);
    ensure!(!batches.is_empty(), "{} has no letter of the points' exams", arguments.essays_path.display());
    let encoder = arguments.pretrained.load_encoder(arguments.encoder.into())?;
    let scorer = SimilarityScorer { encoder: &encoder, lexicon: &arguments.packs.load_lexicon()? };
    if arguments.fit {
        return write_weights(scorer, &batches, output);
    }
    let statuses = parallel_map(&batches, |cases| {
        let mut cache = AnalysisCache::without_eviction();
        let analyze_case = |Case { text, task, .. }: &Case| {
            let analysis =
                scorer.analyze_essay(EssayInput { text, task, marks: &[] }, None, &mut cache, || ())?;
            Ok(analysis.key_points[0].status.clone())
        };
        cases.iter().map(analyze_case).collect::<Result<Vec<_>>>()
    })?;
    let verdicts = batches.iter().flatten().zip(statuses.iter().flatten());
    if arguments.cases { write_cases(verdicts, output) } else { write_scores(verdicts, output) }
}

fn parse_definitions(table: &TsvTable) -> Result<Vec<PointDefinition<'_>>> {
    let [exams, texts, examples, covering, related] =
        ["exam", "point", "example", "covering", "related"].map(|name| table.get_texts(name));
    let (exams, texts, examples, covering, related) = (exams?, texts?, examples?, covering?, related?);
    let compile = |pattern: &str| {
        RegexBuilder::new(pattern)
            .case_insensitive(true)
            .build()
            .with_context(|| format!("invalid pattern {pattern:?}"))
    };
    let parse_row = |index: usize| {
        Ok(PointDefinition {
            exam: exams[index],
            text: texts[index],
            example: examples[index],
            covering: compile(covering[index])?,
            related: compile(related[index])?,
        })
    };
    (0..exams.len()).map(parse_row).collect()
}

/// Returns the cases, grouped so that those of one batch share most of their sentences.
fn build_batches(
    definitions: &[PointDefinition],
    essays: &[Essay],
    max_letter_count: usize,
) -> Vec<Vec<Case>> {
    let mut batches = Vec::new();
    for points in definitions.chunk_by(|left, right| left.exam == right.exam) {
        let id_suffix = format!("{}-1", points[0].exam);
        let letters: Vec<_> =
            essays.iter().filter(|essay| essay.id.ends_with(&id_suffix)).take(max_letter_count).collect();
        let instructions = points.iter().filter(|point| !point.example.is_empty());
        let prompt: String = instructions.map(|point| format!("{}\n", point.text)).collect();
        for (index, letters) in letters.chunks(LETTERS_PER_CACHE).enumerate() {
            let mut cases = Vec::new();
            for point in points {
                cases.extend(
                    letters.iter().flat_map(|letter| build_letter_cases(point, &letter.text, &prompt)),
                );
                if index == 0 {
                    let task = build_task(point, &prompt);
                    let text = format!("{prompt}{}", task.key_points);
                    cases.push(Case { condition: PASTED_ALONE, text, task, is_covered: false });
                }
            }
            batches.push(cases);
        }
    }
    batches
}

fn build_task(point: &PointDefinition, prompt: &str) -> Task {
    let key_points = join_key_points(&[format!("{} | {}", point.text, point.example)]);
    Task { prompt: prompt.into(), key_points, genre: None }
}

/// Returns the cases of `letter` as it is and without `point`, or none if it does not cover `point`.
fn build_letter_cases(point: &PointDefinition, letter: &str, prompt: &str) -> Vec<Case> {
    let spans = find_sentence_spans(letter);
    if !spans.iter().any(|span| point.covering.is_match(&letter[span.clone()])) {
        return Vec::new();
    }
    let reduced_letter = remove_sentences(letter, &spans, |sentence| {
        point.covering.is_match(sentence) || point.related.is_match(sentence)
    });
    let mut cases = Vec::new();
    let mut add_pair = |condition, task: Task| {
        cases.push(Case { condition, text: letter.into(), task: task.clone(), is_covered: true });
        cases.push(Case { condition, text: reduced_letter.clone(), task, is_covered: false });
    };
    let task = build_task(point, prompt);
    if point.example.is_empty() {
        add_pair(STATEMENT, task);
    } else {
        add_pair(WITH_EXAMPLE, task.clone());
        add_pair(WITHOUT_EXAMPLE, Task { key_points: join_key_points(&[point.text]), ..task.clone() });
        let text = format!("{prompt}\n{reduced_letter}");
        cases.push(Case { condition: PASTED_INTO_LETTER, text, task, is_covered: false });
    }
    cases
}

fn write_weights(scorer: SimilarityScorer, batches: &[Vec<Case>], output: &mut impl Write) -> Result<()> {
    let examples = parallel_map(batches, |cases| {
        let mut cache = AnalysisCache::without_eviction();
        let mut examples = Vec::new();
        for case in cases.iter().filter(|case| [WITH_EXAMPLE, WITHOUT_EXAMPLE].contains(&case.condition)) {
            for (model, windows) in scorer.extract_coverage_features(&case.text, &case.task, &mut cache)? {
                examples.push((model, LabeledWindows { windows, is_covered: case.is_covered }));
            }
        }
        Ok(examples)
    })?;
    let mut examples_by_model = BTreeMap::<_, Vec<_>>::new();
    for (model, example) in
        examples.into_iter().flatten().filter(|(model, _)| *model != CoverageModel::Statement)
    {
        examples_by_model.entry(model).or_default().push(example);
    }
    let round_weight = |weight: f32| (weight * 100.0).round() / 100.0;
    let weights: BTreeMap<_, _> = examples_by_model
        .iter()
        .map(|(model, examples)| (model, fit_weights(examples).map(round_weight)))
        .collect();
    writeln!(output, "{}", serde_json::to_string(&weights)?)?;
    Ok(())
}

fn write_cases<'a>(
    verdicts: impl Iterator<Item = (&'a Case, &'a KeyPointStatus)>,
    output: &mut impl Write,
) -> Result<()> {
    for (case, status) in verdicts {
        let line = json!({
            "condition": case.condition,
            "point": case.task.key_points.trim_end_matches([' ', '|', '\n']),
            "text": case.text,
            "is_covered": case.is_covered,
            "status": status.name(),
            "sentence": status.sentence().map(|sentence| &sentence.text),
        });
        writeln!(output, "{line}")?;
    }
    Ok(())
}

fn write_scores<'a>(
    verdicts: impl Iterator<Item = (&'a Case, &'a KeyPointStatus)>,
    output: &mut impl Write,
) -> Result<()> {
    let mut counts_by_condition = BTreeMap::<_, VerdictCounts>::new();
    for (case, status) in verdicts {
        counts_by_condition.entry(case.condition).or_default().add_verdict(status, case.is_covered);
    }
    writeln!(output, "Condition\tCases\tUnsure %\tWrong % of firm\tFalse positives\tFalse negatives")?;
    for (condition, counts) in counts_by_condition {
        let VerdictCounts { case_count, false_positive_count, false_negative_count, .. } = counts;
        let (unsure_percent, error_percent) =
            (counts.compute_unsure_percent(), counts.compute_error_percent());
        writeln!(
            output,
            "{condition}\t{case_count}\t{unsure_percent:.1}\t{error_percent:.1}\t{false_positive_count}\t{false_negative_count}"
        )?;
    }
    Ok(())
}
