# gdlint: disable=max-public-methods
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

## What [method set_layers_exempt] can keep from a layer. Combine them with [code]|[/code].
enum Exempt {
	TINT = 1,  ## The root's [member tint].
	FLASH = 2,  ## The root's [member flash].
	CLIP = 4,  ## [member clip_rect].
}

const Measure := preload("instance/measure.gd")
const Portrait := preload("views/portrait.gd")
const Runtime := preload("instance/runtime.gd")
const Playback := preload("time/playback.gd")
const Preview := preload("editor/preview.gd")

## The clip to play when the node first enters the tree, unless one was played before that.
@export var autoplay: StringName:
	set(value):
		autoplay = value
		Preview.update_soon(self)
## A named set of hidden layers and swapped pictures. Empty shows the file as it is. Several
## combine, as in [code]"cone2, armless"[/code]; where they disagree, the later one wins, unless the
## earlier one starts from it.
@export var look: StringName:
	set(value):
		look = value
		_on_appearance_changed()
## Patterns of layers to hide on top of the look, as in [code]anim_cone*[/code].
@export var hidden_layers: PackedStringArray:
	set(value):
		hidden_layers = value
		_on_appearance_changed()
## From a layer to the picture that replaces its own: an id or a texture.
@export var pictures: Dictionary[String, Variant]:
	set(value):
		pictures = value
		_on_appearance_changed()
## Time moves only by [method advance], here and in attached characters.
@export var manual := false:
	set(value):
		manual = value
		if _runtime:
			_runtime.update_time()
## Multiplies time for clips, fades and attachments, and outlasts [method play]. 0 freezes them all.
## Below 0 it counts as 0; set [member fps] to play backwards.
@export var speed := 1.0:
	set(value):
		speed = value if _is_finite(value, "speed") else speed
		if _runtime:
			_runtime.update_time()
		Preview.update_soon(self)
## Multiplies the colour of the parts and attachments. Your other children of this node, and each
## part's own [member CanvasItem.modulate], are left alone.
@export var tint := Color.WHITE:
	set(value):
		tint = value
		_on_paint_changed()
## Adds the parts and attachments again in this colour, as the game does for a hit.
@export var flash := Color.BLACK:
	set(value):
		flash = value
		_on_paint_changed()
## Nothing of the parts and attachments is drawn outside it. It is in this node's space, and empty
## for no clipping. If the node is rotated, it clips to the upright box around the rectangle.
@export var clip_rect: Rect2:
	set(value):
		clip_rect = value
		_on_paint_changed()

# Godot's duplicate() and PackedScene.pack() carry this over, so a copy goes on from the same state.
@export_storage var _state_for_copy: Dictionary:
	get:
		return _runtime.get_state() if _runtime and Runtime.is_live(self) else _state_for_copy

## The rate of the clip that is playing, in frames a second. 0 pauses; below 0 reverses. If you set
## it before anything has played, the first clip starts at this rate.
var fps: float:
	get:
		return get_runtime().playback.get_fps()
	set(value):
		if _is_finite(value, "fps"):
			get_runtime().playback.set_fps(value)
## How far through the clip it is, from 0 to 1. Setting it passes no event and no ground. If you
## set it before anything has played, the first clip starts there.
var phase: float:
	get:
		return get_runtime().playback.get_phase()
	set(value):
		if _is_finite(value, "phase"):
			get_runtime().playback.set_phase(value)
## The clip that was played last, here or on the AnimationPlayer. Empty if none was. Read only.
var current_clip: StringName:
	get:
		var clip := get_runtime().playback.clip
		return clip.name if clip else &""
## The import option: the point of the file that is on this node. Read only.
var origin: Vector2:
	get:
		return Runtime.data_of(self).origin

var _runtime: Runtime
## The runtime's playback, kept at hand for [method take_ground_motion].
var _ground_source: Playback


# Not _enter_tree and the like, which a script that extends this one would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		# A copy arranges its children, which Godot forbids while they are entering the tree.
		if not _runtime and _state_for_copy and Runtime.is_live(self):
			get_runtime()
	elif what == NOTIFICATION_POST_ENTER_TREE:
		if _runtime or (Runtime.is_live(self) and has_meta(Runtime.DATA_META)):
			get_runtime().enter_tree()
		if Engine.is_editor_hint():
			Preview.watch(self)
	elif what != NOTIFICATION_PROCESS and _runtime:
		match what:
			NOTIFICATION_EXIT_TREE:
				_runtime.exit_tree()
			NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED, NOTIFICATION_VISIBILITY_CHANGED:
				_runtime.update_conditions()
			NOTIFICATION_PREDELETE:
				_runtime.playback.before_free()
				_runtime.view.before_free()


