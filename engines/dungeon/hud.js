// What lies over the rooms: darkness, hearts and gold, the boss's health, and speech.
import * as Phaser from "phaser";
import { animations, fonts, sounds, textures } from "./assets/kit.js";
import { HEIGHT, TILE, WIDTH, factsOf } from "./shared.js";

export class Hud {
  /** @param {import("./play.js").Play} world */
  constructor(world) {
    const { add, hero } = world;
    this.world = world;
    this.darkness = add.renderTexture(0, 0, WIDTH, HEIGHT).setOrigin(0);
    this.light = add.sprite(0, 0, textures.light).play(animations.light.loop).setVisible(false);
    this.hearts = Array.from({ length: hero.stats.health }, (_, at) => add.image(12 + 15 * at, 12, textures.heart));
    this.gold = add.bitmapText(WIDTH - 22, 5, fonts.text).setOrigin(1, 0);
    this.key = add.image(12, 30, textures.key);
    this.fill = add.image(0, 0, textures.bar, "1");
    this.bar = add.container(WIDTH / 2, HEIGHT - 10, [add.image(0, 0, textures.bar, "0"), this.fill]);
    this.words = add.bitmapText(72, -43, fonts.text).setMaxWidth(232);
    const face = add.sprite(40, -36, textures["wizard.portrait"]).play(animations["wizard.portrait"].talking);
    const box = add.nineslice(WIDTH / 2, -28, textures.box, "0", WIDTH - 8, 50);
    this.speech = add.container(0, HEIGHT, [box, face, this.words]);
    const coin = add.image(WIDTH - 12, 12, textures.coin);
    const all = [this.darkness, ...this.hearts, coin, this.gold, this.key, this.bar, this.speech];
    add.container(0, 0, all).setScrollFactor(0).setDepth(10000);
    // By then the hero has moved, so the light and the camera do not lag a frame behind.
    world.events.on("prerender", this.followHero, this);
    world.events.once("shutdown", () => world.events.off("prerender", this.followHero, this));
  }

  /** @param {string} words What the wizard says, or "" for nothing. */
  update(words) {
    const { hero, boss, coins, hasKey, sound } = this.world;
    this.hearts.forEach((heart, at) => heart.setTexture(at < hero.health ? textures.heart : textures["heart-empty"]));
    this.gold.setText(String(coins));
    this.key.setVisible(hasKey);
    if (words && !this.speech.visible) sound.play(sounds.blip);
    this.speech.setVisible(words !== "");
    this.words.setText(words);

    const { x, w } = factsOf(this.fill.texture).content;
    this.fill.setCrop(0, 0, x + Math.ceil((w * boss.health) / boss.stats.health), this.fill.height);
    this.bar.setVisible(boss.awake && boss.health > 0);
  }

  followHero() {
    const { hero, lamps, walls, cameras } = this.world;
    // The dragon's lair, north of the gate, fills one screen and is shown whole.
    const [across, down] = hero.y < 10 * TILE ? [walls.width / 2, 0] : [hero.x, hero.y - TILE];
    const camera = cameras.main.centerOn(Math.round(across), Math.round(down));
    this.darkness.clear().fill(0x0b0820, 0.6);
    for (const { x, y } of lamps.filter((lamp) => lamp.active)) {
      const [left, top] = [Math.round(x - camera.scrollX), Math.round(y - 8 - camera.scrollY)];
      this.darkness.stamp(textures.light, this.light.frame.name, left, top, { blendMode: Phaser.BlendModes.ERASE });
    }
    this.darkness.render();
  }
}
