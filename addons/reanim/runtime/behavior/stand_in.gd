@tool
extends Node
## In the editor, a graph poses `twin`, a copy of its scene that is never saved. This node hides the
## real scene in the RenderingServer only, so that it does not change.

const Runtime := preload("../instance/runtime.gd")

var twin: Node

var _real: Node


func _init(parent: Node = null, real: Node = null) -> void:
	if not real:
		return
	_real = real
	twin = real.duplicate()
	twin.scene_file_path = ""
	for node: Node in [twin] + twin.find_children("*", "", true, false):
		if node is Reanim:
			Runtime.make_live(node)
	parent.add_child(twin, false, INTERNAL_MODE_BACK)
	parent.add_child(self, false, INTERNAL_MODE_BACK)


func _process(_delta: float) -> void:
	if not is_instance_valid(_real):
		return
	if _real is CanvasItem:
		RenderingServer.canvas_item_set_visible((_real as CanvasItem).get_canvas_item(), false)
	for node: VisualInstance3D in _real.find_children("*", "GeometryInstance3D", true, false):
		RenderingServer.instance_set_visible(node.get_instance(), false)
