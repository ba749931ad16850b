// The recipe that is being worked on, what is known of it, and its history. Every change goes through here.
import { connect } from "./backend.js";

/** @import {Bytes, Checked, Edit, Outline} from "./protocol.d.ts" */
/**
 * @typedef {{text: string, imports: Map<string, Bytes>}} Work Never changed in place, so steps share their imports.
 * @typedef {{work: Work, selected: string, label: string}} Step The other side of a change, and what the change is called.
 * @typedef {"changed" | "checked" | "selected"} Topic
 */

const MOST_STEPS = 1000;
/** Changes to one control, or keystrokes, make one step until they pause for this long. */
const GESTURE_MS = 1000;

export const backend = await connect();
export const catalog = await backend.ask("catalog", {});
/** @type {Work} */
export const EMPTY = { text: "", imports: new Map() };

export const state = {
  work: EMPTY,
  /** The latest check. @type {Checked & {work: Work}} */
  checked: { ok: false, diagnostics: [], outline: null, imports: [], work: EMPTY },
  /** The latest recipe with no errors, which stays on view while one is mended. @type {{work: Work, outline: Outline} | undefined} */
  good: undefined,
  /** An asset's id, or `theme`. */
  selected: "theme",
  variant: 1,
  /** @type {Step[]} */
  past: [],
  /** @type {Step[]} */
  future: [],
};

const topics = new EventTarget();
/** @param {Topic[]} names @param {() => void} listener */
export const on = (names, listener) => names.forEach((name) => topics.addEventListener(name, listener));
/** @param {Topic} name */
const tell = (name) => topics.dispatchEvent(new Event(name));

/** @param {Work} a @param {Work} b */
export const isSame = (a, b) => a.text === b.text && (a.imports === b.imports || a.imports.size + b.imports.size === 0);

/** The selected asset, as it last was with no errors. */
export const selectedAsset = () => state.good?.outline.assets.find(({ id }) => id === state.selected);

/** @param {string} name */
export const kindNamed = (name) => catalog.kinds.find((kind) => kind.name === name);

/** What to tell the user of a failure. @param {unknown} error */
export function messageOf(error) {
  const { message, diagnostics = [] } = /** @type {Partial<import("./protocol.d.ts").Failure>} */ (error);
  const first = diagnostics.find(({ severity }) => severity === "error");
  return first ? [first.message, first.help].filter(Boolean).join(": ") : (message ?? String(error));
}

/** Runs jobs one after another. One that fails does not stop the next. */
export function queue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return /** @template T @param {() => T | Promise<T>} job @returns {Promise<T>} */ (job) => {
    const result = last.then(job);
    last = result.catch(() => {});
    return result;
  };
}

/** @param {string} id */
export function select(id, variant = 1) {
  Object.assign(state, { selected: id, variant });
  tell("selected");
}

let isChecking = false;
let needsCheck = false;

/** Checks the recipe. Changes that come meanwhile share one further check. */
export async function check() {
  needsCheck = true;
  if (isChecking) return;
  isChecking = true;
  try {
    while (needsCheck) {
      needsCheck = false;
      const { work } = state;
      state.checked = { ...(await backend.ask("check", work)), work };
      const { ok, outline } = state.checked;
      if (ok && outline) state.good = { work, outline };
      if (ok && !needsCheck && state.selected !== "theme" && !selectedAsset()) select("theme");
      tell("checked");
    }
  } catch (error) {
    announce(messageOf(error));
  } finally {
    isChecking = false;
  }
}

/** Takes up a recipe without making a step of it. @param {Work} work */
export function load(work) {
  state.work = work;
  tell("changed");
  return check();
}

let gesture = { name: "", time: 0 };

/** @param {string} label what Undo calls it @param {Work} work @param {boolean} isGesture whether it may join the step before */
export function commit(label, work, isGesture = false) {
  if (isSame(work, state.work)) return;
  const goesOn = isGesture && gesture.name === label && performance.now() - gesture.time < GESTURE_MS;
  if (!goesOn) state.past = [...state.past.slice(1 - MOST_STEPS), { work: state.work, selected: state.selected, label }];
  gesture = { name: isGesture ? label : "", time: performance.now() };
  state.future = [];
  load(work);
}

const inTurn = queue();
/** A gesture's edit that has not started, and so can give way to a later one. @type {{label: string, edits: Edit[]} | undefined} */
let waiting;

/**
 * Edits the text, and selects any asset that this makes.
 * @param {string} label @param {Edit[]} edits @param {{isGesture?: boolean, imports?: Work["imports"]}} options
 * @returns {Promise<string | undefined>} why it was refused, if it was
 */
export async function edit(label, edits, { isGesture = false, imports } = {}) {
  if (isGesture && waiting?.label === label) return void (waiting.edits = edits);
  const job = { label, edits };
  waiting = isGesture ? job : undefined;
  return inTurn(async () => {
    if (waiting === job) waiting = undefined;
    for (;;) {
      const { work } = state;
      const { text, id } = await backend.ask("edit", { ...work, edits: job.edits });
      // Typing or an outside save may have come between.
      if (state.work !== work) continue;
      commit(label, { text, imports: imports ?? work.imports }, isGesture);
      if (id) select(id);
      return undefined;
    }
  }).catch((error) => {
    announce(messageOf(error));
    return messageOf(error);
  });
}

/** @param {"past" | "future"} from @param {"past" | "future"} to @param {string} verb */
function travel(from, to, verb) {
  return inTurn(() => {
    const step = state[from].pop();
    if (!step) return;
    state[to].push({ work: state.work, selected: state.selected, label: step.label });
    gesture.name = "";
    load(step.work);
    if (step.selected !== state.selected) select(step.selected);
    announce(`${verb}: ${step.label}`);
  });
}
export const undo = () => travel("past", "future", "Undone");
export const redo = () => travel("future", "past", "Redone");
