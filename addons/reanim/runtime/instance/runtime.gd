# gdlint: disable=max-public-methods
@tool
extends RefCounted
## What makes one Reanim node work: its playback, its view and its appearance. The node makes it on
## first use, and the addon's other nodes reach it through Reanim.get_runtime().
##
## An attachment's *carrier* is the character that it is attached to. The node between them is a
## *holder*: an anchor (views/anchor.gd) or a cue layer (cue_layer.gd). A node is *live* unless it
## belongs to a scene that is being edited.

const Appearance := preload("appearance.gd")
const Paint := preload("paint.gd")
const Data := preload("../data.gd")
const Clip := preload("../clip.gd")
const CueLayer := preload("../cue_layer.gd")
const Names := preload("../tables/names.gd")
const Playback := preload("../time/playback.gd")
const View := preload("../views/view.gd")
const SpritesView := preload("../views/sprites_view.gd")
const BakedView := preload("../views/baked_view.gd")
const Anchor := preload("../views/anchor.gd")
## The root's metadata that holds its Data. A property would be lost with the root's script.
const DATA_META := &"_reanim"
## Marks a node that is live although it is in the editor, such as the preview's.
const LIVE_META := &"_reanim_live"
const PLAYER := ^"AnimationPlayer"
## For an animation of the user's that has no snapping step.
const USUAL_FPS := 30.0

var data: Data
var player: AnimationPlayer
var view: View
var playback: Playback
## Null until anything is tinted, flashed or clipped.
var paint: Paint
## Whether the node has ever entered a tree. Its exported properties are applied only then, after a
## scene has set its overrides on the parts.
var has_started := false

var _root: Reanim
var _is_live: bool
var _appearance: Appearance
var _own_clips: Dictionary[StringName, Clip]
var _is_in_tree := false
var _has_material := false
## The `speed` of the behaviour graph that poses it.
var _graph_speed := 1.0


func _init(root: Reanim, is_copy: bool) -> void:
	_root = root
	_is_live = is_live(root)
	data = data_of(root)
	player = root.get_node_or_null(PLAYER)
	if not player:
		# So that a bare Reanim node answers every call with "no such clip".
		player = AnimationPlayer.new()
		root.add_child(player, false, Node.INTERNAL_MODE_BACK)
	if data.baked:
		var baked := BakedView.new(root, data)
		if _is_live:
			baked.own_material()
		view = baked
		if player.is_animation_active():
			player.clear_caches()
	else:
		var may_be_posed := is_copy or root.is_node_ready() or player.is_animation_active()
		view = SpritesView.new(root, data, not may_be_posed)
	view.can_fade = view.can_fade and _is_live
	playback = Playback.new(root, data, player, view, _is_live)


static func data_of(root: Node) -> Data:
	return root.get_meta(DATA_META) if root.has_meta(DATA_META) else Data.new()


## False for a node that is being edited, which must not change.
static func is_live(root: Node) -> bool:
	return not Engine.is_editor_hint() or root.has_meta(LIVE_META)


## Lets an instance that code has made play in the editor, and keeps the editor from reloading it.
static func make_live(root: Node) -> void:
	if not is_live(root):
		root.set_meta(LIVE_META, true)
		root.scene_file_path = ""


## Prepares an instance to be drawn as a part of another character.
static func make_part(character: Reanim) -> void:
	make_live(character)
	character.visibility_layer = Anchor.EVERY_VISIBILITY_LAYER
	character.use_parent_material = true


## The imported clips first, in the file's order, and then the user's own.
static func clips_of(root: Node) -> PackedStringArray:
	var names := PackedStringArray(data_of(root).clips.keys())
	var its_player := root.get_node_or_null(PLAYER) as AnimationPlayer
	if its_player:
		names = Array(names).filter(its_player.has_animation)
		for name in its_player.get_animation_list():
			if name not in names and name.get_file() != "RESET":
				names.append(name)
	return names


