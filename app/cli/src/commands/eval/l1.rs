//! `margin eval l1`: the accuracy of an endpoint at predicting the first languages of labeled essays.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use indicatif::ProgressIterator;
use margin_eval::native_language::{ClassifiedEssay, format_accuracy_table, format_confusion_matrix};
use margin_llm::native_language::NativeLanguageClassifier;
use margin_types::llm::PromptSet;
use margin_types::native_language::NativeLanguage;

use crate::input::labeled_essays::{collect_label_set, read_labeled_essays};
use crate::input::read_prompt_set;
use crate::llm::{EndpointOptions, HttpTransport, ResponseCache};

#[derive(clap::Args)]
pub struct Arguments {
    /// JSON lines, each with an essay as "text" and its writer's first language as "l1"
    #[arg(value_name = "ESSAYS.jsonl")]
    essays_path: PathBuf,
    #[command(flatten)]
    endpoint: EndpointOptions,
    /// A prompt set from `margin prompts`
    #[arg(long = "prompts", value_name = "FILE")]
    prompts_path: Option<PathBuf>,
    /// Truncate each essay to this many characters, as the paper does to vary the length
    #[arg(long = "first", value_name = "N")]
    max_characters: Option<usize>,
    /// Ignore the cached responses of an interrupted run
    #[arg(long = "fresh")]
    ignore_cache: bool,
}

pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    let mut essays = read_labeled_essays(&arguments.essays_path)?;
    if let Some(max_characters) = arguments.max_characters {
        for essay in &mut essays {
            essay.text = essay.text.chars().take(max_characters).collect();
        }
    }
    let prompts = read_prompt_set(arguments.prompts_path.as_deref())?;
    let cache = ResponseCache::open("l1", &arguments.endpoint.resolve_endpoint(), arguments.ignore_cache)?;
    for (title, languages) in [("Closed set", collect_label_set(&essays)?), ("Open set", vec![])] {
        let classifier = NativeLanguageClassifier { client: arguments.endpoint.create_client()?, languages };
        let mut results = Vec::new();
        for essay in essays.iter().progress() {
            results.push(ClassifiedEssay {
                character_count: essay.text.chars().count(),
                gold_language: essay.first_language,
                predicted_language: predict_language(&essay.text, &classifier, &prompts, &cache)?,
            });
        }
        writeln!(
            output,
            "{}\n{}",
            format_accuracy_table(title, &results),
            format_confusion_matrix(&results)
        )?;
        output.flush()?;
    }
    cache.delete()
}

/// Returns the most probable label, the first in a tie, or `None` if the model gave no usable answer.
fn predict_language(
    essay_text: &str,
    classifier: &NativeLanguageClassifier<HttpTransport>,
    prompts: &PromptSet,
    cache: &ResponseCache,
) -> Result<Option<NativeLanguage>> {
    let labels = classifier.list_labels();
    let probabilities = cache.get_or_request((prompts, essay_text, &labels), || {
        let predictions = pollster::block_on(classifier.predict_languages(essay_text, prompts))?;
        let get_probability = |label: &NativeLanguage| {
            let prediction = predictions.iter().find(|prediction| prediction.language == *label);
            prediction.map_or(0.0, |prediction| prediction.probability)
        };
        Ok(labels.iter().map(get_probability).collect())
    })?;
    Ok(labels
        .iter()
        .zip(probabilities.unwrap_or_default())
        .rev()
        .max_by(|(_, a), (_, b)| a.total_cmp(b))
        .map(|(label, _)| *label))
}
