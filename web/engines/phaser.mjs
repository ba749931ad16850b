// Loads the kit as a Phaser game does. The clock is turned by hand, so a slow machine sees the same.
import * as Phaser from "phaser";
import { BACKGROUND, MIDDLE, SIDE, snapshot, watchAnimation, watchNineSlice, watchText } from "./stage.mjs";

const SHEETS = ["home", "wolf", "tree", "box", "sprites"];
/** @type {{ assets: { id: string, files: { role: string, path: string }[] }[] }} */
const manifest = await (await fetch("assets/manifest.json")).json();

/** @type {Phaser.Scene} */
const scene = await new Promise((resolve) => {
  class Kit extends Phaser.Scene {
    preload() {
      for (const name of SHEETS) {
        this.load.aseprite(name, `assets/textures/${name}.png`, `assets/textures/${name}.json`);
      }
      for (const { id, files } of manifest.assets) {
        const xml = files.find(({ role }) => role === "bmfont_xml");
        if (xml) this.load.bitmapFont(id, `assets/${files[0].path}`, `assets/${xml.path}`);
        if (files[0].role === "audio") this.load.audio(id, `assets/${files[0].path}`);
      }
    }

    create() {
      resolve(this);
    }
  }
  // At any other rate the browser would resample, and sample counts would change.
  const audio = { context: new AudioContext({ sampleRate: 44100 }) };
  const stage = { width: SIDE, height: SIDE, backgroundColor: BACKGROUND };
  new Phaser.Game({ type: Phaser.WEBGL, pixelArt: true, scene: Kit, audio, ...stage });
});
scene.game.loop.stop();

let now = 0;
/** @param {number} milliseconds */
function advance(milliseconds) {
  scene.game.step((now += milliseconds), milliseconds);
  return snapshot(scene.game.canvas);
}

/** @type {(sheet: string, animation: string, asset: string) => ReturnType<typeof watchAnimation>} */
export async function play(sheet, animation, asset) {
  const made = scene.anims.createFromAseprite(sheet);
  const sprite = scene.add.sprite(MIDDLE, MIDDLE, sheet).play({ key: animation, repeat: -1 });
  const seen = await watchAnimation(asset, advance);
  sprite.destroy();
  // A sheet and an atlas give the same asset's animations the same global names.
  for (const { key } of made) scene.anims.remove(key);
  return seen;
}

/** @type {(sheet: string, frame: string, asset: string) => ReturnType<typeof watchNineSlice>} */
export function stretch(sheet, frame, asset) {
  return watchNineSlice(asset, (width, height) => {
    const box = scene.add.nineslice(0, 0, sheet, frame, width, height).setOrigin(0);
    const pixels = advance(0);
    box.destroy();
    return pixels;
  });
}

/** @type {(name: string, size: number, lines: string[]) => ReturnType<typeof watchText>} */
export function write(name, size, lines) {
  return watchText(name, size, lines, () => {
    const text = scene.add.bitmapText(0, 0, `font.${name}`, lines, size);
    const pixels = advance(0);
    text.destroy();
    return pixels;
  });
}

/**
 * What Phaser decoded for an asset: each channel's samples.
 * @param {string} id
 */
export function decoded(id) {
  const { audioBuffer } = /** @type {Phaser.Sound.WebAudioSound} */ (scene.sound.add(id));
  return Array.from({ length: audioBuffer.numberOfChannels }, (_, channel) => audioBuffer.getChannelData(channel));
}