## A new instance of the same file as `root`, with the same animation libraries, to be drawn as a
## part of it.
static func make_twin(root: Node) -> Reanim:
	var twin: Reanim = data_of(root).load_scene().instantiate()
	make_part(twin)
	var own_player: AnimationPlayer = root.get_node(PLAYER)
	var its_player: AnimationPlayer = twin.get_node(PLAYER)
	for name in own_player.get_animation_library_list():
		var library := own_player.get_animation_library(name)
		if its_player.has_animation_library(name):
			if its_player.get_animation_library(name) == library:
				continue
			its_player.remove_animation_library(name)
		its_player.add_animation_library(name, library)
	return twin


func enter_tree() -> void:
	_is_in_tree = true
	view.enter_tree()
	if _is_live and not has_started:
		has_started = true
		_root.property_list_changed.connect(update_material)
		if _appearance or _root.look or _root.hidden_layers or _root.pictures:
			update_appearance()
		if paint or _root.tint != Color.WHITE or _root.flash != Color.BLACK or _root.clip_rect:
			update_paint()
	if _has_material or _root.material or _root.use_parent_material:
		update_material()
	update_conditions()
	if _is_live and _root.autoplay and not playback.clip:
		_root.play(_root.autoplay)


func exit_tree() -> void:
	_is_in_tree = false
	update_conditions()
	view.exit_tree()


## After a pause, or a change of visibility, `manual` or `speed`.
func update_conditions() -> void:
	if _root.get_parent() is Anchor or _root.get_parent() is CueLayer:
		playback.set_conditions(_is_in_tree, is_manual(), get_speed())
	else:
		playback.set_conditions(_is_in_tree, _root.manual, maxf(_root.speed, 0))


## An attachment's time is manual if its carrier's is.
func is_manual() -> bool:
	var carrier := _get_carrier()
	if _root.manual or not carrier:
		return _root.manual
	return not is_live(carrier) or carrier.get_runtime().is_manual()


## The root's `speed`, times its carrier's and its graph's.
func get_speed() -> float:
	var carrier := _get_carrier()
	var carriers_speed := carrier.get_runtime().get_speed() if carrier else 1.0
	return maxf(_root.speed, 0) * _graph_speed * carriers_speed


func set_graph_speed(speed: float) -> void:
	if speed != _graph_speed:
		_graph_speed = speed
		update_time()


## After a change of `manual` or `speed`, which reach the attachments.
func update_time() -> void:
	update_conditions()
	for attachment in _get_attachments():
		attachment.get_runtime().update_time()
	for effect in _get_effects():
		effect.update_time()


func advance(delta: float) -> void:
	delta *= maxf(_root.speed, 0)
	playback.advance(delta)
	if not view.has_holders():
		return
	for attachment: Variant in _get_attachments():
		# An earlier one's signal may have freed it.
		if is_instance_valid(attachment):
			var character: Reanim = attachment
			if character.get_runtime().is_manual():
				character.advance(delta)
	for effect: Variant in _get_effects():
		if is_instance_valid(effect):
			var playing: ReanimEffect = effect
			if playing.manual or is_manual():
				playing.advance(delta)
	move_attachments()


func move_attachments() -> void:
	for holder in view.get_holders():
		holder.call(&"follow")


## Searches the imported clips and the user's own. Logs an error and returns null if none matches.
func find_clip(pattern: StringName) -> Clip:
	if player.has_animation(pattern):
		return clip_named(pattern)
	var names := clips_of(_root)
	var found := Names.find_one(pattern, names, names)
	if found < 0:
		data.report_unknown("clip", pattern, names)
		return null
	return clip_named(names[found])


## `name` must be the exact name of one of the AnimationPlayer's animations.
func clip_named(name: StringName) -> Clip:
	if name in data.clips:
		return data.clips[name]
	if name not in _own_clips:
		var step := player.get_animation(name).step
		_own_clips[name] = Clip.new()
		_own_clips[name].name = name
		_own_clips[name].fps = snappedf(1 / step, 0.001) if step else USUAL_FPS
	return _own_clips[name]


