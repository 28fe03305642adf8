@tool
extends RefCounted
## A crowd's members, sorted from back to front for `y_order`. A member's depth is its y. A removed
## member keeps its place, and the shader skips it.

const Baked := preload("../baked.gd")
## With more changes than this in a frame, a full sort is quicker than moving each member.
const MOST_MOVES := 400

var texture := ImageTexture.new()

## By id.
var _depths: PackedFloat32Array
## A depth and an id for each member, as last uploaded.
var _sorted: PackedVector2Array
## For each member that has changed since then, its depth in `_sorted`, or NAN if it is new.
var _moved: Dictionary[int, float]


## A new id must be the next after the highest so far.
func set_depth(id: int, depth: float) -> void:
	if id == _depths.size():
		_depths.append(NAN)
	var before := _depths[id]
	_depths[id] = depth
	if _depths[id] != before and id not in _moved:
		_moved[id] = before


func upload() -> void:
	if _moved.is_empty():
		return
	if _moved.size() > MOST_MOVES:
		_sorted.resize(_depths.size())
		for id in _depths.size():
			_sorted[id] = Vector2(_depths[id], id)
		_sorted.sort()
	else:
		for id in _moved:
			if not is_nan(_moved[id]):
				_sorted.remove_at(_sorted.bsearch(Vector2(_moved[id], id)))
			_sorted.insert(_sorted.bsearch(Vector2(_depths[id], id)), Vector2(_depths[id], id))
	_moved.clear()
	var image := Baked.table_image(_sorted.to_byte_array())
	if Vector2i(texture.get_size()) == image.get_size():
		texture.update(image)
	else:
		texture.set_image(image)
