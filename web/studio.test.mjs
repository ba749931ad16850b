// Works in the studio as a user would, on the command's back end and on WebAssembly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { eventually, launch, seedkiln } from "./browser.mjs";
import { User, folderWith, hostStudio, profile, serve } from "./studio.mjs";

/** @import {TestContext} from "node:test" */

const KIT = `seed = "test"   # mine

[theme]
palette = "kiln"
grid = 16

[character.hero]
[terrain.grass]
[wall.stone]
[tile.dirt]
[backdrop.hills]
size = [96, 64]
[sfx.jump]

[music.tune]
mood = "playful"
tempo = 220
seconds = 4
sample_rate = 8000
`;
const SMALL = '[theme]\npalette = "two.hex"\n\n[prop.rock]   # a note\nsize = 16\n\n[sfx.blip]\n';
const PALETTE = "102030\nf0e0d0\n";

/** @type {import("playwright-core").Browser} */
let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/**
 * @param {TestContext} context @param {"native" | "wasm"} backEnd @param {string} recipe
 * @param {{width?: number, hasPointer?: boolean}} how
 */
async function begin(context, backEnd, recipe, { width, hasPointer } = {}) {
  const folder = folderWith(context, { "seedkiln.toml": recipe, "two.hex": PALETTE });
  const { address, server } = backEnd === "native" ? await serve(context, folder) : { address: await hostStudio(context), server: undefined };
  const page = await (await profile(context, browser, address, width)).newPage();
  const user = new User(page, hasPointer);
  await page.goto(address);
  if (backEnd === "wasm") await user.open(folder);
  await user.saved();
  const file = join(folder, "seedkiln.toml");
  return { user, page, folder, file, address, server, onDisk: () => readFileSync(file, "utf8") };
}

/** @param {User} user */
async function shapeAnAsset(user) {
  const keys = user.page.getByRole("region", { name: "Keys" });
  await user.view("Add");
  await user.enter("Search the types", "prop barrel");
  await user.picture(user.button("Add prop barrel"));
  await user.press("Add prop barrel");
  await user.sees(/\[prop\.barrel\]/);

  await user.pane("Keys");
  const barrel = await user.picture(keys);
  await user.choose("type", "crate");
  await user.enter("size", "24");
  await user.keysIn("hue slider", "End");
  await user.sees(/type = "crate"\nsize = 24\nhue = 360/);
  await keys.getByText("24 × 24").waitFor();
  assert.notEqual(await user.picture(keys), barrel);
  await user.press("Unset hue");

  await user.press("Rename");
  await user.enter("Name", "no good");
  await user.page.getByRole("dialog").getByRole("alert").filter({ hasText: /\w/ }).waitFor();
  await user.enter("Name", "box");
  await user.sees(/\[prop\.box\]/);
  await keys.getByRole("heading", { name: "prop.box" }).waitFor();
  await user.press("Duplicate");
  await keys.getByRole("heading", { name: /prop\.box.+/ }).waitFor();
  await user.press("Remove");
  await user.sees(/^(?![^]*box-)[^]*\[prop\.box\](?![^]*hue)/);
}

/** @param {User} user */
async function keepACandidate(user) {
  await user.view("Candidates");
  await user.choose("Candidates for", "prop.box");
  await user.press("Roll more");
  const seen = await user.picture(user.button("Keep candidate 26"));
  await user.press("Keep candidate 26");
  await user.button("Keep candidate 26").getByText("kept").waitFor();
  await user.view("Kit");
  await user.button("prop.box").scrollIntoViewIfNeeded();
  await eventually(async () => (await user.picture(user.button("prop.box"))) === seen, "the kit has the candidate that was seen");
}

/** @param {User} user */
async function changeTheTheme(user) {
  const hero = await user.picture(user.button("character.hero"));
  await user.view("Theme");
  await user.choose("palette", "dusk");
  await user.sees(/palette = "dusk"/);
  await user.pane("Kit");
  await eventually(async () => (await user.picture(user.button("character.hero"))) !== hero, "the hero follows the palette");
}

