@tool
extends RefCounted
## Lists the pictures that a character shows, for its bounds, for picking and for portraits.

const Runtime := preload("runtime.gd")
const Clip := preload("../clip.gd")
const Pose := preload("../tables/pose.gd")
const Piece := preload("../tables/piece.gd")


## The visible pictures in draw order. Those of an attached character get the layer that it is
## attached to.
static func get_shown(runtime: Runtime) -> Array[Piece]:
	var pieces: Array[Piece]
	runtime.bring_up_to_date()
	if runtime.view.has_vanished():
		return pieces
	var holders := runtime.view.get_holders()
	for layer in runtime.data.layers.size():
		var own := runtime.view.piece_of(layer)
		if own:
			pieces.append(own)
		for holder in holders:
			if holders[holder] == layer and holder.visible and holder.visibility_layer:
				pieces.append_array(_get_held(holder, layer))
	return pieces


## The pictures of one frame in the current look, without attachments.
static func get_at_frame(runtime: Runtime, frame: float) -> Array[Piece]:
	var pieces: Array[Piece]
	var pose := Pose.new()
	for layer in runtime.data.layers.size():
		pose.read(runtime.data, layer, frame)
		var piece := Piece.of_pose(runtime.data, layer, pose, runtime.get_appearance())
		if piece:
			pieces.append(piece)
	return pieces


static func get_over_clip(runtime: Runtime, clip: Clip) -> Array[Piece]:
	var pieces: Array[Piece]
	for frame in range(clip.first, clip.last + 1):
		pieces.append_array(get_at_frame(runtime, frame))
	return pieces


## The box around `pieces`, cut to the clip rectangles of `paint` unless that is null.
static func get_bounds(pieces: Array[Piece], paint: Runtime.Paint) -> Rect2:
	var bounds := Rect2()
	for piece in pieces:
		var area := piece.get_bounds()
		if paint and paint.get_clip_rect(piece.layer).size:
			area = area.intersection(paint.get_clip_rect(piece.layer))
		if area.has_area():
			bounds = bounds.merge(area) if bounds.has_area() else area
	return bounds


## The layers that play_overlay() draws by default: those for which `carrier`, the character below,
## is not showing the same picture already and has not hidden or replaced it.
static func find_new_layers(overlay: Runtime, carrier: Runtime) -> PackedInt32Array:
	var layers := PackedInt32Array()
	carrier.bring_up_to_date()
	for layer in carrier.data.layers.size():
		var there := carrier.view.piece_of(layer)
		var added := overlay.view.piece_of(layer)
		var is_new := not there or (added and added.texture != there.texture)
		if (
			is_new
			and not carrier.view.is_hidden(layer)
			and layer not in carrier.get_appearance().swaps
		):
			layers.append(layer)
	return layers


## The index of the topmost layer with a pixel at `point`, or -1.
static func find_layer_at(runtime: Runtime, point: Vector2) -> int:
	var pieces := get_shown(runtime)
	pieces.reverse()
	var found := -1
	for piece in pieces:
		var clip_rect := runtime.paint.get_clip_rect(piece.layer) if runtime.paint else Rect2()
		var is_above := (
			found < 0 or runtime.view.get_depth(piece.layer) > runtime.view.get_depth(found)
		)
		if (
			is_above
			and (not clip_rect.size or clip_rect.has_point(point))
			and piece.has_pixel_at(point)
		):
			found = piece.layer
	return found


## The pictures of the characters under `holder`, in the space of its parent.
static func _get_held(holder: Node2D, layer: int) -> Array[Piece]:
	var pieces: Array[Piece]
	for child in holder.get_children(true):
		var character := child as Reanim
		if character and character.visible:
			for piece in get_shown(character.get_runtime()):
				piece.transform = holder.transform * character.transform * piece.transform
				piece.layer = layer
				pieces.append(piece)
	return pieces
