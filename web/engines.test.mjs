// Phaser and PixiJS load a baked kit in Chromium. The code that runs there is in engines/.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { launch, seedkiln } from "./browser.mjs";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".png": "image/png" };
const kit = mkdtempSync(join(tmpdir(), "seedkiln-engines-"));
/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(kit, path), "utf8"));
/** @param {string} id */
const listed = (id) => readJson("manifest.json").assets.find((/** @type {any} */ asset) => asset.id === id);

const server = createServer((request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://localhost");
  const baked = pathname.match(/^\/engines\/assets\/(.+)/);
  const file = baked ? join(kit, baked[1]) : join(import.meta.dirname, pathname);
  if (!extname(file) || !existsSync(file)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(readFileSync(file));
});

/** @type {import("playwright-core").Browser} */
let browser;
/** @type {import("playwright-core").Page} */
let page;
/** @type {string[]} */
const complaints = [];

before(async () => {
  seedkiln(["bake", join(import.meta.dirname, "../engines"), "--out", kit]);
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await launch();
  page = await browser.newPage();
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => {
    const isChromiumsOwn = /GL Driver Message|software WebGL|AudioContext was not allowed/.test(message.text());
    if (["warning", "error"].includes(message.type()) && !isChromiumsOwn) complaints.push(message.text());
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await page.goto(`http://127.0.0.1:${port}/engines/index.html`);
});

afterEach(() => assert.deepEqual(complaints.splice(0), []));

after(async () => {
  await browser?.close();
  server.close();
  rmSync(kit, { recursive: true });
});

/**
 * Calls a function of a module in engines/, in the browser.
 * @param {string} module
 * @param {string} name
 * @param {unknown[]} args
 */
function call(module, name, ...args) {
  const job = { path: `/engines/${module}.mjs`, name, args };
  return page.evaluate(async ({ path, name, args }) => (await import(path))[name](...args), job);
}

test("the atlas has the trimmed frames and off-centre pivots that the other tests rely on", () => {
  const { frames, animations } = readJson("textures/sprites.json");
  for (const key of [...animations.wolf, ...animations.tree]) {
    assert.ok(frames[key].trimmed && frames[key].anchor.y > 0.75, `frame ${key}`);
  }
});

for (const engine of ["phaser", "pixi"]) {
  for (const [animation, frames] of Object.entries({ "home/spin": 12, "wolf/gallop": 6, "tree/sway": 1 })) {
    const [asset] = animation.split("/");
    for (const sheet of [asset, "sprites"]) {
      test(`${engine} plays ${animation} from ${sheet}.json in time and about its pivot`, async () => {
        const seen = await call(engine, "play", sheet, animation, asset);
        assert.equal(seen.distinctFrames, frames);
        assert.ok(seen.covered > 300, `${seen.covered} pixels`);
        assert.deepEqual(seen.wrong, Array(2 * frames).fill(0));
      });
    }
  }

  for (const sheet of ["box", "sprites"]) {
    test(`${engine} stretches a nine-slice from ${sheet}.json`, async () => {
      const frame = sheet === "box" ? "0" : readJson("textures/sprites.json").animations.box[0];
      const seen = await call(engine, "stretch", sheet, frame, "box");
      assert.ok(seen.wrongIfUnsliced > 300, `${seen.wrongIfUnsliced} pixels`);
      assert.equal(seen.wrong, 0);
    });
  }
}

for (const [face, size] of Object.entries({ tiny: 10, plain: 12, bold: 12, serif: 16, gothic: 16, tech: 12, mono: 12 })) {
  for (const times of [1, 2]) {
    test(`phaser draws the BMFont ${face} as Chromium draws its TTF, at ${times * size} px`, async () => {
      const lines = ["The quick brown", "fox jumps over", "the lazy dog.", "To AVA: Łódź 42"];
      const seen = await call("phaser", "write", face, times * size, lines);
      assert.ok(seen.covered > 300, `${seen.covered} pixels`);
      assert.equal(seen.wrong, 0);
    });
  }
}

/**
 * Each channel's samples, read straight from the asset's WAV file.
 * @param {string} id
 */
function stored(id) {
  const { files, channels, frames } = listed(id);
  const wav = readFileSync(join(kit, files[0].path));
  const [start, bytes] = [wav.indexOf("data") + 8, wav.readUInt16LE(34) / 8];
  /** @param {number} at */
  const read = (at) => (bytes === 4 ? wav.readFloatLE(at) : wav.readIntLE(at, bytes) / 2 ** (8 * bytes - 1));
  return Array.from({ length: channels }, (_, channel) =>
    Float32Array.from({ length: frames }, (_, frame) => read(start + (frame * channels + channel) * bytes)));
}

/**
 * How far the error lies below the signal, in decibels.
 * @param {Float32Array} heard
 * @param {Float32Array} expected
 */
function fidelity(heard, expected) {
  assert.equal(heard.length, expected.length);
  const signal = expected.reduce((sum, sample) => sum + sample ** 2, 0);
  const error = expected.reduce((sum, sample, at) => sum + (sample - heard[at]) ** 2, 0);
  return 10 * Math.log10(signal / error);
}

for (const { id, original = id, decibels } of [
  { id: "sfx.coin", decibels: 80 },
  { id: "song.theme", decibels: 80 },
  { id: "drone.hum", decibels: 120 },
  { id: "song.theme-float", decibels: Infinity },
  { id: "song.theme-ogg", original: "song.theme-float", decibels: 25 },
]) {
  test(`phaser decodes every sample of ${id}`, async () => {
    const [heard, expected] = [await call("phaser", "decoded", id), stored(original)];
    assert.equal(heard.length, listed(id).channels);
    assert.equal(heard[0].length, listed(id).frames);
    for (const [channel, samples] of expected.entries()) {
      const measured = fidelity(heard[channel], samples);
      assert.ok(measured >= decibels, `${measured} dB in channel ${channel}`);
    }
  });
}

test("phaser decodes a one-shot Ogg at its exact length", async () => {
  const [heard] = await call("phaser", "decoded", "sfx.coin-ogg");
  assert.equal(heard.length, listed("sfx.coin-ogg").frames);
});

for (const id of ["song.theme", "song.theme-ogg"]) {
  test(`Web Audio plays the intro of ${id} once, and then its loop without a gap`, async () => {
    const [left] = stored("song.theme-float");
    // One bar of intro at 240 beats a minute.
    const loop = left.slice(44100);
    const expected = Float32Array.from([...left, ...loop, ...loop]);
    const measured = fidelity(await call("web-audio", "playLoop", listed(id), expected.length), expected);
    assert.ok(measured > 25, `${measured} dB`);
  });
}
