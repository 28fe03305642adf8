@tool
extends RefCounted
## One layer's pose, read from the key table.
##
## A mix is a list of entries, each (frame, weight, group, leads), folded in order: the pose moves
## towards the entry's by its weight. An entry that leads also gives the picture. One with a group
## counts only for the layers in it.

const Data := preload("data.gd")
## Of a frame. Keeps rounding from showing the frame before.
const EARLY := 0.002

## x, y, and the angles of the two axes.
var place: Vector4
## The two scales, alpha, and the picture: counted from 1, 0 for none, -1 if blank.
var style: Vector4
## After read_mix(), the frame of the entry that gave the picture.
var lead_frame: float


func read(data: Data, layer: int, frame: float) -> void:
	var row := floori(frame + EARLY)
	var between := maxf(frame - row, 0.0)
	var here := (row * data.layers.size() + layer) * 2
	var next := here + data.layers.size() * 2
	var keys := data.keys
	var code := keys[here + 1].w
	place = keys[here].lerp(keys[next], between)
	style = keys[here + 1].lerp(keys[next + 1], between)
	style.z = clampf(style.z, 0.0, 1.0)
	style.w = -1.0 if between > EARLY and code - floorf(code) >= 0.5 else floorf(code)


func read_mix(data: Data, layer: int, mix: PackedVector4Array, groups := 0) -> void:
	read(data, layer, mix[0].x)
	lead_frame = mix[0].x
	for index in range(1, mix.size()):
		var entry := mix[index]
		if entry.z and not groups & int(entry.z):
			continue
		var old_place := place
		var old_style := style
		read(data, layer, entry.x)
		lead_frame = entry.x if entry.w else lead_frame
		var picture := style.w if entry.w else old_style.w
		var weight := entry.y if old_style.w >= 0 and (entry.w or style.w >= 0) else entry.w
		place.z = old_place.z + angle_difference(old_place.z, place.z)
		place.w = old_place.w + angle_difference(old_place.w, place.w)
		place = old_place.lerp(place, weight)
		style = old_style.lerp(style, weight)
		style.w = picture


func to_transform() -> Transform2D:
	return Transform2D(
		Vector2.from_angle(place.z) * style.x,
		Vector2(-sin(place.w), cos(place.w)) * style.y,
		Vector2(place.x, place.y)
	)
