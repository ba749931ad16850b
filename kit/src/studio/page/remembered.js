// The browser's stand-in for the recipe's file. Its tabs are to each other as outside editors.

/** @import {Store, Stored} from "./saving.js" */

const [TABLE, KEY] = ["work", "recipe"];
/** @type {Stored} */
const NOTHING = { text: "", revision: "" };
// Several studios may share a host.
const NAME = `seedkiln ${new URL(".", location.href).pathname}`;
const tabs = new BroadcastChannel(NAME);

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }));

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @param {IDBTransactionMode} mode */
async function table(mode) {
  if (!database) {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    database = resultOf(request);
  }
  return (await database).transaction(TABLE, mode).objectStore(TABLE);
}

/** @type {Store} */
export const remembered = {
  load: async () => (await resultOf((await table("readonly")).get(KEY))) ?? NOTHING,
  async save(text, base, imports) {
    const store = await table("readwrite");
    /** @type {Stored} */
    const held = (await resultOf(store.get(KEY))) ?? NOTHING;
    if (held.revision !== base) return { clash: true, saved: held };
    const saved = { text, imports, revision: String(Number(base) + 1) };
    store.put(saved, KEY);
    const { transaction } = store;
    await new Promise((oncomplete, reject) => Object.assign(transaction, { oncomplete, onabort: () => reject(transaction.error) }));
    tabs.postMessage(null);
    return { clash: false, saved };
  },
  watch: (onchange) => tabs.addEventListener("message", onchange),
};
