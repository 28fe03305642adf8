# gdlint: disable=max-public-methods
@tool
@icon("../icons/reanim.svg")
class_name Reanim
extends Node2D
## The root of an imported animation. It plays clips, changes the look and holds attachments.
##
## A [i]clip[/i] is one named animation of the file, such as [code]walk[/code]. A [i]layer[/i] is
## one track of the file, such as an arm, and a [i]part[/i] is what draws it. A layer is
## [i]blank[/i] in the frames that leave it out.[br][br]Names of clips and layers work with or
## without [code]anim_[/code], in any letter case, and may contain the wildcards [code]*[/code] and
## [code]?[/code]. An unknown name logs an error, and so does a number that is not finite. The call
## then changes nothing, unless its description says otherwise.[br][br]To add your own code, give
## the node a script that [code]extends Reanim[/code]. Mark it [code]@tool[/code] to keep the
## editor's preview.
## [codeblock]
## func _ready():
## 	play("walk")
##
## func _process(_delta):
## 	position += take_ground_motion()
## [/codeblock]

## Emitted when a clip that does not loop reaches its end or, in reverse, its start. Not emitted by
## [method stop], or for a clip that [method play] interrupts.
signal finished(clip: StringName)
## Emitted each time a looping clip starts again, also in reverse. A step of more than 1,000 loops
## emits it only for the last 1,000.
signal looped(clip: StringName)
## Emitted each time the clip passes an event from the Import dock or [method add_event], however
## long the frame is. Not emitted in reverse, or when you set [member phase].
signal event(name: StringName)

## What a clip does at its end. See [method play].
enum Mode {
	DEFAULT,  ## Loops or holds, as the Import dock says.
	LOOP,  ## Starts again as soon as it reaches its last frame.
	HOLD,  ## Plays once and stays on the last frame.
	ONCE,  ## Plays once and draws nothing until the next [method play].
	LOOP_FULL_LAST_FRAME,  ## Like [constant LOOP], but the last frame lasts a whole frame.
	HOLD_FULL_LAST_FRAME,  ## Like [constant HOLD], but the last frame lasts a whole frame.
	ONCE_FULL_LAST_FRAME,  ## Like [constant ONCE], but the last frame lasts a whole frame.
}

## Flags for [method set_layers_exempt]. Combine them with [code]|[/code].
enum Exempt {
	TINT = 1,  ## The layer ignores [member tint].
	FLASH = 2,  ## The layer ignores [member flash].
	CLIP = 4,  ## The layer ignores [member clip_rect].
}

const Measure := preload("instance/measure.gd")
const Portrait := preload("views/portrait.gd")
const Runtime := preload("instance/runtime.gd")
const Playback := preload("time/playback.gd")
const Preview := preload("editor/preview.gd")

## The clip to play when the node enters the tree. It is ignored if a clip has been played already.
## Empty plays nothing.
@export var autoplay: StringName:
	set(value):
		autoplay = value
		Preview.update_soon(self)
## A named set of hidden layers and replaced pictures; see [method get_looks]. Empty shows the file
## as it is. Separate several with commas, as in [code]"cone2, armless"[/code]. Where they conflict
## the later one wins, unless the earlier one is based on it. An unknown name logs an error and is
## skipped.
@export var look: StringName:
	set(value):
		look = value
		_on_appearance_changed()
## Names or patterns of layers to hide in addition to [member look], as in [code]anim_cone*[/code].
## [method set_layers_visible] overrides it. From code, assign a whole array: a change in place does
## not update the character.
@export var hidden_layers: PackedStringArray:
	set(value):
		hidden_layers = value
		_on_appearance_changed()
## Replacement pictures. Each key is a layer's name or a pattern, and each value a picture's id or a
## [Texture2D]. It overrides [member look], and [method set_picture] overrides it. From code, assign
## a whole dictionary: a change in place does not update the character.
@export var pictures: Dictionary[String, Variant]:
	set(value):
		pictures = value
		_on_appearance_changed()
