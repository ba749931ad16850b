// What every scene uses.
import * as Phaser from "phaser";
import { fonts, loop, sounds } from "./assets/kit.js";

export const WIDTH = 320;
export const HEIGHT = 180;
export const TILE = 16;

/**
 * The facts in a picture's JSON, such as `body` or `mask_to_frame`.
 * @type {(texture: Phaser.Textures.Texture) => any}
 */
export const factsOf = (texture) => /** @type {any} */ (texture.customData).meta;

/**
 * Text that is centred on `x`.
 * @type {(scene: Phaser.Scene, x: number, y: number, text: string, font?: string) => Phaser.GameObjects.BitmapText}
 */
export function label(scene, x, y, text, font = fonts.text) {
  const made = scene.add.bitmapText(0, y, font, text).setCenterAlign();
  return made.setX(Math.round(x - made.width / 2));
}

/**
 * Ends all other sound, and loops a piece.
 * @type {(scene: Phaser.Scene, name: keyof typeof sounds) => void}
 */
export function playMusic(scene, name) {
  scene.sound.removeAll();
  loop(scene, sounds[name]);
}

/** @type {(list: readonly string[]) => string} */
export const pick = (list) => Phaser.Utils.Array.GetRandom([...list]);
