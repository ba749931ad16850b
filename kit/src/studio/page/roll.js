// Notes as a piano roll.

/** @import {Roll} from "./protocol.d.ts" */

const COLORS = ["#ffb266", "#7fb8ff", "#8fd16a", "#d99bff", "#ff8797", "#6fdcd0"];
const STEMS = ["lead", "harmony", "arpeggio", "bass", "drums", "drone"];
/** The share of the height that drums have, under the other notes. */
const DRUM_SHARE = 0.14;

/** A stem has one colour in every piece. @param {Roll} roll @param {string} name */
export function colorOf({ tracks }, name) {
  const at = STEMS.includes(name) ? STEMS.indexOf(name) : tracks.findIndex((track) => track.name === name);
  return COLORS[at % COLORS.length];
}

/** The lowest pitch, and how many there are from there up. @param {Roll["tracks"]} tracks */
function compassOf(tracks) {
  const pitches = [...new Set(tracks.flatMap(({ notes }) => notes.map((note) => note[2])))];
  return [Math.min(...pitches) - 1, Math.max(...pitches) - Math.min(...pitches) + 3];
}

/**
 * Shows some bars at a time, and turns the page as the piece goes on.
 * @param {Roll} roll
 * @param {{bars?: number, seconds?: () => number | undefined, isHeard?: (track: string) => boolean}} options
 */
export function pianoRoll(roll, { bars = 4, seconds = () => undefined, isHeard = () => true } = {}) {
  const canvas = element("canvas", { role: "img", ariaLabel: "Piano roll" });
  const [low, compass] = compassOf(roll.tracks.filter(({ drums }) => !drums));
  const kit = [...new Set(roll.tracks.flatMap(({ drums, notes }) => (drums ? notes.map((note) => note[2]) : [])))].sort((a, b) => a - b);
  const page = Math.min(bars * roll.beats_per_bar, roll.beats);
  let drawn = "";

  keepPainted(canvas, () => {
    const [[width, height], now] = [roomOf(canvas), seconds()];
    const look = `${width} ${height} ${now} ${roll.tracks.map(({ name }) => isHeard(name))}`;
    if (look === drawn || !width) return;
    drawn = look;
    const beat = now === undefined ? -1 : (now * roll.tempo) / 60;
    const first = Math.max(0, Math.floor(beat / page) * page);
    const xOf = (/** @type {number} */ at) => Math.round(((at - first) / page) * width);
    const pitched = height * (kit.length ? 1 - DRUM_SHARE : 1);
    const pen = freshPen(canvas, width, height);
    pen.fillStyle = "#ffffff12";
    for (let bar = first; bar < first + page; bar += roll.beats_per_bar) pen.fillRect(xOf(bar), 0, 1, height);

    for (const { name, drums, notes } of roll.tracks) {
      const row = drums ? (height - pitched) / kit.length : pitched / compass;
      for (const [start, length, pitch, velocity] of notes) {
        if (start + length < first || start > first + page) continue;
        const y = drums ? height - (kit.indexOf(pitch) + 1) * row : pitched - (pitch - low + 1) * row;
        const isSounding = isHeard(name) && start <= beat && beat < start + length;
        pen.fillStyle = isSounding ? "#fff" : colorOf(roll, name);
        pen.globalAlpha = isHeard(name) ? 0.55 + velocity / 280 : 0.12;
        pen.fillRect(xOf(start), Math.round(y), Math.max(2, xOf(start + (drums ? 0.12 : length)) - xOf(start) - 1), Math.max(2, Math.round(row) - 1));
      }
    }
    Object.assign(pen, { fillStyle: "#fff", globalAlpha: 0.8 }).fillRect(xOf(beat), 0, Number(beat >= 0) * devicePixelRatio, height);
  });
  return element("div", { className: "stage roll" }, canvas);
}

/** @param {Roll} roll */
export function factsOfRoll({ tempo, beats, beats_per_bar }) {
  return `${duration((beats * 60) / tempo)} · ${Math.round(tempo)} bpm · ${counted(Math.round(beats / beats_per_bar), "bar")}`;
}
