extends "kit.gd"
## Every file loads, and sprites have their frames, timing, pivots and bodies.

const TICK := 1.0 / 60.0


func run() -> void:
	var files: Array = manifest.files.duplicate()
	var players: Array[Dictionary] = []
	for asset: Dictionary in manifest.assets:
		files.append_array(asset.files)
		if resource(asset) is SpriteFrames:
			for path: String in paths(asset, "frames"):
				players.append_array(_check_frames(asset, json(path)))
	files = files.filter(func(file: Dictionary) -> bool: return file.has("engine"))
	for file: Dictionary in files:
		var loaded := load(ASSETS + file.path)
		expect(loaded != null, file.path + " loads")
		if loaded is PackedScene:
			var scene: Node2D = loaded.instantiate()
			expect(scene.texture_filter == TEXTURE_FILTER_NEAREST, file.path + " is crisp")
			scene.free()
	report(files.size(), "resources and scenes load")
	await _play(players)
	await _check_scenes()


## Returns a sprite that plays each animation, and the tag that it should follow.
func _check_frames(asset: Dictionary, sheet: Dictionary) -> Array[Dictionary]:
	var frames: SpriteFrames = resource(asset)
	var players: Array[Dictionary] = []
	for tag: Dictionary in sheet.meta.frameTags:
		var title: String = tag.name if asset.kind == "atlas" else tag.name.split("/", true, 1)[1]
		var seconds := 0.0
		expect(frames.get_frame_count(title) == tag.to - tag.from + 1, tag.name + " has its frames")
		for at: int in frames.get_frame_count(title):
			var frame: Dictionary = sheet.frames[tag.from + at]
			var cut: AtlasTexture = frames.get_frame_texture(title, at)
			var image: Texture2D = (
				cut.atlas.diffuse_texture if cut.atlas is CanvasTexture else cut.atlas
			)
			expect(
				(
					image.resource_path.get_file() == sheet.meta.image
					and Rect2i(cut.region) == rect(frame.frame)
					and Vector2i(cut.margin.position) == rect(frame.spriteSourceSize).position
					and cut.get_size() == Vector2(frame.sourceSize.w, frame.sourceSize.h)
				),
				"%s has frame %d in its place" % [tag.name, at]
			)
			seconds += frame.duration / 1000.0
		var sprite := AnimatedSprite2D.new()
		sprite.sprite_frames = frames
		sprite.animation = title
		players.append({"sprite": sprite, "tag": tag, "seconds": seconds})
	return players


func _play(players: Array[Dictionary]) -> void:
	var longest := 0.0
	var start := Engine.get_process_frames()
	for player: Dictionary in players:
		var note := func(how: String) -> void:
			player.get_or_add("end", [how, (Engine.get_process_frames() - start) * TICK])
		player.sprite.animation_finished.connect(note.bind("once"))
		player.sprite.animation_looped.connect(note.bind("loop"))
		add_child(player.sprite)
		player.sprite.play()
		longest = maxf(longest, player.seconds)
	await get_tree().create_timer(longest + 0.1).timeout
	for player: Dictionary in players:
		var end: Array = player.get("end", ["never", 0.0])
		expect(
			(
				end[0] == ("once" if player.tag.has("repeat") else "loop")
				and absf(end[1] - player.seconds) < 1.5 * TICK
			),
			"%s lasts %f s, not %s" % [player.tag.name, player.seconds, end]
		)
	report(players.size(), "animations play for as long as their JSON says")


func _check_scenes() -> void:
	var stems: Array[String] = ["hero", "wizard", "slime", "cat", "chest"]
	for stem: String in stems:
		var sheet := json("textures/%s.json" % stem)
		var node := spawn(stem)
		var sprite: AnimatedSprite2D = node.get_node("Sprite")
		var shape: CollisionShape2D = node.get_node("Shape")
		var pivot: Dictionary = sheet.meta.slices[0]["keys"][0].pivot
		var body := Rect2(shape.position - shape.shape.size / 2 - sprite.offset, shape.shape.size)
		expect(sprite.is_playing() and not sprite.centered, stem + " plays")
		expect(-sprite.offset == Vector2(pivot.x, pivot.y), stem + " stands on its pivot")
		expect(body == Rect2(rect(sheet.meta.body)), stem + " has its body")
	report(stems.size(), "scenes have their pivots and bodies")

	var layers: Array = json("textures/hills.json").meta.parallax
	var hills := spawn("hills")
	for at: int in layers.size():
		var layer: Parallax2D = hills.get_child(at)
		expect(layer.scroll_scale == Vector2(layers[at].scroll, 0), "a layer scrolls")
		expect(
			layer.get_child(0).texture.resource_path.get_file() == layers[at].image, "its picture"
		)
	var burst := spawn("explosion")
	await get_tree().create_timer(3.0).timeout
	expect(not is_instance_valid(burst), "an effect removes itself")
