//! Reads and processes essays in parallel batches, for the commands that report on each file.

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;

use crate::input::essays::{EssayEntry, LoadedEssay};
use crate::messages::format_error;
use crate::output::report_error;

/// Large enough to use every core, and small enough to bound memory use.
const FILES_PER_BATCH: usize = 32;

pub trait EssayProcessor: Sync {
    type Output: Send;

    /// Loads the models that `texts` need, and frees what the previous batch cached.
    fn prepare_batch(&mut self, texts: &[&str]) -> Result<()>;

    fn process_essay(&self, text: String) -> Result<Self::Output>;
}

pub struct EssayCounts {
    essay_count: usize,
    failure_count: usize,
}

impl EssayCounts {
    /// `participle` completes "could not be" in the error.
    pub fn ensure_no_failure(&self, participle: &str) -> Result<()> {
        let Self { essay_count, failure_count } = self;
        ensure!(*failure_count == 0, "{failure_count} of {essay_count} files could not be {participle}");
        Ok(())
    }
}

/// Passes each essay's index, name and output to `write_output`, in order. An essay that fails is reported on standard
/// error instead. The result is an error only if a model fails to load, or `write_output` fails.
pub fn process_essays<Processor: EssayProcessor>(
    entries: Vec<EssayEntry>,
    processor: &mut Processor,
    mut write_output: impl FnMut(usize, String, Processor::Output) -> Result<()>,
) -> Result<EssayCounts> {
    let mut counts = EssayCounts { essay_count: entries.len(), failure_count: 0 };
    let progress_bar = ProgressBar::new(entries.len() as u64).with_finish(ProgressFinish::AndClear);
    let mut remaining_entries = entries.into_iter();
    for batch_start in (0..counts.essay_count).step_by(FILES_PER_BATCH) {
        let batch = Vec::from_iter(remaining_entries.by_ref().take(FILES_PER_BATCH));
        let essays: Vec<LoadedEssay> = batch.into_par_iter().map(EssayEntry::load).collect();
        processor
            .prepare_batch(&Vec::from_iter(essays.iter().filter_map(|essay| essay.text.as_deref().ok())))?;
        let results: Vec<_> = essays
            .into_par_iter()
            .map(|essay| (essay.name, essay.text.and_then(|text| processor.process_essay(text))))
            .inspect(|_| progress_bar.inc(1))
            .collect();
        for (index, (name, result)) in (batch_start..).zip(results) {
            progress_bar.suspend(|| match result {
                Ok(output) => write_output(index, name, output),
                Err(error) => {
                    counts.failure_count += 1;
                    Ok(report_error(&format!("{name}: {}", format_error(&error)))?)
                }
            })?;
        }
    }
    progress_bar.finish_and_clear();
    Ok(counts)
}
