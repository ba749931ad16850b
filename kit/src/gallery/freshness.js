// The page loads files as they are needed, and by then a bake may have replaced them. So it watches
// the folder's stamp, shows no file that is newer than its seeds, and reloads when the bake is done.
/* exported isCurrent, receiveStamp, versioned */

const STAMP_SCRIPT = ".seedkiln-stamp.js";
const STAMP_POLL_MS = 1000;

/** What the page had on view before it reloaded itself. @type {{stamp?: string, filter?: string, opened?: string}} */
const beforeReload = history.state ?? {};
history.replaceState(null, "");
/** @type {WeakMap<Element, string>} */
const receivedStamps = new WeakMap();
let isOutdated = false;
let stampRequests = 0;

/** Called by the stamp's script. @param {string} stamp empty while a bake is changing files */
function receiveStamp(stamp) {
  if (document.currentScript) receivedStamps.set(document.currentScript, stamp);
}

/** The address of a file, by which the browser has no older one in its cache. @param {string} path */
function versioned(path) {
  return `${path}?${gallery.stamp}`;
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
    const filter = /** @type {HTMLInputElement} */ (byId("filter")).value;
    const opened = dialog.open ? byId("details-title").textContent : undefined;
    history.replaceState({ stamp, filter, opened }, "");
    location.reload();
  }
  return !isOutdated;
}

setInterval(() => document.hidden || isCurrent(), STAMP_POLL_MS);
