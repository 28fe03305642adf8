@tool
extends Node2D
## Shows the cue that the AnimationPlayer gives it.

const Cue := preload("cue.gd")
const CLIP_FADE := 0.2
const FONT_SIZE := 32
const EVERYWHERE := Rect2(-1e5, -1e5, 2e5, 2e5)

@export_storage var cue: Cue:
	set = _set_cue
## Passed on to the child, which self_modulate is not.
@export_storage var opacity := Color.WHITE:
	set(value):
		if value != opacity:
			opacity = value
			_show_opacity()

var child: Reanim


func _enter_tree() -> void:
	process_priority = 1 << 20
	if not child:
		_start_child(null)


func _process(_delta: float) -> void:
	plant_feet()


## The layer moves evenly and the walker's ground does not, so the walker makes up the difference.
func plant_feet() -> void:
	if not child:
		return
	var data := child._data
	child.position.x = data.origin.x
	if cue.plants_feet:
		var part := child.phase
		var slid := data.ground_at(lerpf(cue.first, cue.last, part))
		child.position.x += lerpf(data.ground_at(cue.first), data.ground_at(cue.last), part) - slid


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


func _start_child(previous: Cue) -> void:
	var parent := get_parent() as Reanim
	if not cue or not cue.scene or not parent:
		return
	if not child:
		child = cue.scene.instantiate()
		child.position = child._data.origin
		parent._adopt(child)
		add_child(child, false, INTERNAL_MODE_FRONT)
		_show_opacity()
		if Engine.is_editor_hint() and not cue.scene.changed.is_connected(_restart_child):
			cue.scene.changed.connect(_restart_child, CONNECT_DEFERRED)
	if not previous or previous.first != cue.first or previous.last != cue.last:
		var mode := Reanim.Mode.ONCE if cue.vanishes else Reanim.Mode.HOLD
		var clip := child._data.clip_over(cue.first, cue.last)
		var fade := CLIP_FADE if previous else 0.0
		child._playback.start(clip, fade, cue.fps, Reanim.Mode.LOOP if cue.loops else mode)
	child.fps = cue.fps


func _restart_child() -> void:
	var current := cue
	cue = null
	cue = current


func _show_opacity() -> void:
	queue_redraw()
	if child:
		child.modulate = opacity
