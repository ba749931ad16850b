// Keeps the page and the stored recipe the same. When both have changed, the user chooses, and Undo has the other.
import { changedLines, merged } from "./merge.js";
import { ask, banner, row } from "./places.js";
import { EMPTY, check, commit, isSame, messageOf, on, queue, state } from "./state.js";

/** @import {Work} from "./state.js" */
/**
 * @typedef {{text: string, revision: string, imports?: Work["imports"]}} Stored
 * @typedef {object} Store The recipe's file, or its stand-in in the browser.
 * @property {() => Promise<Stored>} load
 * @property {(text: string, base: string, imports: Work["imports"]) => Promise<{clash: boolean, saved: Stored}>} save
 * @property {(onchange: () => void, onstatus: (isOnline: boolean) => void) => unknown} watch
 */

const SAVE_AFTER_MS = 250;

/** @param {Stored} stored @returns {Work} */
export const workOf = ({ text, imports = EMPTY.imports }) => ({ text, imports });

/**
 * @param {{other: string, base: string, mine: string, theirs: string}} sides
 * @param {(text: string | undefined) => void} settle is given nothing for theirs
 */
function showClash({ other, base, mine, theirs }, settle) {
  const both = merged(base, mine, theirs);
  /** @param {string} label @param {string | undefined} text */
  const choice = (label, text, className = "") => button(label, () => {
    box.close();
    settle(text);
  }, { className });
  /** @param {string} title @param {string} text @param {HTMLElement} chooser */
  const side = (title, text, chooser) => element("div", {}, element("h3", {}, title), element("pre", { tabIndex: 0 }, changedLines(base, text)), chooser);
  const box = ask(
    "The recipe was changed in two places",
    element("p", { className: "dim" }, "Nothing is saved until you choose. Undo then brings back the one that you did not."),
    element("div", { className: "sides" }, side("Here", mine, choice("Keep mine", mine)), side(`In ${other}`, theirs, choice("Take theirs", undefined))),
    row(...(both === undefined ? [] : [choice("Keep both", both, "primary")])),
  );
  return box;
}

/**
 * Saves each change, and takes up each that is made elsewhere.
 * @param {Store} store @param {Stored} stored what it holds now @param {string} other what to call it
 * @returns {() => Promise<boolean>} saves now, and says whether the store then has what the page has
 */
export function keepSaved(store, stored, other) {
  const inTurn = queue();
  let base = { work: workOf(stored), revision: stored.revision };
  /** @type {{theirs: Stored, notice: HTMLElement, box: HTMLDialogElement} | undefined} */
  let clash;
  /** @type {HTMLElement | undefined} */
  let trouble;
  let timer = 0;

  const isSaved = () => !clash && isSame(state.work, base.work);
  const report = () => (byId("saving").textContent = isSaved() ? "Saved" : clash || trouble ? "Not saved" : "Saving…");

  /** @param {string} [message] nothing once all is well */
  function complain(message) {
    trouble?.remove();
    trouble = message ? banner(element("span", {}, message), button("Try again", () => sync(true))) : undefined;
    report();
  }

  /** @param {string | undefined} text */
  function settle(text) {
    if (!clash) return;
    const [{ theirs, notice }, mine] = [clash, state.work];
    notice.remove();
    [base, clash] = [{ work: workOf(theirs), revision: theirs.revision }, undefined];
    commit(`the change in ${other}`, base.work);
    if (text !== undefined) commit("settling the clash", { text, imports: new Map([...base.work.imports, ...mine.imports]) });
    sync();
  }

  /** @param {Stored} theirs */
  function receive(theirs) {
    if (theirs.revision === (clash?.theirs ?? base).revision) return;
    const wasClash = Boolean(clash);
    clash?.notice.remove();
    clash?.box.close();
    clash = undefined;
    if ((!wasClash && isSaved()) || theirs.text === state.work.text) {
      base = { work: workOf(theirs), revision: theirs.revision };
      if (theirs.text !== state.work.text) announce(`Took up a change in ${other}`);
      return commit(`the change in ${other}`, base.work);
    }
    const open = () => showClash({ other, base: base.work.text, mine: state.work.text, theirs: theirs.text }, settle);
    const reopen = () => clash && (clash.box = open());
    clash = { theirs, notice: banner(element("span", {}, `The recipe was also changed in ${other}, so nothing is being saved.`), button("Choose…", reopen)), box: open() };
  }

  /** @param {boolean} mayHaveChanged whether to look at the store first */
  function sync(mayHaveChanged = false) {
    clearTimeout(timer);
    return inTurn(async () => {
      try {
        if (mayHaveChanged) {
          receive(await store.load());
          // A file that the recipe names may be what changed.
          check();
        }
        while (!clash && !isSaved()) {
          const { work } = state;
          const answer = await store.save(work.text, base.revision, work.imports);
          if (answer.clash) receive(answer.saved);
          else base = { work, revision: answer.saved.revision };
        }
        complain();
      } catch (error) {
        complain(`The recipe cannot be saved. ${messageOf(error)}`);
      }
      return isSaved();
    });
  }

  on(["changed"], () => {
    report();
    clearTimeout(timer);
    timer = window.setTimeout(() => sync(), SAVE_AFTER_MS);
  });
  const gone = "The studio's server has stopped. What you change now is not saved, so copy it from the recipe's text.";
  store.watch(() => sync(true), (isOnline) => (isOnline ? sync(true) : complain(gone)));
  addEventListener("beforeunload", (event) => isSaved() || (sync(), event.preventDefault()));
  sync();
  return sync;
}
