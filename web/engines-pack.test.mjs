// Phaser loads a kit of every kind with one call. The code that runs in Chromium is engines/pack.mjs.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, afterEach, test } from "node:test";
import { seedkiln } from "./browser.mjs";
import { openPage, typeErrors } from "./engines-page.mjs";

const kit = mkdtempSync(join(tmpdir(), "seedkiln-pack-"));
seedkiln(["bake", join(import.meta.dirname, "../engines/every-kind.toml"), "--out", kit]);
const { page, call, expectNoComplaints, close } = await openPage("/engines/index.html", { "/engines/assets/": kit });
afterEach(expectNoComplaints);
after(() => close().then(() => rmSync(kit, { recursive: true })));

/** @param {string} path */
const read = (path) => readFileSync(join(kit, path), "utf8");
/** @type {{ id: string, kind: string, seconds: number, loop_start: number, files: { path: string, role: string }[] }[]} */
const assets = JSON.parse(read("manifest.json")).assets;
const files = assets.flatMap((asset) => asset.files.map((file) => ({ ...file, asset })));

for (const { path, asset } of files.filter(({ path }) => /(?<!\.normal)\.png$/.test(path))) {
  if (["font", "atlas"].includes(asset.kind)) continue;
  const name = basename(path, ".png");
  test(`phaser draws ${name}, and plays its animations in time`, async () => {
    const seen = await call("pack", "watch", name, files.some((file) => file.path === `textures/${name}.json`));
    assert.deepEqual(seen.wrong, []);
    assert.ok(seen.covered > 0);
    if (["wolf", "chest", "slime"].includes(name)) assert.match(seen.texture, /^atlas\.sprites/);
  });
}

test("the pack's panel stretches and its font writes", async () => {
  const [panel, text] = [await call("pack", "stretch"), await call("pack", "write")];
  assert.ok(panel.wrongIfUnsliced > 100 && text.covered > 100);
  assert.deepEqual([panel.wrong, text.wrong], [0, 0]);
});

test("the pack holds every sound, take, stem, list and normal map", async () => {
  const { seconds, data, takes, normalMaps } = await call("pack", "loaded");
  const sounds = files.filter(({ role }) => ["audio", "take", "stem"].includes(role));
  assert.equal(Object.keys(seconds).length, sounds.length);
  for (const { path, role, asset } of sounds) {
    const error = Math.abs(seconds[basename(path).slice(0, -4)] / asset.seconds - 1);
    assert.ok(error < (role === "take" ? 0.3 : 0.001), path);
  }
  assert.deepEqual(takes, { coin: ["sfx.coin", "sfx.coin.take-1", "sfx.coin.take-2"] });
  assert.deepEqual(data, { hero: JSON.parse(read("data/hero.json")), home: JSON.parse(read("data/home.json")) });
  assert.match(data.hero[0], / "\]\]\\ <\/script> é龍$/);
  assert.deepEqual(normalMaps, ["planet.home"]);
});

test("`loop` plays an intro once, and then the loop without a gap", async () => {
  const { loop_start } = assets.find(({ id }) => id === "song.theme") ?? assert.fail();
  assert.ok(loop_start > 0);
  const worst = await call("pack", "playLoop", "theme", loop_start);
  assert.ok(worst < 0.001, `off by ${worst}`);
});

test("the module is safe in a script element, and TypeScript refuses a misspelt name", async () => {
  assert.doesNotMatch(read("kit.js"), /<\/script|\u2028/);
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, types: [], lib: ["es5"] };
  writeFileSync(join(kit, "tsconfig.json"), JSON.stringify({ compilerOptions, exclude: ["textures"] }));
  writeFileSync(join(kit, "game.ts"), `import { animations, intros, sounds } from "./kit.js";
    export const walk: "hero/walk" = animations.hero.walk, start: number = intros[sounds.theme];
    animations.hero.wlak;`);
  assert.match(await typeErrors(kit), /^game\.ts\(3,\d+\): .*Property 'wlak' does not exist.*\n$/);
});

test("the program in the manual runs", async () => {
  const manual = readFileSync(join(import.meta.dirname, "../docs/engines/phaser.md"), "utf8");
  const [recipe, program] = Array.from(manual.matchAll(/```\w+\n(.*?)```/gs), (block) => block[1]);
  mkdirSync(join(kit, "manual"));
  writeFileSync(join(kit, "manual/seedkiln.toml"), recipe);
  writeFileSync(join(kit, "manual/main.js"), program);
  seedkiln(["bake", join(kit, "manual")]);
  copyFileSync(join(import.meta.dirname, "engines/index.html"), join(kit, "manual/index.html"));
  await page.goto(new URL("assets/manual/index.html", page.url()).href);
  const game = await page.evaluateHandle(async (path) => (await import(path)).game, "./main.js");
  const plays = (/** @type {string} */ key) =>
    page.waitForFunction(({ game, key }) => game.scene.scenes[0]?.children.last?.anims.getName() === key, { game, key });
  await plays("hero/idle");
  await Promise.all([plays("hero/attack"), page.keyboard.press("Space")]);
  await plays("hero/idle");
});
