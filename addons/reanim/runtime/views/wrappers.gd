@tool
extends RefCounted
## A canvas item around each part, known only to the RenderingServer.
##
## It carries the root's tint, so that the part's own `modulate` stays the user's. And it lies at
## the root's origin, so that a root that sorts by y keeps its parts in order.

var _root: Node2D
## By the instance id of the part.
var _items: Dictionary[int, RID]
var _colour := Color.WHITE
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


## Needed whenever the root's children change, and whenever it enters the tree.
func wrap(parts: Array[Node2D]) -> void:
	var unused := _items
	_items = {}
	for part in parts:
		if not part.is_inside_tree() or part.top_level:
			continue
		var id := part.get_instance_id()
		var item := unused[id] if id in unused else RenderingServer.canvas_item_create()
		unused.erase(id)
		_items[id] = item
		RenderingServer.canvas_item_set_parent(item, _root.get_canvas_item())
		RenderingServer.canvas_item_set_draw_index(item, part.get_index(true))
		RenderingServer.canvas_item_set_draw_behind_parent(item, part.show_behind_parent)
		RenderingServer.canvas_item_set_use_parent_material(item, true)
		RenderingServer.canvas_item_set_modulate(item, _colour)
		RenderingServer.canvas_item_set_visible(item, _is_visible)
		RenderingServer.canvas_item_set_parent(part.get_canvas_item(), item)
	for id in unused:
		RenderingServer.free_rid(unused[id])


func set_colour(colour: Color) -> void:
	_colour = colour
	for id in _items:
		RenderingServer.canvas_item_set_modulate(_items[id], colour)


func set_visible(is_visible: bool) -> void:
	_is_visible = is_visible
	for id in _items:
		RenderingServer.canvas_item_set_visible(_items[id], is_visible)
