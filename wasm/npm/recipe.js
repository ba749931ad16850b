// Recipes and assets. They hold nothing in the module's memory, so there is nothing to free.
import { decode, encode } from "./channel.js";
import { answer } from "./kiln.js";

/**
 * @import * as Api from "./types.js"
 * @typedef {(op: string, fields?: object) => any} Ask
 * @typedef {{id: string, kind: string, family: string, variants: number}} Listed
 */

export class RecipeError extends Error {
  name = "RecipeError";

  /** @param {string} message @param {Api.Diagnostic[]} diagnostics */
  constructor(message, diagnostics) {
    super(message);
    this.diagnostics = diagnostics;
  }
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;
/** @type {WebAssembly.Instance | undefined} */
let instance;

/**
 * @param {string} text
 * @param {Api.ParseOptions} options
 * @param {(address?: string | URL) => Promise<BufferSource>} read
 * @returns {Promise<Api.Recipe>}
 */
export async function parseWith(text, { files = {}, wasm }, read) {
  if (typeof text !== "string") throw new TypeError("a recipe is given as a string");
  const imports = new Map(Object.entries(files).map(([name, file]) => [name.replace(/^(\.\/)+/, ""), bytesOf(file)]));
  const load = async () => (wasm === undefined || typeof wasm === "string" || wasm instanceof URL ? read(wasm) : wasm);
  const module = await (compiling ??= load().then(WebAssembly.compile)).catch((error) => {
    compiling = undefined;
    throw error;
  });
  instance ??= await WebAssembly.instantiate(module);
  /** @type {Ask} */
  const ask = (op, fields) => call(module, encode({ ...fields, op, text }, imports));
  return recipe(ask, ask("parse"));
}

/** A copy, so that a later change to the file changes no asset. @param {string | Uint8Array | ArrayBuffer} file */
function bytesOf(file) {
  return typeof file === "string" ? new TextEncoder().encode(file) : new Uint8Array(file).slice();
}

/** @param {WebAssembly.Module} module @param {Uint8Array} message */
function call(module, message) {
  if (!instance) throw new Error("seedkiln is starting again after a crash, so try again in a moment");
  try {
    return decode(answer(instance, message));
  } catch (/** @type {any} */ error) {
    if (error.reason === "refused") throw new RecipeError(error.shown, error.diagnostics);
    // Chromium will not start a module of this size while a page waits.
    instance = undefined;
    WebAssembly.instantiate(module).then((fresh) => (instance ??= fresh));
    throw error;
  }
}

/** @param {Api.Seed} seed */
function seedText(seed) {
  if (typeof seed === "string" || typeof seed === "bigint" || Number.isSafeInteger(seed)) return String(seed);
  throw new TypeError(`a seed is text or a whole number, not ${seed}`);
}

/** @param {Ask} ask @param {object} fixed @returns {Ask} */
function withFields(ask, fixed) {
  return (op, fields) => ask(op, { ...fixed, ...fields });
}

/**
 * @param {Ask} ask
 * @param {{assets: Listed[], warnings: Api.Diagnostic[], palette: string[]}} parsed
 * @returns {Api.Recipe}
 */
function recipe(ask, parsed) {
  const byId = new Map(parsed.assets.map((listed) => [listed.id, listed]));
  return {
    ids: [...byId.keys()],
    warnings: parsed.warnings,
    palette: parsed.palette,
    // For an unknown id, the kit throws an error that has the nearest spelling.
    asset: (id) => asset(ask, byId.get(id) ?? ask("describe", { id }), 1),
    assets: () => parsed.assets.flatMap((listed) => Array.from({ length: listed.variants }, (_, at) => asset(ask, listed, at + 1))),
    withSeed: (seed) => recipe(withFields(ask, { root_seed: seedText(seed) }), parsed),
    files: () => ask("kit").files,
  };
}

/** @param {Ask} askRecipe @param {Listed} listed @param {number} number @returns {Api.Asset} */
function asset(askRecipe, listed, number) {
  const { id, kind, family } = listed;
  if (!Number.isInteger(number) || number < 1 || number >= 2 ** 32) throw new RangeError(`variants count from 1, so there is no ${number}`);
  const ask = withFields(askRecipe, { id, variant: number });
  return {
    id,
    kind,
    medium: family === "sound" ? family : kind === "names" || kind === "galaxy" ? kind : "picture",
    number,
    get seed() {
      return ask("describe").seed;
    },
    keys: () => ask("describe").keys,
    variant: (other) => asset(askRecipe, listed, other),
    withSeed: (seed) => asset(withFields(askRecipe, { seed: seedText(seed) }), listed, 1),
    picture: () => pictures(ask("pixels"))[0],
    pages: () => pictures(ask("pixels")),
    sound: () => sound(ask("samples")),
    names: () => ask("names").names,
    files: () => ask("files").files,
  };
}

/**
 * @typedef {{name: string, file: string, width: number, height: number}} Texture
 * @param {{pages: {textures: Texture[], json: Api.Sheet}[], files: Map<string, Uint8Array<ArrayBuffer>>}} answered
 * @returns {Api.Picture[]}
 */
function pictures({ pages, files }) {
  /** @param {Texture} texture */
  const pixels = ({ file, width, height }) => ({ width, height, rgba: new Uint8ClampedArray(files.get(file)?.buffer ?? []) });
  return pages.map(({ textures: [main, ...parts], json }) => ({
    ...pixels(main),
    parts: Object.fromEntries(parts.map((part) => [part.name, pixels(part)])),
    sheet: json,
  }));
}

/**
 * @param {Omit<Api.Sound, "channels"> & {files: Map<string, Uint8Array<ArrayBuffer>>}} answered
 * @returns {Api.Sound}
 */
function sound({ files, ...facts }) {
  return { ...facts, channels: [...files.values()].map((bytes) => new Float32Array(bytes.buffer)) };
}
