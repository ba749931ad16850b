// What is said of an asset, and the dialog that shows one at large.
/* exported openDetails */

/** @param {Asset} asset */
function mediumOf(asset) {
  return asset.files[0][0].split("/")[0];
}

/** @param {Asset} asset @param {boolean} isLarge */
function stageOf(asset, isLarge) {
  const ofData = asset.kind === "galaxy" ? galaxyStage : namesStage;
  return ({ audio: soundStage, textures: pictureStage }[mediumOf(asset)] ?? ofData)(asset, isLarge);
}

/** @param {Asset} asset */
function titleOf(asset) {
  return gallery.candidates ? `Candidate ${asset.variant}` : stemOf(asset);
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

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {Asset} asset */
function factsOf({ kind, seconds, loudness, loop, tempo, channels, sheet, width, height, frames = 1, count, size, sectors }) {
  if (seconds !== undefined) {
    const level = loudness === undefined ? "silent" : `${loudness.toFixed(1).replace("-", "−")} LUFS`;
    const facts = [duration(seconds), level, loop && "loop", tempo && `${Math.round(tempo)} bpm`, channels === 2 && "stereo"];
    return facts.filter(Boolean).join(" · ");
  }
  if (count !== undefined) return counted(count, "name");
  if (size !== undefined) {
    const side = Math.sqrt(sectors?.length ?? 0);
    return `${size} × ${size} sectors${side < size ? `, the middle ${side} × ${side} shown` : ""}`;
  }
  const [w, h] = sheet && kind !== "atlas" ? sheet.frames[0].slice(6) : [width, height];
  return `${w} × ${h}${frames > 1 ? ` · ${counted(frames, "frame")}` : ""}`;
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
    title.textContent = titleOf(asset);
    layout.replaceChildren(bar, stageOf(asset, true), asideOf(asset));
    (by > 0 ? next : previous).focus();
  };
  const title = element("h2", { id: "details-title" });
  const previous = button("←", () => step(-1), { ariaLabel: "Previous" });
  const next = button("→", () => step(1), { ariaLabel: "Next" });
  const bar = element("div", { className: "bar" }, title, previous, next, button("Close", () => dialog.close()));
  const layout = element("div", { className: "details" });
  dialog.replaceChildren(layout);
  dialog.onkeydown = (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    step(by);
  };
  dialog.showModal();
  title.textContent = titleOf(assets[index]);
  layout.append(bar, stageOf(assets[index], true), asideOf(assets[index]));
  next.focus();
}

dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
