// A recipe and its imports as a link. All of it follows the `#`, so no host ever sees it.

/** @import {Bytes} from "./protocol.d.ts" */
/** @import {Work} from "./state.js" */

const PREFIX = "#recipe=";
/** Chromium takes addresses of up to 2 MB. */
const LONGEST_LINK = 1e6;
/** A short link could otherwise unpack to gigabytes. */
const MOST_UNPACKED = 16e6;

/** @param {Bytes} bytes */
const encoded = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
/** @param {string} text */
const decoded = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

export const isLink = () => location.hash.startsWith(PREFIX);

/** @param {Work} work */
export async function linkTo({ text, imports }) {
  const json = new Blob([JSON.stringify({ text, imports: [...imports].map(([name, bytes]) => [name, encoded(bytes)]) })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const link = new URL(PREFIX + encoded(new Uint8Array(packed)), location.href).href;
  if (link.length > LONGEST_LINK || json.size > MOST_UNPACKED) throw new Error("This recipe and its imports are too large for a link. Send the zip instead.");
  return link;
}

/** Reads the page's address. Throws if it is damaged. @returns {Promise<Work>} */
export async function linkedWork() {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_UNPACKED) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([decoded(location.hash.slice(PREFIX.length))]).stream();
  /** @type {{text: unknown, imports: [unknown, string][]}} */
  const { text, imports } = await new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).json();
  if (typeof text !== "string") throw new TypeError("no recipe");
  return { text, imports: new Map(imports.map(([name, bytes]) => [String(name), decoded(bytes)])) };
}
