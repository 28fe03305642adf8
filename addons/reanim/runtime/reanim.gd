@tool
@icon("../icons/reanim.svg")
class_name Reanim
extends Node2D
## The root of an imported animation: plays its clips, dresses it and attaches things to it.
##
## Names of clips and layers work with or without [code]anim_[/code], in any letter case. To add
## your own code, give the node a script that [code]extends Reanim[/code]; mark it
## [code]@tool[/code] to keep the editor's preview.

## A clip that does not loop has reached its end or, in reverse, its start.
signal finished(clip: StringName)
## A looping clip has started again.
signal looped(clip: StringName)
## A clip has passed an event from the Import dock or [method add_event]. Never in reverse.
signal event(name: StringName)

enum Mode {
	DEFAULT,  ## Loops or holds, as the Import dock says.
	LOOP,  ## Starts again at the end.
	HOLD,  ## Plays once and stays on the last frame.
	ONCE,  ## Plays once and draws nothing until the next [method play].
	LOOP_FULL_LAST_FRAME,  ## Loops, showing the last frame for as long as the others.
	HOLD_FULL_LAST_FRAME,  ## Holds, showing the last frame for as long as the others.
	ONCE_FULL_LAST_FRAME,  ## Plays once, showing the last frame for as long as the others.
}

const Data := preload("data.gd")
const Playback := preload("playback.gd")
const View := preload("view.gd")
const SpritesView := preload("sprites_view.gd")
const BakedView := preload("baked_view.gd")
const Wardrobe := preload("wardrobe.gd")
const Preview := preload("preview.gd")

## The clip to play from the start.
@export var autoplay: StringName:
	set(value):
		autoplay = value
		_preview_soon()
## A named set of hidden layers and swapped pictures. Empty shows the file as it is.
@export var look: StringName:
	set(value):
		look = value
		_dress()
## Patterns of layers to hide on top of the look, as in [code]anim_cone*[/code].
@export var hidden_layers: PackedStringArray:
	set(value):
		hidden_layers = value
		_dress()
## From a layer to the picture that replaces its own: an id or a texture.
@export var pictures: Dictionary[String, Variant]:
	set(value):
		pictures = value
		_dress()
## Time moves only by [method advance].
@export var manual := false:
	set = _set_manual
## Multiplies the colour of the parts and attachments.
@export var tint := Color.WHITE:
	set(value):
		tint = value
		_paint()
## Adds the parts and attachments again in this colour, as the game does for a hit.
@export var flash := Color.BLACK:
	set(value):
		flash = value
		_paint()

## The rate of the clip that is playing, in frames a second. 0 pauses; below 0 reverses.
var fps: float:
	get:
		return _playback.get_fps()
	set(value):
		_playback.set_fps(value)
## How far through the clip it is, from 0 to 1. Setting it passes no event and no ground.
var phase: float:
	get:
		return _playback.get_phase()
	set(value):
		_playback.set_phase(value)
## The clip that was played last. Read only.
var current_clip: StringName:
	get:
		return _playback.clip.name if _playback.clip else &""

# The helpers are made on first use, which keeps spawning cheap.
var _data: Data:
	get:
		return get_meta(&"_reanim") if has_meta(&"_reanim") else Data.new()
var _player: AnimationPlayer:
	get:
		return get_node_or_null(^"AnimationPlayer")
var _playback: Playback:
	get:
		if not _playback:
			_playback = Playback.new(self, _data, _player)
		return _playback
var _view: View:
	get = _get_view
var _wardrobe: Wardrobe:
	get:
		if not _wardrobe:
			_wardrobe = Wardrobe.new(_data)
		return _wardrobe
var _carried: Array[Reanim]
var _has_started := false
## False for a node that is being edited, which must not change.
var _is_live := not Engine.is_editor_hint()


# Not _ready and _process, which a script that extends this one would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_INTERNAL_PROCESS:
		_playback.tick(get_process_delta_time())
	elif what == NOTIFICATION_POST_ENTER_TREE:
		_enter()


func _validate_property(property: Dictionary) -> void:
	if property.name == "autoplay" or property.name == "look":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(get_clips() if property.name == "autoplay" else get_looks())


func _get_configuration_warnings() -> PackedStringArray:
	if not has_meta(&"_reanim"):
		return ["Drag an animation file from the FileSystem dock instead of adding this node."]
	return [_data.error] if _data.error else []


func get_clips() -> PackedStringArray:
	return _data.clips.keys()


func get_looks() -> PackedStringArray:
	return _data.looks.keys()


## In draw order. A repeated name has a suffix, as in [code]leaf#2[/code].
func get_layers() -> PackedStringArray:
	return _data.nodes.duplicate()


## Starts a clip, fading to it from the present pose over [param fade] seconds. An [param fps] of
## 0 is the clip's own rate; below 0 it plays from the end.
@warning_ignore("shadowed_variable")
func play(clip: StringName, fade := 0.0, fps := 0.0, mode := Mode.DEFAULT) -> void:
	var found := _data.find_clip(clip)
	if found:
		_playback.start(found, fade, fps, mode)


## Moves time on by [param delta] seconds, also for attachments. Meant for [member manual].
func advance(delta: float) -> void:
	_playback.tick(delta)
	for carried: Variant in _carried.duplicate():
		if is_instance_valid(carried):
			var attachment: Reanim = carried
			if attachment.manual:
				attachment.advance(delta)
				if attachment.get_parent().has_method(&"plant_feet"):
					attachment.get_parent().call(&"plant_feet")
	_view.move_attachments()


