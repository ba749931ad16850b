// The small pictures that the kit, the types and the candidates are shown as.
import { markWhilePlaying } from "./listen.js";
import { isAbort, isComposed, isRendered, isSound, notesOf, render } from "./renders.js";
import { factsOfRoll, pianoRoll } from "./roll.js";
import { messageOf } from "./state.js";

/** @import {Order} from "./renders.js" */
/** @typedef {{seed: string, hash?: string, facts: string, words: string}} Shown */

/** Kinds by what they are for. Any other kind goes under the last heading. @type {[string, string[]][]} */
export const GROUPS = [
  ["Cast", ["character", "monster", "animal", "creature", "ship"]],
  ["World", ["backdrop", "terrain", "wall", "autotile", "tile", "starfield", "planet", "building", "prop", "speckle"]],
  ["Items and effects", ["icon", "particles", "card", "vector"]],
  ["Interface", ["logo", "font", "panel"]],
  ["Music", ["music", "song", "drone", "ambience"]],
  ["Sounds", ["sfx", "speech"]],
  ["Names and more", ["names", "galaxy", "atlas"]],
];
const WIDE = ["backdrop", "terrain", "wall", "autotile", "logo", "font", "music", "song", "names", "galaxy"];

/** @param {string} kind */
export const groupOf = (kind) => GROUPS.find(([, kinds]) => kinds.includes(kind)) ?? GROUPS[GROUPS.length - 1];

/** Shows a stage in place of the last, which stays until the new one is drawn. @param {HTMLElement} holder @param {HTMLElement} stage */
export function present(holder, stage) {
  if (!stage.classList.contains("picture") || !holder.querySelector(".picture")) return holder.replaceChildren(stage);
  while (holder.children.length > 1) holder.lastChild?.remove();
  holder.append(stage);
  stage.addEventListener("drawn", () => stage.previousSibling?.remove(), { once: true });
}

/** A stage with nothing to press, as it lies within a button. @param {Order} order @param {AbortSignal} signal @returns {Promise<[HTMLElement, Shown]>} */
async function smallStage(order, signal) {
  if (isComposed(order)) {
    const roll = await notesOf(order, { signal, background: true });
    return [pianoRoll(roll), { seed: roll.seed, facts: factsOfRoll(roll), words: factsOfRoll(roll) }];
  }
  const { asset, hash } = await render(order, { signal, background: true });
  const stage = isSound(order.kind) ? element("div", { className: "stage peaks" }, waveform(asset.waveform ?? "")) : stageOf(asset, false);
  stage.querySelector(".views")?.remove();
  stage.inert = true;
  return [stage, { seed: asset.seed, hash, facts: factsOf(asset), words: wordsOf(asset) }];
}

/** @type {WeakMap<Element, (isSeen: boolean) => void>} */
const watchers = new WeakMap();
const screen = new IntersectionObserver((changes) => changes.forEach(({ target, isIntersecting }) => watchers.get(target)?.(isIntersecting)));

/** A picture of an order, which is rendered only while it is on screen. @param {(shown: Shown) => void} onshown */
export function thumbnail(onshown = () => {}) {
  const node = element("div", { className: "thumb" });
  /** @type {Order | undefined} */
  let order;
  /** @type {AbortController | undefined} */
  let stopper;
  let [isSeen, shownKey] = [false, ""];

  async function refresh() {
    stopper?.abort();
    node.ariaBusy = String(order?.key !== shownKey);
    if (!order || !isSeen || order.key === shownKey) return;
    const [{ key, name }, { signal }] = [order, (stopper = new AbortController())];
    try {
      const [stage, shown] = await smallStage(order, signal);
      present(node, stage);
      onshown(shown);
    } catch (error) {
      if (isAbort(error) || signal.aborted) return;
      node.replaceChildren(element("p", { className: "failed", title: messageOf(error) }, "Not rendered"));
      announce(`${name}: ${messageOf(error)}`);
    }
    [shownKey, node.ariaBusy] = [key, "false"];
  }

  watchers.set(node, (now) => {
    isSeen = now;
    refresh();
  });
  screen.observe(node);
  /** @param {Order} next */
  const show = (next) => {
    // What failed here may since have been tried again at large.
    if (node.querySelector(".failed") && isRendered(next)) [order, shownKey] = [undefined, ""];
    const isNew = next.key !== order?.key;
    order = next;
    if (isNew) refresh();
  };
  return { node, show };
}

/**
 * A button with a picture and a caption.
 * @param {{kind: string, name: string, detail: string, label: string, onclick: (order: Order) => void, onshown?: (shown: Shown) => void}} what
 */
export function tile({ kind, name, detail, label, onclick, onshown }) {
  /** @type {Order | undefined} */
  let order;
  const thumb = thumbnail(onshown);
  const small = element("small", {}, detail);
  const face = button("", () => order && onclick(order), { className: "face", ariaLabel: label });
  face.append(thumb.node, element("span", { className: "label" }, element("b", {}, name), small));
  const node = element("div", { className: `tile${WIDE.includes(kind) ? " wide" : ""}${isSound(kind) ? " sound" : ""}` }, face);
  /** @param {Order} next */
  const show = (next, isPictured = true) => {
    order = next;
    if (isPictured) thumb.show(next);
    else thumb.node.remove();
    if (isSound(kind)) markWhilePlaying(node, () => order);
  };
  return { node, face, small, show };
}

/** Makes a grid one stop for Tab, with the arrow keys moving between its tiles. @param {HTMLElement} grid */
export function arrowKeys(grid) {
  const faces = () => /** @type {HTMLElement[]} */ ([...grid.querySelectorAll(".tile:not([hidden]) .face")]);
  /** @type {Element | null | undefined} */
  let current;
  const mark = () => {
    const all = faces().map((face) => face.parentElement);
    if (!all.some((node) => node === current)) current = all[0];
    for (const control of grid.querySelectorAll("button")) control.tabIndex = control.parentElement === current ? 0 : -1;
  };
  grid.addEventListener("focusin", ({ target }) => {
    current = /** @type {Element} */ (target).closest(".tile");
    mark();
  });
  grid.addEventListener("keydown", (event) => {
    const all = faces();
    const at = all.findIndex((face) => face.parentElement === current);
    const from = all[at]?.getBoundingClientRect();
    /** The nearest in the next row that way. @param {number} way */
    const across = (way) => {
      const boxes = all.map((face) => ({ face, box: face.getBoundingClientRect() })).filter(({ box }) => (box.top - from.top) * way > 4);
      const distance = (/** @type {DOMRect} */ box) => Math.abs(box.top - from.top) * 100 + Math.abs(box.left - from.left);
      return boxes.sort((a, b) => distance(a.box) - distance(b.box))[0]?.face;
    };
    /** @type {Record<string, (() => HTMLElement | undefined) | undefined>} */
    const moves = { ArrowLeft: () => all[at - 1], ArrowRight: () => all[at + 1], ArrowUp: () => across(-1), ArrowDown: () => across(1), Home: () => all[0], End: () => all.at(-1) };
    if (!moves[event.key] || event.altKey || at < 0) return;
    event.preventDefault();
    moves[event.key]?.()?.focus();
  });
  return mark;
}

/** Gives a node these children, and moves none that is in place, which would lose its focus. @param {HTMLElement} parent @param {HTMLElement[]} children */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(/** @type {HTMLElement} */ (child))) child.remove();
  children.forEach((child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null));
}
