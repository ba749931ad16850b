// The recipe's text. A clear text area lies over a coloured copy, which also marks the errors.
import { importList } from "./imports.js";
import { showPane } from "./places.js";
import { commit, on, state } from "./state.js";

/** @import {Diagnostic} from "./protocol.d.ts" */

const TOKENS = /(^\s*\[\[?[\w.-]+\]\]?(?=\s*(?:#|$)))|("(?:[^"\\]|\\.)*"|'[^']*')|(#.*)|([\w.-]+(?=\s*=))/g;
const TOKEN_CLASSES = ["table", "string", "comment", "word"];
const MOST_LISTED = 20;
/** How many lines a message may cover. */
const BUBBLE_LINES = 4;

const area = element("textarea", { ariaLabel: "Recipe text", spellcheck: false, wrap: "off", autocapitalize: "off" });
const copy = element("div", { className: "copy", ariaHidden: "true" });
const scroller = element("div", { className: "scroller" }, element("div", { className: "sheet" }, copy, area));
const problems = element("ul", { className: "problems", ariaLabel: "Problems", ariaLive: "polite" });
byId("recipe").append(element("h2", {}, "Recipe"), scroller, problems, importList);

/** @param {string} line */
function colored(line) {
  const nodes = [];
  let end = 0;
  for (const match of line.matchAll(TOKENS)) {
    nodes.push(line.slice(end, match.index), element("span", { className: TOKEN_CLASSES[match.slice(1).findIndex(Boolean)] }, match[0]));
    end = match.index + match[0].length;
  }
  return [...nodes, line.slice(end)];
}

/** @param {Diagnostic} diagnostic */
const sentence = ({ message, help }) => [message, help].filter(Boolean).join(": ");

/** @param {string} line @param {Diagnostic} diagnostic */
function marked(line, diagnostic) {
  const [letters, { start, end }] = [[...line], /** @type {NonNullable<Diagnostic["span"]>} */ (diagnostic.span)];
  const [from, to] = [start.column - 1, end.line > start.line ? letters.length : Math.max(end.column - 1, start.column)];
  const part = (/** @type {number[]} */ ...range) => letters.slice(...range).join("");
  const bubble = diagnostic.severity === "error" ? [element("span", { className: "bubble" }, sentence(diagnostic))] : [];
  return [...colored(part(0, from)), element("mark", {}, part(from, to) || " "), ...colored(part(to)), ...bubble];
}

/** What each line of the copy was drawn from. @type {string[]} */
let drawn = [];

function draw() {
  // Places in an older text would mark the wrong words.
  const diagnostics = state.checked.work.text === state.work.text ? state.checked.diagnostics : [];
  const faults = new Map(diagnostics.toReversed().map((found) => [found.span?.start.line, found]));
  const lines = area.value.split("\n");
  while (copy.children.length > lines.length) copy.lastChild?.remove();
  drawn = lines.map((line, at) => {
    const fault = faults.get(at + 1);
    const look = fault ? JSON.stringify([line, fault]) : line;
    const node = copy.children[at] ?? copy.appendChild(element("div"));
    if (look !== drawn[at]) {
      node.replaceChildren(...(fault ? marked(line, fault) : colored(line)));
      node.className = fault?.severity ?? "";
    }
    return look;
  });
  const selected = selectedLine();
  copy.querySelector(".selected")?.classList.remove("selected");
  if (state.selected !== "theme") selected?.classList.add("selected");
  uncoverCaret();
}

/** From 0. */
const caretLine = () => area.value.slice(0, area.selectionStart).split("\n").length - 1;

/** The list of problems grows from below, and a message needs room under its line. */
function keepCaretInView() {
  const line = /** @type {HTMLElement} */ (copy.children[caretLine()]);
  scroller.scrollTop = Math.max(scroller.scrollTop, line.offsetTop + line.offsetHeight * (BUBBLE_LINES + 1) - scroller.clientHeight);
}

function uncoverCaret() {
  const caret = caretLine();
  const lines = [...copy.children];
  for (const bubble of /** @type {NodeListOf<HTMLElement>} */ (copy.querySelectorAll(".bubble"))) {
    const below = caret - lines.indexOf(/** @type {Element} */ (bubble.parentElement));
    bubble.hidden = document.activeElement === area && below > 0 && below <= BUBBLE_LINES;
  }
}

function selectedLine() {
  const { outline } = state.checked;
  const line = state.selected === "theme" ? 1 : outline?.assets.find(({ id }) => id === state.selected)?.line;
  return /** @type {HTMLElement | undefined} */ (copy.children[(line ?? 0) - 1]);
}

/** @param {HTMLElement | undefined} line */
function reveal(line) {
  if (line) scroller.scrollTo(0, line.offsetTop - scroller.clientHeight / 4);
}

/** Puts the caret there. @param {number} line @param {number} column both from 1 */
export function goToLine(line, column = 1) {
  showPane("recipe");
  const lines = area.value.split("\n");
  const at = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0) + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  area.setSelectionRange(at, at);
  area.focus({ preventScroll: true });
  reveal(/** @type {HTMLElement | undefined} */ (copy.children[line - 1]));
}

/** @param {Diagnostic} diagnostic */
export function problemItem(diagnostic) {
  const { line, column } = diagnostic.span?.start ?? {};
  const place = line ? [button(`Line ${line}`, () => goToLine(line, column)), " "] : [];
  return element("li", { className: diagnostic.severity }, ...place, sentence(diagnostic));
}

area.oninput = () => {
  // A text area has only one sort of line end, and the file keeps its own.
  const text = state.work.text.includes("\r\n") ? area.value.replaceAll("\n", "\r\n") : area.value;
  commit("typing", { ...state.work, text }, true);
};
area.onkeyup = area.onclick = area.onblur = uncoverCaret;

on(["changed"], () => {
  const [before, text] = [area.value, state.work.text.replace(/\r\n?/g, "\n")];
  if (before !== text) {
    const caret = area.selectionStart;
    const isAfterChange = !text.startsWith(before.slice(0, caret));
    area.value = text;
    area.selectionStart = area.selectionEnd = Math.max(0, caret + (isAfterChange ? text.length - before.length : 0));
  }
  draw();
});

let revealed = "";
on(["checked", "selected"], () => {
  draw();
  problems.replaceChildren(...state.checked.diagnostics.slice(0, MOST_LISTED).map(problemItem));
  if (document.activeElement === area && !state.checked.ok) keepCaretInView();
  if (revealed === state.selected || !selectedLine()) return;
  revealed = state.selected;
  if (document.activeElement !== area) reveal(selectedLine());
});
addEventListener("pane", () => document.body.dataset.pane === "recipe" && reveal(selectedLine()));
