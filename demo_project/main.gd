extends Node2D


func _ready() -> void:
	var player: AnimationPlayer = $Robot/AnimationPlayer
	player.play("walk")
	if DisplayServer.get_name() == "headless":
		await get_tree().create_timer(0.5).timeout
		print("Robot has the clips %s." % ", ".join(player.get_animation_list()))
		print("Half a second into walk, its near foot is at %s." % $Robot/foot_near.position)
		get_tree().quit()