## Keeps this clip at the phase of [param other]'s until the next [method play].
func sync_to(other: Reanim) -> void:
	_playback.follow(other._playback)


## Makes this instance emit [signal event] whenever the clip passes [param phase].
@warning_ignore("shadowed_variable", "shadowed_variable_base_class")
func add_event(clip: StringName, phase: float, name: StringName) -> void:
	var found := _data.find_clip(clip)
	if found:
		_playback.catch_up()
		_playback.add_event(found, clampf(phase, 0, 1), name)
		_playback.settle()


## Hides or shows the layers that match, with their attachments. No clip or look undoes it.
func set_layers_visible(pattern: String, shown: bool) -> void:
	_wardrobe.set_shown(pattern, shown)
	_dress(_is_live)


## Draws the layers that match, and their attachments, at this depth relative to the root.
func set_layers_z_index(pattern: String, depth: int) -> void:
	for layer in _data.find_layers(pattern):
		_view.set_depth(layer, depth)


## Replaces a layer's picture, centred on the original. [param picture] is an id such as
## [code]"ZOMBIE_CONE2"[/code], a texture, or null to undo it.
func set_picture(layer: StringName, picture: Variant) -> void:
	_wardrobe.set_picture(layer, picture)
	_dress(_is_live)


## Where a layer is now, in the root's space. Its origin is the top left of its picture.
func layer_transform(layer: StringName) -> Transform2D:
	var found := _data.find_layer(layer)
	return _view.transform_of(found) if found >= 0 else Transform2D()


## Makes a node move with a layer and draw straight after it. The node's own transform says where
## it is, in the root's space, at the first frame of the clip now playing.
func attach(node: Node2D, layer: StringName) -> void:
	var found := _data.find_layer(layer)
	if found < 0:
		return
	if node is Reanim:
		_adopt(node as Reanim)
	var clip := _playback.clip if _playback.clip or not autoplay else _data.find_clip(autoplay)
	_view.attach(node, found, clip.first if clip else _data.frame_count)


## Attaches a second instance of this file that plays [param clip]: a head on its stem. If both
## clips loop and have as many frames, it stays in step with this one.
func attach_clip(clip: StringName, layer: StringName) -> Reanim:
	if not _data.find_clip(clip) or _data.find_layer(layer) < 0:
		return null
	var other: Reanim = _data.load_scene().instantiate()
	other.look = look
	attach(other, layer)
	other.play(clip)
	var ours := _playback.clip
	if ours and _playback.loops and other._playback.loops:
		if ours.count() == other._playback.clip.count():
			other.sync_to(self)
	return other


## How far to move the node since the last call for its feet to stay planted, in its parent's
## space: [code]position += take_ground_motion()[/code].
func take_ground_motion() -> Vector2:
	return transform.x * _playback.take_ground_motion()


## The rate at which a clip covers this much ground a second, at the node's present scale.
func fps_for_speed(clip: StringName, pixels_per_second: float) -> float:
	var found := _data.find_clip(clip)
	var stride := absf(_data.stride(found) * scale.x) if found else 0.0
	if found and not stride:
		push_error('%s: clip "%s" covers no ground' % [_data.source, clip])
	return pixels_per_second / stride * found.count() if stride else 0.0


func _get_view() -> View:
	if not _view:
		var data := _data
		_view = (BakedView.new(self, data) as View) if data.baked else SpritesView.new(self, data)
	return _view


func _enter() -> void:
	if not _is_live:
		_preview_soon()
	elif _has_started:
		_playback.settle()
	elif has_meta(&"_reanim"):
		_start(_player)


func _start(player: AnimationPlayer) -> void:
	_has_started = true
	if _data.baked:
		# The view gives this instance a material of its own, for the player to find.
		_get_view()
	player.animation_started.connect(_on_player_started)
	if look or hidden_layers or pictures:
		_dress()
	if tint != Color.WHITE or flash != Color.BLACK:
		_paint()
	if not player.is_playing():
		if autoplay:
			play(autoplay)
	elif _playback.clip:
		_playback.settle()
	else:
		player.clear_caches()
		_on_player_started(player.current_animation)


func _on_player_started(clip: StringName) -> void:
	_playback.on_player_started(clip)


## Passes on to an attachment how time moves here.
func _adopt(attachment: Reanim) -> void:
	_carried = _carried.filter(is_instance_valid)
	_carried.append(attachment)
	attachment._make_live()
	attachment.manual = attachment.manual or manual or not _is_live


## For an instance that code has made, which the editor must not take for one to reload.
func _make_live() -> void:
	if not _is_live:
		_is_live = true
		scene_file_path = ""


func _set_manual(value: bool) -> void:
	manual = value
	if _has_started:
		_playback.catch_up()
		_playback.settle()
	for attachment: Reanim in _carried.filter(is_instance_valid):
		attachment.manual = value


## Properties wait for the start, by when a scene has set its overrides on the parts.
func _dress(at_once := false) -> void:
	if _has_started or at_once:
		_wardrobe.update(look, hidden_layers, pictures)
		_view.dress(_wardrobe)
	_preview_soon()


func _paint() -> void:
	if _has_started:
		# Drawing a picture again additively comes to the same as multiplying by more than 1.
		var added := Color(flash * flash.a, 0)
		_view.set_colour(Color.TRANSPARENT if _playback.has_vanished else tint + added)
	_preview_soon()


func _preview_soon() -> void:
	if not _is_live and is_inside_tree() and has_meta(&"_reanim"):
		Preview.replace.call_deferred(self)
