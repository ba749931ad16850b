/** Music, sounds, pictures and names for a game, from one recipe and one seed. */

/** Reads and checks a recipe's text. Rejects with a {@link RecipeError} that holds all that is wrong with it. */
export function parse(text: string, options?: ParseOptions): Promise<Recipe>;

export interface ParseOptions {
  /** The files that the recipe names, such as a palette or an SVG, by those names. */
  files?: Record<string, string | Uint8Array | ArrayBuffer>;
  /** The address or bytes of `seedkiln.wasm`, if it is not beside the package's scripts. The first to load is kept. */
  wasm?: string | URL | BufferSource;
}

/** Text or a whole number. `42` and `"42"` are the same seed. */
export type Seed = string | number | bigint;

export interface Recipe {
  /** Sorted. */
  readonly ids: string[];
  /** What is allowed but may not be meant. */
  readonly warnings: Diagnostic[];
  /** The theme's colours as `#rrggbb`. */
  readonly palette: string[];
  /** The asset with an id such as `planet.home`; the first, if it has variants. */
  asset(id: string): Asset;
  /** Every variant of every asset. */
  assets(): Asset[];
  /** The same recipe with another root seed. Assets that have their own `seed` stay as they are. */
  withSeed(seed: Seed): Recipe;
  /** What `seedkiln bake` writes, by path, bar the gallery. */
  files(): Map<string, Uint8Array<ArrayBuffer>>;
}

/** One variant of one asset. Its methods block while they make it, and throw a {@link RecipeError} for the wrong medium. */
export interface Asset {
  readonly id: string;
  readonly kind: string;
  /** Which of `picture`, `sound` and `names` it has. A galaxy has only `files`. */
  readonly medium: "picture" | "sound" | "names" | "galaxy";
  /** Which variant this is, from 1. */
  readonly number: number;
  /** The seed that makes this very variant, as `0x` and 16 hex digits. */
  readonly seed: string;
  /** Its settings, with the theme, `like` and draws worked in. */
  keys(): Record<string, unknown>;
  /** Variant `number`, from 1. It may lie beyond the recipe's `variants`. */
  variant(number: number): Asset;
  /** The same settings with this as the asset's own `seed`. */
  withSeed(seed: Seed): Asset;
  /** One with frames comes as a whole sheet. Of an atlas, the first page. */
  picture(): Picture;
  /** Every page of an atlas. Any other picture has one. */
  pages(): Picture[];
  /** For a loop, once round. */
  sound(): Sound;
  names(): string[];
  /** Its own files as a bake writes them, by path, the main one first. */
  files(): Map<string, Uint8Array<ArrayBuffer>>;
}

export interface Pixels {
  width: number;
  height: number;
  /** Rows from the top, with straight alpha, as `new ImageData(rgba, width)` takes them. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface Picture extends Pixels {
  /** Further pictures, such as `normal`. */
  parts: Record<string, Pixels>;
  /** Its frames and tags, in Aseprite's array format, as a bake's `.json` has them. */
  sheet: Sheet;
}

export interface Area {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Sheet {
  /** Durations are in milliseconds. */
  frames: { filename: string; frame: Area; spriteSourceSize: Area; sourceSize: { w: number; h: number }; duration: number; [key: string]: unknown }[];
  /** A tag's `to` is its last frame. */
  meta: { frameTags?: { name: string; from: number; to: number }[]; [key: string]: unknown };
  [key: string]: unknown;
}

export interface Sound {
  /** In Hz. */
  sampleRate: number;
  /** One for mono and two for stereo, from -1 to 1, as `AudioBuffer.copyToChannel` takes them. */
  channels: Float32Array<ArrayBuffer>[];
  /** The length of each channel. */
  frames: number;
  /** The frame that a loop goes back to from its end. Null for a one-shot. */
  loopStart: number | null;
  /** Beats per minute, if it has beats. */
  tempo: number | null;
}

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  /** What is allowed, or the likely fix. May be empty. */
  help: string;
  /** Such as `planet.home.size`. May be empty. */
  key: string;
  /** Lines and columns count from 1. */
  span: { start: { line: number; column: number }; end: { line: number; column: number } } | null;
}

/** Its message shows the diagnostics as the command does. */
export class RecipeError extends Error {
  private constructor();
  readonly diagnostics: Diagnostic[];
}
