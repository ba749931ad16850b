// Changes assets of the platformer starter through a back end of the studio, in headless Chromium.
// Prints for each the middle of nine times, in milliseconds, from the edit to a decoded picture or sound.
// usage: studio.mjs [COMMAND | --size]. With no command it times the WebAssembly build.
/* global Blob, OfflineAudioContext, URL, createImageBitmap, location, performance */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { SITE, host } from "../../web/site.mjs";

const IDS = ["monster.slime", "character.hero", "sfx.jump", "music.level"];

/** Runs in the page. The whole of a piece is being made meanwhile, as it is in the studio. @param {string[]} ids */
async function time(ids) {
  const { ask } = await (await import(new URL("backend.js", location.href).href)).connect();
  const { starters } = await ask("catalog", {});
  const starter = starters.find((/** @type {{name: string}} */ one) => one.name === "platformer");
  const audio = new OfflineAudioContext(2, 1, 44100);
  const middles = [];
  for (const id of ids) {
    const times = [];
    for (let seed = 1; seed <= 9; seed++) {
      const start = performance.now();
      const { text } = await ask("edit", { text: starter.text, edits: [{ do: "set", table: id, key: "seed", value: seed }] });
      await ask("check", { text });
      const whole = ask("render", { text, id });
      const { files } = await (id.startsWith("music") ? ask("opening", { text, id }) : whole);
      const [[path, bytes]] = files;
      await (path.endsWith(".png") ? createImageBitmap(new Blob([bytes])) : audio.decodeAudioData(bytes.buffer));
      times.push(performance.now() - start);
      await whole;
    }
    middles.push(times.sort((a, b) => a - b)[4]);
  }
  return middles;
}

/** @param {string} command */
async function serve(command) {
  const folder = mkdtempSync(join(tmpdir(), "seedkiln-bench-"));
  writeFileSync(join(folder, "seedkiln.toml"), "");
  const server = spawn(command, ["studio", "--no-open", folder]);
  const [address] = await once(createInterface(server.stdout), "line");
  return { address, close: () => server.kill() && rmSync(folder, { recursive: true }) };
}

const [command] = process.argv.slice(2);
const studio = join(SITE, "studio");
if (command === "--size") {
  const paths = readdirSync(studio, { recursive: true, encoding: "utf8" }).map((path) => join(studio, path));
  console.log(paths.filter((path) => statSync(path).isFile()).reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0));
} else {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync);
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"] });
  const { address, close } = await (command ? serve(command) : host(studio));
  try {
    const page = await browser.newPage();
    await page.goto(`${address}backend.js`);
    console.log((await page.evaluate(time, IDS)).join("\n"));
  } finally {
    await browser.close();
    close();
  }
}
