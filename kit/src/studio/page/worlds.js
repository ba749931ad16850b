// Two small levels to walk in, and how a body moves in each. Lengths are in tiles, and times in seconds.

/**
 * @typedef {{x: number, y: number, fall: number, isGrounded: boolean}} Body `x` and `y` are between its feet.
 * @typedef {{x: number, y: number, jump: boolean}} Stick
 * @typedef {{rows: string[], move: (body: Body, stick: Stick, seconds: number) => void}} World
 */

const [SPEED, GRAVITY, JUMP, FASTEST_FALL] = [5.5, 48, 17, 24];
const [HALF_WIDTH, HEIGHT, STEP_UP] = [0.3, 0.9, 0.55];

// As in the gallery's levels. `@` is the start, `p` a prop, `m` a monster and `o` a coin.
const SIDE = [
  "........................................",
  "........................................",
  "........................................",
  "....................ooo.................",
  "....................===.........o.o.....",
  "........ooo.....oo..............p.m.p...",
  "........===..p..==............/######L..",
  "............/###........p..../########..",
  ".p.@.p..m../####~~~~#####..p/#########.p",
  "################~~~~####################",
  "########################################",
];
const TOP_DOWN = [
  "##########################",
  "#p.p.....p#####p..p...p.p#",
  "#.........#####..........#",
  "#...@..o..........o..m...#",
  "#......o.................#",
  "#p...m....#####..##..##..#",
  "#.........#####..##..##..#",
  "####..#########..........#",
  "#p.......p#####p..o..o..p#",
  "#..o.m...................#",
  "#p...................m...#",
  "##########################",
];

/** @param {string[]} rows @param {number} x @param {number} y */
const squareAt = (rows, x, y) => rows[clamp(Math.floor(y), 0, rows.length - 1)][Math.floor(x)] ?? "#";

/** The height of the ground in a square, if it has any. @param {number} x @param {number} row */
function groundIn(x, row) {
  const depth = { "#": 0, "=": 0, "/": 1 - (x % 1), L: x % 1 }[squareAt(SIDE, x, row)];
  return depth === undefined ? undefined : row + depth;
}

/** @type {World} */
export const SIDE_WORLD = {
  rows: SIDE,
  move(body, stick, seconds) {
    const isWading = squareAt(SIDE, body.x, body.y - 0.2) === "~";
    const x = body.x + stick.x * SPEED * seconds * (isWading ? 0.6 : 1);
    if ([STEP_UP, HEIGHT].every((up) => squareAt(SIDE, x + stick.x * HALF_WIDTH, body.y - up) !== "#")) body.x = x;

    if (stick.jump && body.isGrounded) [body.fall, body.isGrounded] = [-JUMP, false];
    body.fall = Math.min(body.fall + GRAVITY * seconds, FASTEST_FALL);
    const y = body.y + body.fall * seconds;
    // A body on the ground keeps to it down a slope.
    const reach = y + (body.isGrounded ? 0.3 : 0);
    for (let row = Math.floor(body.y - STEP_UP); row <= reach && body.fall >= 0; row++) {
      const ground = groundIn(body.x, row);
      const highest = body.y - (squareAt(SIDE, body.x, row) === "=" ? 0 : STEP_UP);
      if (ground !== undefined && ground >= highest && ground <= reach) return void Object.assign(body, { y: ground, fall: 0, isGrounded: true });
    }
    Object.assign(body, { y, isGrounded: false });
  },
};

/** @type {World} */
export const TOP_DOWN_WORLD = {
  rows: TOP_DOWN,
  move(body, stick, seconds) {
    const stride = (SPEED * 0.8 * seconds) / (Math.hypot(stick.x, stick.y) || 1);
    /** @type {(x: number, y: number) => boolean} */
    const isFree = (x, y) => [-HALF_WIDTH, HALF_WIDTH].every((side) => [0.01, 0.3].every((up) => squareAt(TOP_DOWN, x + side, y - up) !== "#"));
    if (isFree(body.x + stick.x * stride, body.y)) body.x += stick.x * stride;
    if (isFree(body.x, body.y + stick.y * stride)) body.y += stick.y * stride;
    body.isGrounded = true;
  },
};

/** Where something stands in each square that has this letter. @param {World} world @param {string} letter */
export function spotsOf({ rows }, letter) {
  return rows.flatMap((row, y) => [...row].flatMap((square, x) => (square === letter ? [{ x: x + 0.5, y: y + 1 }] : [])));
}
