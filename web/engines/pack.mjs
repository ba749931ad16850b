// Loads a kit through its pack.json, and compares what Phaser draws with the baked pixels.
import * as Phaser from "phaser";
import { RATE, startPhaser } from "./phaser-stage.mjs";
import { MIDDLE, differing, paint, watchNineSlice, watchText } from "./stage.mjs";

const names = await import(new URL("assets/kit.js", import.meta.url).href);
const { scene, advance } = await startPhaser((load) => load.setPath("assets").pack("kit", "pack.json"));

/**
 * A picture's own files, read without Phaser.
 * @param {string} name
 * @param {boolean} hasJson
 */
async function own(name, hasJson) {
  const image = await createImageBitmap(await (await fetch(`assets/textures/${name}.png`)).blob());
  const still = { frame: { x: 0, y: 0, w: image.width, h: image.height }, pivot: { x: 0.5, y: 0.5 } };
  const json = hasJson ? await (await fetch(`assets/textures/${name}.json`)).json() : { frames: [still], meta: {} };
  /** @type {{ name: string, from: number, to: number, repeat?: string }[]} */
  const tags = json.meta.frameTags ?? [];
  /**
   * Where to put a frame's pivot so that its corner falls on a whole pixel, and what is then seen.
   * @param {number} at
   */
  const expect = (at) => {
    const { frame: { x, y, w, h }, pivot } = json.frames[at];
    const [left, top] = [Math.floor(MIDDLE - pivot.x * w), Math.floor(MIDDLE - pivot.y * h)];
    const pixels = paint((context) => context.drawImage(image, x, y, w, h, left, top, w, h));
    return { x: left + pivot.x * w, y: top + pivot.y * h, pixels };
  };
  return { frames: json.frames, tags, expect };
}

/**
 * Draws a picture's first frame, and plays each animation to just past its end.
 * @param {string} name
 * @param {boolean} hasJson
 */
export async function watch(name, hasJson) {
  const { frames, tags, expect } = await own(name, hasJson);
  const first = expect(0);
  const sprite = scene.add.sprite(first.x, first.y, names.textures[name]);
  const wrong = differing(advance(0), first.pixels) ? ["still"] : [];
  for (const { name: key, from, to, repeat } of tags) {
    sprite.play(names.animations[name][key.slice(name.length + 1)]);
    let rest = 0;
    for (let at = from; at <= to + 1; at++) {
      const shown = at <= to ? at : repeat ? to : from;
      const half = frames[shown].duration / 2;
      if (differing(advance(rest + half), expect(shown).pixels)) wrong.push(`${key} ${at}`);
      rest = half;
    }
    if (sprite.anims.isPlaying === Boolean(repeat)) wrong.push(`${key} ends`);
  }
  const texture = sprite.texture.key;
  sprite.destroy();
  return { wrong, texture, covered: differing(first.pixels, paint(() => {})) };
}

export const stretch = () => watchNineSlice("button", (width, height) => {
  const box = scene.add.nineslice(0, 0, names.textures.button, "0", width, height).setOrigin(0);
  const pixels = advance(0);
  box.destroy();
  return pixels;
});

export const write = () => watchText("plain", 12, ["The quick brown fox", "Łódź 42"], () => {
  const text = scene.add.bitmapText(0, 0, names.fonts.plain, ["The quick brown fox", "Łódź 42"]);
  const pixels = advance(0);
  text.destroy();
  return pixels;
});

/** What Phaser holds under the module's keys. */
export const loaded = () => ({
  seconds: Object.fromEntries(Object.entries(names.sounds).map(([name, key]) => [name, scene.cache.audio.get(key).duration])),
  data: Object.fromEntries(Object.entries(names.data).map(([name, key]) => [name, scene.cache.json.get(key)])),
  takes: names.takes,
  normalMaps: Object.values(names.textures).filter((key) => scene.textures.get(key).dataSource.length > 0),
});

/**
 * Has Phaser's own mixer play a loop, and returns the largest error in the left channel.
 * @param {string} name
 * @param {number} loopStart In frames.
 */
export async function playLoop(name, loopStart) {
  const stored = scene.cache.audio.get(names.sounds[name]).getChannelData(0);
  const expected = [...stored, ...stored.slice(loopStart), ...stored.slice(loopStart), ...stored.slice(loopStart)];
  const context = new OfflineAudioContext(2, expected.length, RATE);
  scene.game.config.audio.context = /** @type {any} */ (context);
  // The mixer resumes its context at once, which an offline one refuses.
  const { resume } = context;
  context.resume = async () => {};
  const mixer = new Phaser.Sound.WebAudioSoundManager(scene.game);
  // Phaser schedules each time round from its update, so the render stops for one now and then.
  for (let seconds = 0.05; seconds < expected.length / RATE; seconds += 0.05) {
    context.suspend(seconds).then(() => setTimeout(() => {
      for (const sound of mixer.getAllPlaying()) /** @type {any} */ (sound).update();
      resume.call(context);
    }, 5));
  }
  names.loop({ sound: mixer }, names.sounds[name]);
  const mixed = (await context.startRendering()).getChannelData(0);
  return expected.reduce((worst, sample, at) => Math.max(worst, Math.abs(sample - mixed[at])), 0);
}
