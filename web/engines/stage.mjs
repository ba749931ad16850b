// What both engines draw on, and what they should draw there, worked out with a plain canvas.

/** The side of the stage in pixels. Sprites are put with their pivot in its middle. */
export const SIDE = 160;
export const MIDDLE = SIDE / 2;
export const BACKGROUND = "#ff00ff";

/** @typedef {{ x: number, y: number, w: number, h: number }} Area */
/** @typedef {{ bounds: Area, center: Area, pivot: { x: number, y: number } }} SliceKey */
/** @typedef {{ frames: { duration: number }[], meta: { slices: { keys: SliceKey[] }[] } }} SheetJson */

/**
 * The stage's RGBA bytes after `draw`.
 * @param {(context: CanvasRenderingContext2D) => void} draw
 */
export function paint(draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingEnabled = false;
  context.fillStyle = BACKGROUND;
  context.fillRect(0, 0, SIDE, SIDE);
  draw(context);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

/** @param {HTMLCanvasElement} canvas An engine's canvas, just drawn. */
export const snapshot = (canvas) => paint((context) => context.drawImage(canvas, 0, 0));

/**
 * How many pixels differ by more than the rounding of a blend.
 * @param {Uint8ClampedArray} a
 * @param {Uint8ClampedArray} b
 */
export function differing(a, b) {
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a[at + channel] - b[at + channel]) > 2)) count++;
  }
  return count;
}

/**
 * An asset's own sheet. Its Aseprite slice is used here because neither engine reads that.
 * @param {string} name
 */
async function ownSheet(name) {
  const image = await createImageBitmap(await (await fetch(`assets/textures/${name}.png`)).blob());
  const json = /** @type {SheetJson} */ (await (await fetch(`assets/textures/${name}.json`)).json());
  return { image, durations: json.frames.map((frame) => frame.duration), ...json.meta.slices[0].keys[0] };
}

/**
 * Plays an animation twice round, and looks at the stage halfway through each frame.
 * @param {string} name The asset whose own one-row sheet says what should be seen.
 * @param {(milliseconds: number) => Uint8ClampedArray} advance
 */
export async function watchAnimation(name, advance) {
  const { image, durations, bounds: { w, h }, pivot } = await ownSheet(name);
  const expected = durations.map((_, at) =>
    paint((context) => context.drawImage(image, at * w, 0, w, h, MIDDLE - pivot.x, MIDDLE - pivot.y, w, h)));
  const wrong = [];
  let rest = 0;
  for (const [at, duration] of [...durations.entries(), ...durations.entries()]) {
    wrong.push(differing(advance(rest + duration / 2), expected[at]));
    rest = duration / 2;
  }
  const distinctFrames = new Set(expected.map(String)).size;
  return { wrong, distinctFrames, covered: differing(expected[0], paint(() => {})) };
}

/**
 * Has a nine-slice drawn at the top left with its middle three times as wide and as high.
 * @param {string} name
 * @param {(width: number, height: number) => Uint8ClampedArray} draw
 */
export async function watchNineSlice(name, draw) {
  const { image, bounds, center } = await ownSheet(name);
  /** @type {(start: number, middle: number, whole: number) => number[][]} */
  const strips = (start, middle, whole) => {
    const end = whole - start - middle;
    return [[0, start, 0, start], [start, middle, start, 3 * middle], [start + middle, end, start + 3 * middle, end]];
  };
  const expected = paint((context) => {
    for (const [x, w, toX, toW] of strips(center.x, center.w, bounds.w)) {
      for (const [y, h, toY, toH] of strips(center.y, center.h, bounds.h)) {
        context.drawImage(image, x, y, w, h, toX, toY, toW, toH);
      }
    }
  });
  const [width, height] = [bounds.w + 2 * center.w, bounds.h + 2 * center.h];
  const stretchedWhole = paint((context) => context.drawImage(image, 0, 0, width, height));
  return { wrong: differing(draw(width, height), expected), wrongIfUnsliced: differing(stretchedWhole, expected) };
}

/**
 * Compares text that an engine draws from a bitmap font with Chromium's drawing of the same font's TTF.
 * @param {string} name
 * @param {number} size In pixels. It is also the height of a line.
 * @param {string[]} lines
 * @param {() => Uint8ClampedArray} draw
 */
export async function watchText(name, size, lines, draw) {
  document.fonts.add(await new FontFace(`kit-${name}`, `url(assets/textures/${name}.ttf)`).load());
  const expected = paint((context) => {
    Object.assign(context, { font: `${size}px kit-${name}`, fillStyle: "#fff" });
    const ascent = context.measureText("").fontBoundingBoxAscent;
    lines.forEach((line, at) => context.fillText(line, 0, at * size + ascent));
  });
  return { wrong: differing(draw(), expected), covered: differing(expected, paint(() => {})) };
}
