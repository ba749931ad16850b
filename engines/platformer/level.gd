class_name Level
extends Node2D
## Builds a world from its map.

signal finished

const TILE := 16
## Physics layers: what stops a body, and what the hero notices on touching it.
const SOLID := 1
const TOUCHABLE := 2
## What each letter of a map stands for. `@` is where the hero starts.
const SCENERY := {
	"T": "tree", "u": "bush", "f": "flower", "y": "crystal", "i": "sign", "n": "friend"
}
const THINGS := {"o": "coin", "*": "gem", "h": "heart", "^": "spikes", "S": "spring", "F": "flag"}
const MONSTERS := {"s": "slime", "b": "bee", "v": "bat", "D": "boss"}
const SLOPES := {"/": "rising", "\\": "falling"}
## The letters that each of a terrain's brushes paints: `#` is ground, `=` a ledge and `~` liquid.
const BRUSHES: Array[String] = ["#/\\", "=", "~"]

var hero: Hero
var size: Vector2i

var _rows: PackedStringArray
var _tiles := TileMapLayer.new()
var _camera := Camera2D.new()
var _shake := 0.0


func _init(world: Dictionary) -> void:
	_rows = world.map.trim_prefix("\n").trim_suffix("\n").split("\n")
	size = Vector2i(_rows[-1].length(), _rows.size())
	_tiles.tile_set = Kit.art(world.terrain + ".tres")
	Kit.spawn(world.backdrop, self)


func _ready() -> void:
	_paint()
	for y: int in size.y:
		for x: int in size.x:
			_place(letter(Vector2i(x, y)), Vector2(x + 0.5, y + 1) * TILE)
	add_child(_tiles)
	add_child(_camera)
	_camera.limit_left = 0
	_camera.limit_right = size.x * TILE
	_camera.limit_bottom = size.y * TILE
	_camera.position = Vector2(hero.position.x, size.y * TILE)
	_camera.make_current()


func _physics_process(delta: float) -> void:
	# The camera leads the hero, so that you see what you run into.
	var wanted := hero.position.x + 24.0 * hero.facing
	_camera.position.x = lerpf(_camera.position.x, wanted, 5.0 * delta)
	_shake = move_toward(_shake, 0.0, 16.0 * delta)
	_camera.offset = Vector2(randf_range(-1, 1), randf_range(-1, 0)) * _shake


func shake(pixels: float) -> void:
	_shake = pixels


## A map's edges go on for ever.
func letter(cell: Vector2i) -> String:
	var within := cell.clamp(Vector2i.ZERO, size - Vector2i.ONE)
	return _rows[within.y].rpad(size.x)[within.x]


func letter_at(point: Vector2) -> String:
	return letter(_tiles.local_to_map(point))


func _paint() -> void:
	for brush: int in BRUSHES.size():
		var cells: Array[Vector2i] = []
		for y: int in size.y + 1:
			for x: int in range(-1, size.x + 1):
				if letter(Vector2i(x, y)) in BRUSHES[brush]:
					cells.append(Vector2i(x, y))
		_tiles.set_cells_terrain_connect(cells, brush, 0, false)
	var slopes: Dictionary = _tiles.tile_set.get_source(0).get_meta("slopes")
	for cell: Vector2i in _tiles.get_used_cells():
		if letter(cell) in SLOPES:
			_tiles.set_cell(cell, 0, slopes[SLOPES[letter(cell)]])
			_tiles.set_cell(cell + Vector2i.DOWN, 0, slopes["under_" + SLOPES[letter(cell)]])


func _place(mark: String, foot: Vector2) -> void:
	if mark == "@":
		hero = Kit.spawn("hero", self, foot, Hero)
	elif mark in MONSTERS:
		Kit.spawn(MONSTERS[mark], self, foot, Monster)
	elif mark in SCENERY:
		var scenery: CollisionObject2D = Kit.spawn(SCENERY[mark], self, foot)
		scenery.collision_layer = 0
		scenery.z_index = -1
	elif mark in THINGS:
		var thing: CollisionObject2D = Kit.spawn(THINGS[mark], self, foot)
		thing.collision_layer = TOUCHABLE
		if thing is Area2D:
			thing.position.y -= TILE / 2.0  # An icon's pivot is its middle.
