// What the page asks of a back end. `backend.js` exports `connect(): Promise<Backend>`; the
// WebAssembly build puts its own in that file's place.
//
// Every request but those of `Disk` carries the recipe's text, and no answer depends on an earlier one.

export interface Backend {
  /**
   * Rejects with an `AbortError` if `signal` fires, and with a `Failure` for all else: a bad recipe
   * (but see `check`), a refused edit, a render that crashed or ran too long, a server that is gone.
   * Long sounds, atlases and zips queue apart from other renders, and renders apart from the rest.
   */
  ask<Op extends keyof Operations>(op: Op, request: Operations[Op][0], options?: AskOptions): Promise<Operations[Op][1] & WithFiles>;
  /** The recipe's file. Only the command's back end has one. */
  disk?: Disk;
}

export interface AskOptions {
  signal?: AbortSignal;
  /** Waits behind every request that is not, as thumbnails should. */
  background?: boolean;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface WithFiles {
  /** By path, such as `textures/home.png`. */
  files: Map<string, Bytes>;
}

export interface Failure extends Error {
  reason: "refused" | "crashed" | "overlong" | "offline";
  /** At least one if it was refused. */
  diagnostics: Diagnostic[];
}

export interface Source {
  text: string;
  /** The files that the recipe names, by those names. The command's back end reads the disk instead. */
  imports?: Map<string, Bytes>;
}

/** An asset's first variant, unless it says otherwise. */
export interface Target extends Source {
  id: string;
  variant?: number;
  /** From 1, as `seedkiln explore` numbers them. */
  candidate?: number;
}

/** Each operation's request and answer. */
export interface Operations {
  catalog: [Record<string, never>, Catalog];
  /** Answers for a bad recipe too. */
  check: [Source, Checked];
  /** All the edits or none. The text must be TOML, and need not be a good recipe. */
  edit: [Source & { edits: Edit[] }, { text: string; /** The last asset added, renamed or duplicated. */ id: string | null }];
  /** Sounds come as WAV whatever their encoding. Music has stems only if they are asked for here, which takes several times as long. */
  render: [Target & { stems?: boolean }, Rendered];
  /** Renders what `add` would add, in the recipe's theme. The recipe's other assets may be bad. */
  sample: [Source & NewAsset, Rendered];
  /**
   * The first bars of a piece of music as `opening.wav`, to play until `render` answers. It keeps time with
   * the whole piece for `seconds` and then rings out. Null for any other asset, and for a short piece.
   */
  opening: [Target, { seconds: number | null }];
  /** For `music` and `song`. */
  notes: [Target, Roll];
  /** The recipe, its imports and the baked `assets` folder as `kit.zip`. `engine` overrides the recipe's. */
  zip: [Source & { engine?: string }, { warnings: Diagnostic[] }];
}

export type Value = string | number | boolean | Value[] | { [key: string]: Value };

export interface Catalog {
  generator: string;
  /** Without it, a zip has WAV in place of Ogg, and `check` and `zip` warn of that. */
  ogg: boolean;
  kinds: KindInfo[];
  theme: KeyInfo[];
  /** The choices of its key `engine` are those of `zip`. */
  output: KeyInfo[];
  starters: { name: string; summary: string; text: string }[];
}

export interface KindInfo {
  name: string;
  summary: string;
  family: "sound" | "picture" | "atlas" | "data";
  /** The key whose choices are the kind's types, such as `type` or `mood`. */
  subject: string | null;
  keys: KeyInfo[];
}

export type KeyType =
  | { type: "switch" | "whole" | "number" | "text" | "color" | "table" }
  | { type: "choice"; choices: { word: string; meaning: string }[] }
  | { type: "list"; item: KeyType; length: number | null }
  | { type: "map"; item: KeyType }
  | { type: "either"; forms: KeyType[] };

/** As `seedkiln list --json` gives it. A dotted name is a key inside another's value. */
export type KeyInfo = KeyType & {
  name: string;
  takes: string;
  range: [number, number] | null;
  unit: string | null;
  default: Value | null;
  meaning: string;
  inherits: string | null;
  file: string | null;
  main: boolean;
};

export interface Diagnostic {
  severity: "error" | "warning";
  message: string;
  help: string;
  /** Such as `planet.home.size`. May be empty. */
  key: string;
  /** Lines and columns count from 1, and columns count code points. */
  span: { start: Place; end: Place } | null;
}

export interface Place {
  line: number;
  column: number;
}

export interface Checked {
  /** Whether it has no errors, and so can be rendered. */
  ok: boolean;
  diagnostics: Diagnostic[];
  /** Null if the text is not TOML. */
  outline: Outline | null;
  /** The files that it names, and whether each was there. */
  imports: { name: string; found: boolean }[];
}

export interface Outline {
  /** The keys above the first table. */
  top: Record<string, Written>;
  theme: Record<string, Written>;
  output: Record<string, Written>;
  /** The theme's colours as `#rrggbb`. Empty unless `ok`. */
  palette: string[];
  /** In the text's order. */
  assets: AssetInfo[];
}

export interface Written {
  /** May be a draw, such as `{ one_of: [...] }`. A number too large for JavaScript comes as text. */
  value: Value;
  toml: string;
  line: number;
}

export interface AssetInfo {
  id: string;
  kind: string;
  name: string;
  line: number;
  own: Record<string, Written>;
  // The rest are empty unless `ok`.
  /** `from` is `theme`, `output`, `name` (the asset's name implies it), or the id of an asset that it is like. */
  inherited: Record<string, Written & { from: string }>;
  /** What the first variant is made with, defaults and draws included. It lacks what the seed decides, and keys that take files. */
  values: Record<string, Value>;
  /** The first 64 at most. A variant's files change only if its fingerprint does, and then so may its candidates'. */
  variants: { seed: string; fingerprint: string }[];
}

export interface NewAsset {
  kind: string;
  /** By default its type or else its kind. A number is added to a name that is taken. */
  name?: string;
  /** A kind that cannot do without some key is given one. */
  keys?: Record<string, Value>;
}

/** `table` is an asset's id, `theme`, `output`, or empty for the top. Comments and layout stay. */
export type Edit =
  | { do: "set"; table: string; key: string; value: Value }
  | { do: "set_toml"; table: string; key: string; toml: string }
  | { do: "unset"; table: string; key: string }
  | ({ do: "add" } & NewAsset)
  /** `like`, `seed_of` and atlases follow. With a good recipe, the asset is given its present seed and type, so that it stays as it is. */
  | { do: "rename"; id: string; name: string }
  /** The copy has no seed of its own, so it is a sibling. */
  | { do: "duplicate"; id: string; name?: string }
  /** Assets that are like it take over its keys, and atlases drop it. */
  | { do: "remove"; id: string }
  /** `seed` is that of a rendered candidate. */
  | { do: "keep"; id: string; seed: string };

export interface Rendered {
  /** The gallery's `Asset`, whose paths are keys of `files`. With stems it has `stems: {name, intensity}[]`. */
  asset: any;
  fingerprint: string;
  /** A hash of its picture, sound or data. Candidates that cannot differ have the same one. */
  hash: string;
  warnings: Diagnostic[];
}

/** Times are in beats, for once through the intro and the loop. */
export interface Roll {
  seed: string;
  tempo: number;
  beats: number;
  beats_per_bar: number;
  /** `name` is that of its stem, which sounds from `intensity` up. Pitches are MIDI's, and velocities 0 to 127. */
  tracks: { name: string; drums: boolean; intensity: number; notes: [start: number, length: number, pitch: number, velocity: number][] }[];
}

export interface Saved {
  /** The file's path, to show. */
  path: string;
  /** Empty if the file is gone. */
  text: string;
  revision: string;
}

export interface Disk {
  load(): Promise<Saved>;
  /** Writes only if the file is still at revision `base`. Otherwise `clash` is true and `saved` is what the file holds: to overrule it, save on its revision. */
  save(text: string, base: string): Promise<{ clash: boolean; saved: Saved }>;
  /**
   * Calls `onchange` when the recipe or a file that it names is saved from outside; for the latter the revision is the same, so check again.
   * Calls `onstatus` when the server goes or comes back. Gives a function that stops it.
   */
  watch(onchange: (saved: Saved) => void, onstatus?: (isOnline: boolean) => void): () => void;
  /** Bakes the file, so save first. */
  bake(): Promise<{ folder: string; assets: number; written: number; unchanged: number; removed: number; held: string[]; warnings: Diagnostic[] }>;
}
