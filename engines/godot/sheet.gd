# Reads a seedkiln sheet or atlas in Godot 3. Copy this file into your game.
extends Reference


static func read_json(path: String) -> Dictionary:
	var file := File.new()
	if file.open(path, File.READ) != OK:
		push_error("cannot read " + path)
		return {}
	return parse_json(file.get_as_text())


# Every animation in the JSON file, for an AnimatedSprite, with trimmed borders put back.
static func sprite_frames(path: String) -> SpriteFrames:
	var json := read_json(path)
	var picture: Texture = load(path.get_base_dir().plus_file(json.meta.image))
	var result := SpriteFrames.new()
	result.remove_animation("default")
	for tag in json.meta.frameTags:
		result.add_animation(tag.name)
		result.set_animation_loop(tag.name, not tag.has("repeat"))
		# Godot 3 has one speed for a whole animation.
		result.set_animation_speed(tag.name, 1000.0 / json.frames[tag.from].duration)
		for frame in json.frames.slice(tag.from, tag.to):
			var kept: Dictionary = frame.spriteSourceSize
			var texture := AtlasTexture.new()
			texture.atlas = picture
			texture.region = Rect2(frame.frame.x, frame.frame.y, kept.w, kept.h)
			texture.margin = Rect2(kept.x, kept.y, frame.sourceSize.w - kept.w, frame.sourceSize.h - kept.h)
			result.add_frame(tag.name, texture)
	return result
