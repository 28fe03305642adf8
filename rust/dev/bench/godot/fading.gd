extends "horde.gd"
## Each character starts a fade of 12 frames in every 12th frame.


func _process(_delta: float) -> void:
	var frame := Engine.get_process_frames()
	for index in range(frame % 12, get_child_count(), 12):
		var character := get_child(index)
		var starter := (
			character if character.has_method("play") else character.get_node("AnimationPlayer")
		)
		starter.play(&"eat" if frame % 24 < 12 else &"walk", 0.2)
