// Runs one piece of work from `page.mjs` in headless Chromium. Prints the least CPU seconds that
// its page took, and then the values that the work gave for comparing.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import * as works from "./page.mjs";

const RUNS = 9;
const LEAST_SECONDS = 2;
const FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"];

const [name, settings] = process.argv.slice(2);
const work = Object.entries(works).find(([known]) => known === name)?.[1];
if (!work) throw new Error(`there is no work called ${name}`);

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
if (!executablePath) throw new Error("no chromium on the PATH: install it, or set CHROMIUM to its path");

const browser = await chromium.launch({ executablePath, args: FLAGS });
try {
  const session = await browser.newBrowserCDPSession();
  // Only the page's own process counts, which is in the peer's favour.
  const cpuSeconds = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const page = await browser.newPage();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("tinymusic/dist/TinyMusic.js") });
  let best = Infinity;
  for (let run = 0, total = 0; run < RUNS || total < LEAST_SECONDS; run++) {
    const start = await cpuSeconds();
    await page.evaluate(`(async () => { globalThis.result = await (${work})(${settings}); })()`);
    const seconds = (await cpuSeconds()) - start;
    best = Math.min(best, seconds);
    total += seconds;
  }
  console.log(best);
  console.log((await page.evaluate("Array.from(result.subarray(0, 24000))")).join("\n"));
} finally {
  await browser.close();
}
