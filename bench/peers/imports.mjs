// Chooses 90 sounds, prints each with its length, and then times the package named on the command line.
import { printBest } from "./timing.mjs";

let state = 1;
// jsfxr's presets draw from Math.random, so seeding it makes every run choose the same sounds.
const seeded = () => (state = (state * 48271) % 2147483647) / 2147483647;
const builtInRandom = Math.random;

/** @returns {Promise<{ text: string, render: () => number[] }[]>} */
async function zzfxSounds() {
  Object.assign(globalThis, { AudioContext: class {} });
  const { ZZFX } = await import("zzfx");
  /** @type {(low: number, high: number, chance?: number) => number} */
  const draw = (low, high, chance = 1) => (seeded() < chance ? Number((low + seeded() * (high - low)).toFixed(3)) : 0);
  return Array.from({ length: 90 }, (_, at) => {
    const envelope = [draw(0, 0.05), draw(0.02, 0.2), draw(0.1, 0.4)];
    const pitch = [draw(-9, 9, 0.5), draw(-5, 5, 0.3), draw(-300, 500, 0.3), draw(0.03, 0.1), draw(0.05, 0.2, 0.3)];
    const color = [draw(0.1, 2, 0.3), draw(5, 60, 0.25), draw(0.05, 0.4, 0.25), draw(0.05, 0.2, 0.25)];
    const level = [draw(0.5, 1), draw(0, 0.1), draw(0.1, 0.5, 0.3), draw(-1500, 1500, 0.25)];
    const list = [0.7, 0, draw(60, 1200), ...envelope, at % 6, draw(0.3, 3, 0.8) || 1, ...pitch, ...color, ...level];
    return { text: JSON.stringify(list), render: () => ZZFX.buildSamples(...list) };
  });
}

/** @returns {Promise<{ text: string, render: () => number[] }[]>} */
async function jsfxrSounds() {
  const { jsfxr } = await import("jsfxr");
  const presets = ["pickupCoin", "laserShoot", "explosion", "powerUp", "hitHurt", "jump", "blipSelect", "synth", "click"];
  Math.random = seeded;
  const sounds = Array.from({ length: 90 }, (_, at) => jsfxr.sfxr.generate(presets[at % presets.length]));
  Math.random = builtInRandom;
  return sounds.map((sound) => ({
    text: JSON.stringify(sound),
    render: () => new jsfxr.SoundEffect(sound).getRawBuffer().normalized,
  }));
}

const sounds = await (process.argv[2] === "zzfx" ? zzfxSounds() : jsfxrSounds());
for (const { text, render } of sounds) console.log(render().length, text);
printBest(() => sounds.forEach(({ render }) => render()));
