@tool
extends Node2D
## The node of a layer that shows cues: another file, a line of text, or a fill of the screen.

const Cue := preload("cue.gd")
const Runtime := preload("instance/runtime.gd")
const Pose := preload("tables/pose.gd")
const Anchor := preload("views/anchor.gd")
## In seconds, from one clip of an attached file to the next.
const CLIP_FADE := 0.2
const FONT_SIZE := 32
const EVERYWHERE := Rect2(-1e5, -1e5, 2e5, 2e5)

@export_storage var cue: Cue:
	set = _set_cue
## The layer's alpha. It is used instead of self_modulate, which would not reach the child.
@export_storage var opacity := Color.WHITE:
	set(value):
		if value != opacity:
			opacity = value
			_show_opacity()

## The file that an attacher plays, or null.
var child: Reanim


func _enter_tree() -> void:
	if not child:
		_start_child(null)


func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PROCESS:
		follow()


func _draw() -> void:
	if not cue:
		return
	if cue.picture:
		draw_texture(cue.picture, cue.corner, opacity)
	elif cue.text:
		var font := ThemeDB.fallback_font
		var width := font.get_string_size(cue.text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE).x
		var start := Vector2(-width / 2, font.get_ascent(FONT_SIZE))
		var left := HORIZONTAL_ALIGNMENT_LEFT
		draw_string_outline(
			font, start, cue.text, left, -1, FONT_SIZE, 6, Color(0, 0, 0, opacity.a)
		)
		draw_string(font, start, cue.text, left, -1, FONT_SIZE, opacity)
	elif cue.fills and not Engine.is_editor_hint():
		draw_rect(EVERYWHERE, opacity)


## Sets what the AnimationPlayer's tracks would, for a pose from the key table. `tracked` has bits
## of Changes.Tracked.
func show_pose(pose: Pose, tracked: int, shown: Cue) -> void:
	Pose.move(self, tracked, pose.place, pose.style)
	opacity = Color(1, 1, 1, pose.style.z)
	visibility_layer = 0 if pose.style.w < 0 else Anchor.EVERY_VISIBILITY_LAYER
	cue = shown
	if cue and cue.plants_feet:
		follow()


## Places the child. A walker's layer moves evenly and its steps do not, so it is shifted by the
## difference to keep its feet from sliding.
func follow() -> void:
	if not child:
		return
	var data := child.get_runtime().data
	child.position.x = data.origin.x
	if cue.plants_feet:
		var phase := child.phase
		var slid := data.ground_at(lerpf(cue.first, cue.last, phase))
		child.position.x += lerpf(data.ground_at(cue.first), data.ground_at(cue.last), phase) - slid


func _set_cue(value: Cue) -> void:
	if value == cue:
		return
	var previous := cue
	cue = value
	queue_redraw()
	if child and (not cue or cue.scene != previous.scene):
		child.queue_free()
		child.hide()
		child = null
	if is_inside_tree():
		_start_child(previous if child else null)


## `previous` is the cue to fade from, if that played the same file.
func _start_child(previous: Cue) -> void:
	var parent := get_parent() as Reanim
	if not cue or not cue.scene or not parent:
		set_process_internal(false)
		return
	if not child:
		_add_child()
	var runtime := child.get_runtime()
	if not previous or previous.first != cue.first or previous.last != cue.last:
		var mode := Reanim.Mode.ONCE if cue.vanishes else Reanim.Mode.HOLD
		var clip := runtime.data.clip_over(cue.first, cue.last)
		var fade := CLIP_FADE if previous else 0.0
		runtime.playback.start(clip, fade, cue.fps, Reanim.Mode.LOOP if cue.loops else mode)
	child.fps = cue.fps
	set_process_internal(cue.plants_feet)
	follow()


func _add_child() -> void:
	child = cue.scene.instantiate()
	Runtime.make_part(child)
	child.position = child.get_runtime().data.origin
	add_child(child, false, INTERNAL_MODE_FRONT)
	_show_opacity()
	if Engine.is_editor_hint():
		var listener := ReimportListener.new(self)
		child.set_meta(&"_reimport_listener", listener)
		cue.scene.changed.connect(listener.restart, CONNECT_DEFERRED)


func _show_opacity() -> void:
	queue_redraw()
	if child:
		child.modulate = opacity


## Restarts the child when its file is reimported. The node cannot listen itself, since the editor
## copies a node's connections when it reloads it, and would make that one twice.
class ReimportListener:
	var _layer: Node

	func _init(layer: Node) -> void:
		_layer = layer

	func restart() -> void:
		var current: Cue = _layer.get(&"cue")
		_layer.set(&"cue", null)
		_layer.set(&"cue", current)