func attach(node: CanvasItem, layer: int) -> void:
	if node == _root or node.is_ancestor_of(_root):
		push_error("%s cannot be attached to itself or to a node under it" % node.name)
		return
	if node is Reanim:
		make_live(node)
	var clip := playback.clip if playback.clip or not _root.autoplay else find_clip(_root.autoplay)
	playback.pose_if_hidden()
	view.attach(
		node, layer, clip.first if clip and clip.name not in _own_clips else data.frame_count
	)
	update_conditions()


## Makes a ReanimAttachment follow a layer. `placed` is its transform in the rest pose.
func adopt(anchor: Anchor, layer: int, placed: Transform2D) -> void:
	playback.pose_if_hidden()
	view.adopt(anchor, layer, placed)
	update_time()


## Applies the look and the pose, even if the node is hidden or outside the tree, so that it can be
## measured.
func bring_up_to_date() -> void:
	if not has_started:
		update_appearance()
		for child in _root.get_children():
			if child is ReanimAttachment and _is_live:
				(child as ReanimAttachment).start_following()
		if _root.clip_rect:
			update_paint()
	playback.pose_if_hidden()
	move_attachments()


func has_appearance() -> bool:
	return _appearance != null


func get_appearance() -> Appearance:
	if not _appearance:
		_appearance = Appearance.new(data)
	return _appearance


func update_appearance() -> void:
	get_appearance().update(_root.look, _root.hidden_layers, _root.pictures)
	if _is_live:
		view.apply(_appearance)
		if view.runs_by_itself and view.has_holders():
			update_conditions()


func get_paint() -> Paint:
	if not paint:
		paint = Paint.new()
	return paint


func update_paint() -> void:
	get_paint().tint = _root.tint
	paint.flash = _root.flash
	paint.clip_rect = _root.clip_rect
	if _is_live:
		view.set_paint(paint)


func update_material() -> void:
	var item: CanvasItem = _root
	while item.use_parent_material and item.get_parent() is CanvasItem:
		item = item.get_parent()
	if _is_live and (item.material or _has_material):
		_has_material = item.material != null
		view.set_material(item.material)
		update_conditions()
		for attachment in _get_attachments():
			attachment.get_runtime().update_material()


## All that a copy of the node needs, besides its properties and those of its children.
func get_state() -> Dictionary:
	var state := {"playback": playback.get_state(), "view": view.get_state()}
	if data.is_as_imported():
		state.scene = data.load_scene()
		data.share_large_parts(player.get_animation_library(&""))
	if paint:
		state.paint = paint.get_state()
	if _appearance:
		state.appearance = _appearance.get_state()
	var leader := playback.get_leader() as Playback
	if leader and leader.get_root().is_ancestor_of(_root):
		state.leader = _root.get_path_to(leader.get_root())
	return state


func set_state(state: Dictionary) -> void:
	var view_state: Dictionary = state.view
	var playback_state: Dictionary = state.playback
	var clip: StringName = playback_state.get("clip", &"")
	var leader_path: NodePath = state.get("leader", ^"")
	view.set_state(view_state)
	if "appearance" in state:
		var appearance_state: Dictionary = state.appearance
		get_appearance().set_state(appearance_state)
		update_appearance()
	if "paint" in state:
		var paint_state: Array[Dictionary]
		var stored: Array = state.paint
		paint_state.assign(stored)
		get_paint().set_state(paint_state)
	playback.set_state(playback_state, find_clip(clip) if clip else null)
	var leader := _root.get_node_or_null(leader_path) as Reanim
	if leader and leader.current_clip and playback.clip:
		_root.sync_to(leader)


func _get_carrier() -> Reanim:
	var holder := _root.get_parent()
	var is_held := holder is CueLayer or (holder is Anchor and (holder as Anchor).is_following())
	return holder.get_parent() as Reanim if is_held else null


func _get_attachments() -> Array[Reanim]:
	var attachments: Array[Reanim]
	for holder in view.get_holders():
		for child in holder.get_children(true):
			if child is Reanim and not child.is_queued_for_deletion():
				attachments.append(child)
	return attachments


func _get_effects() -> Array[ReanimEffect]:
	var effects: Array[ReanimEffect]
	for holder in view.get_holders():
		for child in holder.get_children():
			if child is ReanimEffect:
				effects.append(child)
	return effects
