// Asks the back end for pictures and sounds, and keeps the latest, so that undo shows them at once.
import { backend, kindNamed, state } from "./state.js";

/** @import {AskOptions, AssetInfo, Bytes, NewAsset, Rendered, Source, Target, WithFiles} from "./protocol.d.ts" */
/**
 * Something to render. Orders with one key give the same files.
 * @typedef {{key: string, name: string, kind: string} & ({target: Target} | {sample: Source & NewAsset})} Order
 * @typedef {{answer: Promise<WithFiles>, stopper: AbortController, waiters: number, isBackground: boolean, bytes?: number}} Entry
 *   It has `bytes` once it is answered.
 */

const MOST_BYTES = 256e6;
/** What an entry counts for, apart from its files. */
const ENTRY_BYTES = 50e3;
/** @type {Record<string, string>} */
const MEDIA_TYPES = { png: "image/png", wav: "audio/wav", json: "application/json" };

/** The least lately used comes first. @type {Map<string, Entry>} */
const cache = new Map();
/** @type {WeakMap<Asset, {files: Map<string, Bytes>, addresses: Map<string, string>}>} */
const contents = new WeakMap();
// A viewer may outlive its asset's place in the cache.
const revoker = new FinalizationRegistry((/** @type {string} */ address) => URL.revokeObjectURL(address));

source.address = (asset, path) => {
  const { files, addresses } = contents.get(asset) ?? {};
  const known = addresses?.get(path);
  if (known) return known;
  const address = URL.createObjectURL(new Blob([files?.get(path) ?? ""], { type: MEDIA_TYPES[path.replace(/.*\./, "")] }));
  addresses?.set(path, address);
  revoker.register(asset, address);
  return address;
};
source.bytes = (asset, path) => bytesOf(contents.get(asset)?.files.get(path));

/** A copy, since decoding a sound uses its buffer up. @param {Bytes | undefined} file */
export const bytesOf = async (file) => (file ?? new Uint8Array()).slice().buffer;

function trimCache() {
  let total = [...cache.values()].reduce((sum, { bytes = 0 }) => sum + bytes, 0);
  for (const [key, { bytes }] of cache) {
    if (total > MOST_BYTES && bytes && cache.delete(key)) total -= bytes;
  }
}

/**
 * Callers share one request, which is dropped when the last of them gives up. A failure is not kept.
 * @template {WithFiles} Answer
 * @param {string} key @param {(options: AskOptions) => Promise<Answer>} ask @param {AskOptions} options
 * @returns {Promise<Answer>}
 */
async function cached(key, ask, { signal, background = false }) {
  signal?.throwIfAborted();
  const known = cache.get(key);
  const wouldWait = known?.isBackground && !background && !known.bytes;
  const entry = known && !wouldWait && !known.stopper.signal.aborted ? known : begin();
  cache.delete(key);
  cache.set(key, entry);
  entry.waiters++;
  signal?.addEventListener("abort", () => --entry.waiters === 0 && !entry.bytes && entry.stopper.abort());
  const answer = await entry.answer;
  signal?.throwIfAborted();
  return /** @type {Answer} */ (answer);

  function begin() {
    const stopper = new AbortController();
    /** @type {Entry} */
    const begun = { answer: ask({ signal: stopper.signal, background }), stopper, waiters: 0, isBackground: background };
    const weigh = (/** @type {WithFiles} */ { files }) => {
      begun.bytes = [...files.values()].reduce((sum, file) => sum + file.length, ENTRY_BYTES);
      trimCache();
    };
    begun.answer.then(weigh, () => cache.get(key) === begun && cache.delete(key));
    return begun;
  }
}

/**
 * @param {AssetInfo} info @param {{variant?: number, candidate?: number}} which
 * @param {Source | undefined} recipe the one that `info` is from
 * @returns {Order}
 */
export function orderOf({ id, kind, name, variants }, { variant = 1, candidate } = {}, recipe = state.good?.work) {
  const target = { text: "", ...recipe, id, ...(candidate ? { candidate } : { variant }) };
  // Candidates follow the recipe's seed, which an asset with a seed of its own does not.
  const which = candidate ? `candidate ${candidate} ${state.good?.outline.top.seed?.toml}` : variant;
  const key = `${id} ${which} ${(variants[variant - 1] ?? variants[0])?.fingerprint}`;
  return { key, kind, name: candidate ? `${name}, candidate ${candidate}` : name, target };
}

/** What adding this would give. @param {NewAsset} asset @param {string} name @returns {Order} */
export function sampleOrder(asset, name) {
  const { top, theme, output, palette, assets = [] } = state.good?.outline ?? {};
  const shared = [top, theme, output].map((table) => Object.entries(table ?? {}).map(([key, { toml }]) => key + toml));
  // The seed follows the name, which gets a number if it is taken.
  const namesakes = assets.filter((other) => other.name.startsWith(name)).map(({ id }) => id);
  return { key: JSON.stringify([asset, shared, palette, namesakes]), kind: asset.kind, name, sample: { ...(state.good?.work ?? state.work), ...asset } };
}

/** @param {string} kind */
export const isSound = (kind) => kindNamed(kind)?.family === "sound";

/** @param {Order} order @param {AskOptions} options @returns {Promise<Omit<Rendered, "asset"> & WithFiles & {asset: Asset}>} */
export async function render(order, options = {}, stems = false) {
  /** @param {AskOptions} how */
  const ask = (how) => ("target" in order ? backend.ask("render", { ...order.target, stems }, how) : backend.ask("sample", order.sample, how));
  const answer = await cached(`${stems ? "stems" : "render"} ${order.key}`, ask, options);
  if (!contents.has(answer.asset)) contents.set(answer.asset, { files: answer.files, addresses: new Map() });
  return answer;
}

/** @param {Order} order */
export const isRendered = (order) => Boolean(cache.get(`render ${order.key}`)?.bytes);

/** @param {Order & {target: Target}} order @param {AskOptions} options */
export function notesOf({ key, target }, options = {}) {
  return cached(`notes ${key}`, (how) => backend.ask("notes", target, how), options);
}

/** Whether it is shown by its notes, since rendering it takes seconds. @param {Order} order @returns {order is Order & {target: Target}} */
export const isComposed = (order) => order.kind === "music" && "target" in order;

/** @param {unknown} error */
export const isAbort = (error) => error instanceof Error && error.name === "AbortError";
