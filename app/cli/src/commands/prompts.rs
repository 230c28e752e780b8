//! `margin prompts`: searches for the prompt ensemble that best predicts the first languages of labeled essays.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use margin_eval::prompt_search::{Fact, SelectionMethod, TemplateScorer, TemplateScores, TemplateSelection};
use margin_llm::Client;
use margin_llm::native_language::NativeLanguageClassifier;
use margin_types::llm::{
    MANUAL_TEMPLATE, MAX_PROMPT_COUNT, MAX_TEMPLATE_CHARACTERS, PromptSet, WeightedPrompt,
};

use crate::input::labeled_essays::{collect_label_set, read_labeled_essays};
use crate::input::tsv::TsvTable;
use crate::llm::{EndpointOptions, HttpTransport, ResponseCache};
use crate::output::validate_output_path;
use crate::template_sources::{TemplateSources, parse_facts};

const BUILT_IN_TEMPLATES: [&str; 4] = [
    MANUAL_TEMPLATE,
    "The errors of [X] are typical of speakers of [Y].",
    "It reads as if [X] translated it word for word from [Y].",
    "At home, [X] speaks [Y].",
];
/// The search has one relation, first language, so the `relation` column of `--facts` is ignored.
const UNNAMED_RELATION: &str = "";
/// One essay in this many is held out of the search, to evaluate it.
const HOLDOUT_INTERVAL: usize = 4;
/// A template with a lower weight is omitted from the prompt set.
const MIN_TEMPLATE_WEIGHT: f32 = 0.001;

#[derive(clap::Args)]
pub struct Arguments {
    /// JSON lines, each with an essay as "text" and its writer's first language as "l1"
    #[arg(value_name = "ESSAYS.jsonl")]
    essays_path: PathBuf,
    /// Where to write the prompt set
    #[arg(long = "output", value_name = "FILE.json")]
    output_path: PathBuf,
    #[command(flatten)]
    endpoint: EndpointOptions,
    /// What to mine for: people and their first languages, in columns `subject` and `object`
    #[arg(long = "facts", value_name = "FILE.tsv")]
    facts_path: Option<PathBuf>,
    #[command(flatten)]
    sources: TemplateSources,
    /// Ignore the cached responses of an interrupted run
    #[arg(long = "fresh")]
    ignore_cache: bool,
}

struct CachedLlmScorer {
    classifier: NativeLanguageClassifier<HttpTransport>,
    cache: ResponseCache,
}

impl TemplateScorer for CachedLlmScorer {
    type Error = anyhow::Error;

    /// Scores each language for `essay_text`. If the model gives no usable answer, all languages tie.
    fn score_labels(&self, template: &str, essay_text: &str) -> Result<Vec<f32>> {
        let languages = &self.classifier.languages;
        let log_probabilities = self.cache.get_or_request((template, essay_text, languages), || {
            let distribution =
                pollster::block_on(self.classifier.predict_distribution(essay_text, template))?;
            Ok(distribution.to_log_probabilities())
        })?;
        Ok(log_probabilities.unwrap_or_else(|| vec![0.0; languages.len()]))
    }
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let input_paths = [&arguments.essays_path]
        .into_iter()
        .chain(&arguments.facts_path)
        .chain(arguments.sources.list_paths());
    validate_output_path("--output", &arguments.output_path, input_paths)?;
    let mut essays = read_labeled_essays(&arguments.essays_path)?;
    ensure!(
        essays.len() >= HOLDOUT_INTERVAL,
        "{} has {} essays, but the search needs at least {HOLDOUT_INTERVAL}",
        arguments.essays_path.display(),
        essays.len()
    );
    // Sorting stratifies the held-out essays by language, whatever the file's order.
    essays.sort_by_key(|essay| essay.first_language);
    let languages = collect_label_set(&essays)?;
    let scorer = CachedLlmScorer {
        classifier: NativeLanguageClassifier {
            client: arguments.endpoint.create_client()?,
            languages: languages.clone(),
        },
        cache: ResponseCache::open(
            "prompts",
            &arguments.endpoint.resolve_endpoint(),
            arguments.ignore_cache,
        )?,
    };
    let templates = generate_templates(arguments, &scorer.classifier.client)?;

    let mut training_examples = Vec::new();
    let mut held_out_examples = Vec::new();
    for (index, essay) in essays.iter().enumerate().progress() {
        let gold_label = languages.partition_point(|language| *language < essay.first_language);
        let example = TemplateScores::compute(&scorer, &templates, &essay.text, gold_label)?;
        if index % HOLDOUT_INTERVAL == HOLDOUT_INTERVAL - 1 {
            held_out_examples.push(example);
        } else {
            training_examples.push(example);
        }
    }
    let mut selection = TemplateSelection::fit(templates.len(), &training_examples);
    selection.prune_weights(MAX_PROMPT_COUNT);

    let prompts = templates
        .into_iter()
        .zip(selection.weights())
        .filter(|(_, weight)| **weight >= MIN_TEMPLATE_WEIGHT)
        .map(|(template, &weight)| WeightedPrompt { template, weight })
        .collect();
    let json = serde_json::to_string_pretty(&PromptSet { languages, prompts, ..PromptSet::default() })?;
    std::fs::write(&arguments.output_path, json + "\n")
        .with_context(|| arguments.output_path.display().to_string())?;

    writeln!(output, "Method\tRight\tHeld-out essays")?;
    for method in SelectionMethod::ALL {
        let correct_count =
            held_out_examples.iter().filter(|example| selection.is_correct(method, example)).count();
        writeln!(output, "{}\t{correct_count}\t{}", method.name(), held_out_examples.len())?;
    }
    scorer.cache.delete()
}

/// Returns the built-in templates and those from every source, except any that is too long for a prompt set.
fn generate_templates(arguments: &Arguments, client: &Client<HttpTransport>) -> Result<Vec<String>> {
    let facts_table = arguments.facts_path.as_deref().map(TsvTable::read).transpose()?;
    let facts = facts_table.as_ref().map(parse_facts).transpose()?.unwrap_or_default();
    let facts: Vec<Fact> =
        facts.into_iter().map(|fact| Fact { relation: UNNAMED_RELATION, ..fact }).collect();
    let generator = arguments.sources.load_generator(&facts, Some(client))?;
    let mut templates = generator.generate_templates(UNNAMED_RELATION, &BUILT_IN_TEMPLATES)?;
    templates.retain(|template| template.chars().count() <= MAX_TEMPLATE_CHARACTERS);
    Ok(templates)
}
