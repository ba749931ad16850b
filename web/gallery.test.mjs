// Opens baked galleries from file:// in Chromium, as a user would.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { eventually, launch, seedkiln } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

const MARKUP = "</script><img src=x onerror=alert(1)><!--";
const RECIPE = `
[planet.home]
frames = 8
variants = 2
[speckle.dust]
size = 16
[starfield.deep]
size = 128
[autotile.pond]
[panel.box]
[atlas.all]
assets = ["planet.*"]
[sfx.coin]
[drone.hum]
seconds = 0.5
loudness = -30
[names.people]
[galaxy.far]
size = 3
systems = [{ name = '${MARKUP}', at = [0, 0] }]
`;

const scratch = mkdtempSync(join(tmpdir(), "seedkiln-gallery-"));
/** @type {import("playwright-core").Browser} */
let browser;
before(async () => {
  browser = await launch();
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @param {string} recipe */
function baked(recipe) {
  const folder = mkdtempSync(join(scratch, "game #é "));
  writeFileSync(join(folder, "seedkiln.toml"), recipe);
  seedkiln(["bake"], folder);
  return folder;
}
const game = baked(RECIPE);

/**
 * Fails the test if the page throws or reaches for the network.
 * @param {import("node:test").TestContext} context
 */
async function open(context, path = join(game, "assets/index.html"), width = 1280) {
  const page = await browser.newPage({ viewport: { width, height: 900 }, permissions: ["clipboard-read", "clipboard-write"] });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  context.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  page.setDefaultTimeout(20_000);
  await page.goto(pathToFileURL(path).href);
  return page;
}

/** Filters, and gives the first card. An atlas that holds it comes later. @param {Page} page @param {string} words */
async function find(page, words) {
  await page.getByLabel("Filter").fill(words);
  const card = page.locator("article:visible").first();
  await card.locator(".caption").waitFor();
  return card;
}

/** @param {Page} page */
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("planets spin and starfields scroll", async (context) => {
  const page = await open(context);
  for (const name of ["home-2", "deep"]) {
    const canvas = (await find(page, name)).locator("canvas");
    const looks = new Set();
    await eventually(async () => looks.add((await canvas.screenshot()).toString("hex")).size > 3, `${name} moves`);
  }
});

test("a tile repeats in its own colours, with no blur", async (context) => {
  const page = await open(context);
  const canvas = (await find(page, "dust")).locator("canvas");
  const file = readFileSync(join(game, "assets/textures/dust.png"));
  const compare = async (/** @type {string[]} */ pngs) => {
    const [shot, tile] = await Promise.all(pngs.map(async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(image.width, image.height).getContext("2d"));
      pen.drawImage(image, 0, 0);
      return (/** @type {number[]} */ [x, y, w, h]) => [...new Uint32Array(pen.getImageData(x, y, w, h).data.buffer)];
    }));
    const colors = (/** @type {number[]} */ pixels) => String([...new Set(pixels)].sort());
    const repeats = [2, 3, 4, 5, 6].some((zoom) => String(shot([20, 20, 50, 50])) === String(shot([20 + 16 * zoom, 20, 50, 50])));
    return repeats && colors(shot([20, 20, 150, 150])) === colors(tile([0, 0, 16, 16]));
  };
  const isTiled = async () => page.evaluate(compare, [await canvas.screenshot(), file].map((png) => png.toString("base64")));
  await eventually(isTiled, "the tile is drawn");
});

test("a loop goes round in Web Audio with every frame, and a one-shot ends", async (context) => {
  const page = await open(context);
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (/** @type {number | undefined} */ when, /** @type {number | undefined} */ offset) {
      document.body.dataset.started = JSON.stringify([this.loop, this.loopStart, this.buffer?.length]);
      start.call(this, when, offset);
    };
  });
  const card = await find(page, "drone.hum");
  assert.match(await card.innerText(), /0\.50 s · −30\.0 LUFS · loop/);
  await card.getByLabel("Play hum").press("Enter");
  assert.equal(await page.locator("body[data-started]").getAttribute("data-started"), "[true,0,22050]");

  await (await find(page, "coin")).getByLabel("Play coin").press("Space");
  await eventually(async () => (await page.evaluate("playing")) === undefined, "the coin ends");
  assert.equal(await page.getByRole("status").innerText(), "");
});

test("a loop whose script is gone still plays, and says that it may have a gap", async (context) => {
  const folder = baked("[drone.hum]\nseconds = 2");
  rmSync(join(folder, "assets/.seedkiln-gallery"), { recursive: true });
  const page = await open(context, join(folder, "assets/index.html"));
  await page.getByLabel("Play hum").click();
  await page.getByText("may leave a gap").waitFor();
  await eventually(async () => Number(await page.getByRole("slider").inputValue()) > 0, "it advances");
});

