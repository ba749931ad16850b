// What every part of the gallery and the studio uses. Text only ever enters a page as text.
/* exported button, byName, choices, counted, copy, clamp, shape, source, stemOf */

/**
 * @typedef {[x: number, y: number, w: number, h: number, left: number, top: number,
 *   fullWidth: number, fullHeight: number, milliseconds: number]} Frame
 * @typedef {{frames: Frame[], tags: [name: string, from: number, to: number][],
 *   stretch: {x: number, y: number, w: number, h: number} | null,
 *   parallax: {image: string, scroll: number}[] | null,
 *   variants: {frame: number, weight: number}[][] | null,
 *   slopes: Record<string, number>, ledges: Record<string, number>, liquid: Record<string, number>,
 *   masks: number[] | null, outer: number, steps: number, pivot: {x: number, y: number} | null}} Sheet
 * @typedef {{name: string, type: string, radius: number, orbit: number, angle: number, moons?: Planet[]}} Planet
 * @typedef {{at: number[], star: {name: string, class: string, color: string, radius: number},
 *   planets: Planet[], belts: {inner: number, outer: number}[]}} Sector
 * @typedef {{id: string, kind: string, variant: number, seed: string, keep?: string, generator?: string, keys?: string,
 *   files: [path: string, role: string, bytes: number][],
 *   width?: number, height?: number, frames?: number, sheet?: Sheet,
 *   seconds?: number, sample_rate?: number, channels?: number, loop?: boolean, loop_start?: number,
 *   tempo?: number, loudness?: number, waveform?: string, script?: string,
 *   count?: number, names?: string[], size?: number, sectors?: Sector[],
 *   stems?: {name: string, intensity: number}[]}} Asset
 */

/**
 * How the viewers reach an asset's files. The gallery and the studio each fill it in.
 * @type {{address: (asset: Asset, path: string) => string,
 *   bytes: (asset: Asset, path: string) => Promise<ArrayBuffer> | undefined, isCurrent: () => Promise<boolean>}}
 */
const source = { address: (_, path) => path, bytes: () => undefined, isCurrent: async () => true };

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag an SVG element's
 * @param {Record<string, string | number>} attributes
 * @param {Node[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => void} onclick @param {Partial<HTMLButtonElement>} properties */
function button(text, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, text);
}

/**
 * Buttons of which one is pressed.
 * @param {string[]} labels
 * @param {(index: number) => void} onchoice
 */
function choices(labels, onchoice, pressed = 0) {
  /** @type {HTMLButtonElement[]} */
  const buttons = labels.map((label, index) => {
    const choose = () => {
      buttons.forEach((other, at) => (other.ariaPressed = String(at === index)));
      onchoice(index);
    };
    return button(label, choose, { ariaPressed: String(index === pressed) });
  });
  return buttons;
}

/** Puts `rock-2` before `rock-10`. */
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** What the names of an asset's files start with, such as `rock-2`. @param {Asset} asset */
function stemOf(asset) {
  return asset.files[0]?.[0].split(/[/.]/)[1] ?? asset.id;
}

/** An open dialog covers and silences all that is outside it. */
function topLayer() {
  return document.querySelector("dialog[open]") ?? document.body;
}

let statusTimer = 0;

/** @param {string} text */
function announce(text) {
  topLayer().append(statusLine);
  statusLine.textContent = text;
  clearTimeout(statusTimer);
  statusTimer = window.setTimeout(() => (statusLine.textContent = ""), Math.max(2500, text.length * 60));
}
const statusLine = byId("status");

/** @param {string} text @param {string} what to call it */
async function copy(text, what = text.split("\n")[0]) {
  try {
    await navigator.clipboard.writeText(text);
    announce(`Copied ${what}`);
  } catch {
    window.prompt("This browser will not let the page copy. Copy it from here:", text);
  }
}
