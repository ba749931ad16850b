// Names as a list, and a galaxy as a map of its sectors.
/* exported namesStage, galaxyStage */

const NAMES_ON_A_CARD = 60;

/** @type {Record<string, string>} */
const PLANET_COLORS = {
  terran: "#6cc070", ocean: "#4f9be8", desert: "#e0b872", ice: "#cfeaf5",
  lava: "#f0623c", toxic: "#b7d943", gas: "#d9a07e", ringed: "#e6cf9f",
};

/** @param {Asset} asset @param {boolean} isLarge */
function namesStage(asset, isLarge) {
  const names = (asset.names ?? []).slice(0, isLarge ? undefined : NAMES_ON_A_CARD);
  const className = names.some((name) => name.length > 16) ? "names long" : "names";
  const list = element("ul", { className, tabIndex: 0, ariaLabel: "Names" }, ...names.map((name) => element("li", {}, name)));
  const left = (asset.count ?? 0) - names.length;
  if (left > 0) list.append(element("li", {}, element("a", { href: source.address(asset, asset.files[0][0]), target: "_blank" }, `and ${left.toLocaleString("en")} more`)));
  return element("div", { className: "stage" }, list);
}

/** A system's orbits are in proportion, and bodies far larger than life. @param {Sector} sector */
function orrery({ star, planets, belts }) {
  const reach = 400 + Math.max(2000, ...planets.map(({ orbit }) => orbit), ...belts.map(({ outer }) => outer));
  const bodies = planets.map(({ orbit, angle, radius, type }) => {
    const [cx, cy] = [Math.cos, Math.sin].map((wave) => orbit * wave((angle * Math.PI) / 180));
    return shape("circle", { cx, cy, r: 110 + radius * 1.2, fill: PLANET_COLORS[type] ?? "#9a9aa5" });
  });
  return shape(
    "svg",
    { viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`, "aria-hidden": "true" },
    ...belts.map(({ inner, outer }) => shape("circle", { class: "belt", r: (inner + outer) / 2, "stroke-width": outer - inner })),
    ...planets.map(({ orbit }) => shape("circle", { class: "orbit", r: orbit })),
    shape("circle", { r: star.radius * 5, fill: star.color, opacity: 0.18 }),
    shape("circle", { r: star.radius * 2.6, fill: star.color }),
    ...bodies,
  );
}

/** @param {Sector} sector */
function describeSystem({ at, star, planets, belts }) {
  const bodies = planets.map(({ name, type, moons = [] }) => {
    const circling = moons.length ? `, with ${moons.map((moon) => moon.name).join(", ")}` : "";
    return element("span", {}, element("b", {}, name), ` ${type}${circling}`);
  });
  const belt = belts.length ? ` · ${counted(belts.length, "asteroid belt")}` : "";
  return [element("b", {}, star.name), ` · ${star.class} star · sector ${at.join(", ")}${belt}`, element("br"), ...bodies];
}

/** @param {Asset} asset @param {boolean} isLarge */
function galaxyStage(asset, isLarge) {
  const isInMiddle = (/** @type {Sector} */ { at: [x, y] }) => x >= -2 && x <= 2 && y >= -1 && y <= 1;
  const sectors = (asset.sectors ?? []).filter((sector) => isLarge || isInMiddle(sector));
  const system = element("p", { className: "system", ariaLive: "polite" });
  const choose = (/** @type {number} */ at) => system.replaceChildren(...describeSystem(sectors[at]));
  const cells = isLarge ? choices(sectors.map(() => ""), choose) : sectors.map(() => element("div"));
  cells.forEach((cell, at) => {
    cell.className = "sector";
    cell.append(orrery(sectors[at]), element("span", {}, sectors[at].star.name));
  });
  const map = element("div", { className: "map" }, ...cells);
  map.style.setProperty("--side", String(new Set(sectors.map(({ at }) => at[0])).size));
  if (!isLarge) return element("div", { className: "stage" }, map);
  cells[sectors.findIndex(({ at: [x, y] }) => x === 0 && y === 0)]?.click();
  return element("div", { className: "stage" }, map, system);
}
