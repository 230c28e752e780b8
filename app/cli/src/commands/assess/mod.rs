//! `margin assess`: the level, the key points and the observations of each essay.

mod json;
mod text;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use margin_assessment::Assessor;
use margin_locale::Locale;
use margin_types::Language;
use margin_types::assessment::{Assessment, AssessmentRequest};
use margin_types::assignment::Assignment;
use margin_types::key_points::join_key_points;
use margin_types::observation::Genre;
use margin_types::semantics::{KeyPointResult, Task};

use crate::checkers::CheckerSet;
use crate::essay_batches::{EssayProcessor, process_essays};
use crate::input::essays::list_essays;
use crate::options::{CheckerOptions, build_enum_parser};
use crate::output::TextOrJson;
use crate::pretrained::PretrainedOptions;
use crate::task_analyzer::TaskAnalyzer;

#[derive(clap::Args)]
// The level does not depend on the system, and the rest hardly does, so the fastest is the default.
#[command(mut_arg("system", |argument| argument.default_value("detector").help("Whose corrections to use")))]
pub struct Arguments {
    /// Text, or one line of JSON per file
    #[arg(long, value_enum, default_value = "text")]
    format: TextOrJson,
    /// What the learners were asked to write. Text that is copied from it does not count
    #[arg(
        long = "task",
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    prompt: String,
    /// A key point, with any example answers after it: "Say when you can travel | I can come in March."
    #[arg(long = "point", value_name = "TEXT", allow_hyphen_values = true)]
    points: Vec<String>,
    /// The type of text [default: inferred from the task and the essay]
    #[arg(long, value_parser = build_enum_parser::<Genre>(&["formal-letter", "informal-message", "essay", "story"]))]
    genre: Option<Genre>,
    /// The language of the messages, as a tag such as zh-Hans
    #[arg(long, value_name = "TAG", default_value = "en")]
    locale: Locale,
    #[command(flatten)]
    options: CheckerOptions,
    #[command(flatten)]
    pretrained: PretrainedOptions,
    /// Essays, or directories or zip archives of them
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

struct AssessedEssay {
    text: String,
    assessment: Assessment,
    key_points: Vec<KeyPointResult>,
}

/// The models that the essays so far have needed.
struct AssessmentProcessor<'a> {
    arguments: &'a Arguments,
    task: Task,
    checkers: CheckerSet<'a>,
    assessors: BTreeMap<Language, Assessor>,
    /// `None` if there are no key points, which avoids the download of an encoder.
    task_analyzer: Option<TaskAnalyzer<'a>>,
}

impl EssayProcessor for AssessmentProcessor<'_> {
    type Output = AssessedEssay;

    fn prepare_batch(&mut self, texts: &[&str]) -> Result<()> {
        self.checkers.prepare_batch(texts)?;
        for text in texts {
            let language = self.checkers.select_checker(text).language();
            if let Entry::Vacant(entry) = self.assessors.entry(language) {
                entry.insert(self.arguments.options.packs.load_assessor(language)?);
            }
        }
        self.task_analyzer.as_mut().map_or(Ok(()), |analyzer| analyzer.load_encoders(texts, &self.task))
    }

    fn process_essay(&self, text: String) -> Result<AssessedEssay> {
        let checker = self.checkers.select_checker(&text);
        let request = AssessmentRequest {
            findings: checker.check_and_annotate(&text, &self.checkers.settings)?.findings,
            text,
            unassisted_text: None,
            prompt: self.task.prompt.clone(),
            genre: self.task.genre,
            settings: self.checkers.settings.clone(),
        };
        let assessment = self.assessors[&checker.language()].assess(checker, &request)?;
        let key_points = match &self.task_analyzer {
            Some(analyzer) => analyzer.analyze_essay(&request.text, &self.task)?.key_points,
            None => vec![],
        };
        Ok(AssessedEssay { text: request.text, assessment, key_points })
    }
}

/// Assesses every essay. A file that fails is reported on standard error, and the rest are still assessed.
pub fn run(arguments: &Arguments, output: &mut impl Write) -> Result<()> {
    for point in &arguments.points {
        let point_text = point.split(['|', '｜']).next().unwrap_or_default();
        ensure!(
            point_text.contains(char::is_alphanumeric),
            "--point {point:?} has no words before its examples"
        );
    }
    let task = Task {
        prompt: arguments.prompt.clone(),
        key_points: join_key_points(&arguments.points),
        genre: arguments.genre,
    };
    Assignment { task: task.clone(), ..Assignment::default() }.validate()?;
    let create_analyzer = || TaskAnalyzer::new(&arguments.options.packs, &arguments.pretrained);
    let mut processor = AssessmentProcessor {
        arguments,
        task,
        checkers: CheckerSet::new(&arguments.options)?,
        assessors: BTreeMap::new(),
        task_analyzer: (!arguments.points.is_empty()).then(create_analyzer).transpose()?,
    };
    let counts = process_essays(list_essays(&arguments.paths), &mut processor, |_, name, essay| {
        match arguments.format {
            TextOrJson::Text => text::write_report(&name, &essay, &arguments.locale, output)?,
            TextOrJson::Json => json::write_report(&name, &essay, &arguments.locale, output)?,
        }
        Ok(output.flush()?)
    })?;
    counts.ensure_no_failure("assessed")
}
