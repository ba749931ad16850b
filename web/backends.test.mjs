// The studio's two back ends in Chromium, without the page.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { launch } from "./browser.mjs";
import { SITE, host } from "./site.mjs";

const TEXT = "theme.palette = 'p.hex'\noutput.sample_rate = 8000\nicon.gem = {}\nsfx.coin = {}\nnames.folk = {}\n";
const PALETTE = "102030\n8090a0\nf0e0c0\n";
const LONG = `${TEXT}music.long = { seconds = 1800, reverb = 1, sample_rate = 44100 }\n`;

const game = mkdtempSync(join(tmpdir(), "seedkiln-backends-"));
writeFileSync(join(game, "seedkiln.toml"), TEXT);
writeFileSync(join(game, "p.hex"), PALETTE);
const program = resolve(process.env.SEEDKILN || join(import.meta.dirname, "../target/debug/seedkiln"));
const server = spawn(program, ["studio", "--no-open"], { cwd: game });
const [served] = await once(createInterface(server.stdout), "line");
const [site, browser] = [await host(join(SITE, "studio")), await launch()];
after(async () => {
  await browser.close();
  site.close();
  server.kill();
  rmSync(game, { recursive: true });
});

/** A page that has `backend`, and `ask`, which supplies the palette and gives a failure as its reason and message. @param {string} address */
async function open(address) {
  const page = await browser.newPage();
  await page.clock.install();
  await page.goto(`${address}backend.js`);
  await page.evaluate(`(async () => {
    globalThis.backend = await (await import("./backend.js")).connect();
    const imports = new Map([["p.hex", new TextEncoder().encode(${JSON.stringify(PALETTE)})]]);
    globalThis.ask = (op, request, options) => backend.ask(op, { imports, ...request }, options).then(
      (answer) => ({ ...answer, files: [...answer.files].map(([path, bytes]) => [path, bytes.join()]) }),
      (error) => (error.reason ?? error.name) + ": " + error.message);
  })()`);
  /** @param {string} op @param {object} request @returns {Promise<any>} */
  const ask = (op, request) => page.evaluate(`ask("${op}", ${JSON.stringify(request)})`);
  return { page, ask };
}

const [native, wasm] = [await open(served), await open(site.address)];
const GEM = { text: TEXT, id: "icon.gem" };
const slowly = (options = "{}") => `void (globalThis.slow = ask("render", ${JSON.stringify({ text: LONG, id: "music.long" })}, ${options}))`;

test("both give the same answers and the same zip", async () => {
  for (const [op, request] of Object.entries({ check: { text: TEXT }, render: GEM, zip: { text: TEXT, engine: "godot" } })) {
    const answer = await wasm.ask(op, request);
    assert.equal(typeof answer, "object", answer);
    assert.deepEqual(answer, await native.ask(op, request), op);
  }
  assert.match(await wasm.ask("render", { ...GEM, id: "icon.gen" }), /^refused: .*icon.gem/);
});

test("WebAssembly says that it has no Ogg", async () => {
  const text = `${TEXT}output.encoding = "ogg"\n`;
  assert.deepEqual([(await native.ask("catalog", {})).ogg, (await wasm.ask("catalog", {})).ogg], [true, false]);
  assert.deepEqual((await native.ask("check", { text })).diagnostics, []);
  const { ok, diagnostics } = await wasm.ask("check", { text });
  assert.deepEqual([ok, diagnostics[0].span.start.line], [true, 6]);
  assert.match((await wasm.ask("zip", { text })).warnings[0].message, /Ogg is not available/);
});

test("a long render holds up no other, and is stopped by its signal or the time limit", async () => {
  const { page, ask } = wasm;
  for (const stop of ["abort", "wait"]) {
    await page.evaluate(slowly("{ signal: (globalThis.stopper = new AbortController()).signal }"));
    assert.equal((await ask("render", GEM)).asset.id, "icon.gem");
    const workers = page.workers().map((worker) => new Promise((closed) => worker.on("close", closed)));
    await (stop === "abort" ? page.evaluate("stopper.abort()") : page.clock.fastForward(181_000));
    assert.match(await page.evaluate("slow"), stop === "abort" ? /^AbortError/ : /^overlong: .*180 seconds/);
    await Promise.race(workers);
  }
  assert.equal((await ask("render", GEM)).asset.id, "icon.gem");
});

test("a crash is reported, and the next render works", async () => {
  const { page, ask } = await open(site.address);
  await ask("render", GEM);
  // The worker's next answer meets a trap, as it would on running out of memory.
  await page.workers()[0].evaluate(`Uint8Array.prototype.slice = () => { throw new WebAssembly.RuntimeError("unreachable"); }`);
  assert.match(await ask("render", GEM), /^crashed: unreachable/);
  assert.equal((await ask("render", GEM)).asset.id, "icon.gem");
  await page.close();
});

test("a background request waits behind later ones", async () => {
  const order = await native.page.evaluate(`(async () => {
    const order = [];
    await Promise.all([0, 1, 2].map((at) => ask("catalog", {}, { background: at === 1 }).then(() => order.push(at))));
    return order;
  })()`);
  assert.deepEqual(order, [0, 2, 1]);
});

test("outside saves are told, the page's own are not, and so is the server's end", async () => {
  const { page } = native;
  await page.evaluate(`(async () => {
    globalThis.told = [];
    const { revision } = await backend.disk.load();
    backend.disk.watch((saved) => told.push(saved.text.split("\\n")[0]), (isOnline) => told.push(isOnline));
    await backend.disk.save(${JSON.stringify(`# ours\n${TEXT}`)}, revision);
  })()`);
  const steps = [() => writeFileSync(join(game, "seedkiln.toml"), `# theirs\n${TEXT}`), () => writeFileSync(join(game, "p.hex"), "000000\nffffff"), () => server.kill()];
  for (const [at, step] of steps.entries()) {
    step();
    while ((await page.evaluate("told.length")) === at) await page.clock.runFor(500);
  }
  assert.deepEqual(await page.evaluate("told"), ["# theirs", "# theirs", false]);
});
