@tool
extends EditorPlugin
## Does to the baked files what a weekend in the editor may do, if started with `-- resave`.


func _ready() -> void:
	if "resave" not in OS.get_cmdline_user_args():
		return
	await EditorInterface.get_resource_filesystem().filesystem_changed
	await get_tree().process_frame
	var count := 0
	for folder: String in ["res://assets", "res://assets/audio", "res://assets/textures"]:
		for file: String in DirAccess.get_files_at(folder):
			var path := folder.path_join(file)
			if file.ends_with(".tres"):
				count += int(ResourceSaver.save(load(path), path) == OK)
			elif file.ends_with(".tscn"):
				var scene := PackedScene.new()
				var node: Node = load(path).instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
				scene.pack(node)
				count += int(ResourceSaver.save(scene, path) == OK)
				node.free()
	_save_level()
	print("ok: the editor saved %d files again" % count)
	get_tree().quit()


## Godot refers to a file by its id, once it has one.
func _save_level() -> void:
	var level := AnimatedSprite2D.new()
	level.name = "Level"
	level.sprite_frames = load("res://assets/textures/home.tres")
	var hero: Node = load("res://assets/textures/hero.tscn").instantiate()
	level.add_child(hero)
	hero.owner = level
	var scene := PackedScene.new()
	scene.pack(level)
	ResourceSaver.save(scene, "res://level.tscn")
	level.free()
