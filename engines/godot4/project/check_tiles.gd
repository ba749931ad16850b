extends "kit.gd"
## Godot's terrain brush agrees with `mask_to_frame`, and bodies stand on what it paints.

const STEPS: Array[Vector2i] = [
	Vector2i(0, -1),
	Vector2i(1, -1),
	Vector2i(1, 0),
	Vector2i(1, 1),
	Vector2i(0, 1),
	Vector2i(-1, 1),
	Vector2i(-1, 0),
	Vector2i(-1, -1),
]
const SIDE := 20


func run() -> void:
	seed(1)
	var squares := 0
	var frames := 0
	for asset: Dictionary in manifest.assets:
		if not resource(asset) is TileSet or paths(asset, "frames").is_empty():
			continue
		var sheet := json(paths(asset, "frames")[0])
		frames += _check_frames(resource(asset), sheet)
		if sheet.meta.has("mask_to_frame"):
			squares += _check_brush(resource(asset), sheet, false)
			if resource(asset).get_terrains_count(0) > 1:
				squares += _check_brush(resource(asset), sheet, true)
	squares += _check_brush(load(ASSETS + "tiles.tres"), json("textures/grass.json"), false)
	report(frames, "frames of tiles have their pixels and durations")
	report(squares, "painted squares equal mask_to_frame")
	await _check_level()


func _check_frames(tile_set: TileSet, sheet: Dictionary) -> int:
	var source: TileSetAtlasSource = tile_set.get_source(0)
	var baked := png("textures/" + sheet.meta.image)
	var imported := image_of(source.texture)
	var tiles := _tiles(source)
	for first: int in tiles:
		var count := source.get_tile_animation_frames_count(tiles[first])
		for at: int in count:
			var frame: Dictionary = sheet.frames[first + at]
			var shown := pixels(imported, source.get_tile_texture_region(tiles[first], at))
			var seconds := source.get_tile_animation_frame_duration(tiles[first], at)
			expect(
				shown == pixels(baked, rect(frame.frame)), "%s %d" % [sheet.meta.image, first + at]
			)
			expect(count == 1 or is_equal_approx(seconds * 1000, frame.duration), "its duration")
	var last: int = tiles.keys().max()
	var total := last + source.get_tile_animation_frames_count(tiles[last])
	expect(total == sheet.frames.size(), "every frame of " + sheet.meta.image)
	return total


## Each tile's place, by its first frame in the JSON.
func _tiles(source: TileSetAtlasSource) -> Dictionary:
	var places: Array[Vector2i] = []
	for at: int in source.get_tiles_count():
		places.append(source.get_tile_id(at))
	places.sort_custom(func(a: Vector2i, b: Vector2i) -> bool: return [a.y, a.x] < [b.y, b.x])
	var tiles := {}
	var frame := 0
	for place: Vector2i in places:
		tiles[frame] = place
		frame += source.get_tile_animation_frames_count(place)
	return tiles


func _check_brush(tile_set: TileSet, sheet: Dictionary, on_outer: bool) -> int:
	var layer := TileMapLayer.new()
	layer.tile_set = tile_set
	var stem: String = sheet.meta.image.get_basename()
	var inner: Array[Vector2i] = []
	for cell: Vector2i in cells(Rect2i(0, 0, SIDE, SIDE)):
		if randf() < 0.7:
			inner.append(cell)
	if on_outer:
		var outer: Vector2i = _tiles(tile_set.get_source(0))[int(sheet.meta.outer_frame)]
		for cell: Vector2i in cells(Rect2i(0, 0, SIDE, SIDE).grow(2)):
			layer.set_cell(cell, 0, outer)
	layer.set_cells_terrain_connect(inner, _terrain_set(tile_set, stem), 0, false)
	var source: TileSetAtlasSource = tile_set.get_source(layer.get_cell_source_id(inner[0]))
	var tiles := _tiles(source)
	var wrong := 0
	for cell: Vector2i in inner:
		var mask := 0
		for bit: int in STEPS.size():
			mask |= int(cell + STEPS[bit] in inner) << bit
		var allowed: Array = [sheet.meta.mask_to_frame[mask]]
		for group: Array in sheet.meta.get("variants", []):
			if group[0].frame == allowed[0]:
				allowed = group.map(func(variant: Dictionary) -> float: return variant.frame)
		var painted: Variant = tiles.find_key(layer.get_cell_atlas_coords(cell))
		wrong += int(painted == null or float(painted) not in allowed)
	expect(source.resource_name == stem and wrong == 0, "%s has %d wrong squares" % [stem, wrong])
	expect(on_outer or layer.get_used_cells().size() == inner.size(), stem + " paints no more")
	layer.free()
	return inner.size()


func _check_level() -> void:
	var facts: Dictionary = json("textures/grass.json").meta
	var layer := TileMapLayer.new()
	layer.tile_set = load(ASSETS + "textures/grass.tres")
	var tiles := _tiles(layer.tile_set.get_source(0))
	layer.set_cells_terrain_connect(cells(Rect2i(0, 5, 12, 2)), 0, 0, false)
	layer.set_cells_terrain_connect(cells(Rect2i(2, 2, 3, 1)), 1, 0, false)
	layer.set_cells_terrain_connect(cells(Rect2i(12, 5, 3, 2)), 2, 0, false)
	layer.set_cell(Vector2i(8, 4), 0, layer.tile_set.get_source(0).get_meta("slopes").rising)
	add_child(layer)
	var painted := {
		Vector2i(2, 2): facts.ledges.left,
		Vector2i(3, 2): facts.ledges.middle,
		Vector2i(12, 5): facts.liquid.left,
		Vector2i(14, 5): facts.liquid.right,
		Vector2i(13, 6): facts.liquid.deep,
	}
	for cell: Vector2i in painted:
		expect(
			layer.get_cell_atlas_coords(cell) == tiles[int(painted[cell])], "a tile at %s" % cell
		)
	expect(layer.get_cell_tile_data(Vector2i(13, 6)).get_custom_data("part") == "liquid", "a part")

	expect(await _lands(Vector2(16, 20), 0) == 80, "a body stands on the ground")
	expect(await _lands(Vector2(56, 78), -350) == 32, "it jumps up through a ledge, and stands")
	expect(await _lands(Vector2(131, 20), 0) == 72, "its corner stands half way up a slope")
	expect(await _lands(Vector2(216, 20), 0) > 200, "it sinks in liquid")
	print("ok: a body stands on ground, a ledge and a slope, and sinks in liquid")


## The height of the hero's feet after a second and a half.
func _lands(from: Vector2, speed: float) -> int:
	var hero: CharacterBody2D = spawn("hero", from)
	hero.velocity.y = speed
	for _tick: int in 90:
		await get_tree().physics_frame
		hero.velocity.y += 900.0 / 60.0
		hero.move_and_slide()
	hero.queue_free()
	return roundi(hero.position.y)


func _terrain_set(tile_set: TileSet, title: String) -> int:
	for at: int in tile_set.get_terrain_sets_count():
		if tile_set.get_terrain_name(at, 0) == title:
			return at
	return -1
