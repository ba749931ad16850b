// Draws scenes on canvases at whole zooms, and only while they are on screen.
/* exported pictureStage, motion */

const motion = { isFrozen: matchMedia("(prefers-reduced-motion: reduce)").matches, time: 300, lastTick: 0 };
const MOST_ZOOM = 32;
const PAN_STEP = 64;
/** These frames are mostly room for an attack. @type {Record<string, number>} */
const SHARE_ON_A_CARD = { character: 0.55, monster: 0.7, animal: 0.8 };

/** What redraws each canvas that is in the page. @type {Map<HTMLCanvasElement, () => void>} */
const painters = new Map();
/** @type {WeakSet<Element>} */
const onScreen = new WeakSet();
const screenWatcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) onScreen[isIntersecting ? "add" : "delete"](target);
});

/** Asking a canvas for its size would lay the page out again. @type {WeakMap<Element, number[]>} */
const sizes = new WeakMap();
const sizeWatcher = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) sizes.set(target, [contentRect.width, contentRect.height]);
});

/** @param {number} now */
function paintAll(now) {
  if (!motion.isFrozen) motion.time += now - motion.lastTick;
  motion.lastTick = now;
  requestAnimationFrame(paintAll);
  const layer = topLayer();
  for (const [canvas, paint] of painters) {
    if (!canvas.isConnected) {
      painters.delete(canvas);
      screenWatcher.unobserve(canvas);
      sizeWatcher.unobserve(canvas);
    } else if (onScreen.has(canvas) && layer.contains(canvas)) {
      paint();
    }
  }
}
requestAnimationFrame(paintAll);

/** @param {Asset} asset @param {string} path @returns {Promise<HTMLImageElement>} */
function loadImage(asset, path) {
  return new Promise((resolve, reject) => {
    const image = element("img", { onload: () => resolve(image), onerror: () => reject(path), src: source.address(asset, path) });
  });
}

/** Has `paint` called on each frame while the canvas is on screen. @param {HTMLCanvasElement} canvas @param {() => void} paint */
function keepPainted(canvas, paint) {
  painters.set(canvas, paint);
  screenWatcher.observe(canvas);
  sizeWatcher.observe(canvas);
}

/** The pixels of the screen that a canvas covers. @param {HTMLCanvasElement} canvas */
function roomOf(canvas) {
  return (sizes.get(canvas) ?? [0, 0]).map((side) => Math.round(side * devicePixelRatio));
}

/** A cleared canvas of that size. @param {HTMLCanvasElement} canvas @param {number} width @param {number} height */
function freshPen(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.imageSmoothingEnabled = false;
  return pen;
}

/**
 * Lets a drag, or the arrow keys while it has the focus, move a picture that overflows its canvas.
 * @param {HTMLCanvasElement} canvas @param {(right: number, down: number) => void} move in the screen's pixels
 */
function makePannable(canvas, move) {
  let last = [0, 0];
  canvas.onpointerdown = (event) => {
    last = [event.clientX, event.clientY];
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!canvas.hasPointerCapture(pointerId)) return;
    move((clientX - last[0]) * devicePixelRatio, (clientY - last[1]) * devicePixelRatio);
    last = [clientX, clientY];
  };
  canvas.onkeydown = (event) => {
    const way = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (!way || !canvas.classList.contains("overflows")) return;
    event.preventDefault();
    move(way[0] * PAN_STEP, way[1] * PAN_STEP);
  };
}

/** The scene and zoom last chosen at large, so that a changed asset comes back as it was. @type {Map<string, {label: string, zoom: number}>} */
const chosenViews = new Map();

