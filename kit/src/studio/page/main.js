// Puts the studio together, and takes the keys that work everywhere.
import "./inspector.js";
import { addingView } from "./add.js";
import { candidatesView } from "./candidates.js";
import { deck } from "./deck.js";
import { workInBrowser } from "./hosted.js";
import { kitView } from "./kit.js";
import { workOnDisk } from "./native.js";
import { addView, banner, openView, showPane, updateView } from "./places.js";
import { backend, on, redo, select, state, undo } from "./state.js";
import { goToLine } from "./text.js";
import { walk } from "./walk.js";

addView("Kit", kitView);
addView("Add", addingView);
addView("Candidates", candidatesView);
addView("Audition", { node: element("div", { className: "audition" }, walk.node, deck.node), update: () => [walk, deck].forEach(({ update }) => update()) });
on(["checked", "selected"], updateView);

function editTheme() {
  select("theme");
  showPane("keys");
  byId("keys").focus();
}
byId("views").append(button("Theme", editTheme, { className: "theme" }));

[byId("undo").onclick, byId("redo").onclick] = [undo, redo];
on(["changed"], () => {
  for (const [verb, step] of Object.entries({ Undo: state.past.at(-1), Redo: state.future.at(-1) })) {
    // A button that is truly disabled would drop the focus.
    Object.assign(byId(verb.toLowerCase()), { ariaDisabled: String(!step), title: step ? `${verb} ${step.label}` : "" });
  }
});

const firstError = () => state.checked.diagnostics.find(({ severity }) => severity === "error")?.span?.start;
const broken = banner(element("span", {}, "The recipe has an error, so the kit is as it last was."), button("Show", () => goToLine(firstError()?.line ?? 1, firstError()?.column)));
broken.hidden = true;
// It lies over the kit, so that the text does not jump while it is typed.
byId("work").append(broken);
on(["checked"], () => (broken.hidden = state.checked.ok));

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") stopSound();
  if (topLayer() !== document.body) return;
  const isTyping = target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && ["text", "search"].includes(target.type));
  const travel = { z: event.shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  // What is typed in a field and not yet entered is the browser's to undo.
  const isDraft = isTyping && target instanceof HTMLInputElement && target.value !== target.defaultValue;
  if ((event.ctrlKey || event.metaKey) && travel && !isDraft) {
    event.preventDefault();
    travel();
  } else if ((event.ctrlKey || event.metaKey) && key === "s") {
    // The browser would offer to save this page.
    event.preventDefault();
    announce(byId("saving").textContent ?? "");
  } else if (key === "/" && !isTyping) {
    event.preventDefault();
    openView("Kit");
    byId("filter").focus();
  }
});

// On a narrow screen, picking an asset hides the tile that had the focus.
addEventListener("pane", () => document.activeElement?.checkVisibility() || byId("keys").focus());

byId("studio").hidden = false;
const { view = "Kit", selected = "theme" } = history.state ?? {};
openView(view);
await (backend.disk ? workOnDisk(backend.disk) : workInBrowser());
on(["selected"], () => history.replaceState({ ...history.state, selected: state.selected }, ""));
if (state.good?.outline.assets.some(({ id }) => id === selected)) select(selected);
