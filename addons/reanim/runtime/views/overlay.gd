@tool
extends Sprite2D
## Draws a texture that is not in the atlas in place of a Baked layer. It lies under an anchor.

const Pose := preload("../tables/pose.gd")


## `pictures` is the data's.
func show_pose(pose: Pose, pictures: Array) -> void:
	visible = pose.style.w >= 1
	if visible:
		var original: Texture2D = pictures[int(pose.style.w) - 1]
		position = original.get_size() / 2
		self_modulate.a = pose.style.z
