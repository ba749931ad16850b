// Phaser and PixiJS load a baked kit in Chromium. The code that runs there is in engines/.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { seedkiln } from "./browser.mjs";
import { openPage } from "./engines-page.mjs";

const kit = mkdtempSync(join(tmpdir(), "seedkiln-engines-"));
/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(kit, path), "utf8"));
/** @param {string} id */
const listed = (id) => readJson("manifest.json").assets.find((/** @type {any} */ asset) => asset.id === id);

seedkiln(["bake", join(import.meta.dirname, "../engines"), "--out", kit]);
const { call, expectNoComplaints, close } = await openPage("/engines/index.html", { "/engines/assets/": kit });
afterEach(expectNoComplaints);
after(() => close().then(() => rmSync(kit, { recursive: true })));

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
