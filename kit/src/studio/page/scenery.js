// Draws a level with the kit's own pictures, and plain blocks where it has none.

/** @import {World} from "./worlds.js" */
/**
 * @typedef {{asset: Asset, frames: Frame[], images: HTMLImageElement[]}} Sprite
 * @typedef {{ground?: Sprite, behind: Sprite[]}} Scenery Behind is a backdrop, a starfield, or a floor's variants.
 * @typedef {{pen: CanvasRenderingContext2D, width: number, height: number, left: number, top: number, side: number, time: number}} Camera
 *   In the pictures' pixels, where `side` is a tile's. `time` is in milliseconds.
 */

/** @param {Asset} asset @returns {Promise<Sprite>} */
export async function spriteOf(asset) {
  const paths = asset.sheet?.parallax?.map(({ image }) => `textures/${image}`) ?? [asset.files[0][0]];
  const images = await Promise.all(paths.map((path) => loadImage(asset, path)));
  const { width, height } = images[0];
  return { asset, images, frames: asset.sheet?.frames ?? [[0, 0, width, height, 0, 0, width, height, 100]] };
}

/** The frames of the first of these tags that it has, or else of its first tag. @param {Sprite} sprite @param {string[]} names */
export function clipOf({ asset, frames }, names) {
  const tags = asset.sheet?.tags ?? [];
  const found = names.map((name) => tags.find(([tag]) => tag.endsWith(`/${name}`))).find(Boolean) ?? tags[0];
  return { name: found?.[0].replace(/.*\//, "") ?? "", frames: found ? frames.slice(found[1], found[2] + 1) : frames };
}

/** Stands a frame on its pivot. @param {Camera} camera @param {Sprite} sprite @param {Frame} frame @param {{x: number, y: number}} place in tiles */
export function drawSprite(camera, { asset, images }, frame, { x, y }, isFlipped = false) {
  const { pen, side } = camera;
  const pivot = (asset.kind !== "icon" && asset.sheet?.pivot) || { x: 0.5, y: 1 };
  pen.save();
  pen.translate(Math.round(x * side) - camera.left, Math.round(y * side) - camera.top);
  pen.scale(isFlipped ? -1 : 1, 1);
  stamp({ ...camera, images }, frame, -Math.round(pivot.x * frame[6]), -Math.round(pivot.y * frame[7]));
  pen.restore();
}

/** @param {Camera} camera @param {World} world @param {Sprite} sprite */
function drawSky(camera, { rows }, { asset, images }) {
  const [easel, layers] = [{ ...camera, images }, asset.sheet?.parallax ?? [{ image: "", scroll: 0.2 }]];
  if (asset.kind !== "backdrop") return layers.forEach(({ scroll }, at) => fillWith(easel, images[at], -Math.round(camera.left * scroll), 0));
  const top = (rows.length - 1) * camera.side - images[0].height - camera.top;
  // The sky's top row goes on upward.
  camera.pen.drawImage(images[0], 0, 0, 1, 1, 0, 0, camera.width + 1, camera.height + 1);
  drawScenery(easel, layers, camera.left, top);
}

/** @param {Camera} camera @param {World} world @param {Scenery} scenery */
export function drawLevel(camera, world, { ground, behind }) {
  const { pen, width, height, left, top, side, time } = camera;
  const { rows } = world;
  pen.fillStyle = "#232637";
  pen.fillRect(0, 0, width + 1, height + 1);
  const floors = behind.filter(({ asset }) => asset.kind === "tile");
  if (behind[0] && !floors.length) drawSky(camera, world, behind[0]);

  const sheet = ground?.asset.sheet;
  const [, first, last] = sheet?.tags[0] ?? ["", 0, 0];
  const step = sheet?.masks ? clockOf(sheet.frames.slice(first, last + 1))(time) : 0;
  for (let y = Math.floor(top / side); y * side <= top + height; y++) {
    for (let x = Math.floor(left / side); x * side <= left + width; x++) {
      const [toX, toY] = [x * side - left, y * side - top];
      const floor = floors[Math.floor(Math.abs(Math.sin(x * 12.9898 + y * 78.233)) * 1e4) % floors.length];
      if (floor) drawSquare(floor, clockOf(floor.frames)(time), toX, toY);
      const square = rows[clamp(y, 0, rows.length - 1)][clamp(x, 0, rows[0].length - 1)];
      const frame = sheet?.masks ? frameInLevel(sheet, rows, x, y, step) : undefined;
      if (ground && frame !== undefined) drawSquare(ground, frame, toX, toY);
      else drawPlain(square, toX, toY);
    }
  }

  /** @param {Sprite} sprite @param {number} frame @param {number} toX @param {number} toY */
  function drawSquare({ images, frames }, frame, toX, toY) {
    const [x, y, w, h] = frames[frame];
    pen.drawImage(images[0], x, y, w, h, toX, toY, side, side);
  }

  /** @param {string} square @param {number} toX @param {number} toY */
  function drawPlain(square, toX, toY) {
    const outline = { "#": "h1v1h-1z", "~": "h1v1h-1z", "=": "h1v.25h-1z", "/": "m0 1h1v-1z", L: "v1h1z" }[square];
    if (!outline) return;
    pen.save();
    pen.transform(side, 0, 0, side, toX, toY);
    // Ground that has no joins, such as a `tile`, fills the same shapes.
    if (ground && square !== "~") {
      pen.clip(new Path2D(`M0 0${outline}`));
      pen.drawImage(ground.images[0], ground.frames[0][0], ground.frames[0][1], ground.frames[0][2], ground.frames[0][3], 0, 0, 1, 1);
    } else {
      Object.assign(pen, { fillStyle: square === "~" ? "#3f6fae" : "#565b74" }).fill(new Path2D(`M0 0${outline}`));
    }
    pen.restore();
  }
}
