// Terrain and walls, shown as a small level.
/* exported level */

/** `#` is solid, `/` and `L` are slopes, `=` is a ledge and `~` is liquid. Its edges go on outward. */
const LEVELS = {
  terrain: {
    behind: "#7fa3c4",
    rows: ["............", ".===.....=..", ".......#....", "#..../##L...", "##~~#####L..", "##~~########", "############"],
  },
  wall: {
    behind: "#8a7f73",
    rows: ["............", ".#######..#.", ".##....#....", ".#.....####.", ".#..##....#.", ".####...###.", "............"],
  },
};
/** A ledge's or a liquid's tile, by whether it goes on to the east (1) and the west (2). */
const ENDS = ["single", "left", "right", "middle"];

/** One of a frame's variants, by weight, and always the same for a square. @param {Sheet} sheet @param {number} frame @param {number} x @param {number} y */
function variantAt({ variants }, frame, x, y) {
  const group = variants?.find(([first]) => first.frame === frame) ?? [];
  let left = (Math.abs(x * 0.618 + y * 0.414) % 1) * group.reduce((sum, { weight }) => sum + weight, 0);
  return group.find(({ weight }) => (left -= weight) < 0)?.frame ?? frame;
}

/**
 * @param {Sheet} sheet @param {string[]} rows @param {number} x @param {number} y @param {number} step of the liquid's loop
 * @returns {number | undefined} nothing for an empty square
 */
function frameInLevel(sheet, rows, x, y, step) {
  /** @type {(x: number, y: number) => string} */
  const at = (x, y) => rows[clamp(y, 0, rows.length - 1)][clamp(x, 0, rows[0].length - 1)];
  const [here, above] = [at(x, y), at(x, y - 1)];
  const end = ENDS[Number(at(x + 1, y) === here) + 2 * Number(at(x - 1, y) === here)];
  /** @type {Record<string, string | undefined>} */
  const slopes = { "/": "rising", L: "falling" };
  const slope = slopes[here];
  if (slope) return sheet.slopes[slope];
  if (here === "=") return sheet.ledges[end];
  if (here === "~") return sheet.liquid[above === "~" ? "deep" : end] + step;
  if (here !== "#" || !sheet.masks) return undefined;
  if (slopes[above]) return sheet.slopes[`under_${slopes[above]}`];
  return variantAt(sheet, sheet.masks[maskAt((x, y) => "#/L".includes(at(x, y)), x, y)], x, y);
}

/** @param {string} path @param {Sheet} sheet @param {keyof LEVELS} kind @returns {Scene} */
function level(path, sheet, kind) {
  const [{ frames, tags }, { behind, rows }] = [sheet, LEVELS[kind]];
  const side = frames[0][6];
  const [wide, high] = [rows[0].length * side, rows.length * side];
  const [, first, last] = tags[0] ?? ["", 0, 0];
  return {
    label: "level",
    paths: [path],
    // Its outer squares may be cut, so that a card has room for twice the size.
    size: () => [wide - side, high - side],
    repeats: true,
    moment: clockOf(frames.slice(first, last + 1)),
    draw(easel, step) {
      const [left, top] = [centred(easel.width, wide), centred(easel.height, high)];
      easel.pen.fillStyle = behind;
      easel.pen.fillRect(0, 0, easel.width + 1, easel.height + 1);
      for (let y = Math.floor(-top / side); top + y * side <= easel.height; y++) {
        for (let x = Math.floor(-left / side); left + x * side <= easel.width; x++) {
          const frame = frameInLevel(sheet, rows, x, y, step);
          if (frame !== undefined) stamp(easel, frames[frame], left + x * side, top + y * side);
        }
      }
    },
  };
}
