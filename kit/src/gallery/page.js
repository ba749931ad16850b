// Lays out a card for each asset, fills only those near the screen, and filters them.

const NARROWEST_CARD = 216;
const BACKDROPS = ["dark", "checks", "light"];
const MEDIA = ["textures", "audio", "data"];
const WIDE_KINDS = ["starfield", "backdrop", "autotile", "terrain", "wall", "font", "logo", "atlas", "names", "galaxy"];

const filter = /** @type {HTMLInputElement} */ (byId("filter"));
const sections = byId("sections");
let chosenKind = "";

/** An atlas only repeats other pictures, so it follows them. @param {Asset} asset */
const rankOf = (asset) => MEDIA.indexOf(mediumOf(asset)) + (asset.kind === "atlas" ? 0.5 : 0);

const cards = gallery.assets
  .filter((asset) => asset.files.length > 0)
  .sort((a, b) => rankOf(a) - rankOf(b) || byName(a.id, b.id))
  .map((asset) => {
    const isSound = mediumOf(asset) === "audio";
    const span = isSound || WIDE_KINDS.includes(asset.kind) ? 2 : 1;
    const node = element("article", { className: `${isSound ? "sound" : ""} ${span > 1 ? "wide" : ""}` });
    return { asset, span, node, words: wordsOf(asset, titleOf(asset), badgeOf(asset)?.textContent ?? "") };
  });
const assetOfNode = new Map(cards.map(({ node, asset }) => [/** @type {Element} */ (node), asset]));

const groups = [...new Set(cards.map(({ asset }) => asset.kind))].map((kind) => {
  const members = cards.filter(({ asset }) => asset.kind === kind);
  const count = element("small");
  const node = element("section", {}, element("h2", {}, gallery.candidates ? members[0].asset.id : kind, count));
  for (const card of members) node.append(card.node);
  return { kind, members, count, node };
});

/** @param {(asset: Asset) => boolean} isWanted */
function openCard(isWanted) {
  const shown = cards.filter(({ node }) => !node.hidden).map((card) => card.asset);
  if (shown.some(isWanted)) openDetails(shown, shown.findIndex(isWanted));
}

/** @param {Asset} asset */
function contentsOf(asset) {
  const open = () => openCard((other) => other === asset);
  const stage = stageOf(asset, false);
  stage.querySelector("canvas, .map")?.addEventListener("click", open);
  const line = asset.keep ?? seedLine(asset);
  const copier = button(asset.keep ? "Copy" : "Copy seed", () => copy(line), { className: "copy", title: line });
  const caption = element(
    "div",
    { className: "caption" },
    button(titleOf(asset), open, { className: "name", title: asset.id }),
    // An atlas's own seed changes nothing.
    ...(asset.kind === "atlas" ? [] : [copier]),
    element("p", {}, factsOf(asset)),
  );
  stage.append(badgeOf(asset) ?? "");
  if (asset.keep) caption.append(element("p", { className: "keep" }, line));
  return [stage, caption];
}

/** @param {Element | undefined} node */
function fill(node) {
  const asset = node && assetOfNode.get(node);
  if (asset && !node.firstChild) node.append(...contentsOf(asset));
}

const nearWatcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) fill(target);
      else if (target.firstChild && !target.contains(document.activeElement)) target.replaceChildren();
    }
  },
  { rootMargin: "600px" },
);

// Tab must find the next card filled, however fast it is pressed.
sections.addEventListener("focusin", (event) => {
  const shown = cards.filter(({ node }) => !node.hidden);
  const at = shown.findIndex(({ node }) => node.contains(/** @type {Node} */ (event.target)));
  [at - 1, at + 1].forEach((beside) => fill(shown[beside]?.node));
});

/**
 * Breaks groups into rows, and gives each row's spare columns to a group that can use them.
 * @param {{node: HTMLElement, span: number, isWide: boolean, medium: string}[]} boxes
 * @param {number} columns
 */
