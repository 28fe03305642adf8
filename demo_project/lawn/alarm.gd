extends LawnPlant
## Sleeps until an enemy is near. Its body is the output of art/rig/Alarm.rig.tscn.


func _process(_delta: float) -> void:
	if $Body.current_clip == "idle" and lane.has_enemy(position.x, position.x + 110):
		$Body.play("ring", 0.1)
		$Body.queue("burst")
	elif not $Body.is_playing():
		lane.play_effect(shot, transform.translated(Vector2(0, -45)))
		lane.hit(position.x - 170, position.x + 170, false, true)
		queue_free()
