// Pictures of every kind's types, in the recipe's theme. A click adds one.
import { wordsIn } from "./controls.js";
import { toggle } from "./listen.js";
import { row } from "./places.js";
import { isSound, sampleOrder } from "./renders.js";
import { catalog, edit, state } from "./state.js";
import { GROUPS, arrange, arrowKeys, tile } from "./tiles.js";

/** @import {KindInfo, NewAsset} from "./protocol.d.ts" */
/** @typedef {{kind: KindInfo, name: string, meaning: string, asset: NewAsset, made?: ReturnType<typeof tile>}} Type */

/** Keys whose choices are, to a user, further types of a kind. @type {Record<string, string | undefined>} */
const OTHER_SUBJECTS = { character: "species", music: "sting", panel: "widget", speech: "cry" };

const ranked = GROUPS.flatMap(([, names]) => names);
const kinds = catalog.kinds.toSorted((a, b) => ranked.indexOf(a.name) - ranked.indexOf(b.name));
let chosen = kinds[0];

/** @type {Type[]} */
const types = kinds.flatMap((kind) => {
  const keys = [kind.subject, OTHER_SUBJECTS[kind.name]].flatMap((wanted) => kind.keys.filter(({ name }) => name === wanted));
  const found = keys.flatMap((key) => wordsIn(key).map(({ word, meaning }) => {
    // With a species alone, the recipe would warn that the character has no type.
    const asset = { kind: kind.name, name: word, keys: { ...(key.name === "species" && { type: "hero" }), [key.name]: word } };
    return { kind, name: word, meaning, asset };
  }));
  return found.length ? found : [{ kind, name: kind.name, meaning: kind.summary, asset: { kind: kind.name } }];
});

const search = element("input", { type: "search", placeholder: `Search ${types.length} types`, ariaLabel: "Search the types", oninput: update });
const [hint, summary] = [element("span", { className: "dim" }), element("p", { className: "dim" })];
const grid = element("div", { className: "grid" });
const markStop = arrowKeys(grid);
const chips = choices(kinds.map(({ name }) => name), (at) => {
  [chosen, search.value] = [kinds[at], ""];
  update();
});

/** @param {Type} type */
async function add({ asset, name }) {
  if (!(await edit(`add ${name}`, [{ do: "add", ...asset }]))) announce(`Added ${state.selected}`);
}

/** A sound's tile plays it, so it has a second button to add it. @param {Type} type */
function tileOf(type) {
  const [{ name, meaning }, kind] = [type, type.kind.name];
  const label = `Add ${kind} ${name}`;
  if (!isSound(kind)) return tile({ kind, name, detail: kind, label, onclick: () => add(type) });
  const made = tile({ kind, name, detail: kind === "music" ? meaning : kind, label: `Play ${kind} ${name}`, onclick: toggle });
  made.node.append(button("Add", () => add(type), { className: "second", ariaLabel: label }));
  return made;
}

function update() {
  const isSought = (/** @type {Type} */ { kind, name, meaning }) => matches(search.value, `${kind.name} ${name} ${meaning}`.toLowerCase());
  const isSearch = search.value.trim() !== "";
  const shown = types.filter((type) => (isSearch ? isSought(type) : type.kind === chosen));
  arrange(grid, shown.map((type) => {
    type.made ??= tileOf(type);
    type.made.face.title = type.meaning;
    // A piece takes seconds to render, so it waits until it is played.
    type.made.show(sampleOrder(type.asset, type.name), type.kind.name !== "music");
    return type.made.node;
  }));
  markStop();
  chips.forEach((chip, at) => (chip.ariaPressed = String(!isSearch && kinds[at] === chosen)));
  hint.textContent = shown.every(({ kind }) => isSound(kind.name)) ? "Click a sound to play it." : "Click a picture to add it.";
  summary.textContent = isSearch ? `${counted(shown.length, "type")} found.` : chosen.summary.replaceAll("`", "");
}

const kindList = element("div", { className: "chips", role: "group", ariaLabel: "Kinds" }, ...chips);
export const addingView = { node: element("div", {}, row(search, hint), kindList, summary, grid), update };
