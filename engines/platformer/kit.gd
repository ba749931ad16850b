extends Node
## Loads what seedkiln baked, by the names in seedkiln.toml.

var _music := AudioStreamPlayer.new()
var _effects := AudioStreamPlayer.new()


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	_effects.stream = AudioStreamPolyphonic.new()
	add_child(_music)
	add_child(_effects)


func art(file: String) -> Resource:
	return load("res://assets/textures/" + file)


## Adds an asset's ready scene, with its pivot at `at`.
func spawn(asset: String, parent: Node, at := Vector2.ZERO, script: Script = null) -> Node2D:
	var node: Node2D = art(asset + ".tscn").instantiate()
	node.set_script(script)
	node.set_meta("asset", asset)
	node.position = at
	parent.add_child(node)
	return node


func sound(asset: String, pitch := 1.0) -> void:
	if not _effects.playing:
		_effects.play()
	var playback: AudioStreamPlaybackPolyphonic = _effects.get_stream_playback()
	playback.play_stream(load("res://assets/audio/%s.tres" % asset), 0.0, 0.0, pitch)


func music(asset: String) -> void:
	var stream: AudioStream = load("res://assets/audio/%s.tres" % asset)
	if stream != _music.stream:
		_music.stream = stream
		_music.play()
