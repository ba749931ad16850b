// A character to walk about with the keys, on the kit's own ground, to the kit's own sounds.
import { picker, row } from "./places.js";
import { isAbort, orderOf, render } from "./renders.js";
import { clipOf, drawLevel, drawSprite, spriteOf } from "./scenery.js";
import { messageOf, state } from "./state.js";
import { SIDE_WORLD, TOP_DOWN_WORLD, spotsOf } from "./worlds.js";

/** @import {AssetInfo} from "./protocol.d.ts" */
/** @import {Camera, Scenery, Sprite} from "./scenery.js" */
/** @typedef {Scenery & {hero: Sprite, props: Sprite[], monsters: Sprite[], coin?: Sprite, sounds: Map<string, Asset>}} Cast */

export const WALKERS = ["character", "monster", "animal", "creature"];
const SOUNDS = ["jump", "land", "footstep", "swing", "coin"];
/** They need a wall or a place of their own. */
const UNPLACED_PROPS = ["door", "gate", "ladder", "saw", "spikes", "stairs", "spring"];
const TILES_IN_VIEW = 11;
const LONGEST_TICK = 1 / 60;
/** @type {Record<string, string | undefined>} */
const ACTIONS = {
  ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right", ArrowUp: "up", KeyW: "up", ArrowDown: "down", KeyS: "down",
  Space: "jump", KeyX: "attack",
};

/** @type {Cast | undefined} */
let cast;
let world = SIDE_WORLD;
let body = { ...spotsOf(world, "@")[0], fall: 0, isGrounded: true };
let coins = spotsOf(world, "o");
const pose = { facing: "right", clip: "", since: 0, frame: 0, attackUntil: 0 };
/** `tapped` keeps a press that ends between two frames. */
const [held, tapped] = [new Set(), new Set()];
let [lastTime, loadedKeys, followed] = [0, "", ""];
let stopper = new AbortController();

const [who, ground, behind] = ["Walker", "Ground", "Backdrop"].map((label) => picker(label, update));
const canvas = element("canvas", { tabIndex: 0, role: "application", ariaLabel: "Level. The arrow keys walk, Space jumps and X attacks." });
const [hint, caption] = [element("p", { className: "dim" }), element("output", { className: "badge", ariaLabel: "Animation", ariaLive: "off" })];
const stage = element("div", { className: "stage level" }, canvas, caption, element("span", { className: "prompt" }, "Click here, then use the arrow keys"));

/** @param {string} action */
const press = (action) => [held, tapped].forEach((keys) => keys.add(action));
canvas.addEventListener("keydown", (event) => {
  const action = ACTIONS[event.code];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  press(action);
});
canvas.addEventListener("keyup", ({ code }) => held.delete(ACTIONS[code]));
canvas.addEventListener("blur", () => held.clear());

const padButtons = Object.entries({ left: "←", up: "↑", down: "↓", right: "→", jump: "Jump", attack: "Attack" }).map(([action, label]) => {
  const release = () => held.delete(action);
  return button(label, () => {}, { value: action, tabIndex: -1, onpointerdown: () => press(action), onpointerup: release, onpointerleave: release });
});

/** @param {string} type */
function sound(type) {
  const asset = cast?.sounds.get(type);
  if (asset) new Audio(source.address(asset, asset.files[0][0])).play().catch(() => {});
}

