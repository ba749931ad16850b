const RUNS = 9;

/**
 * Prints the least CPU seconds that `work` took. The first runs also warm the compiler up.
 * @param {() => void} work
 */
export function printBest(work) {
  let best = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1e6);
  }
  console.log(best);
}
