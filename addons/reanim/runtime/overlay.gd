@tool
extends Sprite2D
## Draws a texture that is not in the atlas in place of a baked layer.

const Pose := preload("pose.gd")
const Anchor := preload("anchor.gd")

var _pose_now: Callable
var _pictures: Array


func _init(pose_now := Callable(), pictures := []) -> void:
	process_priority = Anchor.PRIORITY
	_pose_now = pose_now
	_pictures = pictures


func _process(_delta: float) -> void:
	if not _pose_now:
		return
	var pose: Pose = _pose_now.call()
	visible = pose.style.w >= 1
	if visible:
		var original: Texture2D = _pictures[int(pose.style.w) - 1]
		position = original.get_size() / 2
		self_modulate.a = pose.style.z