/** Moves the walker on, and gives the frame that it shows. @param {Cast} cast @param {number} time */
function advance({ hero }, time) {
  const isDown = (/** @type {string} */ action) => Number(held.has(action) || tapped.has(action));
  const isSide = world === SIDE_WORLD;
  const stick = { x: isDown("right") - isDown("left"), y: isSide ? 0 : isDown("down") - isDown("up"), jump: isDown("jump") + isDown("up") > 0 };
  const { isGrounded } = body;
  for (let left = Math.min((time - lastTime) / 1000, 0.1); left > 0; left -= LONGEST_TICK) world.move(body, stick, Math.min(left, LONGEST_TICK));
  if (isGrounded !== body.isGrounded) sound(body.isGrounded ? "land" : body.fall < 0 ? "jump" : "");
  const left = coins.filter(({ x, y }) => Math.hypot(x - body.x, y - body.y) > 0.8);
  if (left.length < coins.length && cast?.coin) sound("coin");
  coins = left.length ? left : spotsOf(world, "o");

  if (stick.x || stick.y) pose.facing = stick.x ? (stick.x < 0 ? "left" : "right") : stick.y < 0 ? "up" : "down";
  const clipFor = (/** @type {string[]} */ ...names) => clipOf(hero, names.flatMap((name) => [`${name}-${pose.facing}`, name]));
  if ((isDown("attack") || (!isSide && isDown("jump"))) && time > pose.attackUntil) {
    Object.assign(pose, { clip: "", attackUntil: time + clipFor("attack").frames.reduce((sum, frame) => sum + frame[8], 0) });
    sound("swing");
  }
  tapped.clear();
  const onFoot = stick.x || stick.y ? [...(isSide ? ["run"] : []), "walk", "move"] : ["idle"];
  const { name, frames } = clipFor(...(time < pose.attackUntil ? ["attack"] : []), ...(body.isGrounded ? [] : [body.fall < 0 ? "jump" : "fall"]), ...onFoot);
  if (name !== pose.clip) [pose.clip, pose.since, caption.value] = [name, time, name];
  const frame = clockOf(frames)(time - pose.since);
  if (frame !== pose.frame && /^(run|walk)/.test(name) && frame % (frames.length / 2) === 0) sound("footstep");
  pose.frame = frame;
  return { frame: frames[frame], isFlipped: pose.facing === "left" && !name.endsWith("-left") };
}

function paint() {
  const [[wide, high], time] = [roomOf(canvas), performance.now()];
  if (!cast || !wide) return;
  const { frame, isFlipped } = advance(cast, time);
  lastTime = time;
  const side = (cast.ground ?? cast.behind.find(({ asset }) => asset.kind === "tile"))?.frames[0][6] ?? Number(state.good?.outline.theme.grid?.value ?? 16);
  const zoom = Math.max(1, Math.round(high / (TILES_IN_VIEW * side)));
  const [width, height] = [wide, high].map((length) => Math.ceil(length / zoom));
  const [spareX, spareY] = [world.rows[0].length * side - width, world.rows.length * side - height];
  const left = Math.round(spareX < 0 ? spareX / 2 : clamp(Math.round(body.x * side) - Math.floor(width / 2), 0, spareX));
  const top = Math.round(spareY < 0 ? spareY / (world === SIDE_WORLD ? 1 : 2) : clamp(Math.round(body.y * side) - Math.floor(height * 0.6), 0, spareY));
  /** @type {Camera} */
  const camera = { pen: freshPen(canvas, wide, high), width, height, left, top, side, time: motion.time };
  camera.pen.scale(zoom, zoom);
  drawLevel(camera, world, cast);

  /** @param {Sprite[]} sprites @param {{x: number, y: number}[]} spots */
  const placed = (sprites, spots) => (sprites.length ? spots : []).map((place, at) => {
    const sprite = sprites[at % sprites.length];
    const { frames } = clipOf(sprite, ["idle", "closed"]);
    return { sprite, place, frame: frames[clockOf(frames)(motion.time)], isFlipped: sprite.asset.kind !== "prop" && sprite !== cast?.coin && place.x > body.x };
  });
  const things = [...placed(cast.props, spotsOf(world, "p")), ...placed(cast.monsters, spotsOf(world, "m")), ...placed(cast.coin ? [cast.coin] : [], coins)];
  things.push({ sprite: cast.hero, place: body, frame, isFlipped });
  if (world !== SIDE_WORLD) things.sort((a, b) => a.place.y - b.place.y);
  for (const thing of things) drawSprite(camera, thing.sprite, thing.frame, thing.place, thing.isFlipped);
}