## If [code]true[/code], time passes only when you call [method advance]. This also applies to
## attached characters and effects.
@export var manual := false:
	set(value):
		manual = value
		if _runtime:
			_runtime.update_time()
## Multiplies time for clips, fades, attachments and [method advance]. [method play] does not reset
## it. 0 freezes them all, and a negative value counts as 0; set [member fps] to play backwards.
@export var speed := 1.0:
	set(value):
		speed = value if _is_finite(value, "speed") else speed
		if _runtime:
			_runtime.update_time()
		Preview.update_soon(self)
## Multiplies the colour of the parts and attachments. It does not affect this node's other
## children, and does not change any part's [member CanvasItem.modulate].
@export var tint := Color.WHITE:
	set(value):
		tint = value
		_on_paint_changed()
## Brightens the parts and attachments as if they were drawn again additively in this colour, as the
## game does for a hit. Its alpha sets the strength. Black turns it off.
@export var flash := Color.BLACK:
	set(value):
		flash = value
		_on_paint_changed()
## Parts and attachments are drawn only inside this rectangle, which is in local coordinates. An
## empty one turns clipping off. If the node is rotated, it clips to the axis-aligned box around the
## rectangle.
@export var clip_rect: Rect2:
	set(value):
		clip_rect = value
		_on_paint_changed()

# Godot's duplicate() and PackedScene.pack() carry this over, so a copy goes on from the same state.
@export_storage var _state_for_copy: Dictionary:
	get:
		return _runtime.get_state() if _runtime and Runtime.is_live(self) else _state_for_copy

## The frame rate of the current clip. 0 pauses it, and a negative value plays it backwards; a
## finished clip resumes if you reverse it. [method play] resets it, except that a value set before
## the first clip applies to that clip. Until then it reads as the rate of [member autoplay], or
## else of the file's first clip.
var fps: float:
	get:
		return get_runtime().playback.get_fps()
	set(value):
		if _is_finite(value, "fps"):
			get_runtime().playback.set_fps(value)
## The position in the current clip, from 0 to 1. Other values wrap in a looping clip and are
## clamped otherwise. Setting it skips events and ground motion, and resumes a finished clip. A
## value set before the first clip is where that clip starts. Always 0 under a [ReanimBehavior].
var phase: float:
	get:
		return get_runtime().playback.get_phase()
	set(value):
		if _is_finite(value, "phase"):
			get_runtime().playback.set_phase(value)
## The clip that was played last, on this node or on its [AnimationPlayer], even if it has ended.
## Empty before the first clip, and under a [ReanimBehavior] or an [AnimationTree]. Read-only.
var current_clip: StringName:
	get:
		var clip := get_runtime().playback.clip
		return clip.name if clip else &""
## The import option [code]origin[/code]: the point, in the file's coordinates, that lies at this
## node's position. Read-only.
var origin: Vector2:
	get:
		return Runtime.data_of(self).origin

var _runtime: Runtime
# The runtime's playback, cached because hordes call take_ground_motion() in every frame.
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


## Returns the names of the imported clips in the file's order, and then those of your own animation
## libraries, as in [code]mine/wave[/code]. [code]RESET[/code] is left out.
func get_clips() -> PackedStringArray:
	return Runtime.clips_of(self)


## Returns the names that [member look] accepts. They come from presets and the Import dock, so
## there may be none.
func get_looks() -> PackedStringArray:
	return Runtime.data_of(self).looks.keys()


## Returns the names of all layers in draw order, hidden ones included. They are spelt as node
## names, and a repeated name has a suffix, as in [code]leaf#2[/code].
func get_layers() -> PackedStringArray:
	return Runtime.data_of(self).nodes.duplicate()


