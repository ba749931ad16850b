// What the studio's tests share: its two back ends, and a user who has a pointer or only a keyboard.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PROGRAM, eventually } from "./browser.mjs";
import { SITE, host } from "./site.mjs";

/** @import {TestContext} from "node:test" */
/** @import {Browser, Locator, Page} from "playwright-core" */

/** A folder that holds these files until the test ends. @param {TestContext} context @param {Record<string, string>} files */
export function folderWith(context, files) {
  const folder = mkdtempSync(join(tmpdir(), "seedkiln-studio-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs `seedkiln studio` until the test ends. @param {TestContext} context @param {string} folder */
export async function serve(context, folder) {
  const server = spawn(PROGRAM, ["studio", "--no-open"], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
  context.after(() => server.kill());
  const [address] = await once(createInterface(server.stdout), "line");
  return { address: String(address), server };
}

/** Hosts the WebAssembly build until the test ends. @param {TestContext} context */
export async function hostStudio(context) {
  assert.ok(existsSync(join(SITE, "studio")), "run wasm/build first");
  const { address, close } = await host(join(SITE, "studio"));
  context.after(close);
  return address;
}

/**
 * A browser profile of its own. Fails the test if a page throws, breaks its policy or reaches for another host.
 * @param {TestContext} context @param {Browser} browser @param {string} address
 */
export async function profile(context, browser, address, width = 1280) {
  // With no motion, a picture changes only when its asset does.
  const made = await browser.newContext({ viewport: { width, height: 760 }, reducedMotion: "reduce" });
  /** @type {string[]} */
  const faults = [];
  made.on("weberror", (error) => faults.push(String(error.error().stack)));
  made.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  made.on("request", (request) => request.url().replace("blob:", "").startsWith(new URL(address).origin) || faults.push(request.url()));
  made.setDefaultTimeout(90_000);
  context.after(() => made.close().then(() => assert.deepEqual(faults, [])));
  return made;
}

export class User {
  /** @param {Page} page */
  constructor(page, hasPointer = true) {
    this.page = page;
    this.hasPointer = hasPointer;
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).first();
  }

  /** @param {string} name */
  control(name) {
    return this.page.getByLabel(name, { exact: true }).filter({ visible: true });
  }

  /** Brings the focus there with Tab, and within a grid with the arrow keys. @param {Locator} target */
  async reach(target) {
    await target.waitFor();
    const handle = await target.elementHandle();
    const nextKey = () => handle?.evaluate((node) => {
      const focused = document.activeElement ?? document.body;
      if (node === focused) return undefined;
      const isAhead = focused.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
      const isInGrid = focused.closest(".grid")?.contains(node) && !focused.closest(".tile")?.contains(node);
      return isInGrid ? (isAhead ? "ArrowRight" : "ArrowLeft") : isAhead ? "Tab" : "Shift+Tab";
    });
    for (let key, presses = 0; (key = await nextKey()); presses++) {
      assert.ok(presses < 150, `the keyboard cannot reach ${target}`);
      await this.page.keyboard.press(key);
    }
  }

  /** @param {string | Locator} what a button's name, or anything */
  async press(what) {
    const target = typeof what === "string" ? this.button(what) : what;
    if (this.hasPointer) return target.click();
    await this.reach(target);
    await this.page.keyboard.press("Enter");
  }

  /** @param {string} name @param {string[]} keys */
  async keysIn(name, ...keys) {
    await (this.hasPointer ? this.control(name).focus() : this.reach(this.control(name)));
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Replaces what a field holds. @param {string} name @param {string} text */
  async enter(name, text) {
    await this.keysIn(name, "Control+a");
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  /** @param {string} name @param {string} word */
  async choose(name, word) {
    if (this.hasPointer) return void (await this.control(name).selectOption(word));
    await this.reach(this.control(name));
    const steps = await this.control(name).evaluate((/** @type {HTMLSelectElement} */ list, value) => [...list.options].findIndex((option) => option.value === value) - list.selectedIndex, word);
    for (let left = Math.abs(steps); left > 0; left--) await this.page.keyboard.press(steps > 0 ? "ArrowDown" : "ArrowUp");
  }

  /** Shows a pane, if the screen has no room for all. @param {"Kit" | "Keys" | "Recipe"} name */
  async pane(name) {
    const tab = this.page.getByRole("navigation", { name: "Panes" }).getByRole("button", { name });
    if ((await tab.isVisible()) && (await tab.getAttribute("aria-pressed")) !== "true") await this.press(tab);
    const overflows = await this.page.evaluate(() => [...document.querySelectorAll("html, #view > div, #keys")].some((box) => box.scrollWidth > box.clientWidth));
    assert.equal(overflows, false, `${name} fits the screen`);
  }

  /** @param {string} name */
  async view(name) {
    await this.pane("Kit");
    await this.press(this.page.getByRole("navigation", { name: "Views" }).getByRole("button", { name }));
  }

  /** Adds to the end of the recipe's text. @param {string} text */
  async append(text) {
    await this.pane("Recipe");
    await this.keysIn("Recipe text", "Control+End");
    await this.page.keyboard.insertText(text);
  }

  text() {
    return this.page.getByLabel("Recipe text").inputValue();
  }

  /** Waits until the recipe's text is so. @param {RegExp | string} wanted */
  async sees(wanted) {
    const isSo = async () => (typeof wanted === "string" ? (await this.text()) === wanted : wanted.test(await this.text()));
    await eventually(isSo, `the recipe is ${wanted}`).catch(async (error) => assert.fail(`${error.message}, not\n${await this.text()}`));
  }

  saved() {
    return this.page.locator("#saving", { hasText: /^Saved$/ }).waitFor();
  }

  /** The pixels of a stage, once it is drawn and nothing newer is on its way. @param {Locator} within */
  async picture(within) {
    const canvas = within.locator('.thumb[aria-busy="false"] > :only-child canvas[width]');
    await within.scrollIntoViewIfNeeded();
    return canvas.evaluate((/** @type {HTMLCanvasElement} */ node) => node.toDataURL());
  }

  /** Opens the recipe in a folder, with the files beside it. @param {string} folder */
  async open(folder) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open a folder…");
    await (await chooser).setFiles(folder);
    await this.sees(readFileSync(join(folder, "seedkiln.toml"), "utf8"));
  }
}
