// Which view is open, and on a narrow screen which pane.

/** @typedef {{node: HTMLElement, update: () => void}} View `update` is called while it is open, whenever the recipe or the selection changes. */

const PANES = { work: "Kit", keys: "Keys", recipe: "Recipe" };

/** @type {Map<string, {view: View, tab: HTMLButtonElement}>} */
const views = new Map();
let open = "";

/** @param {string} name @param {View} view */
export function addView(name, view) {
  const tab = button(name, () => openView(name), { ariaPressed: "false" });
  views.set(name, { view, tab });
  byId("views").append(tab);
  byId("view").append(Object.assign(view.node, { hidden: true }));
}

export const updateView = () => views.get(open)?.view.update();

/** @param {string} name */
export function openView(name) {
  open = views.has(name) ? name : "Kit";
  history.replaceState({ ...history.state, view: open }, "");
  for (const [other, { view, tab }] of views) [view.node.hidden, tab.ariaPressed] = [other !== open, String(other === open)];
  showPane("work");
  updateView();
}

/** Opens a view from elsewhere, and takes the focus there. @param {string} name @param {string} [selector] of what to focus, if not its tab */
export function goToView(name, selector) {
  openView(name);
  const { view, tab } = views.get(name) ?? {};
  /** @type {HTMLElement | undefined} */ ((selector && view?.node.querySelector(selector)) || tab)?.focus();
}

const paneButtons = Object.entries(PANES).map(([pane, label]) => button(label, () => showPane(pane), { value: pane }));
byId("panes").append(...paneButtons);

/** @param {string} pane */
export function showPane(pane) {
  const { dataset } = document.body;
  dataset.pane = pane;
  // With room for two, the kit stays, beside whichever of the others was last asked for.
  if (pane !== "work") dataset.side = pane;
  for (const tab of paneButtons) tab.ariaPressed = String(tab.value === pane);
  dispatchEvent(new Event("pane"));
}

/** A dialog that is gone once it is closed. @param {string} title @param {(Node | string)[]} children */
export function ask(title, ...children) {
  const close = button("Close", () => box.close());
  const box = element("dialog", { className: "ask", ariaLabel: title }, element("h2", {}, title), ...children, close);
  close.className = "close";
  box.onclose = () => box.remove();
  document.body.append(box);
  box.showModal();
  return box;
}

/** A message that stays under the header until it is removed. @param {(Node | string)[]} children */
export function banner(...children) {
  const node = element("div", { className: "notice", role: "alert" }, ...children);
  byId("banners").append(node);
  return node;
}

/** @param {(Node | string)[]} children */
export const row = (...children) => element("div", { className: "row" }, ...children);

/** A labelled list to pick from, which keeps its choice when its options change. @param {string} label @param {() => void} onchange */
export function picker(label, onchange) {
  const list = element("select", { onchange, ariaLabel: label });
  const node = element("label", { className: "picker" }, label, list);
  /** @param {string[]} ids @param {string} [preferred] */
  const offer = (ids, preferred) => {
    const chosen = [preferred, list.value, ids[0]].find((id) => id && ids.includes(id)) ?? "";
    if (String(ids) !== String([...list.options].map(({ value }) => value))) list.replaceChildren(...ids.map((id) => new Option(id)));
    [list.value, node.hidden] = [chosen, ids.length === 0];
    return chosen;
  };
  const rename = (/** @type {string} */ text) => node.firstChild?.replaceWith((list.ariaLabel = text));
  return { node, list, offer, rename };
}
