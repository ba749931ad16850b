// Picks an asset's viewer, and says what the asset is.
/* exported factsOf, stageOf, wordsOf, matches */

/** @param {Asset} asset */
function mediumOf(asset) {
  return asset.files[0][0].split("/")[0];
}

/** @param {Asset} asset @param {boolean} isLarge */
function stageOf(asset, isLarge) {
  const ofData = asset.kind === "galaxy" ? galaxyStage : namesStage;
  return ({ audio: soundStage, textures: pictureStage }[mediumOf(asset)] ?? ofData)(asset, isLarge);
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

/** @param {string} text */
const plain = (text) => text.toLowerCase().replaceAll("×", "x").replaceAll("−", "-");

/** All that a viewer or caption shows of an asset, for `matches`. @param {Asset} asset @param {string[]} more */
function wordsOf(asset, ...more) {
  /** @type {(planet: Planet) => string[]} */
  const ofPlanet = ({ name, type, moons = [] }) => [name, type, ...moons.flatMap(ofPlanet)];
  const facts = factsOf(asset);
  const words = [
    [asset.id, `${asset.kind}.${stemOf(asset)}`, facts, facts.replaceAll(" ", ""), ...more],
    asset.files.map(([path]) => path),
    asset.sheet?.tags.map(([name]) => name) ?? [],
    asset.names ?? [],
    asset.sectors?.flatMap(({ star, planets }) => [star.name, star.class, ...planets.flatMap(ofPlanet)]) ?? [],
  ];
  return plain(words.flat().join(" "));
}

/** Whether every word of a filter is found. @param {string} filter @param {string} words @param {string[]} seeds */
function matches(filter, words, ...seeds) {
  // Short words would match some seed by chance.
  const isSeed = (/** @type {string} */ word) => word.length > 5 && seeds.some((seed) => seed.includes(word));
  return plain(filter).split(/\s+/).every((word) => words.includes(word) || isSeed(word));
}
