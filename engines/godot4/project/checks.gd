extends SceneTree
## Compares what Godot makes of the baked kit with the kit's own JSON.

const Kit := preload("kit.gd")
const SUITES: Array[GDScript] = [
	preload("check_sprites.gd"),
	preload("check_tiles.gd"),
	preload("check_sounds.gd"),
	preload("check_interface.gd"),
]


func _initialize() -> void:
	await process_frame
	for suite: GDScript in SUITES:
		var checks: Kit = suite.new()
		root.add_child(checks)
		await checks.call("run")
		checks.free()
	quit()
