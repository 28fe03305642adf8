@tool
extends Node2D
## Shows a root's clip and look in the editor. A twin that is never saved does the playing, and the
## real parts are changed only in the RenderingServer, so that the scene stays as it was.

const Preview := preload("preview.gd")
const COPIED: Array[StringName] = [&"look", &"hidden_layers", &"pictures", &"tint", &"flash"]

var _root: Reanim
var _twin: Reanim


## By now the node may be gone, or have a script that does not run in the editor.
static func replace(node: Variant) -> void:
	if not is_instance_valid(node) or not _runs_in_editor(node):
		return
	var root: Reanim = node
	for child in root.get_children(true):
		if child is Preview:
			child.free()
	var is_dressed := root.look or root.hidden_layers or root.pictures
	if root.autoplay or is_dressed or root.tint != Color.WHITE or root.flash != Color.BLACK:
		root.add_child(Preview.new(), false, INTERNAL_MODE_FRONT)


static func _runs_in_editor(node: Variant) -> bool:
	var object: Object = node
	var script: Script = object.get_script()
	return object is Reanim and script.is_tool()


func _enter_tree() -> void:
	_root = get_parent()
	if not _twin:
		_twin = _root._data.load_scene().instantiate()
		_twin._make_live()
		_twin._player.reset_on_save = false
		_twin.texture_filter = TEXTURE_FILTER_PARENT_NODE
		for part in _twin.get_children():
			var real := _root.get_node_or_null(NodePath(part.name)) as Node2D
			if real:
				(part as Node2D).visible = real.visible
				real.visibility_changed.connect(func() -> void: replace.call_deferred(get_parent()))
		for property in COPIED:
			_twin.set(property, _root.get(property))
		_twin.autoplay = _root.autoplay
		_twin.finished.connect(_twin.play)
		add_child(_twin)
	_process(0)


func _process(_delta: float) -> void:
	if not _runs_in_editor(get_parent()):
		queue_free()
		return
	var scrubbed := _root._player
	if not _root.autoplay and scrubbed.is_animation_active() and scrubbed.assigned_animation:
		_twin._player.assigned_animation = scrubbed.assigned_animation
		_twin._player.seek(scrubbed.current_animation_position, true)
	for part in _twin.get_children():
		var real := _root.get_node_or_null(NodePath(part.name)) as Node2D
		if real:
			var shown := part as Node2D
			shown.modulate = real.modulate
			_override(real, shown.transform, Color.TRANSPARENT, 0 if "cue" in real else 1)


func _exit_tree() -> void:
	for part in _twin.get_children():
		var real := get_parent().get_node_or_null(NodePath(part.name)) as Node2D
		if real:
			_override(real, real.transform, real.self_modulate, real.visibility_layer)


func _override(part: Node2D, place: Transform2D, colour: Color, layers: int) -> void:
	RenderingServer.canvas_item_set_transform(part.get_canvas_item(), place)
	RenderingServer.canvas_item_set_self_modulate(part.get_canvas_item(), colour)
	RenderingServer.canvas_item_set_visibility_layer(part.get_canvas_item(), layers)
