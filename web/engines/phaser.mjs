// Loads the kit as a Phaser game does.
import { startPhaser } from "./phaser-stage.mjs";
import { MIDDLE, watchAnimation, watchNineSlice, watchText } from "./stage.mjs";

const SHEETS = ["home", "wolf", "tree", "box", "sprites"];
/** @type {{ assets: { id: string, files: { role: string, path: string }[] }[] }} */
const manifest = await (await fetch("assets/manifest.json")).json();

const { scene, advance } = await startPhaser((load) => {
  for (const name of SHEETS) {
    load.aseprite(name, `assets/textures/${name}.png`, `assets/textures/${name}.json`);
  }
  for (const { id, files } of manifest.assets) {
    const xml = files.find(({ role }) => role === "bmfont_xml");
    if (xml) load.bitmapFont(id, `assets/${files[0].path}`, `assets/${xml.path}`);
    if (files[0].role === "audio") load.audio(id, `assets/${files[0].path}`);
  }
});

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
  const { audioBuffer } = /** @type {import("phaser").Sound.WebAudioSound} */ (scene.sound.add(id));
  return Array.from({ length: audioBuffer.numberOfChannels }, (_, channel) => audioBuffer.getChannelData(channel));
}
