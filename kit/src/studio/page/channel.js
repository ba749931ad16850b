// What the two back ends share: messages as bytes, and the queues that requests wait in.

/**
 * @typedef {import("./protocol.js").Bytes} Bytes
 * @typedef {import("./protocol.js").Failure} Failure
 * @typedef {"control" | "quick" | "slow"} Lane
 * @typedef {(message: Bytes, job: {op: string, lane: Lane, signal?: AbortSignal}) => Promise<Bytes>} Send
 */

const SLOW_KINDS = ["music", "song", "ambience", "drone", "atlas"];

/**
 * The length of some JSON in 32 bits, least first; that JSON; then the files that it lists.
 * @param {object} json
 * @param {Map<string, Uint8Array>} files
 */
export function encode(json, files = new Map()) {
  const listed = [...files].map(([name, bytes]) => [name, bytes.length]);
  // Rust refuses half of a surrogate pair, which an edit in the middle of an emoji leaves.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
  const parts = [new TextEncoder().encode(JSON.stringify({ ...json, files: listed }, whole)), ...files.values()];
  const message = new Uint8Array(parts.reduce((length, part) => length + part.length, 4));
  new DataView(message.buffer).setUint32(0, parts[0].length, true);
  let at = 4;
  for (const part of parts) {
    message.set(part, at);
    at += part.length;
  }
  return message;
}

/**
 * Throws if the answer is a refusal.
 * @param {Bytes} message
 * @returns {any}
 */
export function decode(message) {
  let at = 4 + new DataView(message.buffer, message.byteOffset).getUint32(0, true);
  const json = JSON.parse(new TextDecoder().decode(message.subarray(4, at)));
  if (json.failure) {
    const [{ message, help }] = json.failure;
    throw Object.assign(failure("refused", help ? `${message}: ${help}` : message), { diagnostics: json.failure, shown: json.shown });
  }
  const files = new Map();
  for (const [name, length] of json.files) files.set(name, message.slice(at, (at += length)));
  return { ...json, files };
}

/** @param {Failure["reason"]} reason @param {string} message @returns {Failure} */
export function failure(reason, message) {
  return Object.assign(new Error(message), { reason, diagnostics: [] });
}

/** @param {string} op @param {{id?: string, kind?: string}} request @returns {Lane} */
function laneOf(op, { id, kind = id?.split(".")[0] }) {
  if (["zip", "bake"].includes(op)) return "slow";
  if (["render", "sample"].includes(op)) return SLOW_KINDS.includes(kind ?? "") ? "slow" : "quick";
  return op === "opening" ? "quick" : "control";
}

/** Runs so many jobs at once, and leaves one place free of background jobs. */
class Queue {
  /** @type {{background: boolean, start: () => void}[]} */
  #waiting = [];
  #running = 0;
  #places;

  /** @param {number} places */
  constructor(places) {
    this.#places = places;
  }

  /**
   * A job that is aborted after it starts keeps its place until it ends.
   * @param {() => Promise<Bytes>} job
   * @param {import("./protocol.js").AskOptions} options
   * @returns {Promise<Bytes>}
   */
  run(job, { signal, background = false }) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => {
        this.#waiting = this.#waiting.filter((other) => other.start !== start);
        reject(signal?.reason);
      };
      const start = async () => {
        this.#running++;
        await job().then(resolve, reject);
        signal?.removeEventListener("abort", abort);
        this.#running--;
        this.#advance();
      };
      signal?.addEventListener("abort", abort);
      this.#waiting.push({ background, start });
      this.#advance();
    });
  }

  #advance() {
    const free = this.#places - this.#running;
    const urgent = this.#waiting.findIndex((job) => !job.background);
    const isRoom = urgent >= 0 ? free > 0 : free > 1 || this.#running === 0;
    if (!isRoom || this.#waiting.length === 0) return;
    this.#waiting.splice(Math.max(urgent, 0), 1)[0].start();
    this.#advance();
  }
}

/**
 * Makes a back end's `ask`. Five requests run at most, since a browser opens six connections to a server.
 * @param {Send} send
 */
export function asker(send) {
  const queues = { control: new Queue(1), quick: new Queue(2), slow: new Queue(2) };
  /** @type {(op: string, request: any, options?: import("./protocol.js").AskOptions) => Promise<any>} */
  const ask = async (op, { imports, ...request }, options = {}) => {
    const lane = laneOf(op, request);
    const job = async () => send(encode({ ...request, op }, imports), { op, lane, signal: options.signal });
    return decode(await queues[lane].run(job, options));
  };
  return ask;
}
