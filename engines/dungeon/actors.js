// The hero and the monsters. Their boxes, and the frames on which blows land, come from the bake.
import * as Phaser from "phaser";
import { animations, sounds, takes, textures } from "./assets/kit.js";
import { factsOf, pick } from "./shared.js";

const { Vector2 } = Phaser.Math;
export const overlap = Phaser.Geom.Intersects.RectangleToRectangle;

/** `speed` is in pixels a second, and `sight` in pixels. `rest` is the milliseconds from one attack to the next. */
const CAST = {
  hero: { health: 5, speed: 78, sight: 0, rest: 0 },
  slime: { health: 2, speed: 26, sight: 80, rest: 1300 },
  bat: { health: 1, speed: 62, sight: 80, rest: 1400 },
  skeleton: { health: 4, speed: 42, sight: 80, rest: 1100 },
  ghost: { health: 3, speed: 34, sight: 80, rest: 1200 },
  boss: { health: 28, speed: 30, sight: 50, rest: 2200 },
};

class Actor extends Phaser.Physics.Arcade.Sprite {
  /** @type {"up" | "down" | "left" | "right"} */
  facing = "down";
  action = "idle";
  /** The times until which it cannot be hurt, and will not attack. */
  safeUntil = 0;
  restUntil = 0;

  /**
   * @param {import("./play.js").Play} world
   * @param {number} x
   * @param {number} y
   * @param {keyof typeof CAST} kind
   */
  constructor(world, x, y, kind) {
    super(world, x, y, textures[kind]);
    this.world = world;
    this.kind = kind;
    this.stats = CAST[kind];
    this.health = this.stats.health;
    this.facts = factsOf(this.texture);
    world.physics.add.existing(world.add.existing(this));
    // Only the feet meet walls, so a head may overlap the wall behind it.
    const width = kind === "boss" ? 24 : 8;
    this.setBodySize(width, 6, false).setOffset(this.displayOriginX - width / 2, this.displayOriginY - 6);
    this.on("animationupdate", () => {
      const frame = (this.anims.currentFrame?.index ?? 0) - 1;
      if (this.facts.hits[this.tag(this.action)]?.frame === frame) world.strike(this);
      if (kind === "hero" && this.facts.footfalls[this.tag(this.action)]?.includes(frame)) {
        world.sound.play(pick(takes.footstep), { volume: 0.5 });
      }
    });
    this.act("idle");
  }

  /**
   * People have a tag for each way that they face. Monsters face right, and are flipped.
   * @param {string} action
   */
  tag(action) {
    return [`${action}-${this.facing}`, action].find((tag) => tag in animations[this.kind]) ?? "move";
  }

  /** @param {string} action */
  act(action) {
    this.action = action;
    // A slow wind-up gives the player time to get away.
    this.anims.timeScale = action === "attack" && this.kind !== "hero" ? 0.5 : 1;
    this.play(`${this.kind}/${this.tag(action)}`, true);
  }

  /** Whether it is dead, or in the middle of something that plays once. */
  get busy() {
    return this.health <= 0 || (this.anims.isPlaying && this.anims.repeat === 0);
  }

  /** Where it can be hit. */
  get box() {
    return this.inWorld(this.facts.body);
  }

  /** What its attack would hit. */
  get reach() {
    return this.inWorld(this.facts.hits[this.tag("attack")].box);
  }

  /** @param {{ x: number, y: number, w: number, h: number }} area In a frame. */
  inWorld({ x, y, w, h }) {
    const left = this.flipX ? this.displayOriginX - x - w : x - this.displayOriginX;
    return new Phaser.Geom.Rectangle(this.x + left, this.y + y - this.displayOriginY, w, h);
  }

  /** @param {Phaser.Math.Vector2} way */
  face({ x, y }) {
    if (this.tag("attack") === "attack") this.setFlipX(x < 0);
    else if (Math.abs(x) >= Math.abs(y)) this.facing = x < 0 ? "left" : "right";
    else this.facing = y < 0 ? "up" : "down";
  }

  /** @type {(way: Phaser.Math.Vector2, speed: number, drag?: number) => void} */
  go(way, speed, drag = 0) {
    const { x, y } = way.clone().setLength(speed);
    this.setVelocity(x, y).setDrag(drag);
  }

  /** @type {(damage: number, from: { x: number, y: number }) => void} */
  hurt(damage, from) {
    const { world, kind } = this;
    if (this.health <= 0 || world.time.now < this.safeUntil || (this.busy && this.action === "roll")) return;
    this.health -= damage;
    world.burst(animations.hit.burst, this.box.centerX, this.box.centerY);
    world.sound.play(kind === "hero" ? sounds.hurt : sounds.hit);
    world.cameras.main.shake(80, kind === "hero" ? 0.012 : 0.004);
    if (kind === "hero") this.safeUntil = world.time.now + 1200;
    if (this.health <= 0) {
      this.disableBody().act("die");
      if (kind !== "hero") this.once("animationcomplete", () => this.setTint(0x777777));
      world.died(this);
    } else if (kind !== "boss") {
      this.go(new Vector2(this.x - from.x, this.y - from.y), 130, 600);
      this.act("hurt");
    }
  }
}

export class Hero extends Actor {
  damage = 1;
  /** A key that was pressed in the middle of an action still counts for a moment. */
  wish = { action: "", until: 0 };

  /** @param {Phaser.Math.Vector2} way */
  steer(way) {
    const { now } = this.world.time;
    this.setAlpha(now < this.safeUntil && now % 160 < 80 && this.health > 0 ? 0.4 : 1);
    if (this.busy) return;
    const moves = way.length() > 0;
    if (moves) this.face(way);
    this.go(way, this.stats.speed);
    if (now > this.wish.until) return this.act(moves ? "walk" : "idle");
    this.wish.until = 0;
    if (this.wish.action === "attack") this.go(way, 60, 300);
    else if (moves) this.go(way, 150);
    else return;
    this.act(this.wish.action);
    this.world.sound.play(sounds.swing, { detune: this.action === "roll" ? -700 : 0 });
  }
}

export class Monster extends Actor {
  awake = false;

  /** @param {Hero} hero */
  hunt(hero) {
    const { world, stats } = this;
    const toHero = new Vector2(hero.x - this.x, hero.y - this.y);
    if (!this.awake && toHero.length() < stats.sight && world.inSight(this, hero)) world.wake(this);
    if (this.busy || !this.awake) return;
    this.face(toHero);
    const [{ reach }, { box }, rested] = [this, hero, world.time.now > this.restUntil];
    if (hero.health > 0 && rested && (overlap(reach, box) || this.kind === "boss")) {
      this.restUntil = world.time.now + stats.rest;
      this.setVelocity(0).act("attack");
    } else if (hero.health <= 0 || overlap(reach, box)) {
      this.setVelocity(0).act("idle");
    } else {
      // Bats dart in, and flutter off until they have rested.
      const way = new Vector2(box.centerX - reach.centerX, box.centerY - reach.centerY);
      this.go(this.kind === "bat" && !rested ? way.rotate(2) : way, stats.speed);
      this.act("walk");
    }
  }
}
