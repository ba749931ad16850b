// The built-in palettes as strips of colour, to pick the theme's from.
import { asWord, wordsIn } from "./controls.js";
import { backend, catalog, edit, state } from "./state.js";

/** @param {string[]} colors */
function swatches(colors) {
  return colors.map((color) => {
    const swatch = element("i");
    swatch.style.background = color;
    return swatch;
  });
}

/** @param {string} word */
function paletteButton(word) {
  const strip = element("span", { className: "swatches" });
  const choose = () => edit("set theme.palette", [{ do: "set", table: "theme", key: "palette", value: word }]);
  // The list above does the same, so Tab passes these by.
  const made = button(word, choose, { value: word, tabIndex: -1, ariaLabel: `Palette ${word}` });
  made.prepend(strip);
  const checked = backend.ask("check", { text: `theme.palette = "${word}"` }, { background: true });
  checked.then(({ outline }) => strip.append(...swatches(outline?.palette ?? [])), () => strip.remove());
  return made;
}

const words = catalog.theme.filter(({ name }) => name === "palette").flatMap(wordsIn);
const buttons = words.filter(({ word }) => word !== "none").map(({ word }) => paletteButton(word));
/** A palette from a list or a file. */
const own = element("span", { className: "swatches" });

function update() {
  const { theme, palette = [] } = state.good?.outline ?? {};
  for (const made of buttons) made.ariaCurrent = String(made.value === asWord(theme?.palette?.value));
  own.replaceChildren(...swatches(buttons.some(({ ariaCurrent }) => ariaCurrent === "true") ? [] : palette));
}

export const palettes = { node: element("div", { className: "palettes" }, own, ...buttons), update };
