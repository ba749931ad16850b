// A control for each type of key.

/** @import {KeyInfo, KeyType, Value} from "./protocol.d.ts" */
/**
 * @typedef {KeyInfo & {step?: number}} Key
 * @typedef {{value: Value} | {toml: string} | undefined} Setting Nothing unsets the key.
 * @typedef {(setting: Setting, isGesture?: boolean) => void} Setter
 * @typedef {{own?: Value, toml?: string, value?: Value, fallback?: Value}} Reading
 *   What the table itself has, what is used, and what would be used without it.
 * @typedef {{nodes: HTMLElement[], show: (reading: Reading) => void}} Control Its first node takes the label.
 */

const SLIDER_STEPS = 200;
/** A slider over a wider range than this would mostly ask for what nobody wants, such as 16,000 px. */
const WIDEST_RATIO = 4000;
const OTHER = "other…";

/** @param {KeyType} type @returns {KeyType[]} */
const formsOf = (type) => (type.type === "either" ? type.forms.flatMap(formsOf) : [type]);
/** @param {KeyType} type @param {KeyType["type"][]} names */
const has = (type, ...names) => formsOf(type).some((form) => names.includes(form.type));
/** @param {KeyType} type */
export const wordsIn = (type) => formsOf(type).flatMap((form) => (form.type === "choice" ? form.choices : []));
/** @param {Value | undefined} value */
export const isDraw = (value) => typeof value === "object" && ("one_of" in value || "between" in value);
/** Words are read in any letter case, with `-`, `_` or a space. @param {Value | undefined} value */
export const asWord = (value) => String(value ?? "").toLowerCase().replace(/[_ ]/g, "-");

/** @param {Value | undefined} value */
function written(value) {
  if (typeof value === "number") return String(Number(value.toPrecision(7)));
  return typeof value === "object" ? JSON.stringify(value).replaceAll(",", ", ") : String(value ?? "");
}

