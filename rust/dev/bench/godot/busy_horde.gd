extends "horde.gd"


func _instantiate(scene: PackedScene) -> Node2D:
	var zombie := super(scene)
	zombie.set_script(preload("walking_zombie.gd"))
	return zombie
