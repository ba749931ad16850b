const RUNS = 9;
const LEAST_SECONDS = 2;

/**
 * Prints the least CPU seconds that `work` took. The first runs also warm the compiler up.
 * @param {() => void} work
 */
export function printBest(work) {
  let best = Infinity;
  for (let run = 0, total = 0; run < RUNS || total < LEAST_SECONDS; run++) {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    const seconds = (user + system) / 1e6;
    best = Math.min(best, seconds);
    total += seconds;
  }
  console.log(best);
}