test("with the keyboard alone, a variant's copied table bakes that very picture", async (context) => {
  const page = await open(context);
  await page.keyboard.type("/planet");
  await page.getByRole("button", { name: "home-1" }).waitFor();
  const tabTo = async (/** @type {string} */ label) => {
    const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
    await eventually(async () => (await page.keyboard.press("Tab").then(focused)) === label, `Tab reaches ${label}`);
  };
  await tabTo("home-1");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await tabTo("Copy: Keep it as an asset of its own");
  await page.keyboard.press("Enter");
  await page.getByText("Copied").waitFor();
  const kept = baked(`seed = "another"\n[planet.home]\nframes = 8\n${await clipboard(page)}`);
  assert.deepEqual(readFileSync(join(kept, "assets/textures/home-2-kept.png")), readFileSync(join(game, "assets/textures/home-2.png")));
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(":focus").innerText(), "home-1");
});

test("names are listed, and users' text stays text", async (context) => {
  const page = await open(context);
  const names = JSON.parse(readFileSync(join(game, "assets/data/people.json"), "utf8"));
  await (await find(page, "people")).getByRole("button", { name: "people" }).click();
  assert.deepEqual(await page.locator("dialog .names li").allInnerTexts(), names);
  await page.keyboard.press("Escape");
  await (await find(page, "galaxy")).getByRole("button", { name: "far" }).click();
  assert.equal(await page.locator(".system b").first().innerText(), MARKUP);
  assert.equal(await page.locator("dialog .sector").count(), 9);
  assert.equal(await page.locator("img").count(), 0);
});

test("every asset opens on a narrow screen, with nothing off its side", async (context) => {
  const page = await open(context, undefined, 320);
  const overflow = () => page.evaluate(() => [...document.querySelectorAll("html, dialog")].some((box) => box.scrollWidth > box.clientWidth));
  await page.locator(".name").first().click();
  const titles = new Set();
  for (let left = await page.locator("article").count(); left > 0; left--) {
    titles.add(await page.locator("dialog h2").innerText());
    assert.equal(await overflow(), false);
    await page.getByLabel("Next").click();
  }
  assert.equal(titles.size, 11);
});

test("of 2,000 assets only those near the screen are built", async (context) => {
  const page = await open(context, join(baked("[speckle.s]\nsize = 8\nvariants = 2000"), "assets/index.html"));
  await page.getByRole("button", { name: "s-1", exact: true }).waitFor();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.getByRole("button", { name: "s-2000" }).waitFor();
  assert.ok((await page.locator("canvas").count()) < 60);
  assert.match(await (await find(page, "s-1234")).innerText(), /s-1234/);
});

test("explore prints a page whose keep line bakes that candidate", async (context) => {
  const folder = baked("[ship.hero]");
  const path = resolve(folder, seedkiln(["explore", "ship.hero", "--from", "25"], folder).trim());
  assert.equal(path, join(folder, ".seedkiln-explore/ship.hero/index.html"));
  const page = await open(context, path);
  assert.equal(await page.locator("article").count(), 24);
  await page.locator("article").nth(2).getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied").waitFor();
  seedkiln((await clipboard(page)).split(" ").slice(1), folder);
  seedkiln(["bake"], folder);
  assert.deepEqual(readFileSync(join(folder, "assets/textures/hero.png")), readFileSync(join(path, "../textures/hero-27.png")));
});

test("any variant's seed line, put in its table, keeps each picture in its file", async (context) => {
  const page = await open(context);
  const card = await find(page, "home-2");
  await card.getByRole("button", { name: "Copy seed" }).click();
  await page.getByText("Copied").waitFor();
  const line = await clipboard(page);
  await card.getByRole("button", { name: "home-2" }).click();
  assert.equal(await page.locator("dialog pre").first().innerText(), line);
  const kept = baked(`seed = "another"\n[planet.home]\nframes = 8\nvariants = 2\n${line}`);
  for (const file of ["assets/textures/home-1.png", "assets/textures/home-2.png"]) {
    assert.deepEqual(readFileSync(join(kept, file)), readFileSync(join(game, file)));
  }
});

test("an open page draws nothing while a bake changes its files, then reloads where it was", async (context) => {
  const folder = baked("[speckle.a]\n[speckle.b]");
  const page = await open(context, join(folder, "assets/index.html"));
  const card = await find(page, "speckle.b");
  writeFileSync(join(folder, "assets/.seedkiln-stamp.js"), 'receiveStamp("");');
  await card.getByRole("button", { name: "b", exact: true }).click();
  await page.getByText("A bake is changing").waitFor();
  await page.waitForTimeout(200);
  // A canvas has no width until it is first drawn on.
  const isDrawn = () => page.evaluate(() => document.querySelector("dialog canvas")?.hasAttribute("width") ?? false);
  assert.equal(await isDrawn(), false);

  seedkiln(["bake", "--seed", "2"], folder);
  const { seed } = JSON.parse(readFileSync(join(folder, "assets/manifest.json"), "utf8")).assets[1];
  await page.locator("dialog pre", { hasText: seed }).first().waitFor();
  await eventually(isDrawn, "the new picture is drawn");
  assert.equal(await page.getByLabel("Filter").inputValue(), "speckle.b");
});

