extends Node2D
## What the checks share. A failure is an error in the log, which the script outside looks for.

const ASSETS := "res://assets/"

var manifest: Dictionary = json("manifest.json")


func json(path: String) -> Dictionary:
	return JSON.parse_string(FileAccess.get_file_as_string(ASSETS + path))


func expect(holds: bool, what: String) -> void:
	if not holds:
		push_error("expected: " + what)


func report(count: int, what: String) -> void:
	expect(count > 0, "some " + what)
	print("ok: %d %s" % [count, what])


func paths(asset: Dictionary, role: String) -> Array[String]:
	var found: Array[String] = []
	for file: Dictionary in asset.files:
		if file.role == role:
			found.append(file.path)
	return found


## An asset's `NAME.tres`, if it has one.
func resource(asset: Dictionary) -> Resource:
	var all := paths(asset, "resource")
	return null if all.is_empty() else load(ASSETS + all[0])


func spawn(stem: String, at := Vector2.ZERO) -> Node2D:
	var node: Node2D = load(ASSETS + "textures/%s.tscn" % stem).instantiate()
	node.position = at
	add_child(node)
	return node


func rect(area: Dictionary) -> Rect2i:
	return Rect2i(area.x, area.y, area.w, area.h)


func png(path: String) -> Image:
	var image := Image.new()
	image.load_png_from_buffer(FileAccess.get_file_as_bytes(ASSETS + path))
	return image


## What shows of a part of a picture. Godot recolours clear pixels.
func pixels(image: Image, area: Rect2i) -> PackedByteArray:
	var part := image.get_region(area)
	part.convert(Image.FORMAT_RGBA8)
	part.premultiply_alpha()
	return part.get_data()


func image_of(texture: Texture2D) -> Image:
	return (texture.diffuse_texture if texture is CanvasTexture else texture).get_image()


func cells(area: Rect2i) -> Array[Vector2i]:
	var all: Array[Vector2i] = []
	for at: int in area.get_area():
		all.append(area.position + Vector2i(at % area.size.x, floori(float(at) / area.size.x)))
	return all
