// The back end of `seedkiln studio`: requests go to the command that served the page.
import { asker, failure } from "./channel.js";

const POLL_MILLISECONDS = 400;

/**
 * It takes no signal, since the server cannot stop a render that has begun.
 * @type {import("./channel.js").Send}
 */
async function send(body) {
  const offline = () => {
    throw failure("offline", "The studio has stopped. Run `seedkiln studio` again, and open the address that it prints.");
  };
  const response = await fetch("api", { method: "POST", body }).catch(offline);
  // Another studio has the port now.
  if (response.status === 403) offline();
  if (!response.ok) throw failure("crashed", await response.text());
  return new Uint8Array(await response.arrayBuffer().catch(offline));
}

/** @returns {Promise<import("./protocol.js").Backend>} */
export async function connect() {
  const ask = asker(send);
  /** The file and its imports as the page last had them. */
  let seen = "";
  /** @param {{revision: string, imports: string}} saved */
  const stateOf = (saved) => saved.revision + saved.imports;
  // Requests about the file share one queue, so no poll can bring what a save has replaced.
  return {
    ask: (op, request, options) => ask(op, { ...request, imports: undefined }, options),
    disk: {
      async load() {
        const saved = await ask("load", {});
        seen = stateOf(saved);
        return saved;
      },
      async save(text, base) {
        const outcome = await ask("save", { text, base });
        seen = stateOf(outcome.saved);
        return outcome;
      },
      bake: () => ask("bake", {}),
      watch(onchange, onstatus) {
        let [isWatching, wasOnline, candidate] = [true, true, ""];
        const poll = async () => {
          const saved = await ask("load", {}).catch((error) => error);
          if (!isWatching) return;
          const isOnline = saved.reason !== "offline";
          const state = saved instanceof Error ? seen : stateOf(saved);
          // An editor may empty the file before it fills it, so a change counts once it is seen twice.
          const isSettled = state === candidate;
          candidate = state;
          setTimeout(poll, state === seen || isSettled ? POLL_MILLISECONDS : POLL_MILLISECONDS / 8);
          if (isOnline !== wasOnline) onstatus?.((wasOnline = isOnline));
          if (state === seen || !isSettled) return;
          seen = state;
          onchange(saved);
        };
        poll();
        return () => void (isWatching = false);
      },
    },
  };
}