test("a stamp that is older than the page, or missing, does not keep its pictures away", async (context) => {
  for (const stamp of ['receiveStamp("old");', undefined]) {
    const folder = baked("[speckle.a]");
    const path = join(folder, "assets/.seedkiln-stamp.js");
    if (stamp) writeFileSync(path, stamp);
    else rmSync(path);
    await (await open(context, join(folder, "assets/index.html"))).locator("canvas[width]").waitFor();
  }
});

test("a reload keeps the filter, the kind and the open asset, and not one that was closed", async (context) => {
  const page = await open(context);
  await page.getByRole("button", { name: "planet", exact: true }).click();
  await (await find(page, "home-2")).getByRole("button", { name: "home-2" }).click();
  await page.reload();
  assert.equal(await page.locator("dialog h2").innerText(), "home-2");
  await page.getByRole("button", { name: "Close" }).click();
  await eventually(() => page.evaluate(() => !history.state.opened), "the dialog closes");
  await page.reload();
  assert.deepEqual([await page.locator("dialog[open]").count(), await page.locator("article:not([hidden])").count()], [0, 1]);
});

test("what is playing can be stopped when its card is filtered out, and from a dialog", async (context) => {
  const page = await open(context);
  await (await find(page, "drone.hum")).getByLabel("Play hum").click();
  await (await find(page, "dust")).getByRole("button", { name: "dust" }).click();
  const bar = page.getByRole("group", { name: "Now playing" });
  assert.match(await bar.innerText(), /hum/);
  await bar.getByRole("button", { name: "Stop" }).click();
  await bar.waitFor({ state: "detached" });
  assert.equal(await page.evaluate("playing"), undefined);
});

test("a zoomed picture pans by dragging and by the arrow keys", async (context) => {
  const page = await open(context, join(baked("[planet.a]\nsize = 128\n[planet.b]"), "assets/index.html"));
  await page.getByRole("button", { name: "a", exact: true }).click();
  await page.locator("dialog canvas[width]").waitFor();
  for (let times = 0; times < 6; times++) await page.getByLabel("Zoom in").click();
  const canvas = page.locator("dialog .overflows");
  await canvas.focus();
  const looks = new Set([(await canvas.screenshot()).toString("hex")]);
  const hasMoved = async () => looks.size < looks.add((await canvas.screenshot()).toString("hex")).size;
  await page.keyboard.press("ArrowRight");
  await eventually(hasMoved, "a key pans it");
  assert.equal(await page.locator("dialog h2").innerText(), "a");
  await canvas.dragTo(canvas, { sourcePosition: { x: 200, y: 200 }, targetPosition: { x: 300, y: 320 } });
  await eventually(hasMoved, "a drag pans it");
});

test("the filter finds facts, tags and names, and scrolls to what it finds", async (context) => {
  const page = await open(context, undefined, 800);
  const [name] = JSON.parse(readFileSync(join(game, "assets/data/people.json"), "utf8"));
  for (const [words, title] of [["-30.0 lufs loop", "hum"], ["16x16", "dust"], [`${name} names`, "people"], ["audio/coin.wav", "coin"]]) {
    assert.equal(await (await find(page, words)).locator(".name").innerText(), title);
  }
  await find(page, "");
  assert.ok(await page.evaluate(() => (scrollTo(0, 600), scrollY > 0)));
  await page.keyboard.type("/.");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("at 380 px, 2 comes before 10, a kept asset is marked and no caption is cut", async (context) => {
  const recipe = "[ship.a10]\n[ship.a2]\nseed = 1\n[ship.b-with-a-name-that-is-longer-than-any-card]\n[drone.hum]\nseconds = 1\nspread = 1";
  const page = await open(context, join(baked(recipe), "assets/index.html"), 380);
  await page.getByLabel("Play hum").waitFor();
  assert.deepEqual((await page.locator(".name").allInnerTexts()).slice(0, 2), ["a2", "a10"]);
  assert.deepEqual(await page.locator("article:has(.badge) .name").allInnerTexts(), ["a2"]);
  const cut = await page.locator("article, .caption > *").evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1).length);
  assert.equal(cut, 0);
});

test("candidates that cannot differ say so", async (context) => {
  const folder = baked("[song.a]\nvoices = [{ notes = 'C4 s' }]\n[speckle.b]\nsize = 8");
  for (const [id, isAlike] of Object.entries({ "song.a": true, "speckle.b": false })) {
    const page = await open(context, resolve(folder, seedkiln(["explore", id], folder).trim()));
    assert.equal(await page.getByText("cannot differ").isVisible(), isAlike);
  }
});