## Starts [param clip] from the beginning, even if it is already playing, and clears the queue. It
## fades from the current pose over [param fade] seconds. An [param fps] of 0 uses the clip's own
## rate, and a negative one plays it backwards from the end. [param mode] sets what happens at the
## end.
@warning_ignore("shadowed_variable")
func play(clip: StringName, fade := 0.0, fps := 0.0, mode := Mode.DEFAULT) -> void:
	var found := get_runtime().find_clip(clip)
	if found and _is_finite(fps + fade, "fps and fade"):
		_runtime.playback.clear_queue()
		_runtime.playback.start(found, fade, fps, mode)


## Like [method play], but waits until the clip before it ends or next loops, and has emitted its
## signal. Starts at once if nothing is playing. [method play] and [method stop] clear the queue.
@warning_ignore("shadowed_variable")
func queue(clip: StringName, fade := 0.0, fps := 0.0, mode := Mode.DEFAULT) -> void:
	var found := get_runtime().find_clip(clip)
	if found and _is_finite(fps + fade, "fps and fade"):
		_runtime.playback.enqueue(found, fade, fps, mode)


## Holds the current pose until the next [method play], clears the queue and ends [method sync_to].
## It emits no signal. You can still set [member phase] to show another pose. Attachments keep
## playing unless they are synced to this node; set [member speed] to 0 to freeze them too.
func stop() -> void:
	get_runtime().playback.stop()


## Returns [code]false[/code] before the first clip, after [method stop], and after a clip that does
## not loop has ended. Pausing the tree, or setting [member speed] or [member fps] to 0, leaves it
## [code]true[/code].
func is_playing() -> bool:
	return get_runtime().playback.is_playing()


## Returns the length of [param clip] in seconds at its own rate, regardless of [member fps] and
## [member speed]. Returns 0 for an unknown clip.
func get_clip_seconds(clip: StringName) -> float:
	var found := get_runtime().find_clip(clip)
	return _runtime.player.get_animation(found.name).length if found else 0.0


## Advances time by [param delta] seconds times [member speed], and emits the signals that are due.
## Attachments advance too if they or this node are [member manual]. Without [member manual], it
## adds to the time that passes anyway. A negative [param delta] moves clips backwards, but not
## fades or effects. It does not move a stopped clip.
func advance(delta: float) -> void:
	if _is_finite(delta, "delta"):
		get_runtime().advance(delta)


## Keeps this node's [member phase] equal to that of [param other], ignoring its own [member fps]
## and [member speed]. This lasts until this node starts another clip or is stopped, or until
## [param other] is freed. Logs an error if [param other] is [code]null[/code], if either node has
## no clip, or if the two would follow each other.
func sync_to(other: Reanim) -> void:
	if _is_given(other, "sync_to"):
		get_runtime().playback.follow(other.get_runtime().playback)


## Makes this instance emit [signal event] with [param name] whenever [param clip] passes
## [param phase], which is clamped to the range 0 to 1. Adding the same event again does nothing.
## Other instances of the file are not affected.
@warning_ignore("shadowed_variable", "shadowed_variable_base_class")
func add_event(clip: StringName, phase: float, name: StringName) -> void:
	var found := get_runtime().find_clip(clip)
	if found and _is_finite(phase, "phase"):
		_runtime.playback.add_event(found, clampf(phase, 0, 1), name)


## Shows or hides the layers that match [param pattern], with their attachments. It overrides
## [member look] and [member hidden_layers], and no clip undoes it. A layer that is shown still
## draws nothing while it is blank.
func set_layers_visible(pattern: String, shown: bool) -> void:
	get_runtime().get_appearance().set_shown(pattern, shown)
	_runtime.update_appearance()


## Sets the [member CanvasItem.z_index] of the layers that match [param pattern], and of their
## attachments, to [param depth]. It is relative to this node's, so 0 restores the file's order.
func set_layers_z_index(pattern: String, depth: int) -> void:
	for layer in get_runtime().data.find_layers(pattern):
		_runtime.view.set_depth(layer, depth)


## Multiplies the colour of the layers that match [param pattern], and of their attachments, in
## addition to [member tint]. It replaces the colour of an earlier call, and white removes it.
func set_layers_tint(pattern: String, colour: Color) -> void:
	_paint_layers(get_runtime().get_paint().layer_tints, pattern, colour, Color.WHITE)


