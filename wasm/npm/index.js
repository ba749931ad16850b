// The package in browsers and workers.
import { download } from "./kiln.js";
import { parseWith } from "./recipe.js";

export { RecipeError } from "./recipe.js";

/** @type {typeof import("./types.js").parse} */
export const parse = (text, options = {}) =>
  parseWith(text, options, (address = new URL("./seedkiln.wasm", import.meta.url)) => download(address));
