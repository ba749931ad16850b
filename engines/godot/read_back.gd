# Compares what Godot imported with the manifest and the baked files.
extends SceneTree

const Sheet = preload("sheet.gd")

var failures := 0


func _init() -> void:
	for asset in Sheet.read_json("res://assets/manifest.json").assets:
		var path: String = "res://assets/" + asset.files[0].path
		match path.get_extension():
			"wav": check_wav(load(path), asset)
			"ogg": check_ogg(load(path), asset)
			"png": check_picture(path, asset)
	check_atlas("home", "home/spin", 12)
	check_atlas("wolf", "wolf/gallop", 6)
	check_atlas("tree", "tree/sway", 1)
	print("%d failures" % failures)
	quit()


func expect(what: String, found, wanted) -> void:
	if found == wanted:
		print("ok      %s: %s" % [what, found])
	else:
		failures += 1
		print("FAILED  %s: %s, not %s" % [what, found, wanted])


func check_wav(sound: AudioStreamSample, asset: Dictionary) -> void:
	var channels := 2 if sound.stereo else 1
	# Godot keeps 16 bits of any sample.
	expect(asset.id + " frames", sound.data.size() / 2 / channels, asset.frames)
	expect(asset.id + " channels", channels, asset.channels)
	expect(asset.id + " rate", sound.mix_rate, asset.sample_rate)
	expect(asset.id + " loops", sound.loop_mode == AudioStreamSample.LOOP_FORWARD, asset.loop)
	if asset.loop:
		expect(asset.id + " loop's first frame", sound.loop_begin, asset.loop_start)
		expect(asset.id + " loop's last frame", sound.loop_end, asset.frames - 1)


func check_ogg(sound: AudioStreamOGGVorbis, asset: Dictionary) -> void:
	expect(asset.id + " frames", round(sound.get_length() * asset.sample_rate), asset.frames)
	# The importer reads no loop comments, so a game must set these two from the manifest.
	expect(asset.id + " loops, whatever the file says", sound.loop, true)
	expect(asset.id + " loop offset, whatever the file says", sound.loop_offset, 0.0)


func check_picture(path: String, asset: Dictionary) -> void:
	var texture: Texture = load(path)
	expect(asset.id + " size", texture.get_size(), Vector2(asset.width, asset.height))
	var file := File.new()
	var baked := Image.new()
	file.open(path, File.READ)
	baked.load_png_from_buffer(file.get_buffer(file.get_len()))
	expect(asset.id + " pixels are the file's", looks_same(texture.get_data(), baked), true)


func check_atlas(sheet: String, animation: String, count: int) -> void:
	var own := Sheet.sprite_frames("res://assets/textures/%s.json" % sheet)
	var packed := Sheet.sprite_frames("res://assets/textures/sprites.json")
	var same := 0
	for at in packed.get_frame_count(animation):
		same += int(looks_same(untrimmed(packed.get_frame(animation, at)), untrimmed(own.get_frame(animation, at))))
	expect(animation + " frames that match in sheet and atlas", same, count)


func untrimmed(frame: AtlasTexture) -> Image:
	var image := Image.new()
	image.create(frame.get_width(), frame.get_height(), false, Image.FORMAT_RGBA8)
	image.blit_rect(frame.atlas.get_data(), frame.region, frame.margin.position)
	return image


# The importer recolours clear pixels, so those may differ. Two blank pictures do not count.
func looks_same(a: Image, b: Image) -> bool:
	for image in [a, b]:
		image.convert(Image.FORMAT_RGBA8)
		image.premultiply_alpha()
	return not a.is_invisible() and a.get_size() == b.get_size() and a.get_data() == b.get_data()
