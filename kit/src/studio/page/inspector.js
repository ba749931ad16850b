// The selected asset at large with its keys, or else the theme's keys.
import { form, keyRow, settable } from "./form.js";
import { isPlaying, listen, markWhilePlaying, toggle } from "./listen.js";
import { palettes } from "./palettes.js";
import { ask, goToView, row } from "./places.js";
import { isAbort, isComposed, isSound, notesOf, orderOf, render } from "./renders.js";
import { factsOfRoll, pianoRoll } from "./roll.js";
import { catalog, edit, kindNamed, messageOf, on, select, selectedAsset, state } from "./state.js";
import { present } from "./tiles.js";
import { WALKERS } from "./walk.js";

/** @import {KeyInfo} from "./protocol.d.ts" */
/** @import {Order} from "./renders.js" */

/** @type {KeyInfo} */
const SEED = {
  name: "seed", type: "text", takes: "text or a whole number", main: true, default: "0", range: null, unit: null, inherits: null, file: null,
  meaning: "Any words. Another seed gives another game, apart from the assets that you kept.",
};

const pane = byId("keys");
let shown = { table: "", update() {} };

/** @param {Order} order @param {AbortSignal} signal @returns {Promise<[HTMLElement, string]>} the stage, and what is said of it */
async function largeStage(order, signal) {
  if (isComposed(order)) {
    const roll = await notesOf(order, { signal });
    return [pianoRoll(roll, { seconds: () => (isPlaying(order) ? playing?.voice?.position() : undefined) }), factsOfRoll(roll)];
  }
  const { asset, warnings } = await render(order, { signal });
  return [stageOf(asset, true), [factsOf(asset), ...warnings.map(({ message }) => message)].join(" · ")];
}

/** Follows an order. A quick render is let finish, so that a dragged slider shows its steps. */
function preview() {
  const [holder, facts] = [element("div", { className: "thumb preview" }), element("p", { className: "facts" })];
  /** @type {Order | undefined} */
  let wanted;
  /** @type {{stopper: AbortController, since: number} | undefined} */
  let running;
  let shownKey = "";

  async function follow() {
    while (wanted && wanted.key !== shownKey) {
      const order = wanted;
      [running, holder.ariaBusy] = [{ stopper: new AbortController(), since: performance.now() }, "true"];
      try {
        const [stage, said] = await largeStage(order, running.stopper.signal);
        if (wanted?.name !== order.name || wanted.kind !== order.kind) continue;
        present(holder, stage);
        facts.textContent = said;
      } catch (error) {
        if (isAbort(error)) continue;
        holder.replaceChildren(element("div", { className: "failed", role: "alert" }, element("p", {}, messageOf(error)), button("Try again", retry)));
        facts.textContent = "";
      }
      shownKey = order.key;
    }
    [running, holder.ariaBusy] = [undefined, "false"];
  }
  function retry() {
    shownKey = "";
    if (!running) follow();
  }
  /** @param {Order | undefined} order */
  function show(order) {
    const isStale = order?.key !== wanted?.key;
    wanted = order;
    if (!order) shownKey = "";
    const job = running;
    if (!job) follow();
    else if (isStale) setTimeout(() => job.stopper.abort(), 300 - (performance.now() - job.since));
  }
  return { holder, facts, show };
}
const large = preview();

/** @param {Order} order */
async function enlarge(order) {
  // The preview reports a failure.
  const { asset } = await render(order).catch(() => ({ asset: undefined }));
  if (asset) ask(order.name, stageOf(asset, true)).classList.add("close-up");
}

/** @param {string} id @param {string} name */
function rename(id, name) {
  const input = element("input", { type: "text", value: name, required: true, spellcheck: false, ariaLabel: "Name" });
  const problem = element("p", { className: "problem error", role: "alert" });
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const wanted = input.value.trim();
    problem.textContent = wanted === name ? "" : ((await edit(`rename ${id}`, [{ do: "rename", id, name: wanted }])) ?? "");
    if (problem.textContent) return;
    box.close();
    pane.focus();
  };
  const hint = element("p", { className: "dim" }, "Its files take the new name. It stays as it looks or sounds now.");
  const box = ask(`Rename ${id}`, element("form", { onsubmit }, hint, row(input, element("button", { className: "primary" }, "Rename")), problem));
  input.select();
}

