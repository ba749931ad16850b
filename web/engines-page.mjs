// What the engine tests share: a page in Chromium, served from web/ and from baked folders.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { launch } from "./browser.mjs";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".png": "image/png" };

/**
 * Opens a page. Each key of `folders` is the start of a path, and other paths are in web/.
 * @param {string} path
 * @param {Record<string, string>} folders
 */
export async function openPage(path, folders) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const start = Object.keys(folders).find((start) => pathname.startsWith(start));
    const file = start ? join(folders[start], pathname.slice(start.length)) : join(import.meta.dirname, pathname);
    if (!extname(file) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.stack ?? error.message));
  page.on("console", (message) => {
    const isChromiumsOwn = /GL Driver Message|software WebGL|AudioContext was not allowed/.test(message.text());
    if (["warning", "error"].includes(message.type()) && !isChromiumsOwn) complaints.push(message.text());
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await page.goto(`http://127.0.0.1:${port}${path}`);
  return {
    page,
    /**
     * Calls a function of a module in engines/, in the browser.
     * @param {string} module
     * @param {string} name
     * @param {unknown[]} args
     */
    call(module, name, ...args) {
      const job = { path: `/engines/${module}.mjs`, name, args };
      return page.evaluate(async ({ path, name, args }) => (await import(path))[name](...args), job);
    },
    expectNoComplaints: () => assert.deepEqual(complaints.splice(0), []),
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/**
 * What TypeScript finds wrong with a project; "" if nothing.
 * @param {string} folder It has a tsconfig.json.
 */
export function typeErrors(folder) {
  const tsc = join(import.meta.dirname, "node_modules/typescript/bin/tsc");
  return promisify(execFile)(process.execPath, [tsc], { cwd: folder }).then(() => "", (error) => String(error.stdout || error));
}
