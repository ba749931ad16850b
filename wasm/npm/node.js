// The package in node, which cannot fetch a file from the disk.
import { readFile } from "node:fs/promises";
import { parseWith } from "./recipe.js";

export { RecipeError } from "./recipe.js";

/** @type {typeof import("./types.js").parse} */
export const parse = (text, options = {}) =>
  parseWith(text, options, (path = new URL("./seedkiln.wasm", import.meta.url)) => readFile(path));
