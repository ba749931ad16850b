// The files that a recipe names. With no disk to read, the user hands them to the page.
import { backend, commit, on, state } from "./state.js";

/** @import {Work} from "./state.js" */

/** The most that a recipe may import in one file. */
const MOST_BYTES = 64 * 2 ** 20;

/** @param {Partial<HTMLInputElement>} options @param {(files: File[]) => Promise<unknown>} onpick */
export function pickFiles(options, onpick) {
  const input = element("input", { type: "file", ...options });
  input.onchange = () => onpick([...(input.files ?? [])]).catch((error) => announce(error.message));
  input.click();
}

/** @param {File} file */
export async function bytesIn(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 64 MiB.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** @param {(name: string, imports: Work["imports"]) => unknown} onpick is given the imports with the new file among them @param {string} [name] if not the file's own */
export function pickImport(onpick, name) {
  pickFiles({}, async ([file]) => {
    const bytes = await bytesIn(file);
    onpick(name ?? file.name, new Map(state.work.imports).set(name ?? file.name, bytes));
  });
}

export const importList = element("ul", { className: "imports", ariaLabel: "Imported files" });

on(["checked"], () => {
  if (backend.disk) return;
  importList.replaceChildren(...state.checked.imports.map(({ name, found }) => {
    const choose = () => pickImport((_, imports) => commit(`import ${name}`, { ...state.work, imports }), name);
    const verb = found ? "Replace" : "Choose";
    return element("li", { className: found ? "" : "error" }, element("span", {}, found ? name : `${name} is missing`), button(`${verb}…`, choose, { ariaLabel: `${verb} ${name}` }));
  }));
});
