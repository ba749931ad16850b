// What the browser tests share: Chromium and the seedkiln command.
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

/**
 * Runs `$SEEDKILN`, or else the debug build, and returns its standard output. Throws if it fails.
 * @param {string[]} args
 * @param {string} [cwd]
 */
export function seedkiln(args, cwd) {
  const program = resolve(process.env.SEEDKILN || join(import.meta.dirname, "../target/debug/seedkiln"));
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}
