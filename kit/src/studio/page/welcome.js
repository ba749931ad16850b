// Where work begins when there is no file: a starter, a recipe of one's own, or nothing.
import { bytesIn, pickFiles } from "./imports.js";
import { ask, goToView } from "./places.js";
import { orderOf } from "./renders.js";
import { EMPTY, backend, catalog, commit, select, state } from "./state.js";
import { thumbnail } from "./tiles.js";

/** @import {Work} from "./state.js" */

const BLANK = "blank";
/** What most people come for. */
const FIRST = ["platformer", "dungeon"];
/** A starter is shown by the first of these that it has, a place and then three things. */
const PLACES = ["backdrop", "starfield", "wall", "autotile", "tile", "panel", "speckle"];
const THINGS = ["character", "monster", "ship", "planet", "creature", "card", "prop", "icon"];

/** @param {string} text */
function picturesOf(text) {
  const node = element("div", { className: "pictures" });
  backend.ask("check", { text }).then(({ outline }) => {
    /** @param {string[]} kinds */
    const firstOfEach = (kinds) => kinds.flatMap((kind) => outline?.assets.find((asset) => asset.kind === kind) ?? []);
    const things = new Set([...firstOfEach(THINGS), ...(outline?.assets.filter(({ kind }) => THINGS.includes(kind)) ?? [])]);
    for (const info of [...firstOfEach(PLACES).slice(0, 1), ...[...things].slice(0, 3)]) {
      const picture = thumbnail();
      node.append(picture.node);
      picture.show(orderOf(info, {}, { text }));
    }
  }, () => node.remove());
  return node;
}

/** The recipe among some files, with those of the others that it names. @param {File[]} files @returns {Promise<Work>} */
async function workIn(files) {
  const pathOf = (/** @type {File} */ file) => file.webkitRelativePath || file.name;
  const recipes = files.filter(({ name }) => name.endsWith(".toml")).sort((a, b) => pathOf(a).length - pathOf(b).length);
  const recipe = recipes.find(({ name }) => name === "seedkiln.toml") ?? recipes[0];
  if (!recipe) throw new Error("None of those files is a recipe, whose name ends in .toml.");
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await bytesIn(recipe));
  const imports = new Map();
  for (const { name } of (await backend.ask("check", { text })).imports) {
    const beside = pathOf(recipe).replace(/[^/]*$/, "") + name.replace(/^\.\//, "");
    const file = files.find((other) => pathOf(other) === beside) ?? files.find((other) => other.name === name.replace(/.*[/\\]/, ""));
    if (file) imports.set(name, await bytesIn(file));
  }
  return { text, imports };
}

export function welcome() {
  /** @param {string} label @param {Work} work */
  const begin = (label, work, view = "Kit") => {
    box.close();
    // The last kit must not stand in for one that has errors.
    if (work.text !== state.work.text) state.good = undefined;
    commit(label, work);
    select("theme");
    goToView(view);
  };
  const others = catalog.starters.filter(({ name }) => ![BLANK, ...FIRST].includes(name));
  const starters = [...catalog.starters.filter(({ name }) => FIRST.includes(name)), ...others].map(({ name, summary, text }) => {
    const card = button("", () => begin(`start from ${name}`, { ...EMPTY, text }), { className: "starter", ariaLabel: `Start from ${name}` });
    card.append(picturesOf(text), element("b", {}, name), element("small", {}, summary));
    return card;
  });
  const open = (/** @type {Partial<HTMLInputElement>} */ options) => () => pickFiles(options, async (files) => begin("open a recipe", await workIn(files)));
  const blank = catalog.starters.find(({ name }) => name === BLANK)?.text ?? "";
  const own = element(
    "div",
    { className: "own" },
    element("b", {}, "Your own"),
    button("Start blank", () => begin("start blank", { ...EMPTY, text: blank }, "Add")),
    button("Open a recipe and its files…", open({ multiple: true })),
    button("Open a folder…", open({ webkitdirectory: true })),
  );
  const lead = state.work.text
    ? "This replaces the kit that is here. Undo brings it back until you close the page, so download it first to keep it."
    : "Pictures, music, sounds and names for a whole game, from one short recipe. Pick a kit and make it yours. Nothing leaves this browser.";
  const box = ask(
    "Start a kit",
    element("p", { className: "dim" }, lead),
    element("div", { className: "starters" }, ...starters, own),
  );
  box.classList.add("wide");
}
