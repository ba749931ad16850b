// Plays engines/dungeon through defeat and victory, and leaves a picture of each screen in target/dungeon.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, afterEach, test } from "node:test";
import { seedkiln } from "./browser.mjs";
import { openPage, typeErrors } from "./engines-page.mjs";

const game = mkdtempSync(join(tmpdir(), "seedkiln-dungeon-"));
const pictures = join(import.meta.dirname, "../target/dungeon");
mkdirSync(pictures, { recursive: true });
const isSource = (/** @type {string} */ path) => !["assets", "node_modules", "seedkiln.toml"].includes(basename(path));
cpSync(join(import.meta.dirname, "../engines/dungeon"), game, { recursive: true, filter: isSource });
symlinkSync(join(import.meta.dirname, "node_modules"), join(game, "node_modules"));
seedkiln(["init", "dungeon", game, "--engine", "phaser"]);

const { page, call, expectNoComplaints, close } = await openPage("/dungeon/index.html", { "/dungeon/": game });
afterEach(expectNoComplaints);
after(() => close().then(() => rmSync(game, { recursive: true })));

/**
 * Has the player do something, and saves what the screen then shows as `name`.
 * @param {string} name
 * @param {string} action
 * @param {string[]} args
 */
async function play(name, action, ...args) {
  const { picture, ...seen } = await call("dungeon-player", action, ...args);
  const png = Buffer.from(picture.split(",")[1], "base64");
  writeFileSync(join(pictures, `${name}.png`), png);
  assert.ok(png.length > 5000, `${name} is blank`);
  return seen;
}

test("a hero who never strikes is defeated, and one who fights takes the gem", async (context) => {
  await page.waitForSelector("canvas");
  assert.equal((await play("title", "look")).scene, "title");
  assert.equal((await play("start", "pressEnter")).health, 5);
  assert.match((await play("wizard", "visit", "W")).words, /dragon/);
  assert.match((await play("locked", "visit", "D")).words, /Locked/);
  assert.equal((await play("defeat", "giveUp")).texts[0], "Defeat");

  assert.equal((await play("again", "pressEnter")).health, 5);
  for (const [name, letter] of Object.entries({ key: "K", sword: "S", lever: "L", potion: "P" })) {
    if (letter === "S") await play("door", "visit", "D");
    assert.equal((await play(name, "visit", letter)).scene, "play", name);
  }
  await play("boss", "meetBoss");
  const { texts, health } = await play("victory", "takeGem");
  context.diagnostic(`${texts[1].replaceAll("\n", " ")} Hearts left: ${health}`);
  assert.equal(texts[0], "Victory");
});

test("the game's types agree with the names that the bake declares", async () => {
  assert.equal(await typeErrors(game), "");
});
