//! Order-preserving parallel iteration, with a progress bar when standard error is a terminal.

use std::io::Write;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;

const BATCH_SIZE: usize = 512;

/// Writes `format_item(index, item)` for each item, in order. `output` is flushed after each batch.
pub fn parallel_write<T: Sync>(
    items: &[T],
    output: &mut impl Write,
    format_item: impl Fn(usize, &T) -> Result<String> + Sync,
) -> Result<()> {
    process_batches(items, format_item, |lines| {
        output.write_all(lines.concat().as_bytes())?;
        output.flush()?;
        Ok(())
    })
}

/// Returns `map_item(item)` for each item, in order.
pub fn parallel_map<T: Sync, R: Send>(
    items: &[T],
    map_item: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let mut results = Vec::with_capacity(items.len());
    process_batches(
        items,
        |_, item| map_item(item),
        |batch_results| {
            results.extend(batch_results);
            Ok(())
        },
    )?;
    Ok(results)
}

fn process_batches<T: Sync, R: Send>(
    items: &[T],
    map_item: impl Fn(usize, &T) -> Result<R> + Sync,
    mut consume_batch: impl FnMut(Vec<R>) -> Result<()>,
) -> Result<()> {
    let progress_bar = ProgressBar::new(items.len() as u64).with_finish(ProgressFinish::AndClear);
    for (batch_index, batch) in items.chunks(BATCH_SIZE).enumerate() {
        let results = batch
            .par_iter()
            .enumerate()
            .map(|(index, item)| map_item(batch_index * BATCH_SIZE + index, item))
            .inspect(|_| progress_bar.inc(1))
            .collect::<Result<_>>()?;
        progress_bar.suspend(|| consume_batch(results))?;
    }
    Ok(())
}
