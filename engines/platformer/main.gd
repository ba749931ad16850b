extends Node
## The screens: title, play, pause, defeat and victory.

const KEYS := {
	"left": [KEY_LEFT, KEY_A],
	"right": [KEY_RIGHT, KEY_D],
	"jump": [KEY_SPACE, KEY_UP, KEY_W, KEY_Z],
	"attack": [KEY_X, KEY_J],
	"pause": [KEY_ESCAPE, KEY_P],
}
const PAD := {
	"left": JOY_BUTTON_DPAD_LEFT,
	"right": JOY_BUTTON_DPAD_RIGHT,
	"jump": JOY_BUTTON_A,
	"attack": JOY_BUTTON_X,
	"pause": JOY_BUTTON_START,
}

var level: Level
var world := 0
## What the open menu is headed with. Empty during play.
var heading := ""

var _screen := Control.new()
var _status := HBoxContainer.new()
var _help := _label("Arrows run, Space jumps, X attacks")
var _menu := CenterContainer.new()


func _ready() -> void:
	if not ResourceLoader.exists("res://assets/theme.tres"):
		OS.alert(
			"Bake the assets first:\nseedkiln init platformer engines/platformer --engine godot"
		)
		get_tree().quit(1)
		return
	_bind_controls()
	var layer := CanvasLayer.new()
	add_child(layer)
	layer.add_child(_screen)
	_screen.theme = load("res://assets/theme.tres")
	_screen.add_child(_status)
	_screen.add_child(_help)
	_screen.add_child(_menu)
	_help.position = Vector2(8, 160)
	_menu.size = Vector2(320, 130)  # Above the hero's head.
	_menu.process_mode = PROCESS_MODE_ALWAYS
	_status.position = Vector2(4, 3)
	_status.add_theme_constant_override("separation", 0)
	_show_title()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("pause") and heading == "":
		get_tree().paused = true
		_open_menu("Paused", "", "Go on", func() -> void: get_tree().paused = false)


func _show_title() -> void:
	_enter(0, 0)
	level.hero.is_controlled = false
	_status.hide()
	_help.show()
	Kit.music("title")
	_open_menu("Title", "", "Play", _enter.bind(0, 0))


func _enter(next_world: int, coins: int) -> void:
	world = next_world
	if level != null:
		level.queue_free()
	level = Level.new(Worlds.ALL[world])
	add_child(level)
	level.hero.coins = coins
	level.hero.changed.connect(_show_status)
	level.hero.died.connect(_lose.bind(coins))
	level.finished.connect(_finish, CONNECT_ONE_SHOT)
	_show_status()
	Kit.music("level")


func _lose(coins: int) -> void:
	Kit.music("defeat")
	_open_menu("Defeat", "The dragon sleeps well tonight.", "Try again", _enter.bind(world, coins))


func _finish() -> void:
	if level.hero.hearts == 0:
		return
	level.hero.cheer()
	Kit.sound("checkpoint")
	await get_tree().create_timer(1.4, false).timeout
	if world + 1 < Worlds.ALL.size():
		_enter(world + 1, level.hero.coins)
	else:
		Kit.music("victory")
		_open_menu("Victory!", "You found %d coins." % level.hero.coins, "Again", _show_title)


func _show_status() -> void:
	for child: Node in _status.get_children():
		child.free()
	for heart: int in Hero.HEARTS:
		_status.add_child(_picture("heart" if heart < level.hero.hearts else "heart-empty"))
	_status.add_child(_label("  "))
	_status.add_child(_picture("coin"))
	_status.add_child(_label(" %d" % level.hero.coins))
	_status.show()
	_help.hide()


func _open_menu(title: String, text: String, choice: String, then: Callable) -> void:
	heading = title
	var box: Container = MarginContainer.new() if title == "Title" else PanelContainer.new()
	var column := VBoxContainer.new()
	var button := Button.new()
	column.add_child(_picture("title") if title == "Title" else _label(title, "font_heading"))
	if text != "":
		column.add_child(_label(text))
	column.add_child(button)
	box.add_child(column)
	_menu.add_child(box)
	button.text = choice
	button.custom_minimum_size.x = 72
	button.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	button.grab_focus()
	await button.pressed
	Kit.sound("confirm")
	box.queue_free()
	heading = ""
	then.call()


func _label(text: String, variation := "") -> Label:
	var label := Label.new()
	label.text = text
	label.theme_type_variation = variation
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	return label


func _picture(asset: String) -> TextureRect:
	var frames: SpriteFrames = Kit.art(asset + ".tres")
	var picture := TextureRect.new()
	picture.texture = frames.get_frame_texture(frames.get_animation_names()[0], 0)
	picture.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	return picture


func _bind_controls() -> void:
	for action: String in KEYS:
		InputMap.add_action(action)
		for code: Key in KEYS[action]:
			var key := InputEventKey.new()
			key.physical_keycode = code
			InputMap.action_add_event(action, key)
		var button := InputEventJoypadButton.new()
		button.button_index = PAD[action]
		InputMap.action_add_event(action, button)
		if action == "jump":
			InputMap.action_add_event("ui_accept", button)
