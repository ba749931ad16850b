// What the browser tests share: Chromium and the seedkiln command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Starts headless Chromium, from `$CHROMIUM` or else the `PATH`. */
export function launch() {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM || candidates.find(existsSync);
  if (!executablePath) throw new Error("no chromium on the PATH: install it, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: OFFLINE_FLAGS });
}

/** The command: `$SEEDKILN`, or else the debug build. */
export const PROGRAM = resolve(process.env.SEEDKILN || join(import.meta.dirname, "../target/debug/seedkiln"));

/**
 * Runs the command, and returns its standard output. Throws if it fails.
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function seedkiln(args, cwd) {
  return execFileSync(PROGRAM, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

/** Waits until something is so, and fails if that takes a minute and a half. @param {() => unknown} isSo @param {string} what */
export async function eventually(isSo, what) {
  for (const start = Date.now(); !(await isSo()); await new Promise((wake) => setTimeout(wake, 37))) {
    if (Date.now() - start > 90_000) assert.fail(what);
  }
}
