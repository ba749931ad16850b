// One run through the dungeon: find the key, pull the lever, beat the dragon and take its gem.
import * as Phaser from "phaser";
import { Hero, Monster, overlap } from "./actors.js";
import { animations, loop, sounds, textures } from "./assets/kit.js";
import { Hud } from "./hud.js";
import { MAP, buildRooms } from "./level.js";
import { TILE, playMusic } from "./shared.js";
import { drop, furnish } from "./things.js";

/** @type {Record<string, "slime" | "bat" | "skeleton" | "ghost" | "boss">} */
const MONSTERS = { s: "slime", v: "bat", k: "skeleton", g: "ghost", B: "boss" };

/**
 * Something in a room, and what it does when the hero is beside it or strikes it.
 * @typedef {Phaser.GameObjects.Sprite & { touched?: () => void, struck?: () => void }} Thing
 */

export class Play extends Phaser.Scene {
  /** @type {Hero} */ hero;
  /** @type {Monster} */ boss;
  /** @type {Monster[]} */ monsters;
  /** @type {Thing[]} */ things;
  /** @type {Phaser.GameObjects.Sprite[]} What gives light. */ lamps;
  /** @type {Phaser.Tilemaps.TilemapLayer} */ walls;
  /** @type {Phaser.Physics.Arcade.StaticGroup} */ solids;
  /** @type {Record<string, Phaser.Input.Keyboard.Key>} */ keys;
  /** @type {Hud} */ hud;
  name = "";
  coins = 0;
  seconds = 0;
  hasKey = false;
  words = "";

  /** @param {{ name: string }} run */
  create({ name }) {
    Object.assign(this, { name, coins: 0, seconds: 0, hasKey: false, monsters: [], things: [], lamps: [] });
    playMusic(this, "level");
    loop(this, sounds.dungeon);
    this.sound.play(sounds.confirm);
    this.walls = buildRooms(this);
    this.solids = this.physics.add.staticGroup();
    MAP.forEach((row, y) => [...row].forEach((letter, x) => this.place(letter, (x + 0.5) * TILE, (y + 1) * TILE)));
    this.physics.add.collider([this.hero, ...this.monsters], [this.walls, this.solids]);
    this.physics.add.collider(this.monsters, this.monsters);
    this.cameras.main.setBounds(0, 0, this.walls.width, this.walls.height);
    this.hud = new Hud(this);

    const keyboard = /** @type {Phaser.Input.Keyboard.KeyboardPlugin} */ (this.input.keyboard);
    this.keys = /** @type {this["keys"]} */ (keyboard.addKeys("UP,DOWN,LEFT,RIGHT,W,A,S,D,SPACE,X"));
    this.keys.SPACE.on("down", () => (this.hero.wish = { action: "attack", until: this.time.now + 200 }));
    this.keys.X.on("down", () => (this.hero.wish = { action: "roll", until: this.time.now + 200 }));
  }

  /** @type {(letter: string, x: number, y: number) => void} */
  place(letter, x, y) {
    if (letter === "@") this.lamps.push((this.hero = new Hero(this, x, y - 4, "hero")));
    if (letter in MONSTERS) this.monsters.push(new Monster(this, x, y - 4, MONSTERS[letter]));
    if (letter === "B") this.boss = this.monsters[this.monsters.length - 1];
    furnish(this, letter, x, y);
  }

  /** @type {(time: number, milliseconds: number) => void} */
  update(_time, milliseconds) {
    const { hero, keys } = this;
    const held = (/** @type {string[]} */ ...names) => Number(names.some((name) => keys[name].isDown));
    hero.steer(new Phaser.Math.Vector2(held("RIGHT", "D") - held("LEFT", "A"), held("DOWN", "S") - held("UP", "W")));
    for (const monster of this.monsters) monster.hunt(hero);
    for (const actor of [hero, ...this.monsters]) actor.setDepth(actor.health > 0 || actor === hero ? actor.y : 1);

    this.seconds += milliseconds / 1000;
    this.words = "";
    const around = new Phaser.Geom.Rectangle(hero.x - 6, hero.y - 8, 12, 10);
    this.things = this.things.filter((thing) => thing.active);
    for (const thing of this.things) {
      if (hero.health > 0 && overlap(around, thing.getBounds())) thing.touched?.();
    }
    this.hud.update(this.words);
  }

  /**
   * An attack has come to the frame on which it lands.
   * @param {Pick<Monster, "kind" | "reach" | "x" | "y">} attacker
   */
  strike(attacker) {
    const { hero } = this;
    if (attacker.kind === "boss") this.breatheFire();
    if (attacker.kind !== "hero") return overlap(attacker.reach, hero.box) && hero.hurt(1, attacker);
    // A little to spare is kinder to the player.
    const reach = Phaser.Geom.Rectangle.Inflate(hero.reach, 3, 3);
    for (const monster of this.monsters) if (overlap(reach, monster.box)) monster.hurt(hero.damage, hero);
    for (const thing of [...this.things]) if (thing.active && overlap(reach, thing.getBounds())) thing.struck?.();
  }

  breatheFire() {
    const { boss, hero } = this;
    const [x, y] = [boss.reach.centerX, boss.reach.centerY];
    const aim = Phaser.Math.Angle.Between(x, y, hero.box.centerX, hero.box.centerY);
    for (const turn of boss.health > boss.stats.health / 2 ? [-0.5, 0, 0.5] : [-1, -0.5, 0, 0.5, 1]) {
      const ball = this.physics.add.sprite(x, y, textures.fireball).play(animations.fireball.loop).setBodySize(4, 4);
      this.physics.velocityFromRotation(aim + turn, 72, ball.setRotation(aim + turn).setDepth(9000).body.velocity);
      this.physics.add.collider(ball, this.walls, () => {
        this.burst(animations.poof.burst, ball.x, ball.y);
        ball.destroy();
      });
      this.things.push(Object.assign(ball, { touched: () => hero.box.contains(ball.x, ball.y) && hero.hurt(1, ball) }));
      this.lamps.push(ball);
    }
  }

  /** @type {(monster: Monster, hero: Hero) => boolean} */
  inSight(monster, hero) {
    const line = new Phaser.Geom.Line(monster.x, monster.y - 3, hero.x, hero.y - 3);
    return this.walls.getTilesWithinShape(line, { isColliding: true }).length === 0;
  }

  /** @param {Monster} monster */
  wake(monster) {
    monster.awake = true;
    monster.restUntil = this.time.now + (monster === this.boss ? 1100 : 0);
    if (monster !== this.boss) return;
    this.lamps.push(monster);
    playMusic(this, "boss");
    this.sound.play(sounds.roar);
    this.cameras.main.shake(600, 0.008);
  }

  /** @param {Pick<Monster, "kind" | "x" | "y">} actor */
  died({ kind, x, y }) {
    this.sound.play(kind === "boss" ? sounds.roar : sounds.die);
    if (kind === "hero") this.time.delayedCall(1200, () => this.end(false));
    else drop(this, kind === "boss" ? "gem" : "coin", x, y - 6);
  }

  /**
   * Plays an effect once.
   * @type {(animation: string, x: number, y: number) => void}
   */
  burst(animation, x, y) {
    const effect = this.add.sprite(x, y, textures.hit).setDepth(9000).play(animation);
    effect.once("animationcomplete", () => effect.destroy());
  }

  /** @param {boolean} won */
  end(won) {
    this.scene.pause().launch("ending", { won, name: this.name, coins: this.coins, seconds: Math.round(this.seconds) });
  }
}
