// Times the global `runModel` of several workers. The first worker is the baseline.

const ROUND_COUNT = 5;

export const computeMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Returns a table row for each of `groups`, with the mean time per run. A group is a list of runs, and a run is the
 * list of integer arrays to pass to `runModel`.
 */
export async function compareTimings(workersByName, groups) {
  const rows = [];
  const workers = Object.values(workersByName);
  for (const [groupName, runs] of Object.entries(groups)) {
    const times = workers.map(() => []);
    // Interleaving the workers spreads measurement noise evenly. Round 0 is a warm-up.
    for (let round = 0; round <= ROUND_COUNT; round++) {
      for (const [index, worker] of workers.entries()) {
        const time = await worker.evaluate(async (runs) => {
          const inputs = runs.map((lists) => lists.map((list) => Int32Array.from(list)));
          const start = performance.now();
          for (const lists of inputs) await runModel(...lists);
          return (performance.now() - start) / runs.length;
        }, runs);
        if (round > 0) times[index].push(time);
      }
    }
    const medians = times.map(computeMedian);
    const formatCell = (name, index) => [
      `${name} ms`,
      `${medians[index].toFixed(1)} (${(medians[0] / medians[index]).toFixed(2)}x)`,
    ];
    rows.push({
      tokens: groupName,
      runs: runs.length,
      ...Object.fromEntries(Object.keys(workersByName).map(formatCell)),
    });
  }
  return rows;
}
