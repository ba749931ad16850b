// Loads the kit as a PixiJS game does. The clock is turned by hand, so a slow machine sees the same.
import { AnimatedSprite, Application, Assets, NineSliceSprite, Ticker } from "pixi.js";
import { BACKGROUND, MIDDLE, SIDE, snapshot, watchAnimation, watchNineSlice } from "./stage.mjs";

const app = new Application();
await app.init({ width: SIDE, height: SIDE, background: BACKGROUND, autoStart: false });

/**
 * @param {string} name
 * @returns {Promise<import("pixi.js").Spritesheet>}
 */
function load(name) {
  // Every sheet numbers its frames from 0, and PixiJS has one cache for them all.
  const data = { cachePrefix: `${name}/`, textureOptions: { scaleMode: "nearest" } };
  return Assets.load({ src: `assets/textures/${name}.json`, data });
}

function draw() {
  app.render();
  return snapshot(app.canvas);
}

/** @type {(name: string, animation: string, asset: string) => ReturnType<typeof watchAnimation>} */
export async function play(name, animation, asset) {
  const sheet = await load(name);
  // PixiJS's types know only the keyed form of `frames`, and not `duration`.
  const json = /** @type {any} */ (sheet.data);
  const frames = json.animations[animation].map((/** @type {string} */ key) => (
    { texture: sheet.textures[key], time: json.frames[key].duration }
  ));
  const sprite = new AnimatedSprite({ textures: frames, updateAnchor: true, autoUpdate: false, x: MIDDLE, y: MIDDLE });
  app.stage.addChild(sprite).play();
  const ticker = new Ticker();
  const seen = await watchAnimation(asset, (milliseconds) => {
    ticker.deltaTime = milliseconds * Ticker.targetFPMS;
    sprite.update(ticker);
    return draw();
  });
  sprite.destroy();
  return seen;
}

/** @type {(name: string, frame: string, asset: string) => ReturnType<typeof watchNineSlice>} */
export async function stretch(name, frame, asset) {
  const sheet = await load(name);
  return watchNineSlice(asset, (width, height) => {
    const box = app.stage.addChild(new NineSliceSprite({ texture: sheet.textures[frame], width, height }));
    box.anchor.set(0);
    const pixels = draw();
    box.destroy();
    return pixels;
  });
}
