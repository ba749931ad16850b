// What the studio does on a web host: it remembers the work, shares it as a link, and gives it as a zip.
import { wordsIn } from "./controls.js";
import { isLink, linkTo, linkedWork } from "./link.js";
import { ask, banner, row } from "./places.js";
import { remembered } from "./remembered.js";
import { isAbort } from "./renders.js";
import { keepSaved, workOf } from "./saving.js";
import { backend, catalog, commit, isSame, load, messageOf, state } from "./state.js";
import { welcome } from "./welcome.js";

const OTHER = "another tab";

/** A browser that stores nothing can still be worked in, and says so at the first save. */
const recall = () => remembered.load().catch(() => ({ text: "", revision: "" }));

const dropLink = () => history.replaceState(null, "", location.pathname + location.search);

async function share() {
  try {
    const named = new Set(state.checked.imports.map(({ name }) => name));
    const link = await linkTo({ ...state.work, imports: new Map([...state.work.imports].filter(([name]) => named.has(name))) });
    const input = element("input", { type: "text", value: link, readOnly: true, ariaLabel: "Link" });
    const about = element("p", { className: "dim" }, "The link holds the recipe and its imports as they are now. Nothing is uploaded.");
    ask("Share this kit", about, row(input, button("Copy", () => copy(link, "the link"), { className: "primary" })));
    input.select();
  } catch (error) {
    announce(messageOf(error));
  }
}

function download() {
  const key = catalog.output.find(({ name }) => name === "engine");
  const engines = key ? wordsIn(key) : [];
  const written = state.checked.outline?.output.engine?.value;
  const unchanged = new Option(written ? `${written}, as in the recipe` : "any: plain files", "");
  const list = element("select", { ariaLabel: "Engine" }, unchanged, ...engines.map(({ word }) => new Option(word)));
  const [meaning, outcome] = [element("p", { className: "dim" }), element("div", { role: "alert" })];
  const explain = () => (meaning.textContent = engines.find(({ word }) => word === list.value)?.meaning.replaceAll("`", "") ?? "");
  list.onchange = explain;
  explain();
  const stopper = new AbortController();

  async function make() {
    if (maker.ariaDisabled === "true") return;
    [maker.ariaDisabled, outcome.textContent] = ["true", "Baking every asset. Music takes the longest."];
    try {
      const { files, warnings } = await backend.ask("zip", { ...state.work, engine: list.value || undefined }, { signal: stopper.signal });
      const href = URL.createObjectURL(new Blob([files.get("kit.zip") ?? ""], { type: "application/zip" }));
      stopper.signal.addEventListener("abort", () => setTimeout(() => URL.revokeObjectURL(href), 60_000));
      const link = element("a", { href, download: "kit.zip" }, "kit.zip");
      outcome.replaceChildren("Your download has started: ", link, ...warnings.map(({ message }) => element("p", { className: "problem warning" }, message)));
      link.click();
    } catch (error) {
      if (!isAbort(error)) outcome.replaceChildren(element("p", { className: "problem error" }, messageOf(error)));
    }
    maker.ariaDisabled = "false";
  }
  const maker = button("Download the zip", make, { className: "primary" });
  const ogg = catalog.ogg ? "" : " Ogg is not available in the browser, so sounds come as WAV; the seedkiln command writes both.";
  const about = element("p", { className: "dim" }, `The zip has the recipe, its imports and every baked file.${ogg}`);
  const box = ask("Download this kit", about, row(element("label", { className: "picker" }, "Engine", list), maker), meaning, outcome);
  box.addEventListener("close", () => stopper.abort());
}

/** Shows a shared recipe, and stores nothing until it is asked to. @param {import("./state.js").Work} work */
async function visit(work) {
  const hasOwn = (await recall()).text !== "";
  let isKept = false;
  async function keep() {
    const [own, shown] = [await recall(), state.work];
    isKept = true;
    notice.remove();
    dropLink();
    // The work that is replaced becomes the step before.
    if (own.text) load(workOf(own));
    commit("keep the shared kit", shown);
    keepSaved(remembered, own, OTHER);
  }
  function leave() {
    dropLink();
    location.reload();
  }
  const notice = banner(
    element("span", {}, `This kit came from a link, and is not saved.${hasOwn ? " Your own is untouched." : ""}`),
    button(hasOwn ? "Replace mine with it" : "Keep it", keep),
    button("Back to mine", leave, { hidden: !hasOwn }),
  );
  byId("saving").textContent = "Not saved";
  addEventListener("beforeunload", (event) => isKept || isSame(state.work, work) || event.preventDefault());
  await load(work);
}

export async function workInBrowser() {
  byId("actions").append(button("New", welcome), button("Share", share), button("Download", download, { className: "primary" }));
  addEventListener("hashchange", () => isLink() && location.reload());
  if (isLink()) {
    const work = await linkedWork().catch(() => undefined);
    if (work) return visit(work);
    dropLink();
    const notice = banner(element("span", {}, "That link is damaged or was cut short, so it was not opened."), button("Dismiss", () => notice.remove()));
  }
  const own = await recall();
  const checked = load(workOf(own));
  keepSaved(remembered, own, OTHER);
  await checked;
  if (!own.text) welcome();
}
