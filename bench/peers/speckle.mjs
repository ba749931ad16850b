// The speckle texture as a careful JavaScript programmer would write it: a seeded integer
// generator, a table of ten buckets, and one 32-bit store for each pixel.
import { printBest } from "./timing.mjs";

const [side, textures] = process.argv.slice(2).map(Number);
const [base, lighter, darker, accent] = [0xff5280ff, 0xff85a5ff, 0xff1f5aff, 0xff1028f0];
const buckets = Int32Array.of(base, base, base, base, lighter, lighter, darker, darker, accent, accent);

/**
 * @param {number} seed
 * @returns {Int32Array}
 */
function speckle(seed) {
  const pixels = new Int32Array(side * side);
  let state = seed | 0;
  for (let at = 0; at < pixels.length; at++) {
    // Tommy Ettinger's Mulberry32.
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    pixels[at] = buckets[(((bits ^ (bits >>> 14)) >>> 16) * 10) >>> 16];
  }
  return pixels;
}

printBest(() => {
  for (let seed = 0; seed < textures; seed++) {
    if (speckle(seed)[seed] === 0) throw new Error("a pixel was left blank");
  }
});
