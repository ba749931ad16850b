// Calls the WebAssembly module.

/**
 * @typedef {{memory: WebAssembly.Memory, reserve: (length: number) => void, answer: () => void,
 *   buffer_start: () => number, buffer_length: () => number}} Exports
 */

/**
 * Gives the answer to a message. If this throws, the instance must not be used again.
 * @param {WebAssembly.Instance} instance
 * @param {Uint8Array} message
 */
export function answer(instance, message) {
  const kiln = /** @type {Exports} */ (instance.exports);
  // Memory moves when it grows, and addresses past 2 GiB come as negative numbers.
  const buffer = () => new Uint8Array(kiln.memory.buffer, kiln.buffer_start() >>> 0, kiln.buffer_length() >>> 0);
  kiln.reserve(message.length);
  buffer().set(message);
  try {
    kiln.answer();
  } catch (cause) {
    const panic = new TextDecoder().decode(buffer());
    throw new Error(`seedkiln crashed: ${panic || "it may have run out of memory"}`, { cause });
  }
  return buffer().slice();
}

/** It does not stream, since some hosts give `.wasm` files another media type. @param {URL | string} address */
export async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot fetch ${address}: status ${response.status}`);
  return response.arrayBuffer();
}
