//! `margin eval lama`: BERT's accuracy on LAMA facts under each method of selecting its prompts.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use margin_eval::lama::{Accuracy, ClozeQuery, RelationScore, sample_queries};
use margin_eval::prompt_search::{SelectionMethod, TemplateScores, TemplateSelection};

use crate::input::tsv::TsvTable;
use crate::language_model::PretrainedLanguageModel;
use crate::llm::EndpointOptions;
use crate::parallel::parallel_map;
use crate::template_sources::{TemplateSources, parse_facts, validate_template};

#[derive(clap::Args)]
pub struct Arguments {
    /// Holds relations.tsv (`relation`, `template`), and train.tsv and test.tsv (`relation`, `subject`, `object`)
    #[arg(value_name = "DIRECTORY")]
    data_directory: PathBuf,
    /// How many test facts of each relation to score, evenly spread through the file
    #[arg(long = "test", value_name = "N", default_value_t = 100)]
    max_test_facts: usize,
    /// How many training facts of each relation to rank and weight templates on
    #[arg(long = "train", value_name = "N", default_value_t = 100)]
    max_training_facts: usize,
    /// A BERT model on the Hugging Face hub, or a directory
    #[arg(long = "bert", value_name = "NAME", default_value = "google-bert/bert-base-cased")]
    bert_name: String,
    #[command(flatten)]
    sources: TemplateSources,
    /// The endpoint that translates
    #[arg(long, value_name = "URL", requires = "model", required_if_eq("back_translate", "true"))]
    endpoint: Option<String>,
    /// Its model
    #[arg(long, value_name = "NAME", requires = "endpoint")]
    model: Option<String>,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let relations_path = arguments.data_directory.join("relations.tsv");
    let relations_table = TsvTable::read(&relations_path)?;
    let training_table = TsvTable::read(&arguments.data_directory.join("train.tsv"))?;
    let test_table = TsvTable::read(&arguments.data_directory.join("test.tsv"))?;
    let training_facts = parse_facts(&training_table)?;
    let test_facts = parse_facts(&test_table)?;
    let client = match (&arguments.endpoint, &arguments.model) {
        (Some(endpoint), Some(model)) => Some(EndpointOptions::new(endpoint, model).create_client()?),
        _ => None,
    };
    let generator = arguments.sources.load_generator(&training_facts, client.as_ref())?;
    let bert =
        PretrainedLanguageModel::load(&arguments.bert_name).with_context(|| arguments.bert_name.clone())?;
    let get_token_id = |word: &str| bert.get_token_id(word);

    let method_names = SelectionMethod::ALL.map(SelectionMethod::name);
    writeln!(output, "Relation\tTemplates\tFacts\tAverage\t{}", method_names.join("\t"))?;
    let relations = relations_table.get_texts("relation")?;
    let manual_templates = relations_table.get_texts("template")?;
    let mut relation_scores = Vec::new();
    for (relation, manual_template) in relations.into_iter().zip(manual_templates) {
        validate_template(manual_template, &relations_path)?;
        let templates = generator.generate_templates(relation, &[manual_template])?;
        let score_queries = |queries: &[ClozeQuery]| {
            parallel_map(queries, |query| {
                TemplateScores::compute(&bert, &templates, query.subject, query.object_id)
            })
        };
        let test_queries = sample_queries(&test_facts, relation, arguments.max_test_facts, get_token_id);
        ensure!(
            !test_queries.is_empty(),
            "test.tsv has no fact of {relation} whose object is a single token"
        );
        let training_queries =
            sample_queries(&training_facts, relation, arguments.max_training_facts, get_token_id);
        let selection = TemplateSelection::fit(templates.len(), &score_queries(&training_queries)?);
        let score = RelationScore::compute(&selection, &test_queries, &score_queries(&test_queries)?);
        write_score(relation, &score, output)?;
        relation_scores.push(score);
    }
    ensure!(!relation_scores.is_empty(), "relations.tsv has no relations");
    write_score("all", &RelationScore::aggregate(&relation_scores), output)
}

/// Writes a row of micro averages and a row of macro averages, as percentages.
fn write_score(label: &str, score: &RelationScore, output: &mut impl Write) -> Result<()> {
    let mut write_row = |average_name: &str, get_average: fn(&Accuracy) -> f64| {
        let percentages = SelectionMethod::ALL
            .map(|method| format!("{:.2}", 100.0 * get_average(&score.accuracies[&method])));
        let RelationScore { template_count, fact_count, .. } = score;
        writeln!(
            output,
            "{label}\t{template_count}\t{fact_count}\t{average_name}\t{}",
            percentages.join("\t")
        )
    };
    write_row("micro", |accuracy| accuracy.micro_average)?;
    write_row("macro", |accuracy| accuracy.macro_average)?;
    output.flush()?;
    Ok(())
}