## Brightens the layers that match [param pattern], and their attachments, in addition to
## [member flash]. It replaces the colour of an earlier call, and black removes it.
func set_layers_flash(pattern: String, colour: Color) -> void:
	_paint_layers(get_runtime().get_paint().layer_flashes, pattern, colour, Color.BLACK)


## Exempts the layers that match [param pattern], and their attachments, from [member tint],
## [member flash] or [member clip_rect]. [param from] is a combination of [enum Exempt] flags. It
## replaces the flags of an earlier call, and 0 removes them.
func set_layers_exempt(pattern: String, from: int) -> void:
	_paint_layers(get_runtime().get_paint().exemptions, pattern, from, 0)


## Replaces the picture of the layers that match [param layer], centred on the original.
## [param picture] is an id such as [code]"ZOMBIE_CONE2"[/code], a [Texture2D], or [code]null[/code]
## to undo the replacement. The id [code]"BLANK"[/code] hides the part but not its attachments. It
## overrides [member look] and [member pictures].
func set_picture(layer: StringName, picture: Variant) -> void:
	get_runtime().get_appearance().set_picture(layer, picture)
	_runtime.update_appearance()


## Returns a picture that was imported with the file, to use in an effect or a node of your own.
## [param id] may be in any letter case, with or without its [code]IMAGE_REANIM_[/code] prefix, but
## takes no wildcards. Returns [code]null[/code] for an unknown id.
func get_picture(id: String) -> Texture2D:
	return Runtime.data_of(self).find_picture(id)


## Returns the current transform of [param layer] in local coordinates, even while the layer or this
## node is hidden. Its origin is the top left corner of the layer's picture. Returns the identity
## for an unknown layer.
func layer_transform(layer: StringName) -> Transform2D:
	var found := get_runtime().data.find_layer(layer)
	_runtime.playback.pose_if_hidden()
	return _runtime.view.transform_of(found) if found >= 0 else Transform2D()


## Returns the rectangle, in local coordinates, around the visible pictures, including those of
## attached characters. With a [param clip], it encloses all that clip's frames in the current look,
## without attachments; that takes a few milliseconds, so keep the result. It is cut to
## [member clip_rect], leaves out text, and is empty if nothing is visible. A clip that is unknown
## or not imported logs an error and counts as none.
func get_bounds(clip := &"") -> Rect2:
	var found := _find_imported_clip(clip)
	var pieces := Measure.get_over_clip(_runtime, found) if found else Measure.get_shown(_runtime)
	return Measure.get_bounds(pieces, _runtime.paint)


## Returns the rectangle, in local coordinates, around the visible pictures of the layers that
## match [param pattern], and of the characters attached to them. Its centre is a good place to
## start a shot or an effect. It is empty if none is visible, and an unknown layer logs an error.
func get_layers_bounds(pattern: String) -> Rect2:
	var layers := get_runtime().data.find_layers(pattern)
	var pieces := Measure.get_shown(_runtime)
	return Measure.get_bounds(
		pieces.filter(func(piece: Measure.Piece) -> bool: return piece.layer in layers), null
	)


## Returns the texture that a layer shows now, also if a look or [method set_picture] has replaced
## its own. Returns null if the layer is not visible, and an unknown layer also logs an error.
func get_layer_picture(layer: StringName) -> Texture2D:
	var found := get_runtime().data.find_layer(layer)
	_runtime.bring_up_to_date()
	var piece := _runtime.view.piece_of(found) if found >= 0 else null
	return piece.texture if piece else null


## Returns the topmost layer with a visible pixel at [param point], in local coordinates, or an
## empty name if there is none. A pixel of an attached character counts for the layer that it is
## attached to; other attachments do not count. The name is as in [method get_layers].
func layer_at(point: Vector2) -> StringName:
	var found := Measure.find_layer_at(get_runtime(), point)
	return StringName(_runtime.data.nodes[found]) if found >= 0 else &""


