// Plays the dungeon game by its keys alone. The clock is turned by hand, so a slow machine plays the same.
const load = (/** @type {string} */ file) => import(`/dungeon/${file}`);
const [{ game }, { MAP }, { overlap }] = await Promise.all(["main.js", "level.js", "actors.js"].map(load));
const [TILE, STEP] = [16, 1000 / 60];
const CODES = { ENTER: 13, SPACE: 32, LEFT: 37, UP: 38, RIGHT: 39, DOWN: 40, X: 88 };
/** @typedef {keyof typeof CODES} Key */
/** @typedef {{ x: number, y: number }} Place */

while (!game.scene.isActive("title")) await new Promise((resolve) => setTimeout(resolve, 50));
game.loop.stop();
const world = game.scene.getScene("play");
let now = game.loop.time;
/** @type {Key[]} */
let held = [];

/**
 * Lets one frame pass with just these keys down.
 * @param {Key[]} keys
 */
function tick(keys = []) {
  const send = (/** @type {string} */ type, /** @type {Key} */ key) =>
    window.dispatchEvent(new KeyboardEvent(type, { keyCode: CODES[key] }));
  held.filter((key) => !keys.includes(key)).forEach((key) => send("keyup", key));
  keys.filter((key) => !held.includes(key)).forEach((key) => send("keydown", key));
  held = keys;
  game.headlessStep((now += STEP), STEP);
}

/** Draws the screen, and says what is on it. */
export function look() {
  game.step((now += STEP), STEP);
  const scene = game.scene.getScenes(true).at(-1);
  return {
    scene: scene.scene.key,
    texts: scene.children.list.flatMap((/** @type {any} */ child) => child.text ?? []),
    health: world.hero?.health,
    words: world.words,
    picture: game.canvas.toDataURL(),
  };
}

export function pressEnter() {
  for (const keys of [["ENTER"], [], []]) tick(/** @type {Key[]} */ (keys));
  return look();
}

/** @type {(place: Place) => string} */
const squareOf = ({ x, y }) => `${Math.floor(x / TILE)},${Math.floor((y - 3) / TILE)}`;
/** @type {(place: Place) => number} */
const distance = ({ x, y }) => Math.hypot(x - world.hero.x, y - world.hero.y);

/** @type {(place: Place) => Key[]} */
function straightTo({ x, y }) {
  const [across, down] = [x - world.hero.x, y - world.hero.y];
  /** @type {[boolean, Key][]} */
  const ways = [[across < -1, "LEFT"], [across > 1, "RIGHT"], [down < -1, "UP"], [down > 1, "DOWN"]];
  return ways.filter(([wanted]) => wanted).map(([, key]) => key);
}

/**
 * The keys that lead round walls and furniture, by a search outward from the goal.
 * @param {Place} goal
 */
function towards(goal) {
  const blocked = new Set(world.solids.getChildren().filter((/** @type {any} */ one) => one.body.enable).map(squareOf));
  const [seen, queue] = [new Set([squareOf(goal)]), [squareOf(goal)]];
  for (const square of queue) {
    const [x, y] = square.split(",").map(Number);
    for (const next of [[x, y - 1], [x, y + 1], [x - 1, y], [x + 1, y]]) {
      if (`${next}` === squareOf(world.hero)) return straightTo({ x: (x + 0.5) * TILE, y: y * TILE + 11 });
      if (seen.has(`${next}`) || blocked.has(`${next}`) || world.walls.hasTileAt(...next)) continue;
      seen.add(`${next}`);
      queue.push(`${next}`);
    }
  }
  return straightTo(goal);
}

/** @returns {Place[]} */
const fireballs = () => world.things.filter((/** @type {any} */ one) => one.active && one.texture.key === "particles.fireball");

/**
 * Strikes a monster that is near, and rolls through the boss's attacks. Nothing if there is no need.
 * @returns {Key[] | undefined}
 */
function fight() {
  const { hero, boss } = world;
  const near = world.monsters.filter((/** @type {any} */ one) => one.awake && one.health > 0 && world.inSight(one, hero));
  const [foe] = near.sort((/** @type {Place} */ a, /** @type {Place} */ b) => distance(a) - distance(b));
  if (!foe || (foe !== boss && distance(foe) > 40)) return undefined;
  if (hero.busy) return [];
  if (foe === boss) {
    const windUp = boss.action === "attack" && boss.busy ? boss.anims.currentFrame.index : 0;
    if (windUp === 2 || fireballs().some((ball) => distance(ball) < 26)) return [hero.x < boss.x ? "RIGHT" : "LEFT", "X"];
    if (windUp === 1 || boss.restUntil - world.time.now < 250) return [];
  }
  if (overlap(hero.reach, foe.box)) return ["SPACE"];
  return distance(foe) < 32 ? straightTo(foe) : towards(foe);
}

/**
 * Plays until `isDone`, or the run ends.
 * @param {() => Key[]} choose
 * @param {() => boolean} isDone
 */
function playUntil(choose, isDone) {
  for (let frames = 0; !isDone() && game.scene.isActive("play"); frames++) {
    if (frames > 60 * 60) throw new Error(`stuck in square ${squareOf(world.hero)}`);
    tick(choose());
  }
  tick();
  return look();
}

/** @type {(letter: string) => Place} */
function placeOf(letter) {
  const y = MAP.findIndex((/** @type {string} */ row) => row.includes(letter));
  return { x: (MAP[y].indexOf(letter) + 0.5) * TILE, y: y * TILE + 11 };
}

/** @type {(goal: Place) => Key[]} */
function advance(goal) {
  const keys = fight() ?? towards(goal);
  const isSpikes = (/** @type {any} */ thing) => thing.texture.key === "prop.spikes" && Math.abs(thing.x - world.hero.x) < 14;
  return world.things.some(isSpikes) && !world.hero.busy ? [...keys, "X"] : keys;
}

/**
 * Fights its way to a letter of the map, and stays a second for what that gives.
 * @param {string} letter
 */
export function visit(letter) {
  let waited = 0;
  return playUntil(() => advance(placeOf(letter)), () => distance(placeOf(letter)) < 15 && waited++ > 60);
}

/** Walks in among the slimes, and never strikes. */
export const giveUp = () => playUntil(() => towards(placeOf("s")), () => false);

/** Wakes the boss, and faces its first fire from across the room, which makes a good picture. */
export function meetBoss() {
  const { boss } = world;
  playUntil(() => advance(boss), () => boss.awake);
  playUntil(() => (world.hero.y > placeOf("B").y + 10 ? ["RIGHT", "UP"] : ["RIGHT"]), () => fireballs().length > 0);
  let frames = 0;
  return playUntil(() => (frames === 1 ? ["LEFT", "SPACE"] : []), () => frames++ > 10);
}

export const takeGem = () => playUntil(() => advance(world.boss), () => false);
