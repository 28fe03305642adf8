@tool
extends Sprite2D
## Draws a Baked layer's replacement picture when that is not in the atlas. Its parent is an anchor.
## It has nothing to do with Reanim.play_overlay().

const Pose := preload("../tables/pose.gd")


## `pictures` is Data.pictures. The sprite is centred on the picture that it replaces.
func show_pose(pose: Pose, pictures: Array) -> void:
	visible = pose.style.w >= 1
	if visible:
		var original: Texture2D = pictures[int(pose.style.w) - 1]
		position = original.get_size() / 2
		self_modulate.a = pose.style.z
