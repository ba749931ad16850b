// Draws scenes on canvases at whole zooms, and only while they are on screen.
/* exported pictureStage, motion */

const motion = { isFrozen: matchMedia("(prefers-reduced-motion: reduce)").matches, time: 300, lastTick: 0 };
const MOST_ZOOM = 32;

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
  for (const [canvas, paint] of painters) {
    if (!canvas.isConnected) {
      painters.delete(canvas);
      screenWatcher.unobserve(canvas);
      sizeWatcher.unobserve(canvas);
    } else if (onScreen.has(canvas) && (!dialog.open || dialog.contains(canvas))) {
      paint();
    }
  }
}
requestAnimationFrame(paintAll);

/** @param {string} path @returns {Promise<HTMLImageElement>} */
function loadImage(path) {
  return new Promise((resolve, reject) => {
    const image = element("img", { onload: () => resolve(image), onerror: () => reject(path), src: versioned(path) });
  });
}

/** @param {Asset} asset @param {boolean} isLarge */
function pictureStage(asset, isLarge) {
  const { main, files } = scenesOf(asset);
  const scenes = isLarge ? [...main, ...files] : main;
  const canvas = element("canvas", { role: "img", ariaLabel: stemOf(asset) });
  const zoomLabel = element("output");
  /** @type {HTMLImageElement[] | undefined} */
  let images;
  let [scene, zoom, chosenZoom, drawn] = [scenes[0], 1, 0, ""];

  /** @param {number} index */
  async function show(index) {
    [scene, images, chosenZoom] = [scenes[index], undefined, 0];
    try {
      const loaded = await Promise.all(scene.paths.map(loadImage));
      if ((await isCurrent()) && scene === scenes[index]) [images, drawn] = [loaded, ""];
    } catch (path) {
      canvas.replaceWith(element("p", { className: "note" }, `Cannot load ${path}. Bake again.`));
    }
  }

  function paint() {
    if (!images) return;
    const [width, height] = (sizes.get(canvas) ?? [0, 0]).map((side) => Math.round(side * devicePixelRatio));
    const moment = scene.moment(motion.time);
    const state = `${width} ${height} ${chosenZoom} ${moment}`;
    if (state === drawn || !width || !height) return;
    drawn = state;
    const [w, h] = scene.size(images);
    const fit = Math.min(width / w, height / h);
    const roomy = Math.min(Math.floor(fit * (scene.repeats ? 1 : 0.96)), Math.round((isLarge ? 16 : 5) * devicePixelRatio));
    zoom = chosenZoom || (fit >= 1 || scene.repeats ? Math.max(1, roomy) : fit);
    zoomLabel.value = zoom < 1 ? `${Math.round(zoom * 100)}%` : `${zoom}×`;

    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.imageSmoothingEnabled = zoom < 1;
    pen.imageSmoothingQuality = "high";
    pen.translate(zoom < 1 ? 0 : Math.floor((width % zoom) / 2) * Number(!scene.repeats), 0);
    pen.scale(zoom, zoom);
    scene.draw({ pen, width: Math.floor(width / zoom), height: Math.floor(height / zoom), images }, moment);
  }

  const stage = element("div", { className: "stage picture" }, canvas);
  const views = element("div", { className: "views" }, ...choices(scenes.map(({ label }) => label), show));
  if (isLarge) {
    const step = (/** @type {number} */ by) => () => {
      zoom = chosenZoom = Math.min(Math.max(Math.floor(zoom) + by, 1), MOST_ZOOM);
    };
    const [out, into] = [button("−", step(-1), { ariaLabel: "Zoom out" }), button("+", step(1), { ariaLabel: "Zoom in" })];
    views.append(element("span", { className: "zoom" }, out, zoomLabel, into));
  }
  if (isLarge || scenes.length > 1) stage.append(views);
  painters.set(canvas, paint);
  screenWatcher.observe(canvas);
  sizeWatcher.observe(canvas);
  show(0);
  return stage;
}