/** Reads a field by its key's type, so that text needs no quotes. @param {KeyInfo} key @param {string} typed @returns {Setting} */
function settingOf(key, typed) {
  const text = typed.trim();
  if (text === "") return undefined;
  const pair = text.match(/^(\d+)\s*[x×,]\s*(\d+)$/);
  if (pair && has(key, "list")) return { value: pair.slice(1).map(Number) };
  const isList = text.startsWith("[") && has(key, "list");
  const isTable = /^\{\s*(one_of|between)\s*=/.test(text) || (text.startsWith("{") && has(key, "map", "table"));
  if (isList || isTable || /^(["']).*\1$/.test(text)) return { toml: text };
  if (key.type === "list") return { value: text.split(",").map((item) => (has(key.item, "whole", "number") && !isNaN(+item) ? +item : item.trim())) };
  // A seed may have more digits than a number keeps.
  if (has(key, "whole", "number") && key.name !== "seed" && Number.isFinite(Number(text))) return { value: Number(text) };
  return { value: key.type === "switch" && /^(true|false)$/.test(text) ? text === "true" : text };
}

/** @param {KeyInfo} key @param {Setter} set @returns {Control} */
export function field(key, set) {
  const input = element("input", { type: "text", spellcheck: false, autocomplete: "off" });
  input.onchange = () => set(settingOf(key, (input.defaultValue = input.value)));
  return {
    nodes: [input],
    show({ own, toml, fallback }) {
      const isPlain = typeof own !== "object" && !String(own).includes("\n");
      const text = isPlain ? written(own) : typeof own === "string" ? JSON.stringify(own) : (toml?.replace(/\s*(#[^"'\n]*)?\n\s*/g, " ") ?? written(own));
      // What is being typed stays.
      if (input.value === input.defaultValue || input !== document.activeElement) input.value = text;
      input.defaultValue = text;
      input.placeholder = written(fallback) || "default";
    },
  };
}

/** How a slider's position and a value give each other. Wide ranges have more room for small values. @param {Key} key */
function scaleOf(key) {
  const [least, most] = key.range ?? [0, 1];
  const isWhole = has(key, "whole");
  const round = (/** @type {number} */ value) => clamp(isWhole ? Math.round(value) : Number(value.toPrecision(3)), least, most);
  const isCurved = least >= 0 && key.unit !== "degrees" && (least > 0 ? most / least > 12 : most > 30) && !(isWhole && most <= 64);
  const step = key.step ?? (isWhole || most - least > 24 ? 1 : most - least > 4 ? 0.1 : 0.01);
  const power = isCurved ? 3 : 1;
  return {
    steps: isCurved ? SLIDER_STEPS : Math.round((most - least) / step),
    valueAt: (/** @type {number} */ share) => round(Number((least + (most - least) * share ** power).toFixed(6))),
    shareOf: (/** @type {number} */ value) => clamp((value - least) / (most - least), 0, 1) ** (1 / power),
  };
}

/** @param {Key} key @param {Setter} set @returns {Control} */
function slider(key, set) {
  const [typed, { steps, valueAt, shareOf }] = [field(key, set), scaleOf(key)];
  const range = element("input", { type: "range", max: String(steps), ariaLabel: `${key.name} slider`, className: key.unit === "degrees" && key.name.endsWith("hue") ? "hue" : "" });
  let movedAt = -Infinity;
  range.oninput = () => {
    movedAt = performance.now();
    set({ value: valueAt(range.valueAsNumber / steps) }, true);
  };
  return {
    nodes: [...typed.nodes, range],
    show(reading) {
      typed.show(reading);
      const { value } = reading;
      range.hidden = Array.isArray(value);
      range.ariaValueText = written(value) || "default";
      range.classList.toggle("unset", reading.own === undefined);
      // An answer to an earlier move must not pull the knob back.
      const isMoving = reading.own !== undefined && performance.now() - movedAt < 400;
      if (!isMoving && value !== valueAt(range.valueAsNumber / steps)) range.valueAsNumber = typeof value === "number" ? shareOf(value) * steps : 0;
    },
  };
}

/** A list of words, and a field if the key takes other things too. @param {KeyInfo} key @param {Setter} set @returns {Control} */
function menu(key, set) {
  const words = wordsIn(key).map(({ word }) => word);
  const [unset, typed] = [new Option("", ""), field(key, set)];
  const [input] = typed.nodes;
  const list = element("select", {}, unset, ...words.map((word) => new Option(word)), ...(key.type === "either" ? [new Option(OTHER)] : []));
  Object.assign(input, { ariaLabel: `Other ${key.name}`, className: "other" });
  list.onchange = () => {
    input.hidden = list.value !== OTHER;
    if (input.hidden) set(list.value ? { value: list.value } : undefined, true);
  };
  return {
    nodes: [list, input],
    show(reading) {
      const { own, fallback } = reading;
      unset.text = typeof fallback === "string" ? `${fallback} (default)` : "default";
      const word = own === undefined ? "" : words.find((known) => asWord(known) === asWord(own));
      list.value = word ?? OTHER;
      input.hidden = word !== undefined;
      typed.show(input.hidden ? {} : reading);
    },
  };
}

/** @param {KeyInfo} key @param {Setter} set @returns {Control} */
function colorField(key, set) {
  const typed = field(key, set);
  const well = element("input", { type: "color", ariaLabel: `${key.name} picker`, oninput: () => set({ value: well.value }, true) });
  const pen = /** @type {CanvasRenderingContext2D} */ (element("canvas").getContext("2d"));
  return {
    nodes: [...typed.nodes, well],
    show(reading) {
      typed.show(reading);
      // A canvas turns any CSS colour into the hex that the picker needs.
      pen.fillStyle = "#3a3e50";
      pen.fillStyle = String(reading.value);
      if (pen.fillStyle.startsWith("#")) well.value = pen.fillStyle;
    },
  };
}

/** @param {KeyInfo & {item: KeyType}} key @param {Setter} set @returns {Control} */
function checklist(key, set) {
  const onchange = () => {
    const value = boxes.filter(({ checked }) => checked).map((box) => box.value);
    set(value.length ? { value } : undefined);
  };
  const boxes = wordsIn(key.item).map(({ word }) => element("input", { type: "checkbox", value: word, onchange }));
  return {
    nodes: [element("div", { className: "checklist", role: "group", ariaLabel: key.name }, ...boxes.map((box) => element("label", {}, box, box.value)))],
    show: ({ value }) => boxes.forEach((box) => (box.checked = Array.isArray(value) && value.map(asWord).includes(box.value))),
  };
}

/** @param {Key} key @param {Setter} set @returns {Control} */
export function controlOf(key, set) {
  if (key.type === "switch") {
    const box = element("input", { type: "checkbox", onchange: () => set({ value: box.checked }) });
    return { nodes: [box], show: ({ value }) => Object.assign(box, { checked: value === true, indeterminate: value === undefined }) };
  }
  if (wordsIn(key).length) return menu(key, set);
  if (key.type === "color") return colorField(key, set);
  if (key.type === "list" && key.item.type === "choice") return checklist(key, set);
  const slides = key.range && has(key, "whole", "number") && (key.unit === "Hz" || key.range[1] / Math.max(key.range[0], 1) <= WIDEST_RATIO);
  return (slides ? slider : field)(key, set);
}