func _validate_property(property: Dictionary) -> void:
	if property.name == "autoplay" or property.name == "look":
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(get_clips() if property.name == "autoplay" else get_looks())


func _get_configuration_warnings() -> PackedStringArray:
	if not has_meta(Runtime.DATA_META):
		return ["Drag an animation file from the FileSystem dock instead of adding this node."]
	var error := Runtime.data_of(self).error
	return [error] if error else []


## The imported clips, and then those of your own libraries, as in [code]mine/wave[/code].
func get_clips() -> PackedStringArray:
	return Runtime.clips_of(self)


## The names that [member look] takes, from presets and the Import dock.
func get_looks() -> PackedStringArray:
	return Runtime.data_of(self).looks.keys()


## In draw order. A repeated name has a suffix, as in [code]leaf#2[/code].
func get_layers() -> PackedStringArray:
	return Runtime.data_of(self).nodes.duplicate()


## Starts a clip, also if it is playing already, fading to it from the present pose over
## [param fade] seconds. An [param fps] of 0 is the clip's own rate; below 0 it plays from the end.
## An unknown clip logs an error and changes nothing.
@warning_ignore("shadowed_variable")
func play(clip: StringName, fade := 0.0, fps := 0.0, mode := Mode.DEFAULT) -> void:
	var found := get_runtime().find_clip(clip)
	if found and _is_finite(fps + fade, "fps and fade"):
		_runtime.playback.clear_queue()
		_runtime.playback.start(found, fade, fps, mode)


## Like [method play], but it waits until the clip before it ends or next loops, and that clip's
## signal has been emitted. It starts at once if nothing is playing. [method play] and
## [method stop] empty the queue.
@warning_ignore("shadowed_variable")
func queue(clip: StringName, fade := 0.0, fps := 0.0, mode := Mode.DEFAULT) -> void:
	var found := get_runtime().find_clip(clip)
	if found and _is_finite(fps + fade, "fps and fade"):
		_runtime.playback.enqueue(found, fade, fps, mode)


## Holds the present pose until the next [method play], and emits nothing. Setting [member phase]
## then shows another pose. Attachments go on, unless they are in step with this one; use
## [member speed] to freeze them too.
func stop() -> void:
	get_runtime().playback.stop()


## False before the first clip, after [method stop], and once a clip that does not loop has ended.
## A pause, or a rate or a speed of 0, leaves it true.
func is_playing() -> bool:
	return get_runtime().playback.is_playing()


## How long one cycle lasts at the clip's own rate. An unknown clip logs an error and gives 0.
func get_clip_seconds(clip: StringName) -> float:
	var found := get_runtime().find_clip(clip)
	return _runtime.player.get_animation(found.name).length if found else 0.0


## Moves time on by [param delta] seconds times [member speed], also for attachments, and emits the
## signals on the way.
## Meant for [member manual]; otherwise it adds to the time that passes anyway.
func advance(delta: float) -> void:
	if _is_finite(delta, "delta"):
		get_runtime().advance(delta)


## Keeps this clip at the phase of [param other]'s, until the next [method play] here or until
## [param other] is freed. Both need a clip. Meanwhile its own rate and speed do not count.
func sync_to(other: Reanim) -> void:
	get_runtime().playback.follow(other.get_runtime().playback)


## Makes this instance emit [signal event] whenever the clip passes [param phase], from 0 to 1.
## Adding the same one again does nothing.
@warning_ignore("shadowed_variable", "shadowed_variable_base_class")
func add_event(clip: StringName, phase: float, name: StringName) -> void:
	var found := get_runtime().find_clip(clip)
	if found and _is_finite(phase, "phase"):
		_runtime.playback.add_event(found, clampf(phase, 0, 1), name)


## Hides or shows the layers that match, with their attachments. No clip or look undoes it.
func set_layers_visible(pattern: String, shown: bool) -> void:
	get_runtime().get_appearance().set_shown(pattern, shown)
	_runtime.update_appearance()


## Draws the layers that match, and their attachments, at this depth relative to the root.
func set_layers_z_index(pattern: String, depth: int) -> void:
	for layer in get_runtime().data.find_layers(pattern):
		_runtime.view.set_depth(layer, depth)


