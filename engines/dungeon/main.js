// A small dungeon game. All its pictures, sounds and names are a bake of the `dungeon` starter.
import * as Phaser from "phaser";
import { Play } from "./play.js";
import { Ending, Title } from "./screens.js";
import { HEIGHT, WIDTH } from "./shared.js";

export const game = new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: "arcade" },
  scene: [new Title("title"), new Play("play"), new Ending("ending")],
});
