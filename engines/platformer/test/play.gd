extends Node
## Plays the game with its own controls: first badly, to a defeat, and then to victory.
## With a folder after `--`, it saves pictures there.

var _game: Node = load("res://main.tscn").instantiate()


func _ready() -> void:
	seed(1)
	add_child(_game)
	await _expect("Title", "title")
	await _press("ui_accept")
	await _press("pause")
	await _expect("Paused", "pause")
	await _press("ui_accept")
	await _play(false)
	await _expect("Defeat", "defeat")
	await _press("ui_accept")
	await _play(true)
	await _expect("Victory!", "victory")
	await _press("ui_accept")
	await _expect("Title", "title")
	# Godot reports a sound that is still playing as a leak.
	for player: AudioStreamPlayer in Kit.get_children():
		player.stop()
	OS.delay_msec(300)
	await _ticks(2)
	get_tree().quit()


func _play(is_skilled: bool) -> void:
	var pictures := {"play": [0, 238.0], "cavern": [1, 560.0], "boss": [1, 1190.0]}
	for tick: int in 60 * 120:
		await get_tree().physics_frame
		var level: Level = _game.level
		if _game.heading != "":
			break
		_hold("right", true)
		if not is_skilled:
			continue
		_steer(level, level.hero, tick)
		for title: String in pictures.keys():
			if _game.world == pictures[title][0] and level.hero.position.x > pictures[title][1]:
				pictures.erase(title)
				_save(title)
	for action: String in ["left", "right", "jump", "attack"]:
		_hold(action, false)


## Jumps at walls, pools and spikes, and stands to fight what is in the way.
func _steer(level: Level, hero: Hero, tick: int) -> void:
	var is_wall := level.letter_at(hero.position + Vector2(16, -20)) == "#"
	var is_spiked := level.letter_at(hero.position + Vector2(18, -4)) == "^"
	var below := ""
	for down: int in 4:
		below += level.letter_at(hero.position + Vector2(0, 2 + 16 * down))
	var is_pool := below.strip_edges().begins_with("~")
	if hero.velocity.y > 0:
		_hold("jump", false)
	elif hero.is_on_floor() and (is_wall or is_spiked or is_pool):
		_hold("jump", true)
	var is_near := false
	for monster: Node in level.get_children():
		if monster is Monster and monster.collision_layer != 0:
			var gap: Vector2 = monster.position - hero.position
			var reach: float = monster.get_node("Shape").shape.size.x / 2 + 18
			is_near = is_near or gap.x > 0 and gap.x < reach and absf(gap.y) < 20
	_hold("attack", is_near and tick % 2 == 0)
	_hold("right", not (is_near and hero.is_on_floor()))


func _expect(heading: String, title: String) -> void:
	await _ticks(20)
	if _game.heading != heading:
		var place: Vector2 = _game.level.hero.position
		push_error('expected "%s", not "%s", with the hero at %s' % [heading, _game.heading, place])
		get_tree().quit(1)
	_save(title)
	print("ok: the %s screen, with %d coins" % [title, _game.level.hero.coins])


func _save(title: String) -> void:
	for folder: String in OS.get_cmdline_user_args():
		RenderingServer.force_draw(false)
		var picture := get_viewport().get_texture().get_image()
		picture.resize(960, 540, Image.INTERPOLATE_NEAREST)
		picture.save_png(folder.path_join(title + ".png"))


func _press(action: String) -> void:
	for is_pressed: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = is_pressed
		Input.parse_input_event(event)
		await _ticks(3)


func _hold(action: String, is_held: bool) -> void:
	if is_held and not Input.is_action_pressed(action):
		Input.action_press(action)
	elif not is_held:
		Input.action_release(action)


func _ticks(count: int) -> void:
	for _tick: int in count:
		await get_tree().physics_frame
