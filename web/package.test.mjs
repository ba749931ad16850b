// The npm package, packed and then installed outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, seedkiln } from "./browser.mjs";
import { SITE, host } from "./site.mjs";

const ROOT = join(import.meta.dirname, "..");
const game = mkdtempSync(join(tmpdir(), "seedkiln-npm-"));
after(() => rmSync(game, { recursive: true }));

/** @param {string} program @param {string[]} args */
const run = (program, ...args) => execFileSync(program, args, { cwd: game, encoding: "utf8", stdio: "pipe" });
writeFileSync(join(game, "package.json"), '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", `./${run("npm", "pack", "--silent", join(SITE, "npm")).trim()}`);
writeFileSync(join(game, "main.js"), 'export * from "seedkiln";');
/** @type {typeof import("../wasm/npm/types.js")} */
const { parse, RecipeError } = await import(pathToFileURL(join(game, "main.js")).href);

/** @param {string} path */
const golden = (path) => readFileSync(join(ROOT, "golden", path), "utf8");

// `Seed::nth` and the seed of a text, with which golden/src folds a result into its hash.
/** @param {bigint} bits */
function mix(bits) {
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}
/** @param {bigint} seed @param {bigint | number} word */
const absorb = (seed, word) => mix(BigInt.asUintN(64, seed + 0x9e3779b97f4a7c15n) ^ mix(BigInt(word)));
/** @param {number[]} numbers */
const hash = (numbers) => numbers.reduce((seed, number) => absorb(absorb(seed, 4), number), 0n);
/** @param {string} text */
function hashText(text) {
  const length = Buffer.byteLength(text);
  const words = new BigUint64Array(Math.ceil(length / 8));
  Buffer.from(words.buffer).write(text);
  return [1, length, ...words].reduce(absorb, 0n);
}

/** @param {import("../wasm/npm/types.js").Asset} asset */
function lineOf(asset) {
  let bits;
  if (asset.medium === "names") bits = hashText(asset.names().join("\n"));
  else if (asset.medium === "sound") {
    const channels = asset.sound().channels.map((samples) => new Uint32Array(samples.buffer));
    bits = hash([...channels[0]].flatMap((_, frame) => channels.map((channel) => channel[frame])));
  } else {
    const textures = asset.pages().flatMap((page) => [page, ...Object.values(page.parts)]);
    bits = hash(textures.flatMap(({ width, height, rgba }) => [width, height, ...rgba]));
  }
  return `${asset.id}${asset.number > 1 ? `-${asset.number}` : ""} 0x${bits.toString(16).padStart(16, "0")}`;
}

test("frozen pixels, samples and names have the golden hashes", async () => {
  const assets = (await parse(golden("frozen/recipe.toml"))).assets().filter((asset) => asset.medium !== "galaxy");
  const stored = golden("frozen/hashes.txt").split("\n");
  assert.ok(assets.length > 20);
  assert.deepEqual(assets.map(lineOf).filter((line) => !stored.includes(line)), []);
});

test("evolving sounds have the golden hashes", async () => {
  const recipe = await parse(golden("evolving/recipe.toml"));
  for (const id of ["song.effects", "speech.line", "ambience.ambience"]) {
    assert.ok(golden(`evolving/${id.split(".")[0]}.txt`).split("\n").includes(lineOf(recipe.asset(id))), id);
  }
});

const PALETTE = "102030\n8090a0\nf0e0c0\nc04020\n";
const KIT = `seed = 5
theme.palette = "art/dusk.hex"
output = { engine = "phaser", sample_rate = 8000 }
monster.slime = { variants = 2 }
planet.home = { size = 16, normal_map = true }
font.text = {}
sfx.coin = {}
galaxy.far = { size = 2 }
`;

test("files are those of the command", async () => {
  writeFileSync(join(game, "dusk.hex"), PALETTE);
  const text = KIT.replace("art/", "");
  writeFileSync(join(game, "seedkiln.toml"), text);
  seedkiln(["bake", "--seed", "other"], game);
  const recipe = (await parse(text, { files: { "./dusk.hex": PALETTE } })).withSeed("other");
  const baked = readdirSync(join(game, "assets"), { recursive: true, encoding: "utf8" });
  const files = recipe.files();
  assert.deepEqual([...files.keys()].sort(), baked.filter((path) => /^[^.].*\./.test(path) && path !== "index.html").sort());
  for (const [path, bytes] of files) assert.ok(readFileSync(join(game, "assets", path)).equals(bytes), path);
  const second = recipe.asset("monster.slime").variant(2);
  assert.deepEqual(second.files().get("textures/slime-2.png"), files.get("textures/slime-2.png"));
  assert.deepEqual(second.picture().sheet, JSON.parse(readFileSync(join(game, "assets/textures/slime-2.json"), "utf8")));
});

test("a seed gives an asset again, and pictures and sounds say what they are", async () => {
  const recipe = await parse(KIT, { files: { "art/dusk.hex": new TextEncoder().encode(PALETTE) } });
  assert.equal(recipe.palette[3], "#c04020");
  const home = recipe.asset("planet.home");
  assert.equal(home.keys().size, 16);
  assert.deepEqual(home.withSeed(home.variant(7).seed).picture().rgba, home.variant(7).picture().rgba);
  assert.notDeepEqual(home.withSeed(7).picture().rgba, home.picture().rgba);
  assert.equal(home.withSeed(7n).seed, home.withSeed("7").seed);
  assert.equal(home.picture().parts.normal.rgba.length, 4 * home.picture().width ** 2);
  const { sampleRate, channels, frames, loopStart } = recipe.asset("sfx.coin").sound();
  assert.deepEqual([sampleRate, channels[0].length, loopStart], [8000, frames, null]);
});

test("mistakes are errors that say where and why", async () => {
  const error = await parse("[planet.home]\nsise = 3").catch((error) => error);
  assert.ok(error instanceof RecipeError);
  assert.match(error.message, /seedkiln.toml:2:1[^]*size/);
  assert.equal(error.diagnostics[0].span?.start.line, 2);
  await assert.rejects(parse(KIT), /there is no file art\/dusk.hex/);
  const recipe = await parse("[sfx.coin]\nencoding = 'ogg'");
  assert.throws(() => recipe.asset("sfx.con"), /sfx.coin/);
  assert.throws(() => recipe.asset("sfx.coin").picture(), /is not a picture/);
  assert.throws(() => recipe.asset("sfx.coin").variant(0), RangeError);
  assert.throws(() => recipe.withSeed(0.5), TypeError);
  assert.match(recipe.warnings[0].message, /Ogg is not available/);
  assert.deepEqual([...recipe.asset("sfx.coin").files().keys()], ["audio/coin.wav"]);
});

const examples = [...readFileSync(join(ROOT, "docs/javascript.md"), "utf8").matchAll(/```js\n([^]*?)```/g)].map((found) => found[1]);

test("the manual's examples pass TypeScript, and a misuse does not", () => {
  const tsc = join(import.meta.dirname, "node_modules/typescript/bin/tsc");
  writeFileSync(join(game, "game.ts"), `${examples.join("")}// @ts-expect-error\nrecipe.asset("a.b").sound().rgba;`);
  run(process.execPath, tsc, "--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "game.ts");
});

test("the manual's examples run in a browser", async (context) => {
  const imports = { seedkiln: "./node_modules/seedkiln/index.js" };
  const script = `${examples.join("")}globalThis.made = [canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean), buffer.length, names];`;
  writeFileSync(join(game, "index.html"), `<script type="importmap">${JSON.stringify({ imports })}</script><body><script type="module">${script}</script>`);
  const [site, browser] = [await host(game), await launch()];
  context.after(() => browser.close().then(site.close));
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(site.address);
  await Promise.race([page.waitForFunction("globalThis.made", null, { timeout: 120_000 }), failed]);
  const recipe = await parse(examples[0].split("`")[1]);
  assert.deepEqual(await page.evaluate("made"), [true, recipe.asset("sfx.coin").sound().frames, recipe.asset("names.towns").names()]);
});