## Multiplies the layers that match, and their attachments, on top of [member tint].
## White undoes it.
func set_layers_tint(pattern: String, colour: Color) -> void:
	_paint_layers(get_runtime().get_paint().layer_tints, pattern, colour, Color.WHITE)


## Flashes the layers that match, and their attachments, on top of [member flash]. Black undoes it.
func set_layers_flash(pattern: String, colour: Color) -> void:
	_paint_layers(get_runtime().get_paint().layer_flashes, pattern, colour, Color.BLACK)


## Keeps this node's tint, flash or clipping from the layers that match, and their attachments.
## [param from] has bits of [enum Exempt], and replaces those given before. 0 undoes it.
func set_layers_exempt(pattern: String, from: int) -> void:
	_paint_layers(get_runtime().get_paint().exemptions, pattern, from, 0)


## Replaces a layer's picture, centred on the original. [param picture] is an id such as
## [code]"ZOMBIE_CONE2"[/code], a texture, or null to undo it. [code]"BLANK"[/code] hides
## the part and leaves its attachments.
func set_picture(layer: StringName, picture: Variant) -> void:
	get_runtime().get_appearance().set_picture(layer, picture)
	_runtime.update_appearance()


## The texture of a picture that was imported with the file, for an effect or a node of your own. An
## unknown id logs an error and gives null.
func get_picture(id: String) -> Texture2D:
	return Runtime.data_of(self).find_picture(id)


## Where a layer is now, in the root's space, also while it or the character is hidden. Its origin
## is the top left of its picture. An unknown layer logs an error and gives the identity.
func layer_transform(layer: StringName) -> Transform2D:
	var found := get_runtime().data.find_layer(layer)
	_runtime.playback.pose_if_hidden()
	return _runtime.view.transform_of(found) if found >= 0 else Transform2D()


## The box, in this node's space, around the pictures on show and those of attached characters.
## With a [param clip], around all that its frames show in the present look, without attachments.
## [member clip_rect] cuts it. It is empty if nothing shows. Text does not count.
func get_bounds(clip := &"") -> Rect2:
	var found := _find_imported_clip(clip)
	var pieces := Measure.get_over_clip(_runtime, found) if found else Measure.get_shown(_runtime)
	return Measure.get_bounds(pieces, _runtime.paint)


## The topmost layer that has a pixel at [param point], in this node's space, or an empty name. An
## attached character counts as its layer. The name is as in [method get_layers].
func layer_at(point: Vector2) -> StringName:
	var found := Measure.find_layer_at(get_runtime(), point)
	return StringName(_runtime.data.nodes[found]) if found >= 0 else &""


## A still for a TextureRect, a Button or a Sprite2D, cropped to what it shows: a clip at a phase
## in the present look or, with no [param clip], the pose on show with attached characters. It
## outlives this node, which need not be in a tree. It has no tint, additive blending or image.
@warning_ignore("shadowed_variable")
func get_portrait(clip := &"", phase := 0.0) -> Texture2D:
	var found := _find_imported_clip(clip)
	var portrait := Portrait.new()
	if found and _is_finite(phase, "phase"):
		var frame := lerpf(found.first, found.last, clampf(phase, 0, 1))
		portrait.pieces = Measure.get_at_frame(_runtime, frame)
	else:
		portrait.pieces = Measure.get_shown(_runtime)
	portrait.bounds = Measure.get_bounds(portrait.pieces, null)
	return portrait


## Makes a Node2D or a Control move with a layer and draw straight after it. The node's own
## transform says where it is, in the root's space, at the first frame of the clip now playing. A
## node that is attached elsewhere moves here. To detach it, reparent or free it.
func attach(node: CanvasItem, layer: StringName) -> void:
	var found := get_runtime().data.find_layer(layer)
	if found >= 0:
		_runtime.attach(node, found)


## Attaches a second instance of this file that plays [param clip]: a head on its stem. If both
## clips loop and have as many frames, it stays in step with this one. It has this node's look and
## material. Gives null if the clip or the layer is unknown.
func attach_clip(clip: StringName, layer: StringName) -> Reanim:
	var found := get_runtime().find_clip(clip)
	if not found or _runtime.data.find_layer(layer) < 0:
		return null
	var other := Runtime.make_twin(self)
	other.look = look
	attach(other, layer)
	other.play(found.name)
	var ours := _runtime.playback
	var theirs := other.get_runtime().playback
	if ours.clip and ours.loops and theirs.loops and ours.clip.count() == found.count():
		other.sync_to(self)
	return other


