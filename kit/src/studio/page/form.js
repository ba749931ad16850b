// The keys of one table as a form: the main ones, and the rest folded away.
import { asWord, controlOf, field, isDraw, wordsIn } from "./controls.js";
import { pickImport } from "./imports.js";
import { backend, edit, state } from "./state.js";
import { goToLine } from "./text.js";

/** @import {Edit, KeyInfo, Outline, Value, Written} from "./protocol.d.ts" */

/** Keys that take only some of the numbers in their range. @type {Record<string, number | undefined>} */
const STEPS = { "character.size": 8 };

let lastId = 0;

/** @param {Outline | null | undefined} outline @param {string} table @returns {Record<string, Written> | undefined} */
function ownKeys(outline, table) {
  return { "": outline?.top, theme: outline?.theme, output: outline?.output }[table] ?? outline?.assets.find(({ id }) => id === table)?.own;
}

/** @param {Value | undefined} value @param {string[]} path @returns {Value | undefined} */
function dig(value, path) {
  return path.reduce((table, name) => (typeof table === "object" && !Array.isArray(table) ? table[name] : undefined), value) ?? undefined;
}

/** @param {string} table @param {KeyInfo} key */
function read(table, key) {
  const [head, ...rest] = key.name.split(".");
  const entry = (ownKeys(state.checked.outline, table) ?? ownKeys(state.good?.outline, table))?.[head];
  const info = state.good?.outline.assets.find(({ id }) => id === table);
  const [own, inherited, used] = [dig(entry?.value, rest), info?.inherited[head], dig(info?.values, [head, ...rest])];
  const fallback = dig(inherited?.value, rest) ?? (own === undefined ? used : undefined) ?? key.default ?? undefined;
  const from = own === undefined && inherited ? inherited.from : "";
  return { own, toml: rest.length ? undefined : entry?.toml, value: own ?? fallback, fallback, from, line: entry?.line };
}

/** Sets what is in backquotes as code. @param {string} text */
const prose = (text) => text.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));

/** One key's label, control and help. @param {string} table @param {KeyInfo} key @param {() => void} onset */
export function keyRow(table, key, onset = () => {}) {
  const { name } = key;
  const [id, path] = [`key-${++lastId}`, [table, name].filter(Boolean).join(".")];
  let refusal = "";
  /** @type {import("./controls.js").Setter} */
  const set = async (setting, isGesture) => {
    onset();
    /** @type {Edit} */
    const change = !setting ? { do: "unset", table, key: name } : "toml" in setting ? { do: "set_toml", table, key: name, ...setting } : { do: "set", table, key: name, ...setting };
    refusal = (await edit(`set ${path}`, [change], { isGesture })) ?? "";
    if (refusal) problem.textContent = refusal;
  };
  const [usual, forDraws] = [controlOf({ ...key, step: STEPS[`${table.split(".")[0]}.${name}`] }, set), field(key, set)];
  const holdsTables = key.type === "list" && key.item.type === "table";
  const jump = button("Edit in the recipe", () => goToLine(read(table, key).line ?? 1));
  const clear = async () => {
    await set(undefined);
    document.getElementById(id)?.focus();
  };
  const reset = button("×", clear, { className: "reset", ariaLabel: `Unset ${name}`, title: "Unset" });
  const useFile = () => pickImport((file, imports) => edit(`set ${path}`, [{ do: "set", table, key: name, value: file }], { imports }));
  const browse = key.file && !backend.disk ? [button("File…", useFile, { ariaLabel: `File for ${name}` })] : [];
  const [origin, inputs] = [element("small"), element("div", { className: "inputs" })];
  const [help, problem] = [element("p", { className: "help", id: `${id}-help` }), element("p", { className: "problem" })];
  const label = element("div", { className: "name" }, element("label", { htmlFor: id }, name), origin);
  const node = element("div", { className: "key" }, label, inputs, reset, help, problem);

  function update() {
    const reading = read(table, key);
    const control = isDraw(reading.own) ? forDraws : usual;
    const nodes = holdsTables && reading.own ? [jump] : [...control.nodes, ...browse];
    if (inputs.firstChild !== nodes[0]) inputs.replaceChildren(...nodes);
    nodes[0].id = id;
    nodes[0].setAttribute("aria-describedby", help.id);
    control.show(reading);
    node.classList.toggle("set", reading.own !== undefined);
    origin.textContent = reading.from ? `from ${reading.from}` : (key.unit ?? "");
    const chosen = wordsIn(key).find(({ word }) => word === asWord(reading.value))?.meaning;
    help.replaceChildren(...prose(chosen || key.meaning));
    label.title = `${key.meaning}\nTakes: ${key.takes}`.replaceAll("`", "");
    const fault = state.checked.diagnostics.find((found) => found.key === path);
    problem.textContent = fault ? [fault.message, fault.help].filter(Boolean).join(": ") : refusal;
    problem.className = `problem ${fault?.severity ?? "error"}`;
    nodes[0].ariaInvalid = String(fault?.severity === "error");
  }
  return { name, node, update, set, isMain: key.main, isSet: () => read(table, key).own !== undefined };
}

/** The keys that can have a control. Those within a list of tables cannot, and a table has those of its keys. @param {KeyInfo[]} keys */
export function settable(keys) {
  const isInTables = (/** @type {KeyInfo} */ { name }) => keys.every((outer) => !name.startsWith(`${outer.name}.`) || outer.type === "table");
  return keys.filter((key) => key.type !== "table" && isInTables(key));
}

let isUnfolded = false;

/** @param {ReturnType<typeof keyRow>[]} rows */
export function form(rows) {
  const [main, more] = [true, false].map((isMain) => rows.filter((one) => one.isMain === isMain));
  const summary = element("summary");
  const fold = element("details", { open: isUnfolded, hidden: !more.length, ontoggle: () => (isUnfolded = fold.open) }, summary, ...more.map(({ node }) => node));
  const update = () => {
    rows.forEach((one) => one.update());
    const set = more.filter(({ isSet }) => isSet()).length;
    summary.textContent = `${counted(more.length, "more key")}${set ? `, ${set} set` : ""}`;
  };
  return { node: element("div", { className: "form" }, ...main.map(({ node }) => node), fold), update };
}
