// The map, and its floor and walls.
import { textures } from "./assets/kit.js";
import { TILE, factsOf, pick } from "./shared.js";

// # wall   T torch   D locked door   G gate   L its lever   ^ spikes   I column   p pot   b barrel
// Chests hold: K the key   P a potion   S a better sword
// @ hero   W wizard   s slime   v bat   k skeleton   g ghost   B boss
export const MAP = [
  "                                       ",
  "          ##T####T###T####T##          ",
  "          #bp.............pb#          ",
  "          #p...............p#          ",
  "          #...I.........I...#          ",
  "          #........B........#          ",
  "          #.................#          ",
  "          #...I.........I...#          ",
  "          #pp.............pp#          ",
  "###T####T####T###T#G#T###T####T####T###",
  "#b.........p#b...........b#..^...^....#",
  "#..v.....v..#..kI.....Ik..#..^...^..L.#",
  "#............................^.g.^....#",
  "#.S...v......................^...^....#",
  "#...........#.............#..^...^..g.#",
  "#..v....k...#...I.....I...#..^...^....#",
  "#pp........p#p...........p#..^...^..pp#",
  "###T####T########T#D#T########T####T###",
  "#bb.......pp#p..........bb#pp........b#",
  "#...s.......#...W.........#....v......#",
  "#.K....s...........................P..#",
  "#...s...........................s.....#",
  "#p.......s..#......@......#..v.......p#",
  "#pp........b#pp..........p#b........pp#",
  "#######################################",
];

/** North first, and then clockwise, as `mask_to_frame` counts them. */
const NEIGHBOURS = [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];
const FLOORS = [textures["floor-1"], textures["floor-2"], textures["floor-3"], textures["floor-4"]];

/** @type {(x: number, y: number) => boolean} */
const isWall = (x, y) => "#TDG ".includes(MAP[y]?.[x] ?? " ");

/**
 * Lays the floor, and returns the layer of walls.
 * @param {import("phaser").Scene} scene
 */
export function buildRooms(scene) {
  const { mask_to_frame } = factsOf(scene.textures.get(textures.walls));
  const data = MAP.map((row, y) => [...row].map((_, x) => {
    scene.add.image(x * TILE, y * TILE, pick(FLOORS)).setOrigin(0);
    const mask = NEIGHBOURS.reduce((sum, [dx, dy], bit) => sum + (isWall(x + dx, y + dy) ? 2 ** bit : 0), 0);
    return isWall(x, y) ? mask_to_frame[mask] : -1;
  }));
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const [margin, spacing] = [0, 2];
  const tiles = map.addTilesetImage(textures.walls, undefined, TILE, TILE, margin, spacing);
  const walls = /** @type {import("phaser").Tilemaps.TilemapLayer} */ (map.createLayer(0, tiles ?? []));
  walls.setCollisionByExclusion([-1]);
  return walls;
}
