// The back end of the static studio: each request goes to a worker that has no other, so that it can be stopped.
import { asker, failure } from "./channel.js";
import { download } from "./kiln.js";

const MOST_SECONDS = { control: 60, quick: 60, slow: 180, zip: 900 };
/** A worker never gives memory back, so it ends after an answer of this size. */
const MOST_BYTES_TO_GO_ON = 64 << 20;

/** @returns {Promise<import("./protocol.js").Backend>} */
export async function connect() {
  const module = await WebAssembly.compile(await download(new URL("seedkiln.wasm", import.meta.url)));
  /** The last to finish is taken first, since it may have read the same recipe. @type {Worker[]} */
  const idle = [];

  /** @type {import("./channel.js").Send} */
  const send = (message, { op, lane, signal }) =>
    new Promise((resolve, reject) => {
      const worker = idle.pop() ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      const seconds = MOST_SECONDS[op === "zip" ? op : lane];
      const finish = (isReusable = false) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
        worker.onmessage = worker.onerror = null;
        if (isReusable) idle.push(worker);
        else worker.terminate();
      };
      /** @param {unknown} reason */
      const stop = (reason) => {
        finish();
        reject(reason);
      };
      const abort = () => stop(signal?.reason);
      const overlong = () => stop(failure("overlong", `This was stopped after ${seconds} seconds. The \`seedkiln\` command has no such limit.`));
      const timer = setTimeout(overlong, seconds * 1000);
      // Quick work is over sooner than a new worker is ready.
      if (lane === "slow") signal?.addEventListener("abort", abort);
      worker.onerror = (event) => stop(failure("crashed", event.message || "A worker could not be started."));
      worker.onmessage = ({ data: { bytes, crash } }) => {
        if (!bytes) return stop(failure("crashed", crash));
        finish(bytes.length < MOST_BYTES_TO_GO_ON);
        resolve(bytes);
      };
      worker.postMessage({ module, message }, [message.buffer]);
    });
  return { ask: asker(send) };
}
