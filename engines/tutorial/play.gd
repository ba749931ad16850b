extends SceneTree
## Plays the tutorial's scene by its keys. A path after `--` gets a picture of a jump.

var failed := false


func _initialize() -> void:
	var main: Node = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(main)
	var hero: CharacterBody2D = main.get_node("Hero")
	var sprite: AnimatedSprite2D = hero.get_node("Sprite")

	await wait(40)
	var start := hero.position
	expect(hero.is_on_floor() and sprite.animation == "idle", "stand on the ground")
	expect(main.get_node("Music").playing, "have music")

	Input.action_press("ui_right")
	await wait(40)
	expect(hero.position.x > start.x + 50 and sprite.animation == "run", "run right")

	Input.action_press("ui_accept")
	await wait(3)
	expect(sprite.animation == "jump" and main.get_node("Jump").playing, "jump, with a sound")
	await wait(10)
	for path in OS.get_cmdline_user_args():
		await RenderingServer.frame_post_draw
		var picture := root.get_texture().get_image()
		picture.resize(640, 360, Image.INTERPOLATE_NEAREST)
		picture.save_png(path)
	await wait(30)
	expect(hero.is_on_floor() and hero.position.y < start.y - 15, "land on the hill")

	Input.action_release("ui_right")
	Input.action_press("ui_left")
	await wait(200)
	expect(sprite.scale.x < 0 and hero.is_on_wall(), "turn, and stop at the wall")

	main.free()
	# The audio thread lets go of the sounds only when it next mixes.
	OS.delay_msec(300)
	await wait(2)
	if not failed:
		print("ok: the tutorial's hero stands, runs, jumps and turns")
	quit(int(failed))


func wait(frames: int) -> void:
	for frame in frames:
		await physics_frame


func expect(holds: bool, what: String) -> void:
	if not holds:
		failed = true
		push_error("the hero should " + what)
