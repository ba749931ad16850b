// Prints the hashes that the WebAssembly module at the given path computes.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {});
const start = /** @type {() => number} */ (instance.exports.golden_hashes)() >>> 0;
const bytes = new Uint8Array(/** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer, start);
process.stdout.write(bytes.subarray(0, bytes.indexOf(0)));
