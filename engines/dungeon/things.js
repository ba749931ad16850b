// Doors, chests, pots, traps and loot.
import { animations, sounds, textures } from "./assets/kit.js";
import { TILE, factsOf } from "./shared.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {import("./play.js").Thing} Thing */

/** @type {Record<string, (world: Play) => unknown>} */
const LOOT = {
  coin: (world) => world.coins++,
  heart: ({ hero }) => (hero.health = Math.min(hero.health + 1, hero.stats.health)),
  potion: ({ hero }) => (hero.health = hero.stats.health),
  key: (world) => (world.hasKey = true),
  sword: ({ hero }) => (hero.damage = 2),
  gem: (world) => world.end(true),
};

/**
 * Loot hops up, and is the hero's once it has landed.
 * @type {(world: Play, name: "coin" | "heart" | "potion" | "key" | "sword" | "gem", x: number, y: number) => void}
 */
export function drop(world, name, x, y) {
  const loot = world.physics.add.sprite(x, y, textures[name]).setDepth(y + TILE).setVelocityY(-90).setGravityY(400);
  if (name === "coin") loot.play(animations.coin.spin);
  const touched = () => {
    LOOT[name](world);
    world.sound.play(name === "coin" ? sounds.coin : name === "heart" ? sounds.heal : sounds.pickup);
    world.burst(animations.pickup.burst, loot.x, loot.y);
    loot.destroy();
  };
  world.time.delayedCall(450, () => world.things.push(Object.assign(loot.disableBody(), { touched })));
}

/**
 * Adds the object that a letter of the map stands for, with its foot at `x`, `y`.
 * @type {(world: Play, letter: string, x: number, y: number) => void}
 */
export function furnish(world, letter, x, y) {
  /** @type {(texture: string, depth?: number) => Thing} */
  const add = (texture, depth = 1) => {
    const thing = world.add.sprite(x, y, texture).setDepth(depth);
    world.things.push(thing);
    return thing;
  };
  /** @type {(texture: string) => Thing} */
  const addSolid = (texture) => {
    const thing = add(texture, y - 1);
    const { x: left, y: top, w, h } = factsOf(thing.texture).body;
    world.solids.add(thing);
    /** @type {import("phaser").Physics.Arcade.StaticBody} */ (thing.body).setSize(w, h, false).setOffset(left, top);
    return thing;
  };
  /** @type {(thing: Thing, action: "touched" | "struck", animation: string, sound: string, then: () => unknown) => void} */
  const once = (thing, action, animation, sound, then) => {
    thing[action] = () => {
      thing.play(animation).touched = thing.struck = undefined;
      world.sound.play(sound);
      then();
    };
  };

  if (letter === "@") add(textures.stairs);
  if (letter === "I") addSolid(textures.column);
  if (letter === "T") world.lamps.push(add(textures.torch).play(animations.torch.on));
  if (letter === "W") {
    addSolid(textures.wizard).play(animations.wizard["idle-down"]).touched = () => {
      world.words = "The dragon has our gem! The key is to the west, and a better sword lies beyond the door.";
    };
  }
  if (letter === "p" || letter === "b") {
    const name = letter === "p" ? "pot" : "barrel";
    const thing = addSolid(textures[name]);
    once(thing, "struck", animations[name].break, sounds.break, () => {
      world.physics.world.disable(thing.setDepth(1));
      drop(world, name === "pot" ? "coin" : "heart", x, y - 8);
    });
  }
  if (letter === "K" || letter === "P" || letter === "S") {
    const prize = /** @type {const} */ ({ K: "key", P: "potion", S: "sword" })[letter];
    once(addSolid(textures.chest), "touched", animations.chest.open, sounds.chest, () => drop(world, prize, x, y - 8));
  }
  if (letter === "^") {
    const spikes = add(textures.spikes).play(animations.spikes.down);
    let isUp = false;
    const toggle = () => {
      isUp = !isUp;
      spikes.play(isUp ? animations.spikes.raise : animations.spikes.lower);
    };
    world.time.addEvent({ delay: 1100, loop: true, callback: toggle });
    spikes.touched = () => {
      if (isUp && !spikes.anims.isPlaying && Math.abs(world.hero.x - x) < 8) world.hero.hurt(1, spikes);
    };
  }
  if (letter === "L") {
    const lever = addSolid(textures.lever);
    once(lever, "touched", animations.lever.on, sounds.lever, () => world.events.emit("lever"));
  }
  if (letter === "D" || letter === "G") {
    const name = letter === "D" ? "door" : "gate";
    const door = add(textures[name]);
    // The wall behind it stays, unseen, until it opens.
    world.walls.getTileAtWorldXY(x, y - 1)?.setVisible(false);
    const open = () => {
      door.play(animations[name].open).touched = undefined;
      world.walls.removeTileAtWorldXY(x, y - 1);
      world.sound.play(sounds.door);
      world.cameras.main.shake(300, 0.004);
    };
    if (name === "gate") world.events.off("lever").once("lever", open);
    door.touched = () => {
      if (name === "gate") world.words = "A lever must work this gate. Try the east, and roll over the spikes.";
      else if (!world.hasKey) world.words = "Locked. The slimes to the west guard the key.";
      else {
        world.hasKey = false;
        open();
      }
    };
  }
}
