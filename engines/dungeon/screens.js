// The title, and the screen of victory or defeat.
import * as Phaser from "phaser";
import { animations, data, fonts, sounds, textures } from "./assets/kit.js";
import { HEIGHT, WIDTH, label, pick, playMusic } from "./shared.js";

/** @type {(scene: Phaser.Scene, y: number, text: string, then: () => void) => void} */
function button(scene, y, text, then) {
  const plate = scene.add.nineslice(WIDTH / 2, y, textures.button, "0", 112, 22).setInteractive();
  label(scene, WIDTH / 2, y - 8, text);
  plate.once("pointerdown", then);
  scene.input.keyboard?.once("keydown-ENTER", then);
}

export class Title extends Phaser.Scene {
  preload() {
    this.load.setPath("assets").pack("kit", "pack.json");
  }

  create() {
    playMusic(this, "title");
    this.add.image(0, 0, textures.castle).setOrigin(0);
    this.add.image(WIDTH / 2, 52, textures.title);
    const name = pick(this.cache.json.get(data.heroes));
    button(this, 124, "Press Enter", () => this.scene.start("play", { name }));
    label(this, WIDTH / 2, HEIGHT - 22, "Arrows move    Space strikes    X rolls");
  }
}

export class Ending extends Phaser.Scene {
  /** @param {{ name: string, won: boolean, coins: number, seconds: number }} run */
  create({ name, won, coins, seconds }) {
    this.sound.removeAll();
    this.sound.play(won ? sounds.victory : sounds.defeat);
    this.add.rectangle(0, 0, WIDTH, HEIGHT, 0, 0.5).setOrigin(0);
    this.add.nineslice(WIDTH / 2, HEIGHT / 2, textures.box, "0", 248, 124);
    const faces = animations["hero.portrait"];
    this.add.sprite(76, 76, textures["hero.portrait"]).play(won ? faces.happy : faces.sad);
    label(this, 192, 42, won ? "Victory" : "Defeat", fonts.heading);
    label(this, 192, 64, `${name}\n${won ? "took the gem" : "fell"} in ${seconds} seconds,\nwith ${coins} gold.`);
    button(this, 129, "Enter: again", () => this.scene.start("play", { name }));
  }
}