function fillRows(boxes, columns) {
  while (boxes.length > 0) {
    let [spare, count] = [columns, 0];
    while (boxes[count]?.span <= spare && boxes[count].medium === boxes[0].medium) spare -= boxes[count++].span;
    const row = boxes.splice(0, count);
    const grower = row.find(({ isWide }) => isWide || columns === 2);
    for (const box of row) {
      box.node.style.gridColumnStart = box === row[0] ? "1" : "auto";
      box.node.style.setProperty("--span", String(box.span));
      box.node.style.setProperty("--room", String(box.span + (box === grower ? Math.min(spare, 2) : 0)));
    }
  }
}

function layOut() {
  const columns = Math.max(2, Math.floor(sections.clientWidth / (NARROWEST_CARD + 12)));
  sections.style.setProperty("--columns", String(columns));
  const boxes = [];
  for (const { kind, members, count, node } of groups) {
    for (const card of members) {
      const isOfKind = chosenKind === "" || chosenKind === kind;
      card.node.hidden = !isOfKind || !matches(filter.value, card.words, card.asset.seed, seedLine(card.asset));
    }
    const shown = members.filter((card) => !card.node.hidden).length;
    const { span, asset } = members[0];
    node.hidden = shown === 0;
    const across = Math.min(shown, Math.floor(columns / span));
    if (shown > 0) boxes.push({ node, span: across * span, isWide: span > 1, medium: mediumOf(asset) });
    count.textContent = String(shown);
  }
  fillRows(boxes, columns);
  const nothing = byId("nothing");
  nothing.hidden = groups.some(({ node }) => !node.hidden);
  nothing.textContent = cards.length ? `${chosenKind ? `No ${chosenKind}` : "Nothing"} matches “${filter.value}”.` : "The recipe has no assets yet.";
}

function showResults() {
  remember({ filter: filter.value, kind: chosenKind });
  layOut();
  scrollTo(0, 0);
}

function wireHeader() {
  const subject = gallery.candidates ? `${counted(cards.length, "candidate")} for ${cards[0]?.asset.id}` : counted(cards.length, "asset");
  byId("subject").textContent = subject;
  document.title = `${subject} · seedkiln`;
  byId("generator").textContent = `Baked by ${gallery.generator}`;

  byId("alike").hidden = !gallery.alike;

  const chooseKind = (/** @type {number} */ at) => {
    chosenKind = groups[at - 1]?.kind ?? "";
    showResults();
  };
  const chosen = groups.findIndex(({ kind }) => kind === beforeReload.kind);
  chosenKind = groups[chosen]?.kind ?? "";
  const kinds = choices(["all", ...groups.map(({ kind }) => kind)], chooseKind, chosen + 1);
  Object.assign(byId("kinds"), { hidden: groups.length < 2 }).append(...kinds);

  const [backdrop, pause, { dataset }] = [byId("backdrop"), byId("pause"), document.body];
  const setBackdrop = (/** @type {string} */ name) => {
    backdrop.textContent = `Backdrop: ${(dataset.backdrop = name)}`;
    remember({ backdrop: name });
  };
  setBackdrop(beforeReload.backdrop ?? BACKDROPS[0]);
  backdrop.onclick = () => setBackdrop(BACKDROPS[(BACKDROPS.indexOf(dataset.backdrop ?? "") + 1) % BACKDROPS.length]);
  pause.ariaPressed = String(motion.isFrozen);
  pause.onclick = () => (pause.ariaPressed = String((motion.isFrozen = !motion.isFrozen)));

  filter.oninput = showResults;
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") stopSound();
    if (event.key !== "/" || event.target === filter || dialog.open) return;
    event.preventDefault();
    filter.select();
    filter.focus();
  });
}

wireHeader();
filter.value = beforeReload.filter ?? filter.value;
sections.append(...groups.map(({ node }) => node));
layOut();
addEventListener("resize", layOut);
for (const { node } of cards) nearWatcher.observe(node);
openCard((asset) => asset.files[0][0] === beforeReload.opened);
