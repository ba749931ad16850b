// Answers one message at a time.
import { answer } from "./kiln.js";

/** @type {WebAssembly.Instance | undefined} */
let instance;

/** @param {MessageEvent<{module: WebAssembly.Module, message: Uint8Array}>} event */
onmessage = ({ data: { module, message } }) => {
  try {
    const bytes = answer((instance ??= new WebAssembly.Instance(module)), message);
    postMessage({ bytes }, { transfer: [bytes.buffer] });
  } catch (error) {
    postMessage({ crash: error instanceof Error ? error.message : String(error) });
  }
};
