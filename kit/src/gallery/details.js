// The gallery's dialog, which shows one asset at large.
/* exported openDetails, badgeOf */

const dialog = /** @type {HTMLDialogElement} */ (byId("details"));

/** @param {Asset} asset */
function titleOf(asset) {
  return gallery.candidates ? `Candidate ${asset.variant}` : stemOf(asset);
}

/** Marks an asset that has its own seed. @param {Asset} asset */
function badgeOf({ keys, generator }) {
  if (!keys || gallery.candidates) return undefined;
  const title = generator ? `Held as ${generator} made it` : "It has its own seed, so it stays when the recipe's seed changes";
  return element("span", { className: "badge", title }, generator ? "held" : "kept");
}

/** The first variant's seed, by asset. The other variants follow from it. */
const tableSeeds = new Map(gallery.assets.filter(({ variant }) => variant === 1).map(({ id, seed }) => [id, seed]));

/** The line that keeps this result in this file, when put in its table. @param {Asset} asset */
function seedLine(asset) {
  return `seed = "${(gallery.candidates ? undefined : tableSeeds.get(asset.id)) ?? asset.seed}"`;
}

/** @param {Asset} asset */
function seedHeading(asset) {
  const hasSiblings = !gallery.candidates && gallery.assets.some((other) => other.id === asset.id && other !== asset);
  return `Keep it in [${asset.id}]${hasSiblings ? ", with the other variants" : ""}`;
}

/** @param {string} heading @param {string} text */
function linesToCopy(heading, text) {
  const copier = button("Copy", () => copy(text), { ariaLabel: `Copy: ${heading}` });
  return [element("h3", {}, heading), element("div", { className: "lines" }, element("pre", {}, text), copier)];
}

/** @param {Asset} asset */
function asideOf(asset) {
  // A name holds at most 100 characters.
  const table = `[${asset.kind}.${stemOf(asset).slice(-95)}-kept]\nlike = "${asset.id}"\nseed = "${asset.seed}"\n`;
  const held = `Held as ${asset.generator} made it. seedkiln bake --upgrade --only ${asset.id} makes it anew.`;
  const files = asset.files.map(([path, , bytes]) => {
    const size = bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
    return element("li", {}, element("a", { href: path }, path), element("span", {}, size));
  });
  return element(
    "aside",
    {},
    element("p", {}, `${asset.id} · ${factsOf(asset)}`),
    ...(asset.generator && asset.keys ? [element("p", {}, held)] : []),
    ...(asset.keep ? linesToCopy("Keep it from the terminal", asset.keep) : []),
    // An atlas's own seed changes nothing.
    ...(asset.kind === "atlas" ? [] : linesToCopy(seedHeading(asset), seedLine(asset))),
    ...(asset.kind === "atlas" ? [] : linesToCopy("Keep it as an asset of its own", table)),
    element("h3", {}, "Files"),
    element("ul", {}, ...files),
  );
}

/** @param {Asset[]} assets those that the arrow keys go through @param {number} index */
function openDetails(assets, index) {
  const step = (/** @type {number} */ by) => {
    const wasPlaying = playing?.asset === assets[index];
    index = (index + by + assets.length) % assets.length;
    const asset = assets[index];
    if (wasPlaying) stopSound();
    if (wasPlaying && mediumOf(asset) === "audio") playSound(asset, asset.files[0][0], 0);
    show(asset);
    (by > 0 ? next : previous).focus();
  };
  const show = (/** @type {Asset} */ asset) => {
    title.textContent = titleOf(asset);
    layout.replaceChildren(bar, stageOf(asset, true), asideOf(asset));
    remember({ opened: asset.files[0][0] });
  };
  const title = element("h2", { id: "details-title" });
  const previous = button("←", () => step(-1), { ariaLabel: "Previous" });
  const next = button("→", () => step(1), { ariaLabel: "Next" });
  const bar = element("div", { className: "bar" }, title, previous, next, button("Close", () => dialog.close()));
  const layout = element("div", { className: "details" });
  dialog.replaceChildren(layout);
  dialog.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.defaultPrevented || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    step(by);
  };
  dialog.showModal();
  show(assets[index]);
  next.focus();
}

dialog.addEventListener("close", () => dialog.open || remember({ opened: undefined }));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
