// Plays a sound that may still have to be rendered. Music starts on its opening, which comes much sooner.
import { bytesOf, isAbort, isComposed, isRendered, render } from "./renders.js";
import { backend, messageOf } from "./state.js";

/** @import {Order} from "./renders.js" */
/** @typedef {{request: NonNullable<typeof playing>, signal: AbortSignal}} Listening `signal` fires when it is stopped. */

/** @param {Order} order */
export const isPlaying = (order) => playing?.key === order.key;

/** Has another voice go on from where the present one is. @param {Listening} listening @param {Asset} asset @param {Voice} voice */
export function handOver({ request, signal }, asset, voice) {
  if (signal.aborted) return void voice.stop();
  const position = Math.max(0, request.voice?.position() ?? 0);
  request.voice?.stop();
  Object.assign(request, { asset, voice }).voice.seek(position);
}

/** Takes the place of whatever is playing, in silence until a voice is handed over. @param {Order} order @returns {Listening} */
function reserve({ key, name, kind }) {
  stopSound();
  const stopper = new AbortController();
  const asset = { id: name, kind, variant: 1, seed: "", files: [] };
  playing = { key, asset, path: `${name}.wav`, onstop: () => stopper.abort() };
  return { request: playing, signal: stopper.signal };
}

/** @param {Order & {target: import("./protocol.d.ts").Target}} order @param {Listening} listening */
async function playOpening({ target }, listening) {
  const { request, signal } = listening;
  const { seconds, files } = await backend.ask("opening", target, { signal });
  if (seconds === null) return;
  const voice = await gaplessVoice(request.asset, [bytesOf(files.get("opening.wav"))]);
  if (request.voice) return void voice.stop();
  handOver(listening, request.asset, { ...voice, position: () => Math.min(voice.position(), seconds) });
}

/** @param {Order} order @returns {Promise<Listening | undefined>} once the whole sound plays, unless it failed or was stopped */
export async function listen(order) {
  const listening = reserve(order);
  try {
    // If the opening fails, so does the whole piece, which reports it.
    if (isComposed(order) && !isRendered(order)) playOpening(order, listening).catch(() => {});
    const { asset } = await render(order, { signal: listening.signal });
    const [path] = asset.files[0];
    handOver(listening, asset, await gaplessVoice(asset, [source.bytes(asset, path) ?? bytesOf(undefined)]));
    return listening.signal.aborted ? undefined : listening;
  } catch (error) {
    if (playing === listening.request) stopSound();
    if (!isAbort(error)) announce(`${order.name}: ${messageOf(error)}`);
    return undefined;
  }
}

/** @param {Order} order */
export function toggle(order) {
  // A short sound is played again, since it would be over before a click could stop it.
  const isShort = (playing?.asset.seconds ?? Infinity) < 3 && !playing?.asset.loop;
  if (isPlaying(order) && !isShort) stopSound();
  else listen(order);
}

/** Marks a node while its sound plays, or is on its way. @param {HTMLElement} node @param {() => Order | undefined} current */
export function markWhilePlaying(node, current) {
  players.set(node, () => {
    const order = current();
    const mark = order && isPlaying(order) ? (playing?.voice ? "playing" : "waiting") : "";
    if (node.dataset.sound === mark) return;
    node.dataset.sound = mark;
    if (node.classList.contains("play")) node.ariaPressed = String(mark !== "");
  });
}