## Attaches an instance of another animation, lined up as the game does it, whatever the two files'
## origins: a flag in a hand. With no [param clip] it plays the first that loops, or else the first.
## Gives null if the layer is unknown or the scene is not an animation.
func attach_file(scene: PackedScene, layer: StringName, clip := &"") -> Reanim:
	var node := scene.instantiate() if get_runtime().data.find_layer(layer) >= 0 and scene else null
	var other := node as Reanim
	if node and not other:
		push_error("%s is not an animation; use attach() for it" % scene.resource_path)
		node.free()
	if other:
		Runtime.make_part(other)
		other.position = other.origin - origin
		attach(other, layer)
		clip = clip if clip else other.get_runtime().data.get_usual_clip()
		if clip:
			other.play(clip)
	return other


## Plays a clip once on top of this one, moving with [param layer]: a blink or a glow. It shows the
## layers that match [param only_layers] or, by default, those with a picture that this node lacks.
## The overlay frees itself at the end, unless you play a loop on it. Gives null if the clip or the
## layer is unknown.
func play_overlay(clip: StringName, layer: StringName, only_layers := "") -> Reanim:
	var overlay := attach_clip(clip, layer)
	if not overlay:
		return null
	overlay.play(clip, 0, 0, Mode.ONCE)
	var added := overlay.get_runtime()
	var shown := _runtime.data.find_layers(only_layers) if only_layers else PackedInt32Array()
	shown = shown if only_layers else Measure.find_new_layers(added, _runtime)
	for index in _runtime.data.layers.size():
		if index not in shown:
			added.get_appearance().hide(index)
	added.update_appearance()
	# Persistent, so that a copy has it too.
	overlay.finished.connect(overlay.queue_free.unbind(1), CONNECT_PERSIST)
	return overlay


## How far to move the node since the last call for its feet to stay planted, in its parent's
## space: [code]position += take_ground_motion()[/code]. Zero for a file with no
## [code]_ground[/code] layer. On the AnimationPlayer, it counts from the first call.
func take_ground_motion() -> Vector2:
	if not _ground_source:
		_ground_source = get_runtime().playback
		_ground_source.prepare_ground()
	return get_transform().x * -_ground_source.take_ground()


## The rate at which a clip covers this much ground a second, at the node's present scale. A clip
## that covers none logs an error and gives 0.
func fps_for_speed(clip: StringName, pixels_per_second: float) -> float:
	var found := get_runtime().find_clip(clip)
	var stride := absf(_runtime.data.stride(found) * scale.x) if found else 0.0
	if found and not stride:
		push_error('%s: clip "%s" covers no ground' % [_runtime.data.source, clip])
	return pixels_per_second / stride * found.count() if stride else 0.0


## For the addon's other nodes. What it returns may change in any release.
## @experimental
func get_runtime() -> Runtime:
	if not _runtime:
		var copied := _state_for_copy
		_runtime = Runtime.new(self, not copied.is_empty())
		if copied and Runtime.is_live(self):
			_state_for_copy = {}
			_runtime.set_state(copied)
		if is_node_ready() and is_inside_tree() and not Runtime.is_live(self):
			_runtime.enter_tree()
	return _runtime


## Also makes the runtime ready to be measured. Null for an empty name, or after an error.
func _find_imported_clip(clip: StringName) -> Runtime.Clip:
	get_runtime().bring_up_to_date()
	return _runtime.data.find_clip(clip) if clip else null


func _paint_layers(values: Dictionary, pattern: String, value: Variant, usual: Variant) -> void:
	for layer in _runtime.data.find_layers(pattern):
		if value == usual:
			values.erase(layer)
		else:
			values[layer] = value
	_runtime.update_paint()


func _is_finite(number: float, what: String) -> bool:
	if not is_finite(number):
		push_error("%s: %s must be finite" % [name, what])
	return is_finite(number)


func _on_appearance_changed() -> void:
	if _runtime and (_runtime.has_started or _runtime.has_appearance()):
		_runtime.update_appearance()
	Preview.update_soon(self)


func _on_paint_changed() -> void:
	if _runtime and (_runtime.has_started or _runtime.paint):
		_runtime.update_paint()
	Preview.update_soon(self)