/** @param {string} id */
function assetPanel(id) {
  const [kind, name] = id.split(".");
  /** Whether the next change came from these controls, and so is played. */
  let isTweaked = false;
  /** @type {Order | undefined} */
  let order;
  const keys = form(settable(kindNamed(kind)?.keys ?? []).map((key) => keyRow(id, key, () => (isTweaked = true))));
  const variants = element("select", { ariaLabel: "Variant", onchange: () => select(id, variants.selectedIndex + 1) });
  const play = button("", () => order && toggle(order), { className: "play", ariaLabel: `Play ${name}`, hidden: kind !== "music" });
  const enlarger = button("Enlarge", () => order && enlarge(order), { className: "enlarge", hidden: isSound(kind) });
  const remove = async () => (await edit(`remove ${id}`, [{ do: "remove", id }])) ?? announce(`Removed ${id}. Undo brings it back.`);
  const canAudition = WALKERS.includes(kind) || ["music", "song"].includes(kind);
  const actions = row(
    button("Roll", () => goToView("Candidates"), { className: "primary", title: "Roll candidates", hidden: kind === "atlas" }),
    button(isSound(kind) ? "Mix" : "Walk", () => goToView("Audition", isSound(kind) ? ".deck .play" : ".level canvas"), { hidden: !canAudition }),
    button("Rename", () => rename(id, name)),
    button("Duplicate", () => edit(`duplicate ${id}`, [{ do: "duplicate", id }])),
    button("Remove", remove),
  );
  const title = row(element("h2", {}, element("span", {}, `${kind}.`), name), variants, button("Theme", () => select("theme"), { className: "narrow" }));
  large.holder.replaceChildren();
  large.holder.classList.toggle("short", isSound(kind));
  pane.replaceChildren(element("div", { className: "head" }, title, element("div", { className: "screen" }, large.holder, play, enlarger)), large.facts, actions, keys.node);

  return () => {
    keys.update();
    const info = selectedAsset();
    const count = info?.variants.length ?? 0;
    if (variants.length !== count) variants.replaceChildren(...Array.from({ length: count }, (_, at) => new Option(`variant ${at + 1}`)));
    [variants.hidden, variants.selectedIndex] = [count < 2, Math.min(state.variant, count) - 1];
    const before = order;
    order = info && orderOf(info, { variant: variants.selectedIndex + 1 });
    large.show(order);
    markWhilePlaying(play, () => order);
    if (!order || !before || order.key === before.key) return;
    if (isSound(kind) && (isTweaked || isPlaying(before))) listen(order);
    isTweaked = false;
  };
}

function themePanel() {
  const seed = keyRow("", SEED);
  const theme = settable(catalog.theme).map((key) => keyRow("theme", key));
  const keys = form([seed, ...theme, ...settable(catalog.output).map((key) => keyRow("output", key))]);
  theme.find(({ name }) => name === "palette")?.node.append(palettes.node);
  const roll = () => seed.set({ value: crypto.getRandomValues(new Uint32Array(1))[0].toString(36) });
  const about = element("p", { className: "facts" }, "Every asset follows these keys, which is what makes them one game. Pick an asset to change it alone.");
  const title = row(element("h2", {}, "Theme"), button("Roll a new seed", roll, { className: "primary" }));
  large.show(undefined);
  pane.replaceChildren(element("div", { className: "head" }, title), about, keys.node);
  return () => {
    keys.update();
    palettes.update();
  };
}

on(["checked", "selected"], () => {
  if (shown.table !== state.selected) {
    const hadFocus = pane.contains(document.activeElement);
    large.show(undefined);
    shown = { table: state.selected, update: state.selected === "theme" ? themePanel() : assetPanel(state.selected) };
    pane.scrollTop = 0;
    if (hadFocus) pane.focus();
  }
  shown.update();
});
