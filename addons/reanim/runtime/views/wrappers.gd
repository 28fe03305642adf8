@tool
extends RefCounted
## Gives each part a *wrapper*: a parent canvas item that exists only in the RenderingServer.
##
## The wrapper carries the tint and the clipping, so that the part's own `modulate` stays the
## user's. It lies at the root's origin, so that a root that sorts by y keeps its parts in order.

const Paint := preload("../instance/paint.gd")

var _root: Node2D
## The wrappers, by the instance id of the part.
var _items: Dictionary[int, RID]
## The layer of each part, by its instance id.
var _layers: Dictionary[int, int]
## Canvas items that each hold one part's wrapper and those that must be drawn right after it.
var _bundles: Array[RID]
var _paint: Paint
var _is_clipping := false
var _is_visible := true


func _init(root: Node2D) -> void:
	_root = root


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for id in _items:
			var part := instance_from_id(id) as CanvasItem
			# The character lives on, with another script.
			if part and part.is_inside_tree() and part.get_parent() == _root:
				RenderingServer.canvas_item_set_parent(
					part.get_canvas_item(), _root.get_canvas_item()
				)
			RenderingServer.free_rid(_items[id])
		for bundle in _bundles:
			RenderingServer.free_rid(bundle)


## Call it whenever the root's children change or it enters the tree. `parts` gives each one's
## layer.
func wrap(parts: Dictionary[Node2D, int]) -> void:
	var unused := _items
	_items = {}
	_layers.clear()
	for part in parts:
		if not part.is_inside_tree() or part.top_level or part.get_parent() != _root:
			continue
		var id := part.get_instance_id()
		var item := unused[id] if id in unused else RenderingServer.canvas_item_create()
		unused.erase(id)
		_items[id] = item
		_layers[id] = parts[part]
		RenderingServer.canvas_item_set_parent(item, _root.get_canvas_item())
		RenderingServer.canvas_item_set_draw_index(item, part.get_index(true))
		RenderingServer.canvas_item_set_draw_behind_parent(item, part.show_behind_parent)
		RenderingServer.canvas_item_set_use_parent_material(item, true)
		RenderingServer.canvas_item_set_visible(item, _is_visible)
		RenderingServer.canvas_item_set_parent(part.get_canvas_item(), item)
	for id in unused:
		RenderingServer.free_rid(unused[id])
	if _paint:
		set_paint(_paint)


## Call it after wrap(). `drawn_after` maps a part to the nodes to draw right after it, in order.
## The key null stands for the place before every part.
func reorder(drawn_after: Dictionary) -> void:
	for bundle in _bundles:
		RenderingServer.free_rid(bundle)
	_bundles.clear()
	for part: Node in drawn_after:
		var bundle := RenderingServer.canvas_item_create()
		_bundles.append(bundle)
		RenderingServer.canvas_item_set_parent(bundle, _root.get_canvas_item())
		RenderingServer.canvas_item_set_draw_index(bundle, part.get_index(true) if part else -1)
		RenderingServer.canvas_item_set_use_parent_material(bundle, true)
		var members: Array = [part] + drawn_after[part]
		for index in members.size():
			var member: Node = members[index]
			var item: RID = _items.get(member.get_instance_id() if member else 0, RID())
			if item:
				RenderingServer.canvas_item_set_parent(item, bundle)
				RenderingServer.canvas_item_set_draw_index(item, index)


func set_paint(paint: Paint) -> void:
	_paint = paint
	var is_uniform := paint.get_special_layers().is_empty()
	var usual := paint.get_colour(-1)
	for id in _items:
		var colour := usual if is_uniform else paint.get_colour(_layers[id])
		RenderingServer.canvas_item_set_modulate(_items[id], colour)
	if _is_clipping or paint.clip_rect:
		_is_clipping = paint.clip_rect != Rect2()
		for id in _items:
			var area := paint.get_clip_rect(_layers[id])
			RenderingServer.canvas_item_set_custom_rect(_items[id], area.size != Vector2.ZERO, area)
			RenderingServer.canvas_item_set_clip(_items[id], area.size != Vector2.ZERO)


func set_visible(is_visible: bool) -> void:
	_is_visible = is_visible
	for id in _items:
		RenderingServer.canvas_item_set_visible(_items[id], is_visible)
