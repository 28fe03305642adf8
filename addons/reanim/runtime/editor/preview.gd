@tool
extends Node2D
## Shows a character's clip and look in the editor. A second instance, the *twin*, does the playing
## and is never saved. The real parts are hidden only in the RenderingServer, so the scene does not
## change.

const Preview := preload("preview.gd")
const Runtime := preload("../instance/runtime.gd")
const CueLayer := preload("../cue_layer.gd")
const Anchor := preload("../views/anchor.gd")
const COPIED: Array[StringName] = [
	&"autoplay", &"look", &"hidden_layers", &"pictures", &"tint", &"flash", &"speed", &"clip_rect"
]

var _twin: Reanim
## The root's material and y-sorting when the twin was made. They are polled, as they have no
## signal.
var _drawing: Array
var _is_outdated := true
## The instance ids of the ReanimAttachments that are drawn within the twin.
var _drawn_in_twin: PackedInt64Array


## Gives a root that is being edited its one Preview node.
static func watch(root: Reanim) -> void:
	if not Runtime.is_live(root) and root.has_meta(Runtime.DATA_META) and not _find_in(root):
		root.add_child(Preview.new(), false, INTERNAL_MODE_FRONT)
	update_soon(root)


static func update_soon(root: Reanim) -> void:
	var preview := _find_in(root) if Engine.is_editor_hint() else null
	if preview:
		preview.mark_outdated()


static func _find_in(root: Node) -> Preview:
	for child in root.get_children(true):
		if child is Preview:
			return child
	return null


func _init() -> void:
	use_parent_material = true
	visibility_layer = Anchor.EVERY_VISIBILITY_LAYER


func _process(_delta: float) -> void:
	var script: Script = get_parent().get_script()
	if get_parent() is not Reanim or not script.is_tool():
		queue_free()
		return
	var root: Reanim = get_parent()
	if _is_outdated or _drawing != [root.material, root.y_sort_enabled]:
		_replace_twin(root)
	if not _twin:
		return
	var scrubbed: AnimationPlayer = root.get_node(Runtime.PLAYER)
	if not root.autoplay and scrubbed.is_animation_active() and scrubbed.assigned_animation:
		var player := _twin.get_runtime().player
		player.assigned_animation = scrubbed.assigned_animation
		player.seek(scrubbed.current_animation_position, true)
	for part in _twin.get_children():
		var real := root.get_node_or_null(NodePath(part.name)) as Node2D
		if real and part is not Anchor:
			var shown := part as Node2D
			shown.modulate = real.modulate
			var layers := 0 if real is CueLayer else Anchor.EVERY_VISIBILITY_LAYER
			_override(real, shown.transform, Color.TRANSPARENT, layers)


func _exit_tree() -> void:
	_remove_twin()
	mark_outdated()


func mark_outdated() -> void:
	_is_outdated = true


func _replace_twin(root: Reanim) -> void:
	_remove_twin()
	_is_outdated = false
	_drawing = [root.material, root.y_sort_enabled]
	var is_changed := root.look or root.hidden_layers or root.pictures or root.material
	var is_coloured := root.tint != Color.WHITE or root.flash != Color.BLACK or root.clip_rect
	var attachments := root.get_children().filter(
		func(it: Node) -> bool: return it is Anchor and it.get(&"layer") != null
	)
	if not (root.autoplay or is_changed or is_coloured or root.y_sort_enabled or attachments):
		return
	_twin = Runtime.make_twin(root)
	_twin.texture_filter = TEXTURE_FILTER_PARENT_NODE
	for part in _twin.get_children():
		var real := root.get_node_or_null(NodePath(part.name)) as Node2D
		if real:
			(part as Node2D).visible = real.visible
			if not real.visibility_changed.is_connected(mark_outdated):
				real.visibility_changed.connect(mark_outdated)
	for property in COPIED:
		_twin.set(property, root.get(property))
	_twin.get_runtime().player.reset_on_save = false
	_twin.finished.connect(_twin.play)
	add_child(_twin)
	for attachment: Node2D in attachments:
		_draw_in_twin(attachment)


## Draws a ReanimAttachment under a node of the twin, which moves, orders, tints and clips it.
func _draw_in_twin(attachment: Node2D) -> void:
	var runtime := _twin.get_runtime()
	var layer: String = attachment.get(&"layer")
	if runtime.data.has_layer(layer):
		var holder := Node2D.new()
		holder.visibility_layer = Anchor.EVERY_VISIBILITY_LAYER
		runtime.view.attach(holder, runtime.data.find_layer(layer), runtime.data.frame_count)
		var anchor: Anchor = holder.get_parent()
		anchor.hides_when_blank = attachment.get(&"hide_when_blank")
		runtime.update_conditions()
		RenderingServer.canvas_item_set_parent(
			attachment.get_canvas_item(), holder.get_canvas_item()
		)
		_drawn_in_twin.append(attachment.get_instance_id())


func _remove_twin() -> void:
	if not _twin:
		return
	for id in _drawn_in_twin:
		var attachment := instance_from_id(id) as Node2D
		if attachment and attachment.is_inside_tree() and attachment.get_parent() == get_parent():
			var root: Node2D = get_parent()
			RenderingServer.canvas_item_set_parent(
				attachment.get_canvas_item(), root.get_canvas_item()
			)
	_drawn_in_twin.clear()
	for part in _twin.get_children():
		var real := get_parent().get_node_or_null(NodePath(part.name)) as Node2D
		if real:
			_override(real, real.transform, real.self_modulate, real.visibility_layer)
	_twin.queue_free()
	_twin.hide()
	_twin = null


func _override(part: Node2D, place: Transform2D, colour: Color, layers: int) -> void:
	RenderingServer.canvas_item_set_transform(part.get_canvas_item(), place)
	RenderingServer.canvas_item_set_self_modulate(part.get_canvas_item(), colour)
	RenderingServer.canvas_item_set_visibility_layer(part.get_canvas_item(), layers)
