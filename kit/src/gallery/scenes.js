// The ways to show a picture: in frames, tiled, in parallax, as a map, or stretched.
/* exported scenesOf */

/**
 * @typedef {{pen: CanvasRenderingContext2D, width: number, height: number, images: HTMLImageElement[]}} Easel
 *   Its size is in the picture's pixels.
 * @typedef {object} Scene
 * @property {string} label
 * @property {string[]} paths the images that it draws
 * @property {(images: HTMLImageElement[]) => number[]} size what should fit on the stage
 * @property {boolean} [repeats] whether it may overflow the stage, and so is never shrunk
 * @property {(milliseconds: number) => number} moment changes whenever the scene does
 * @property {(easel: Easel, moment: number) => void} draw
 */

const STARFIELD_PIXELS_PER_SECOND = 80;

/** An island with a lake, a spit and an islet: most of an autotile's shapes. */
const ISLAND = ["...........", ".####...##.", ".#.#####.#.", ".####.#....", "..##..#.#..", "..........."];
const NEIGHBOURS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/** The sum of a square's neighbours that join it. @param {(x: number, y: number) => boolean} joins @param {number} x @param {number} y */
function maskAt(joins, x, y) {
  return NEIGHBOURS.reduce((sum, [dx, dy], bit) => sum | (Number(joins(x + dx, y + dy)) << bit), 0);
}

/** Which of these frames shows at a time. @param {Frame[]} frames */
function clockOf(frames) {
  const total = frames.reduce((sum, frame) => sum + frame[8], 0) || 1;
  return (/** @type {number} */ time) => {
    let left = time % total;
    return Math.max(0, frames.findIndex((frame) => (left -= frame[8]) < 0));
  };
}

/** @param {Easel} easel @param {Frame} frame @param {number} x @param {number} y */
function stamp({ pen, images }, [fromX, fromY, w, h, left, top], x, y) {
  pen.drawImage(images[0], fromX, fromY, w, h, x + left, y + top, w, h);
}

/** @param {number} room @param {number} length */
const centred = (room, length) => Math.floor((room - length) / 2);

/** @param {string} label @param {string} path @returns {Scene} */
function wholeFile(label, path) {
  return {
    label,
    paths: [path],
    size: ([image]) => [image.width, image.height],
    moment: () => 0,
    draw: ({ pen, width, height, images: [image] }) =>
      pen.drawImage(image, centred(width, image.width), centred(height, image.height)),
  };
}

/** The start of a font's page, large enough to read. @param {string} path @returns {Scene} */
function letters(path) {
  return {
    ...wholeFile("letters", path),
    size: ([image]) => [image.width / 2.5, 40],
    repeats: true,
    draw: ({ pen, images: [image] }) => pen.drawImage(image, 3, 3),
  };
}

/** @param {string} label @param {string} path @param {Frame[]} frames @returns {Scene} */
function animation(label, path, frames) {
  const [w, h] = [frames[0][6], frames[0][7]];
  return {
    label,
    paths: [path],
    size: () => [w, h],
    moment: clockOf(frames),
    draw: (easel, at) => stamp(easel, frames[at], centred(easel.width, w), centred(easel.height, h)),
  };
}

/** @param {string} path @param {Frame[]} frames @returns {Scene} */
function tiled(path, frames) {
  const tile = element("canvas", { width: frames[0][6], height: frames[0][7] });
  return {
    ...animation("tiled", path, frames),
    size: () => [tile.width * 2.5, tile.height * 2.5],
    repeats: true,
    draw(easel, at) {
      const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
      pen.clearRect(0, 0, tile.width, tile.height);
      stamp({ ...easel, pen }, frames[at], 0, 0);
      fillWith(easel, tile, centred(easel.width, 0), centred(easel.height, 0));
    },
  };
}

/** @param {Easel} easel @param {HTMLImageElement | HTMLCanvasElement} image @param {number} x @param {number} y */
function fillWith({ pen, width, height }, image, x, y) {
  const pattern = /** @type {CanvasPattern} */ (pen.createPattern(image, "repeat"));
  pattern.setTransform(new DOMMatrix().translate(x % image.width, y % image.height));
  pen.fillStyle = pattern;
  pen.fillRect(0, 0, width + 1, height + 1);
}

/** @param {NonNullable<Sheet["parallax"]>} layers @returns {Scene} */
function parallax(layers) {
  return {
    label: "parallax",
    paths: layers.map((layer) => `textures/${layer.image}`),
    size: ([image]) => [image.width, image.height],
    repeats: true,
    moment: (time) => Math.floor((time / 2000) * STARFIELD_PIXELS_PER_SECOND) * 2,
    draw: (easel, camera) =>
      layers.forEach(({ scroll }, at) => fillWith(easel, easel.images[at], -Math.round(camera * scroll), 0)),
  };
}

