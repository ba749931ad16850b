// The selected asset from other seeds, numbered as `seedkiln explore` numbers them.
import { toggle } from "./listen.js";
import { picker, row } from "./places.js";
import { isComposed, isSound, notesOf, orderOf, render } from "./renders.js";
import { edit, messageOf, select, state } from "./state.js";
import { arrowKeys, tile } from "./tiles.js";

/** @import {AssetInfo} from "./protocol.d.ts" */

const COUNT = 24;
/** So many alike are no accident. */
const ENOUGH_TO_COMPARE = 4;

/** @type {AssetInfo | undefined} */
let info;
let first = 1;
/** @type {(ReturnType<typeof tile> & {seed?: string, hash?: string, facts?: string})[]} */
let tiles = [];

const subject = picker("Candidates for", () => select(subject.list.value));
const earlier = button("Back", () => turn(-COUNT));
const later = button("Roll more", () => turn(COUNT), { className: "primary" });
const hint = element("p", { className: "dim" });
const alike = element("p", { className: "notice", hidden: true }, "These candidates cannot differ: with this asset's keys, the seed changes nothing.");
const grid = element("div", { className: "grid" });
const markStop = arrowKeys(grid);

/** @param {number} by */
function turn(by) {
  [first, tiles] = [Math.max(1, first + by), []];
  update();
}

/** @param {AssetInfo} asset @param {number} candidate */
async function keep({ id }, candidate) {
  try {
    const order = orderOf(/** @type {AssetInfo} */ (info), { candidate });
    const { seed } = isComposed(order) ? await notesOf(order) : (await render(order)).asset;
    if (!(await edit(`keep candidate ${candidate}`, [{ do: "keep", id, seed }]))) announce(`Kept candidate ${candidate} as ${id}`);
  } catch (error) {
    announce(messageOf(error));
  }
}

function markTiles() {
  for (const { face, small, seed, facts = "" } of tiles) {
    const isKept = Boolean(info?.own.seed) && seed === info?.variants[0]?.seed;
    [face.ariaCurrent, small.textContent] = [String(isKept), isKept ? "kept" : facts];
  }
  const hashes = tiles.flatMap(({ hash }) => hash ?? []);
  alike.hidden = hashes.length < ENOUGH_TO_COMPARE || new Set(hashes).size > 1;
}

/** @param {AssetInfo} asset @param {number} number */
function candidateTile(asset, number) {
  const [{ kind }, label, onkeep] = [asset, `Keep candidate ${number}`, () => keep(asset, number)];
  /** @param {import("./tiles.js").Shown} shown */
  const onshown = ({ seed, hash, facts }) => {
    Object.assign(made, { seed, hash, facts: isSound(kind) ? facts.replace(/ · (\S+ LUFS|\d+ bars?)/, "") : "" });
    markTiles();
  };
  const action = isSound(kind) ? { label: `Play candidate ${number}`, onclick: toggle } : { label, onclick: onkeep };
  const made = tile({ kind, name: String(number), detail: "", onshown, ...action });
  if (isSound(kind)) made.node.append(button("Keep", onkeep, { className: "second", ariaLabel: label }));
  return made;
}

function update() {
  const assets = state.good?.outline.assets.filter(({ kind }) => kind !== "atlas") ?? [];
  const id = subject.offer(assets.map((asset) => asset.id), state.selected);
  if (id !== info?.id) [first, tiles] = [1, []];
  const asset = (info = assets.find((other) => other.id === id));
  [earlier.ariaDisabled, earlier.hidden, later.hidden] = [String(first === 1), !asset, !asset];
  if (!asset) {
    hint.textContent = "Add an asset, and its candidates show here.";
    return grid.replaceChildren();
  }
  hint.textContent = `${isSound(asset.kind) ? "Click one to play it." : "Click one to keep it."} Keeping writes its seed into the recipe.`;
  if (!tiles.length) {
    tiles = Array.from({ length: COUNT }, (_, at) => candidateTile(asset, first + at));
    grid.replaceChildren(...tiles.map(({ node }) => node));
  }
  tiles.forEach((made, at) => made.show(orderOf(asset, { candidate: first + at })));
  markTiles();
  markStop();
}

export const candidatesView = { node: element("div", {}, row(subject.node, earlier, later), hint, alike, grid), update };