/** @param {Record<"hero" | "ground" | "behind" | "props" | "monsters" | "coin" | "sounds", AssetInfo[]>} parts @param {AbortSignal} signal */
async function loadCast(parts, signal) {
  /** @param {AssetInfo} info */
  const assetOf = async (info, variant = 1) => (await render(orderOf(info, { variant }), { signal })).asset;
  /** @param {AssetInfo[]} infos */
  const sprites = (infos) => Promise.all(infos.map((info) => assetOf(info).then(spriteOf)));
  const backs = parts.behind.flatMap((info) => info.variants.slice(0, info.kind === "tile" ? 8 : 1).map((_, at) => assetOf(info, at + 1).then(spriteOf)));
  const [behind, [hero], [ground], props, monsters, [coin]] = await Promise.all([Promise.all(backs), ...[parts.hero, parts.ground, parts.props, parts.monsters, parts.coin].map(sprites)]);
  signal.throwIfAborted();
  const sounds = new Map();
  [cast, stage.ariaBusy] = [{ hero, ground, behind, props, monsters, coin, sounds }, "false"];
  for (const info of parts.sounds) sounds.set(info.values.type, await assetOf(info));
}

function update() {
  const assets = state.good?.outline.assets ?? [];
  const ofKinds = (/** @type {string[]} */ ...kinds) => kinds.flatMap((kind) => assets.filter((asset) => asset.kind === kind));
  const preferred = followed === state.selected ? undefined : (followed = state.selected);
  /** @param {ReturnType<typeof picker>} list @param {AssetInfo[]} infos */
  const pick = (list, infos) => {
    const id = list.offer(infos.map((info) => info.id), preferred);
    return infos.filter((info) => info.id === id);
  };
  const hero = pick(who, ofKinds(...WALKERS));
  const isSide = (hero[0]?.values.view ?? state.good?.outline.theme.view?.value) !== "top-down";
  const parts = {
    hero,
    ground: pick(ground, !hero.length ? [] : isSide ? ofKinds("terrain", "tile") : ofKinds("wall")),
    behind: pick(behind, !hero.length ? [] : isSide ? ofKinds("backdrop", "starfield") : ofKinds("tile")),
    props: ofKinds("prop").filter(({ values }) => !UNPLACED_PROPS.includes(String(values.type))).slice(-8).reverse(),
    monsters: ofKinds("monster", "animal").filter((info) => info !== hero[0] && !info.values.boss).slice(0, 4),
    coin: ofKinds("icon").filter(({ values }) => values.type === "coin").slice(0, 1),
    sounds: SOUNDS.flatMap((type) => ofKinds("sfx").find(({ values }) => values.type === type) ?? []),
  };
  ground.rename(isSide ? "Ground" : "Walls");
  behind.rename(isSide ? "Backdrop" : "Floor");
  const missing = [!parts.ground.length && (isSide ? "a terrain" : "a wall"), !parts.behind.length && (isSide ? "a backdrop" : "a tile")].filter(Boolean);
  const keys = `Arrow keys or WASD walk, ${isSide ? "Space jumps, " : ""}and X attacks.`;
  hint.textContent = hero.length ? `${keys}${missing.length ? ` Add ${missing.join(" and ")} to dress this level.` : ""}` : "Add a character to walk it about here.";
  [stage.hidden, pad.hidden] = [!hero.length, !hero.length];
  for (const key of padButtons) key.hidden = (isSide ? ["up", "down"] : ["jump"]).includes(key.value);

  const next = isSide ? SIDE_WORLD : TOP_DOWN_WORLD;
  if (next !== world) [world, body, coins, cast] = [next, { ...spotsOf(next, "@")[0], fall: 0, isGrounded: true }, spotsOf(next, "o"), undefined];
  const wanted = String([isSide, Object.values(parts).flat().map((info) => orderOf(info).key + info.variants.length)]);
  if (wanted === loadedKeys || !hero.length) return;
  [loadedKeys, stage.ariaBusy] = [wanted, "true"];
  const earlier = stopper;
  stopper = new AbortController();
  loadCast(parts, stopper.signal).catch((error) => isAbort(error) || ([hint.textContent, stage.ariaBusy] = [messageOf(error), "false"]));
  earlier.abort();
  keepPainted(canvas, paint);
}

const pad = element("div", { className: "pad", ariaHidden: "true" }, ...padButtons);
export const walk = { node: element("section", { ariaLabel: "Walk" }, row(who.node, ground.node, behind.node), stage, pad, hint), update };