/** A backdrop wraps only sideways. @param {NonNullable<Sheet["parallax"]>} layers @returns {Scene} */
function scenery(layers) {
  return {
    ...parallax(layers),
    size: ([image]) => [1, image.height],
    repeats: false,
    draw: (easel, camera) => drawScenery(easel, layers, camera, centred(easel.height, easel.images[0].height)),
  };
}

/** @param {Easel} easel @param {NonNullable<Sheet["parallax"]>} layers @param {number} camera @param {number} top */
function drawScenery({ pen, width, images }, layers, camera, top) {
  images.forEach((image, at) => {
    for (let x = -Math.round(camera * layers[at].scroll) % image.width; x <= width; x += image.width) pen.drawImage(image, x, top);
  });
}

/** @param {string} path @param {Sheet} sheet @returns {Scene} */
function autotiled(path, { frames, masks, outer, steps }) {
  const [side, columns, rows] = [frames[0][6], ISLAND[0].length, ISLAND.length];
  const isInner = (/** @type {number} */ x, /** @type {number} */ y) => ISLAND[y]?.[x] === "#";
  return {
    label: "map",
    paths: [path],
    size: () => [(columns - 1) * side, (rows - 1) * side],
    repeats: true,
    moment: clockOf(frames.slice(0, steps)),
    draw(easel, step) {
      const [left, top] = [centred(easel.width, columns * side), centred(easel.height, rows * side)];
      for (let y = Math.floor(-top / side); top + y * side <= easel.height; y++) {
        for (let x = Math.floor(-left / side); left + x * side <= easel.width; x++) {
          const first = masks && isInner(x, y) ? masks[maskAt(isInner, x, y)] : outer;
          stamp(easel, frames[first + step], left + x * side, top + y * side);
        }
      }
    },
  };
}

/**
 * @param {string} label @param {string} path @param {Frame} frame
 * @param {NonNullable<Sheet["stretch"]>} middle
 * @returns {Scene}
 */
function stretched(label, path, [x, y, w, h], middle) {
  const [wide, high] = [Math.round(w * 2.4), Math.round(h * 1.4)];
  /** Each third's start and length, on the sheet and as drawn. @type {(...lengths: number[]) => number[][]} */
  const thirds = (start, length, whole, wanted) => [
    [0, start, 0, start],
    [start, length, start, length + wanted - whole],
    [start + length, whole - start - length, start + length + wanted - whole, whole - start - length],
  ];
  return {
    label,
    paths: [path],
    size: () => [wide, high],
    moment: () => 0,
    draw({ pen, width, height, images }) {
      const [left, top] = [centred(width, wide), centred(height, high)];
      for (const [fromY, fromH, toY, toH] of thirds(middle.y, middle.h, h, high)) {
        for (const [fromX, fromW, toX, toW] of thirds(middle.x, middle.w, w, wide)) {
          pen.drawImage(images[0], x + fromX, y + fromY, fromW, fromH, left + toX, top + toY, toW, toH);
        }
      }
    },
  };
}

/** The most telling scenes, and then each file as it is. @param {Asset} asset */
function scenesOf(asset) {
  const { sheet, kind, width = 1, height = 1 } = asset;
  const [path, stem] = [asset.files[0][0], stemOf(asset)];
  const files = asset.files
    .filter(([, role]) => role === "image" || role === "part")
    .map(([file]) => wholeFile(file.split(".").slice(1, -1).join(".") || "file", file));
  if (kind === "tile" || kind === "speckle") {
    return { main: [tiled(path, sheet?.frames ?? [[0, 0, width, height, 0, 0, width, height, 0]])], files };
  }
  if (kind === "font") return { main: [letters(path)], files };
  if (!sheet) return { main: files.slice(0, 1), files: files.slice(1) };
  if (sheet.parallax) return { main: [(kind === "backdrop" ? scenery : parallax)(sheet.parallax)], files };
  if (kind === "terrain" || kind === "wall") return { main: [level(path, sheet, kind)], files };
  if (sheet.masks) return { main: [autotiled(path, sheet)], files };

  /** @type {Sheet["tags"]} */
  const tags = sheet.tags.length ? sheet.tags : [[sheet.stretch ? "stretched" : "picture", 0, sheet.frames.length - 1]];
  const runs = tags.map(([name, from, to]) => {
    const label = kind === "atlas" ? name : name.replace(`${stem}/`, "");
    return sheet.stretch && kind !== "atlas"
      ? stretched(label, path, sheet.frames[from], sheet.stretch)
      : animation(label, path, sheet.frames.slice(from, to + 1));
  });
  return kind === "atlas" ? { main: files, files: runs } : { main: runs, files };
}