## Returns a still picture for a [TextureRect], a [Button] or a [Sprite2D], cropped to its contents.
## It shows [param clip] at [param phase] in the current look or, with no clip, the current pose
## with attached characters. A clip that is unknown or not imported logs an error and counts as
## none. This node need not be in the tree, and may be freed afterwards. The texture has no tint,
## clipping or additive blending, and no [Image] to read.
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


## Makes [param node], a [Node2D] or a [Control], move with [param layer] and draw right after it.
## The node's transform is its place, in this node's coordinates, at the first frame of the current
## clip, or else of [member autoplay]; with neither, or with a clip of your own, in the rest pose.
## It is hidden with the layer, but stays while the layer is blank. A node that has a parent is
## reparented. To detach it, reparent or free it. Logs an error if [param node] is
## [code]null[/code], this node or one of its ancestors.
func attach(node: CanvasItem, layer: StringName) -> void:
	var found := get_runtime().data.find_layer(layer) if _is_given(node, "attach") else -1
	if found >= 0:
		_runtime.attach(node, found)


## Attaches a second instance of this file to [param layer], plays [param clip] on it and returns
## it. Use it to put a head on its stem. It starts with this node's [member look] and uses its
## material. If both clips loop and have the same number of frames, it is synced as by
## [method sync_to]. Returns [code]null[/code] if the clip or the layer is unknown.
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


## Attaches an instance of another animation to [param layer] and returns it. Use it to put a flag
## in a hand. The two are lined up as in the game, whatever their [member origin]. With no
## [param clip] it plays its first looping clip, or else its first clip; with an unknown one it is
## attached but plays nothing. Returns [code]null[/code] if the layer is unknown, or if
## [param scene] is [code]null[/code] or not an animation.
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


## Plays [param clip] once on a second instance that is attached to [param layer], and returns that
## instance. Use it for a blink or a glow. It draws the layers that match [param only_layers] or, by
## default, those whose picture this node is not showing already, except hidden and replaced ones.
## It frees itself at the end, unless you play a looping clip on it. Returns [code]null[/code] if
## the clip or the layer is unknown.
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


## Returns how far to move this node since the last call so that its feet do not slide, in its
## parent's coordinates: [code]position += take_ground_motion()[/code]. Returns zero if the file has
## no [code]_ground[/code] layer. For a clip that runs on the [AnimationPlayer], it counts from the
## first call. Under a graph, use [method ReanimBehavior.take_ground_motion].
func take_ground_motion() -> Vector2:
	if not _ground_source:
		_ground_source = get_runtime().playback
		_ground_source.prepare_ground()
	return get_transform().x * -_ground_source.take_ground()


## Returns the [member fps] at which [param clip] walks [param pixels_per_second], at this node's
## current scale and a [member speed] of 1. Logs an error and returns 0 if the clip is unknown or
## covers no ground.
func fps_for_speed(clip: StringName, pixels_per_second: float) -> float:
	var found := get_runtime().find_clip(clip)
	var stride := absf(_runtime.data.stride(found) * scale.x) if found else 0.0
	if found and not stride:
		push_error('%s: clip "%s" covers no ground' % [_runtime.data.source, clip])
	return pixels_per_second / stride * found.count() if stride else 0.0


## For the addon's own use. Returns the object that does this node's work, which may change in any
## release.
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


# Null for an empty name, or after an error. It also updates the pose, ready for measuring.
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


func _is_given(node: Node, method: String) -> bool:
	if not node:
		push_error("%s: %s() needs a node, not null" % [name, method])
	return node != null


func _on_appearance_changed() -> void:
	if _runtime and (_runtime.has_started or _runtime.has_appearance()):
		_runtime.update_appearance()
	Preview.update_soon(self)


func _on_paint_changed() -> void:
	if _runtime and (_runtime.has_started or _runtime.paint):
		_runtime.update_paint()
	Preview.update_soon(self)
