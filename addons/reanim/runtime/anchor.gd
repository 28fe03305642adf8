@tool
extends Node2D
## Carries an attachment along with a layer. It is beside the layer's node, not under it, so that
## it stays while the layer is blank.

const View := preload("view.gd")
## After whatever animates the layers.
const PRIORITY := 1 << 20

var layer: int

var _view: View
var _from_base: Transform2D


func _init(view: View = null, to_layer := 0, base := Transform2D()) -> void:
	name = "Attachment"
	process_priority = PRIORITY
	layer = to_layer
	_view = view
	# A layer scaled to nothing has no inverse.
	_from_base = base.affine_inverse() if base.determinant() else Transform2D(0, -base.origin)


func _process(_delta: float) -> void:
	if _view and get_child_count():
		follow()
	else:
		queue_free()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _view:
		_view.forget(self)


func follow() -> void:
	transform = _view.transform_of(layer) * _from_base
	visible = not _view.is_hidden(layer)
