// Phaser on the stage. Its clock is turned by hand, so a slow machine sees the same.
import * as Phaser from "phaser";
import { BACKGROUND, SIDE, snapshot } from "./stage.mjs";

/** At any other rate the browser would resample, and sample counts would change. */
export const RATE = 44100;

/**
 * Starts a game, and gives its scene once that has loaded.
 * @param {(load: Phaser.Loader.LoaderPlugin) => void} preload
 */
export async function startPhaser(preload) {
  /** @type {Phaser.Scene} */
  const scene = await new Promise((resolve) => {
    class Kit extends Phaser.Scene {
      preload() {
        preload(this.load);
      }

      create() {
        resolve(this);
      }
    }
    const audio = { context: new AudioContext({ sampleRate: RATE }) };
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
  return { scene, advance };
}