/** @param {User} user */
async function hearTheKit(user) {
  const { page } = user;
  /** The length of each buffer that was started, and the level that each stem was last sent to. */
  const heard = await page.evaluateHandle(() => {
    const log = { seconds: /** @type {number[]} */ ([]), levels: new Map() };
    const [{ start }, { setTargetAtTime }] = [AudioBufferSourceNode.prototype, AudioParam.prototype];
    AudioBufferSourceNode.prototype.start = function (/** @type {number[]} */ ...times) {
      if (this.buffer?.getChannelData(0).some((sample) => Math.abs(sample) > 0.005)) log.seconds.push(this.buffer.duration);
      start.call(this, ...times);
    };
    AudioParam.prototype.setTargetAtTime = function (/** @type {[number, number, number]} */ ...change) {
      log.levels.set(this, change[0]);
      return setTargetAtTime.call(this, ...change);
    };
    return log;
  });
  const started = () => heard.evaluate(({ seconds }) => seconds);
  const sounding = () => heard.evaluate(({ levels }) => [...levels.values()].filter(Boolean).length);
  await user.press("sfx.jump");
  await eventually(async () => (await started()).length === 1, "a sound plays when it is picked");
  await user.enter("length", "3");
  await eventually(async () => (await started())[1] > (await started())[0] * 1.5, "and again, longer, when it is changed");

  await user.view("Audition");
  await page.getByRole("region", { name: "Music" }).getByRole("img", { name: "Piano roll" }).waitFor();
  await user.press("Play the piece");
  await eventually(async () => (await sounding()) > 2, "the stems play");
  const all = await sounding();
  await user.press("lead");
  assert.equal(await sounding(), all - 1);
  await user.keysIn("Intensity", "Home");
  assert.ok((await sounding()) < all - 1 && (await sounding()) > 0);
  await user.press(page.getByRole("group", { name: "Now playing" }).getByRole("button", { name: "Stop" }));
  await page.getByRole("group", { name: "Now playing" }).waitFor({ state: "detached" });
}

/** @param {User} user */
async function walkAbout(user) {
  const { page } = user;
  const level = page.getByRole("application");
  /** @param {string} key @param {string} animation */
  const hold = async (key, animation) => {
    await page.keyboard.down(key);
    await page.getByLabel("Animation").filter({ hasText: new RegExp(`^${animation}$`) }).waitFor();
    await page.keyboard.up(key);
  };
  /** @param {string} idle @param {[string, string][]} moves */
  const walk = async (idle, moves) => {
    await user.press(level);
    await hold("Shift", idle);
    const look = () => level.evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.toDataURL());
    const start = await look();
    for (const [key, animation] of moves) await hold(key, animation);
    assert.notEqual(await look(), start);
  };
  await walk("idle", [["ArrowRight", "run"], ["Space", "(jump|fall)"]]);
  assert.deepEqual([await user.control("Ground").inputValue(), await user.control("Backdrop").inputValue()], ["terrain.grass", "backdrop.hills"]);
  await user.view("Theme");
  await user.choose("view", "top-down");
  await user.pane("Kit");
  await walk("idle-right", [["ArrowDown", "walk-down"], ["KeyA", "walk-left"]]);
  assert.deepEqual([await user.control("Walls").inputValue(), await user.control("Floor").inputValue()], ["wall.stone", "tile.dirt"]);
}

/** @param {User} user */
async function mendAnError(user) {
  const good = await user.text();
  await user.append('\n[icon.x]\ntype = "swrod"');
  await user.page.locator(".copy mark", { hasText: "swrod" }).waitFor();
  assert.match(await user.page.getByRole("list", { name: "Problems" }).innerText(), new RegExp(`Line ${good.split("\n").length + 2}.*sword`, "s"));
  await user.page.keyboard.press("Control+z");
  await user.sees(good);
  await user.page.locator(".copy mark").waitFor({ state: "detached" });
}

/** @param {User} user */
async function undoAndRedoAll(user) {
  const last = await user.text();
  assert.ok(last.startsWith('seed = "test"   # mine\n'));
  for (const [name, end] of [["Undo", KIT], ["Redo", last]]) {
    for (let text; (text = await user.text()) !== end; ) {
      await user.press(name);
      await eventually(async () => (await user.text()) !== text, `${name} changes the text`);
    }
  }
  await user.saved();
  return last;
}

