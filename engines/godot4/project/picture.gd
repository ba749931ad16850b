extends SceneTree
## Draws a level and a menu that are nothing but baked resources, into the folder after `--`.

const Kit := preload("kit.gd")
const SIZE := Vector2i(480, 180)
const CAST := {
	"house": Vector2(40, 144),
	"hero": Vector2(96, 144),
	"slime": Vector2(136, 144),
	"coin": Vector2(136, 86),
	"chest": Vector2(200, 128),
	"cat": Vector2(224, 128),
}

var _kit := Kit.new()


func _initialize() -> void:
	root.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
	root.add_child(_kit)
	_add_level()
	_add_menu()
	for _frame: int in 4:
		await RenderingServer.frame_post_draw
	var picture := root.get_texture().get_image()
	picture.resize(SIZE.x * 2, SIZE.y * 2, Image.INTERPOLATE_NEAREST)
	picture.save_png(OS.get_cmdline_user_args()[0].path_join("godot.png"))
	quit()


func _add_level() -> void:
	_kit.spawn("hills")
	var layer := TileMapLayer.new()
	layer.tile_set = load(Kit.ASSETS + "textures/grass.tres")
	layer.collision_visibility_mode = TileMapLayer.DEBUG_VISIBILITY_MODE_FORCE_HIDE
	var ground := _kit.cells(Rect2i(-1, 9, 16, 4)) + _kit.cells(Rect2i(11, 8, 4, 1))
	layer.set_cells_terrain_connect(ground + _kit.cells(Rect2i(18, 9, 13, 4)), 0, 0, false)
	layer.set_cells_terrain_connect(_kit.cells(Rect2i(7, 6, 3, 1)), 1, 0, false)
	layer.set_cells_terrain_connect(_kit.cells(Rect2i(15, 9, 3, 3)), 2, 0, false)
	var slopes: Dictionary = layer.tile_set.get_source(0).get_meta("slopes")
	layer.set_cell(Vector2i(11, 8), 0, slopes.rising)
	layer.set_cell(Vector2i(11, 9), 0, slopes.under_rising)
	_kit.add_child(layer)
	for stem: String in CAST:
		_kit.spawn(stem, CAST[stem])


func _add_menu() -> void:
	var panel := PanelContainer.new()
	var column := VBoxContainer.new()
	panel.theme = load(Kit.ASSETS + "theme.tres")
	panel.position = Vector2(310, 4)
	panel.custom_minimum_size.x = 160
	panel.add_child(column)
	var tabs := TabBar.new()
	tabs.add_tab("Sound")
	tabs.add_tab("Keys")
	column.add_child(tabs)
	var rows := {
		"Label": {"text": "Options", "theme_type_variation": "font_heading"},
		"HSlider": {"value": 60},
		"ProgressBar": {"value": 40, "show_percentage": false},
		"CheckBox": {"text": "Music", "button_pressed": true},
		"Button": {"text": "Back"},
	}
	for type: String in rows:
		var control: Control = ClassDB.instantiate(type)
		for key: String in rows[type]:
			control.set(key, rows[type][key])
		column.add_child(control)
	root.add_child(panel)
	column.get_child(-1).grab_focus.call_deferred()
