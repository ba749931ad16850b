// The gallery's data, and how a page on the disk reads the files beside it.
/* exported gallery, receiveSound */

/** @type {{generator: string, candidates: boolean, alike?: boolean, stamp: string, assets: Asset[]}} */
const gallery = JSON.parse(byId("data").textContent ?? "");

/** A page on the disk can read another file only by running it. @param {string} src */
async function loadScript(src) {
  const script = element("script", { src });
  const loaded = new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
  await loaded.finally(() => script.remove());
  return script;
}

/** @type {WeakMap<Element, string>} */
const receivedSounds = new WeakMap();

/** Called by each script that holds a loop. @param {string} base64 */
function receiveSound(base64) {
  if (document.currentScript) receivedSounds.set(document.currentScript, base64);
}

/** @param {string} src */
async function loadBytes(src) {
  const text = atob(receivedSounds.get(await loadScript(src)) ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
}

// With the stamp in it, the browser has no older file in its cache.
source.address = (_, path) => `${path}?${gallery.stamp}`;
source.bytes = (asset, path) => (path === asset.files[0][0] && asset.script ? loadBytes(asset.script) : undefined);
