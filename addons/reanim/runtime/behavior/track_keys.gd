@tool
extends RefCounted
## Runs the keys of method and audio tracks. A graph's AnimationTree only poses, and never runs
## them.


static func run(player: AnimationPlayer, clip: StringName, track: int, key: int) -> void:
	var animation := player.get_animation(clip)
	# The game may have changed the animation since it was imported.
	if track >= animation.get_track_count() or key >= animation.track_get_key_count(track):
		return
	var target := player.get_node(player.root_node).get_node_or_null(
		animation.track_get_path(track)
	)
	if not target or not animation.track_is_enabled(track):
		return
	match animation.track_get_type(track):
		Animation.TYPE_METHOD:
			var method := Callable(target, animation.method_track_get_name(track, key))
			method = method.bindv(animation.method_track_get_params(track, key))
			if player.callback_mode_method == player.ANIMATION_CALLBACK_MODE_METHOD_DEFERRED:
				method.call_deferred()
			else:
				method.call()
		Animation.TYPE_AUDIO:
			var stream := animation.audio_track_get_key_stream(track, key) as AudioStream
			if stream and target.is_inside_tree():
				var start := animation.audio_track_get_key_start_offset(track, key)
				var cut := animation.audio_track_get_key_end_offset(track, key)
				_play(target, stream, start, cut, player.audio_max_polyphony)


## Sounds overlap, up to `most`, as in an AnimationPlayer. `speaker` is an AudioStreamPlayer or its
## 2D or 3D kind, and `cut` is the seconds to leave off the end.
static func _play(speaker: Node, stream: AudioStream, start: float, cut: float, most: int) -> void:
	if speaker.get(&"stream") is not AudioStreamPolyphonic:
		var voices := AudioStreamPolyphonic.new()
		voices.polyphony = most
		speaker.set(&"stream", voices)
	if not speaker.call(&"has_stream_playback"):
		speaker.call(&"play")
	var playback: AudioStreamPlaybackPolyphonic = speaker.call(&"get_stream_playback")
	var bus: StringName = speaker.get(&"bus")
	var voice := playback.play_stream(stream, start, 0, 1, AudioServer.PLAYBACK_TYPE_DEFAULT, bus)
	if cut > 0:
		var seconds := stream.get_length() - start - cut
		var timer := speaker.get_tree().create_timer(seconds, false, false, true)
		timer.timeout.connect(playback.stop_stream.bind(voice))
