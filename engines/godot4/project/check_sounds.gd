extends "kit.gd"
## Mixes each sound as Godot would play it.

## Godot's resampler lags by up to this many frames.
const LAG := 4


func run() -> void:
	var loops := 0
	for asset: Dictionary in manifest.assets:
		if not asset.has("loop"):
			continue
		var stream: AudioStream = resource(asset)
		if asset.loop:
			_check_loop(asset, stream)
			loops += 1
		else:
			var played := _mix(stream, asset.frames * 4)
			expect(absf(played.size() / asset.frames - 1.0) < 0.5, asset.id + " plays once")
		if not paths(asset, "take").is_empty():
			_check_takes(stream, 1 + paths(asset, "take").size())
		if asset.has("stems") and paths(asset, "audio")[0].ends_with(".wav"):
			_check_stems(asset, stream)
	report(loops, "loops repeat exactly, to the frame")


## Every frame of the first two rounds must come again one loop later, the seams included.
func _check_loop(asset: Dictionary, stream: AudioStream) -> void:
	var start: int = asset.loop_start + LAG
	var length: int = asset.frames - asset.loop_start
	var played := _mix(stream, start + 3 * length + 1)
	var rounds := played.slice(start, start + 2 * length)
	var error := _difference(rounds, played.slice(start + length))
	expect(error == 0.0, "%s has a period of %d, but differs by %f" % [asset.id, length, error])
	expect(_difference(rounds, played.slice(start + length + 1)) > 0.0, asset.id + " is not silent")


func _check_takes(stream: AudioStreamRandomizer, count: int) -> void:
	var heard := {}
	for _turn: int in 20 * count:
		heard[hash(_mix(stream, 2048))] = true
	expect(heard.size() == count, "%d takes, not %d" % [count, heard.size()])
	report(heard.size(), "takes come up at random")


func _check_stems(asset: Dictionary, stream: AudioStreamSynchronized) -> void:
	var whole := _mix(load(ASSETS + paths(asset, "audio")[0]), asset.frames).slice(0, asset.frames)
	var error := _difference(whole, _mix(stream, asset.frames))
	expect(error < 0.001, "the stems add up to the mix, but differ by %f" % error)
	expect(stream.get_meta("stems")[3] == asset.stems[3].name, "the stems have their names")
	report(stream.stream_count, "stems add up to their mix")


func _mix(stream: AudioStream, frames: int) -> PackedVector2Array:
	var playback := stream.instantiate_playback()
	playback.start()
	var played := PackedVector2Array()
	while played.size() < frames and playback.is_playing():
		played.append_array(playback.mix_audio(1.0, 512))
	return played


func _difference(expected: PackedVector2Array, played: PackedVector2Array) -> float:
	if played.size() < expected.size() or expected.is_empty():
		return INF
	var worst := 0.0
	for at: int in expected.size():
		worst = maxf(worst, expected[at].distance_to(played[at]))
	return worst
