// What the studio does when the command serves it: it works on a file, and bakes.
import { banner } from "./places.js";
import { keepSaved, workOf } from "./saving.js";
import { load, messageOf } from "./state.js";
import { problemItem } from "./text.js";

/** @import {Disk, Saved} from "./protocol.d.ts" */

/** The server reads the imports itself, so the page has none. @param {Saved} saved */
const storedOf = ({ text, revision }) => ({ text, revision });

/** @param {Disk} disk @returns {import("./saving.js").Store} */
function storeOf(disk) {
  return {
    load: () => disk.load().then(storedOf),
    save: (text, base) => disk.save(text, base).then(({ clash, saved }) => ({ clash, saved: storedOf(saved) })),
    watch: (onchange, onstatus) => disk.watch(onchange, onstatus),
  };
}

/** @param {Disk} disk */
export async function workOnDisk(disk) {
  const saved = await disk.load();
  const name = saved.path.replace(/.*[/\\]/, "");
  Object.assign(byId("file-name"), { textContent: name, title: saved.path });
  document.title = `${name} · seedkiln studio`;
  const checked = load(workOf(storedOf(saved)));
  const save = keepSaved(storeOf(disk), storedOf(saved), "the file");

  /** @type {HTMLElement | undefined} */
  let outcome;
  /** @param {string} summary @param {import("./protocol.d.ts").Diagnostic[]} diagnostics */
  function report(summary, diagnostics, className = "") {
    const list = element("ul", { className: "problems" }, ...diagnostics.map(problemItem));
    outcome = banner(element("span", {}, summary), button("Dismiss", () => (outcome?.remove(), baker.focus())), list);
    outcome.className += ` ${className}`;
  }
  async function bake() {
    if (baker.ariaDisabled === "true") return;
    outcome?.remove();
    Object.assign(baker, { ariaDisabled: "true", textContent: "Baking…" });
    try {
      if (!(await save())) throw new Error("The recipe is not saved.");
      const { assets, folder, written, unchanged, removed, held, warnings } = await disk.bake();
      const holding = held.length ? ` Held as an earlier version made them: ${held.join(", ")}.` : "";
      report(`Baked ${counted(assets, "asset")} into ${folder}: ${written} written, ${unchanged} unchanged, ${removed} removed.${holding}`, warnings, "done");
    } catch (error) {
      const { diagnostics = [] } = /** @type {Partial<import("./protocol.d.ts").Failure>} */ (error);
      report(`The bake failed. ${diagnostics.length ? "" : messageOf(error)}`, diagnostics);
    }
    Object.assign(baker, { ariaDisabled: "false", textContent: "Bake" });
  }
  const baker = button("Bake", bake, { className: "primary" });
  byId("actions").append(baker);
  await checked;
}
