// The whole kit, a tile for each asset.
import { toggle } from "./listen.js";
import { goToView, row, showPane } from "./places.js";
import { isSound, orderOf } from "./renders.js";
import { select, state } from "./state.js";
import { GROUPS, arrange, arrowKeys, groupOf, tile } from "./tiles.js";

/** @import {AssetInfo} from "./protocol.d.ts" */

const search = element("input", { type: "search", id: "filter", placeholder: "Filter    /", ariaLabel: "Filter", oninput: update });
const count = element("span", { className: "dim" });
const grid = element("div", { className: "grid" });
const nothing = element("p", { className: "note" });
const headings = GROUPS.map(([title]) => element("h2", {}, title));
const markStop = arrowKeys(grid);
/** @type {Map<string, ReturnType<typeof tile> & {words: string}>} */
const tiles = new Map();

/** @param {AssetInfo} info */
function tileOf({ id, kind, name }) {
  const known = tiles.get(id);
  if (known) return known;
  /** @param {import("./renders.js").Order} order */
  const onclick = (order) => {
    select(id);
    showPane("keys");
    if (isSound(kind)) toggle(order);
  };
  const made = { ...tile({ kind, name, detail: kind, label: id, onclick, onshown: ({ words }) => (made.words = words.toLowerCase()) }), words: "" };
  tiles.set(id, made);
  return made;
}

/** @param {AssetInfo} info */
function updated(info) {
  const [made, { own, kind }] = [tileOf(info), info];
  made.small.textContent = [kind, own.variants && `× ${own.variants.value}`, own.seed && "· kept"].filter(Boolean).join(" ");
  made.face.ariaCurrent = String(info.id === state.selected);
  made.node.hidden = !matches(search.value, `${info.id} ${made.small.textContent} ${groupOf(kind)[0]} ${made.words}`.toLowerCase());
  made.show(orderOf(info));
  return made.node;
}

function update() {
  const assets = state.good?.outline.assets ?? [];
  const ids = new Set(assets.map(({ id }) => id));
  for (const id of tiles.keys()) if (!ids.has(id)) tiles.delete(id);
  const nodes = GROUPS.flatMap((group, at) => {
    const members = assets.filter(({ kind }) => groupOf(kind) === group);
    const made = members.sort((a, b) => group[1].indexOf(a.kind) - group[1].indexOf(b.kind)).map(updated);
    headings[at].hidden = made.every(({ hidden }) => hidden);
    return [headings[at], ...made];
  });
  arrange(grid, nodes);
  markStop();
  count.textContent = counted(assets.length, "asset");
  nothing.hidden = headings.some(({ hidden }) => !hidden);
  if (assets.length) nothing.replaceChildren(`Nothing matches “${search.value}”.`);
  else if (state.good) nothing.replaceChildren("This kit is empty. ", button("Add an asset", () => goToView("Add"), { className: "primary" }));
  else nothing.replaceChildren(state.checked.diagnostics.length ? "The kit shows once the recipe has no errors." : "");
}

export const kitView = { node: element("div", {}, row(search, count), grid, nothing), update };
