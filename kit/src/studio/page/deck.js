// Music as a game plays it: stems come in as the intensity rises.
import { handOver, isPlaying, listen, markWhilePlaying } from "./listen.js";
import { picker, row } from "./places.js";
import { bytesOf, isAbort, notesOf, orderOf, render } from "./renders.js";
import { colorOf, factsOfRoll, pianoRoll } from "./roll.js";
import { messageOf, state } from "./state.js";

/** @import {Roll, Target} from "./protocol.d.ts" */
/** @typedef {import("./renders.js").Order & {target: Target}} Piece */

/** @type {Piece | undefined} */
let piece;
/** @type {Roll | undefined} */
let roll;
/** Sets the level of each stem that plays. @type {(() => void) | undefined} */
let mix;
/** The sound that stems were last asked for. @type {typeof playing} */
let split;
/** @type {Set<string>} */
const muted = new Set();
let followed = "";

const pieces = picker("Piece", update);
const play = button("", () => piece && (isPlaying(piece) ? stopSound() : listen(piece)), { className: "play", ariaLabel: "Play the piece" });
const intensity = element("input", { type: "range", max: "1", step: "0.05", value: "1", ariaLabel: "Intensity", oninput: remix });
const position = element("input", { type: "range", max: "100", value: "0", ariaLabel: "Position, in percent" });
const [level, facts, progress] = [element("output"), element("span", { className: "dim" }), element("span", { className: "dim", ariaLive: "polite" })];
const [holder, stems] = [element("div", { className: "thumb" }), element("div", { className: "chips", role: "group", ariaLabel: "Stems" })];
const mixer = row(element("label", { className: "picker" }, "Intensity", intensity, level), stems, progress);
const body = element("div", {}, holder, position, mixer);
const nothing = element("p", { className: "dim" }, "Add a piece of music to mix it here.");

const secondsNow = () => (piece && isPlaying(piece) ? playing?.voice?.position() : undefined);
const wholeSeconds = () => (roll ? (roll.beats * 60) / roll.tempo : 1);
position.oninput = () => secondsNow() !== undefined && playing?.voice?.seek((Math.min(position.valueAsNumber, 99) / 100) * wholeSeconds());

/** @param {string} name */
function isHeard(name) {
  const from = roll?.tracks.find((track) => track.name === name)?.intensity ?? 0;
  // A threshold has only the precision of a 32-bit float.
  return mixer.hidden || (!muted.has(name) && intensity.valueAsNumber + 1e-6 >= from);
}

function remix() {
  level.value = intensity.valueAsNumber.toFixed(2);
  for (const chip of stems.querySelectorAll("button")) {
    chip.ariaPressed = String(!muted.has(chip.value));
    chip.classList.toggle("silent", !isHeard(chip.value));
  }
  mix?.();
}

/** Stems take several times as long as the mix, which plays until they come. @param {Piece} order @param {NonNullable<typeof playing>} request */
async function bringStems(order, request) {
  const stopper = new AbortController();
  const { signal } = stopper;
  const { onstop } = request;
  request.onstop = () => {
    onstop?.();
    stopper.abort();
    [mix, progress.textContent] = [undefined, ""];
  };
  progress.textContent = "Making the stems…";
  try {
    const { asset, files } = await render(order, { signal }, true);
    const names = (asset.stems ?? []).map(({ name }) => name).filter((name) => roll?.tracks.some((track) => track.name === name) || name === "drone");
    const voice = await gaplessVoice(asset, names.map((name) => bytesOf(files.get(asset.files.find(([path]) => path.endsWith(`.${name}.wav`))?.[0] ?? ""))));
    if (!signal.aborted) [mix, progress.textContent] = [() => names.forEach((name, at) => voice.fade(at, Number(isHeard(name)))), ""];
    remix();
    handOver({ request, signal }, asset, voice);
  } catch (error) {
    if (!isAbort(error)) progress.textContent = `No stems. ${messageOf(error)}`;
  }
}

function followPlayer() {
  position.valueAsNumber = ((secondsNow() ?? 0) / wholeSeconds()) * 100;
  // An asset has its length once the whole mix plays.
  if (piece?.kind === "music" && playing?.asset.seconds && isPlaying(piece) && split !== playing && play.checkVisibility()) bringStems(piece, (split = playing));
}

/** @param {Piece} order */
async function showNotes(order) {
  const notes = await notesOf(order).catch((error) => void holder.replaceChildren(element("p", { className: "failed" }, messageOf(error))));
  if (!notes || piece?.key !== order.key) return;
  roll = notes;
  facts.textContent = factsOfRoll(notes);
  holder.replaceChildren(pianoRoll(notes, { bars: holder.clientWidth > 520 ? 8 : 4, seconds: secondsNow, isHeard }));
  const tracks = new Map(notes.tracks.toSorted((a, b) => a.intensity - b.intensity).map((track) => [track.name, track.intensity]));
  stems.replaceChildren(...[...tracks].map(([name, from]) => {
    const flip = () => {
      if (!muted.delete(name)) muted.add(name);
      remix();
    };
    const chip = button(name, flip, { value: name, className: "stem", title: `Plays from intensity ${from.toFixed(1)}. Click to mute it.` });
    chip.style.setProperty("--color", colorOf(notes, name));
    return chip;
  }));
  remix();
}

function update() {
  const assets = state.good?.outline.assets.filter(({ kind }) => kind === "music" || kind === "song") ?? [];
  const id = pieces.offer(assets.map((asset) => asset.id), followed === state.selected ? undefined : (followed = state.selected));
  const [info, before] = [assets.find((asset) => asset.id === id), piece];
  piece = info && /** @type {Piece} */ (orderOf(info));
  [body.hidden, play.hidden, facts.hidden, nothing.hidden, mixer.hidden] = [!piece, !piece, !piece, Boolean(piece), piece?.kind !== "music"];
  if (!piece || piece.key === before?.key) return;
  if (before && isPlaying(before)) listen(piece);
  showNotes(piece);
  markWhilePlaying(play, () => piece);
  players.set(holder, followPlayer);
}

export const deck = { node: element("section", { className: "deck", ariaLabel: "Music" }, row(play, pieces.node, facts), body, nothing), update };
