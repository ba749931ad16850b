@tool
extends AudioStreamWAV
## Loops `source` exactly. Godot plays a loop's end in place of its beginning,
## so this adds a copy of the beginning as the end.

@export var source: AudioStreamWAV:
	set(value):
		source = value
		if source != null:
			_copy_source()


func _copy_source() -> void:
	var bytes: PackedByteArray = source.data
	format = source.format
	mix_rate = source.mix_rate
	stereo = source.stereo
	loop_mode = LOOP_FORWARD
	loop_begin = source.loop_begin
	loop_end = source.loop_end
	if format == FORMAT_16_BITS:
		var step: int = 4 if stereo else 2
		loop_end = bytes.size() >> (2 if stereo else 1)
		bytes.append_array(bytes.slice(loop_begin * step, (loop_begin + 1) * step))
	data = bytes


# Keeps the editor from saving the samples into this file.
func _validate_property(property: Dictionary) -> void:
	if (
		property.name in ["data", "format", "mix_rate", "stereo"]
		or property.name.begins_with("loop_")
	):
		property.usage = PROPERTY_USAGE_NONE