/** @param {Asset} asset @param {boolean} isLarge */
function pictureStage(asset, isLarge) {
  const { main, files } = scenesOf(asset);
  const scenes = isLarge ? [...main, ...files] : main;
  const canvas = element("canvas", { role: "img", ariaLabel: stemOf(asset) });
  const zoomLabel = element("output");
  /** @type {HTMLImageElement[] | undefined} */
  let images;
  const earlier = isLarge ? chosenViews.get(asset.id) : undefined;
  const first = Math.max(0, scenes.findIndex(({ label }) => label === earlier?.label));
  let [scene, zoom, chosenZoom, drawn] = [scenes[first], 1, 0, ""];
  /** How far the picture is from the middle, in its own pixels. */
  let pan = [0, 0];
  const noteView = () => isLarge && chosenViews.set(asset.id, { label: scene.label, zoom: chosenZoom });

  /** @param {number} index */
  async function show(index, atZoom = 0) {
    [scene, images, chosenZoom, pan] = [scenes[index], undefined, atZoom, [0, 0]];
    noteView();
    try {
      const loaded = await Promise.all(scene.paths.map((path) => loadImage(asset, path)));
      if ((await source.isCurrent()) && scene === scenes[index]) [images, drawn] = [loaded, ""];
    } catch (path) {
      canvas.replaceWith(element("p", { className: "note" }, `Cannot load ${path}. Bake again.`));
    }
  }

  function paint() {
    if (!images) return;
    const [width, height] = roomOf(canvas);
    const moment = scene.moment(motion.time);
    const state = `${width} ${height} ${chosenZoom} ${pan} ${moment}`;
    if (state === drawn || !width || !height) return;
    drawn = state;
    const [w, h] = scene.size(images);
    const fit = Math.min(width / w, height / h) / (isLarge ? 1 : (SHARE_ON_A_CARD[asset.kind] ?? 1));
    const roomy = Math.min(Math.floor(fit * (scene.repeats ? 1 : 0.96)), Math.round((isLarge ? 16 : 5) * devicePixelRatio));
    zoom = chosenZoom || (fit >= 1 || scene.repeats ? Math.max(1, roomy) : fit);
    zoomLabel.value = zoom < 1 ? `${Math.round(zoom * 100)}%` : `${zoom}×`;

    const seen = [width, height].map((side) => Math.floor(side / zoom));
    const hidden = [w, h].map((side, axis) => (isLarge && zoom >= 1 ? Math.max(0, Math.ceil(side) - seen[axis]) : 0));
    pan = pan.map((by, axis) => clamp(by, -hidden[axis] / 2, hidden[axis] / 2));
    const overflows = canvas.classList.toggle("overflows", hidden.some(Boolean));
    if (isLarge) canvas.tabIndex = overflows ? 0 : -1;

    const pen = freshPen(canvas, width, height);
    pen.imageSmoothingEnabled = zoom < 1;
    pen.imageSmoothingQuality = "high";
    pen.translate(zoom < 1 ? 0 : Math.floor((width % zoom) / 2) * Number(!scene.repeats), 0);
    pen.scale(zoom, zoom);
    pen.translate(Math.round(pan[0] - hidden[0] / 2), Math.round(pan[1] - hidden[1] / 2));
    scene.draw({ pen, width: seen[0] + hidden[0], height: seen[1] + hidden[1], images }, moment);
    stage.dispatchEvent(new Event("drawn"));
  }

  const stage = element("div", { className: "stage picture" }, canvas);
  const tags = element("span", { className: "tags" }, ...choices(scenes.map(({ label }) => label), show, first));
  const views = element("div", { className: "views" }, tags);
  if (isLarge) {
    const step = (/** @type {number} */ by) => () => {
      zoom = chosenZoom = clamp(Math.floor(zoom) + by, 1, MOST_ZOOM);
      noteView();
    };
    makePannable(canvas, (...by) => (pan = pan.map((at, axis) => at + by[axis] / zoom)));
    const [out, into] = [button("−", step(-1), { ariaLabel: "Zoom out" }), button("+", step(1), { ariaLabel: "Zoom in" })];
    views.append(element("span", { className: "zoom" }, out, zoomLabel, into));
  }
  if (isLarge || scenes.length > 1) stage.append(views);
  keepPainted(canvas, paint);
  show(first, earlier?.zoom);
  return stage;
}