for (const [backEnd, hasPointer, width] of /** @type {const} */ ([["native", true, 380], ["native", false, 1280], ["wasm", false, 380]])) {
  test(`the daily work, on ${backEnd}, ${hasPointer ? "with a pointer" : "by keyboard alone"}, at ${width} px`, async (context) => {
    const { user, page, folder, onDisk } = await begin(context, backEnd, KIT, { width, hasPointer });
    for (const job of [shapeAnAsset, keepACandidate, changeTheTheme, hearTheKit, walkAbout, mendAnError]) await job(user);
    const text = await undoAndRedoAll(user);
    const expected = folderWith(context, { "seedkiln.toml": text });
    if (backEnd === "native") {
      assert.equal(onDisk(), text);
      await user.press("Bake");
      await page.getByText("Baked 8 assets").waitFor();
      seedkiln(["bake"], expected);
    } else {
      await page.reload();
      await user.sees(text);
      await user.press("Download");
      await user.choose("Engine", "godot");
      await page.getByText("Ogg is not available").waitFor();
      const download = page.waitForEvent("download");
      await user.press("Download the zip");
      execFileSync("python3", ["-m", "zipfile", "-e", await (await download).path(), folder]);
      writeFileSync(join(expected, "seedkiln.toml"), `${text}\n[output]\nengine = "godot"\n`);
      seedkiln(["bake"], expected);
    }
    // The manifest has every file's hash.
    for (const path of ["assets/manifest.json", "assets/textures/box.png"]) assert.ok(readFileSync(join(folder, path)).equals(readFileSync(join(expected, path))), path);
  });
}

test("an outside save shows up, of the recipe or of an import, and line ends stay", async (context) => {
  const { user, folder, file, onDisk } = await begin(context, "native", SMALL);
  const rock = await user.picture(user.button("prop.rock"));
  writeFileSync(join(folder, "two.hex"), "401010\nffd040\n");
  await eventually(async () => (await user.picture(user.button("prop.rock"))) !== rock, "the rock follows the palette's file");
  const outside = `${SMALL}[icon.key]\n`.replaceAll("\n", "\r\n");
  writeFileSync(file, outside);
  await user.picture(user.button("icon.key"));
  await user.append("# more\n");
  await eventually(() => onDisk() === `${outside}# more\r\n`, "the typing is saved");
});

test("a clash saves nothing until it is settled, and loses neither side", async (context) => {
  const { user, page, file, onDisk } = await begin(context, "native", SMALL);
  /** What another editor saves while our next save is on its way. */
  let outside = "";
  await page.route("**/api", (route) => {
    if (outside && route.request().postDataBuffer()?.includes('"op":"save"')) {
      writeFileSync(file, outside);
      outside = "";
    }
    return route.continue();
  });
  for (const choice of ["Keep mine", "Take theirs", "Keep both"]) {
    const base = onDisk();
    const [mine, theirs] = [`${base}# mine: ${choice}\n`, `# theirs: ${choice}\n${base}`];
    outside = theirs;
    await user.append(mine.slice(base.length));
    await page.getByRole("dialog").getByText(`+ # theirs: ${choice}`).waitFor();
    assert.deepEqual([onDisk(), await user.text()], [theirs, mine]);
    await user.press(choice);
    const settled = { "Keep mine": mine, "Take theirs": theirs }[choice] ?? theirs + mine.slice(base.length);
    await eventually(() => onDisk() === settled, `${choice} is saved`);
    await user.press("Undo");
    await user.sees(choice === "Take theirs" ? mine : theirs);
    await user.saved();
  }
});

