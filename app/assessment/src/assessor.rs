//! Combines the level, the word levels and the observations into one assessment.

use anyhow::{Context, Result};
use margin_checker::Checker;
use margin_pack::Pack;
use margin_types::assessment::{Assessment, AssessmentRequest};
use margin_types::level::LevelEstimate;
use margin_types::statistics::count_words;
use margin_types::{Language, Message, Settings, message};

use crate::essay::Essay;
use crate::level::{LevelModel, SentenceFeatures, select_sample};
use crate::observations::{find_observations, infer_genre, remove_task_words};
use crate::remarks::RemarkContext;
use crate::word_levels::{self, WordLevels};

const LEVEL_MODEL_FILE: &str = "level.json";

/// The model and the graded word list that assess the essays of one language. Threads can share it.
///
/// The `checker` that its methods take must be of the same language.
pub struct Assessor {
    word_levels: WordLevels,
    /// Only English has one.
    level_model: Option<LevelModel>,
}

impl Assessor {
    /// Whether `load` may need the file `file_name` of the detector's pack.
    pub fn is_required_file(file_name: &str) -> bool {
        [LEVEL_MODEL_FILE, word_levels::FILE_NAME].contains(&file_name)
    }

    /// Takes its files out of the detector pack of `language`.
    pub fn load(language: Language, pack: &mut Pack) -> Result<Self> {
        let word_levels = WordLevels::load(pack)?;
        let load_level_model =
            || serde_json::from_slice(&pack.take(LEVEL_MODEL_FILE)?).context(LEVEL_MODEL_FILE);
        Ok(Self {
            word_levels,
            level_model: (language == Language::English).then(load_level_model).transpose()?,
        })
    }

    pub fn assess(&self, checker: &Checker, request: &AssessmentRequest) -> Result<Assessment> {
        let AssessmentRequest { text, findings, unassisted_text, prompt, genre, settings } = request;
        let document = checker.annotate_document(text, settings)?;
        let essay = Essay::new(&document, findings, checker);
        let unassisted_document =
            unassisted_text.as_ref().map(|text| checker.annotate_document(text, settings)).transpose()?;
        let unassisted_essay =
            unassisted_document.as_ref().map(|document| Essay::new(document, &[], checker));
        let unassisted_essay = unassisted_essay.as_ref().unwrap_or(&essay);

        let level = self.estimate_essay_level(unassisted_essay, prompt)?;
        let genre = genre.or_else(|| infer_genre(prompt, &essay));
        let mut observations = find_observations(&essay, genre, settings);
        remove_task_words(&mut observations, &essay, prompt);
        let graded_words = self.word_levels.grade_essay(&essay);
        let (strengths, next_steps) = match (&level, select_sample(&essay, prompt)) {
            (Ok(level), Ok(mut sentences)) => {
                sentences.retain(|sentence| !sentence.is_standalone_line);
                let context = RemarkContext {
                    essay: &essay,
                    sentences,
                    unassisted_sentences: unassisted_essay
                        .sentences
                        .iter()
                        .map(|sentence| sentence.text)
                        .collect(),
                    level,
                    graded_words: &graded_words,
                    observations: &observations,
                };
                context.find_remarks()
            }
            _ => Default::default(),
        };
        Ok(Assessment {
            word_count: count_words(text),
            level,
            strengths,
            next_steps,
            genre,
            observations,
            graded_words,
        })
    }

    /// Returns the level that `assess` gives `text` with no prompt, or the reason that there is none.
    pub fn estimate_level(&self, checker: &Checker, text: &str) -> Result<Result<LevelEstimate, Message>> {
        let document = checker.annotate_document(text, &Settings::default())?;
        self.estimate_essay_level(&Essay::new(&document, &[], checker), "")
    }

    /// Returns the level model's input for `text`, or the reason that it has no level.
    pub fn extract_level_features(
        &self,
        checker: &Checker,
        text: &str,
    ) -> Result<Result<Vec<SentenceFeatures>, Message>> {
        let document = checker.annotate_document(text, &Settings::default())?;
        Ok(self.extract_essay_features(&Essay::new(&document, &[], checker), ""))
    }

    fn estimate_essay_level(&self, essay: &Essay, prompt: &str) -> Result<Result<LevelEstimate, Message>> {
        match (&self.level_model, self.extract_essay_features(essay, prompt)) {
            (_, Err(reason)) => Ok(Err(reason)),
            (Some(model), Ok(features)) => model.estimate_level(&features).map(Ok),
            (None, Ok(_)) => anyhow::bail!("the checker is for English, but the assessor is not"),
        }
    }

    fn extract_essay_features(&self, essay: &Essay, prompt: &str) -> Result<Vec<SentenceFeatures>, Message> {
        let lexicon = essay.checker.english_lexicon().ok_or_else(|| message!("level-not-english"))?;
        let extract_features = |sentence| {
            SentenceFeatures::new(
                sentence,
                &self.word_levels.grade_sentence(sentence, essay.checker),
                lexicon,
            )
        };
        Ok(select_sample(essay, prompt)?.into_iter().map(extract_features).collect())
    }
}
