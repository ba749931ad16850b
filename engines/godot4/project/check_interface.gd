extends "kit.gd"
## The theme dresses Godot's controls in the kit's panels and fonts.

## A control's class, its style, and the panel and frame that this should show.
const STYLES: Array[Array] = [
	["PanelContainer", "panel", "box", 0],
	["Button", "pressed", "button", 2],
	["ProgressBar", "fill", "bar", 1],
	["HSlider", "slider", "slider", 0],
	["TabBar", "tab_selected", "tab", 2],
]


func run() -> void:
	var screen := Control.new()
	screen.theme = load(ASSETS + "theme.tres")
	add_child(screen)
	for row: Array in STYLES:
		var control: Control = ClassDB.instantiate(row[0])
		screen.add_child(control)
		var style: StyleBoxTexture = control.get_theme_stylebox(row[1])
		var frame: Dictionary = json("textures/%s.json" % row[2]).frames[row[3]]
		expect(
			(
				style.texture.resource_path.get_file() == row[2] + ".png"
				and Rect2i(style.region_rect) == rect(frame.frame)
				and style.texture_margin_left == frame.borders.left
				and style.texture_margin_bottom == frame.borders.bottom
			),
			"%s wears %s" % [row[0], row[2]]
		)
	var label := Label.new()
	screen.add_child(label)
	var ink := Color(json("textures/box.json").meta.ink.normal)
	expect(label.get_theme_color("font_color").is_equal_approx(ink), "text has its panel's ink")
	expect(label.get_theme_font("font").resource_path.ends_with("text.fnt"), "the usual font")
	var ticked := screen.theme.get_color("font_pressed_color", "CheckBox")
	expect(ticked.is_equal_approx(ink), "so has a check box")
	label.theme_type_variation = "font_heading"
	expect(label.get_theme_font_size("font_size") == 16, "a heading has its own size")
	var truetype: FontFile = load(ASSETS + "textures/text.ttf")
	expect(truetype.antialiasing == TextServer.FONT_ANTIALIASING_NONE, "a TTF is crisp")
	report(STYLES.size(), "controls wear the theme")
