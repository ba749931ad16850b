// The page loads files as they are needed, and by then a bake may have replaced them. So it watches
// the folder's stamp, shows no file that is newer than its seeds, and reloads when the bake is done.
/* exported receiveStamp */

const STAMP_SCRIPT = ".seedkiln-stamp.js";
const STAMP_POLL_MS = 1000;

/**
 * @typedef {{stamp?: string, filter?: string, kind?: string, opened?: string, backdrop?: string}} Place
 *   What is on view. It has a stamp only if the page reloaded itself.
 * @type {Place}
 */
const beforeReload = history.state ?? {};

/** Notes what a reload should bring back. @param {Place} change */
function remember(change) {
  history.replaceState({ ...history.state, ...change }, "");
}
remember({ stamp: undefined });

/** @type {WeakMap<Element, string>} */
const receivedStamps = new WeakMap();
let isOutdated = false;
let stampRequests = 0;

/** Called by the stamp's script. @param {string} stamp empty while a bake is changing files */
function receiveStamp(stamp) {
  if (document.currentScript) receivedStamps.set(document.currentScript, stamp);
}

/** Whether all that was loaded until now is what the page describes. */
async function isCurrent() {
  const script = await loadScript(`${STAMP_SCRIPT}?${Date.now()}-${stampRequests++}`).catch(() => undefined);
  // A copy of the folder may have no stamp.
  const stamp = (script && receivedStamps.get(script)) ?? gallery.stamp;
  if (stamp === gallery.stamp) delete beforeReload.stamp;
  // If a reload did not help, the stamp is what is old, as after a checkout.
  isOutdated ||= stamp !== gallery.stamp && stamp !== beforeReload.stamp;
  byId("baking").hidden = stamp !== "";
  if (isOutdated && stamp !== "") {
    remember({ stamp });
    location.reload();
  }
  return !isOutdated;
}

source.isCurrent = isCurrent;
setInterval(() => document.hidden || isCurrent(), STAMP_POLL_MS);