test("a bake's refusal is shown, and so is a server that has stopped", async (context) => {
  const { user, page, folder, server } = await begin(context, "native", `${SMALL}pitch = 99\n`);
  await user.press("Bake");
  await page.getByRole("alert").filter({ hasText: /bake failed.*Line 8/s }).waitFor();
  assert.equal(existsSync(join(folder, "assets")), false);
  server?.kill();
  await page.getByText("has stopped").first().waitFor();
  await user.append("# kept");
  await page.getByText("Not saved", { exact: true }).waitFor();
  await user.sees(/# kept$/);
});

test("every kind can be added, and has a control for each key", async (context) => {
  const { user, page } = await begin(context, "native", "");
  const kinds = await page.evaluate(async () => {
    const [{ catalog, edit, select, state }, { settable }] = await Promise.all(["./state.js", "./form.js"].map((name) => import(name)));
    const found = [];
    for (const { name, subject, keys } of catalog.kinds) {
      const type = keys.find((/** @type {{name: string}} */ key) => key.name === subject)?.choices?.[0].word;
      const refusal = await edit("add", [{ do: "add", kind: name, keys: type ? { [subject]: type } : {} }]);
      const labels = [...document.querySelectorAll("#keys .name label")].filter((label) => document.getElementById(label.getAttribute("for") ?? ""));
      found.push({ refusal, missing: settable(keys).length - labels.length, isSelected: state.selected.startsWith(name) });
      select("theme");
    }
    return found;
  });
  assert.ok(kinds.length > 25);
  for (const kind of kinds) assert.deepEqual(kind, { refusal: undefined, missing: 0, isSelected: true });
  await user.saved();
  assert.deepEqual(await page.locator(".problems .error").allInnerTexts(), []);
});

test("a walker gets to both ends of the side level, and never sinks through it", async (context) => {
  const { page } = await begin(context, "native", "");
  const { ends, lowest, rows } = await page.evaluate(async (name) => {
    const { SIDE_WORLD, spotsOf } = await import(name);
    const body = { ...spotsOf(SIDE_WORLD, "@")[0], fall: 0, isGrounded: true };
    let lowest = 0;
    const ends = [1, -1].map((x) => {
      for (let tick = 0; tick < 1500; tick++) {
        SIDE_WORLD.move(body, { x, y: 0, jump: tick % 90 === 0 }, 1 / 60);
        lowest = Math.max(lowest, body.y);
      }
      return Math.floor(body.x);
    });
    return { ends, lowest, rows: SIDE_WORLD.rows };
  }, "./worlds.js");
  assert.deepEqual([ends, lowest < rows.length], [[rows[0].length - 1, 0], true]);
});

test("a shared link shows its kit, runs nothing, and replaces remembered work only when asked", async (context) => {
  const markup = "<img src=x onerror=alert(1)>";
  const shared = `${SMALL}\n[names.n]\ncount = 2\ntemplate = "${markup} {name}"\n`;
  const { user: sender, address } = await begin(context, "wasm", shared);
  const rock = await sender.picture(sender.button("prop.rock"));
  await sender.press("Share");
  const link = await sender.control("Link").inputValue();

  const page = await (await profile(context, browser, address)).newPage();
  const user = new User(page);
  page.on("dialog", (dialog) => (dialog.type() === "beforeunload" ? dialog.accept() : assert.fail("a script ran")));
  await page.goto(address);
  await user.press("Start from platformer");
  await user.sees(/\[character\./);
  await user.saved();
  const own = await user.text();
  await page.goto(link);
  await user.sees(shared);
  assert.equal(await user.picture(user.button("prop.rock")), rock);
  await user.press("names.n");
  await page.getByRole("region", { name: "Keys" }).getByRole("listitem").filter({ hasText: markup }).first().waitFor();
  await user.append("# a visitor's edit");
  await user.press("Back to mine");
  await user.sees(own);

  await page.goto(link);
  await user.press("Replace mine with it");
  await user.saved();
  await page.reload();
  await user.sees(shared);
  assert.equal(await user.picture(user.button("prop.rock")), rock);

  const huge = deflateSync(JSON.stringify({ text: " ".repeat(2e7), imports: [] })).toString("base64url");
  for (const bad of [link.slice(0, -20), `${address}#recipe=${huge}`]) {
    await page.goto(bad);
    await page.getByText("That link is damaged").waitFor();
    await user.sees(shared);
    await user.press("Dismiss");
  }
});

test("a missing import can be chosen, and two tabs follow each other", async (context) => {
  const { user, page, folder, address } = await begin(context, "wasm", SMALL.replace("two.hex", "art/lost.hex"));
  const chooser = page.waitForEvent("filechooser");
  await user.press("Choose art/lost.hex");
  await (await chooser).setFiles(join(folder, "two.hex"));
  await user.picture(user.button("prop.rock"));
  await user.saved();
  const other = new User(await page.context().newPage());
  await other.page.goto(address);
  await other.picture(other.button("prop.rock"));
  await other.append("[icon.key]\n");
  await user.sees(/icon\.key/);
});

test("a render that runs too long is reported, and the page lives on", async (context) => {
  const { user, page } = await begin(context, "wasm", SMALL);
  await page.clock.install();
  await user.append("[ambience.rain]\nseconds = 3600\nsample_rate = 16000\n");
  await user.press("ambience.rain");
  await page.locator('.preview[aria-busy="true"]').waitFor();
  await page.clock.fastForward("04:00");
  await page.getByRole("region", { name: "Keys" }).getByRole("alert").filter({ hasText: "stopped after" }).waitFor();
  await user.enter("seconds", "1");
  await page.getByText(/1\.00 s · .* loop/).waitFor();
});
