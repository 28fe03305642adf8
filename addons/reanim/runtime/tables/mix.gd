@tool
extends RefCounted
## A blend of several frames of one file, for a fade or a behaviour graph.
##
## *Groups* are bits that select layers. A graph gives each layer the bit of its region (see
## behavior/graph.gd), and a frame with groups affects only the layers that have one of its bits.

const Data := preload("../data.gd")
const Pose := preload("pose.gd")
## The size of `mixed` in single.gdshaderinc. Beyond it, add() drops the lightest frame.
const MOST_FRAMES := 16
## The groups of a frame that affects all layers.
const EVERY_LAYER := 0

## The arguments of each add(), in the form that the shader takes.
var frames: PackedVector4Array
## Two entries for each add_follow(): the two axes, and then the origin and the groups.
var follows: PackedVector4Array


## Blends from the result so far towards `frame` by `weight`; the first frame counts in full.
## Pictures cannot blend, so a layer shows that of the last frame that `gives_pictures`.
func add(frame: float, weight: float, gives_pictures: bool, groups := EVERY_LAYER) -> void:
	if frames.size() == MOST_FRAMES:
		var lightest := 1
		for index in range(2, frames.size()):
			lightest = index if frames[index].y < frames[lightest].y else lightest
		frames.remove_at(lightest)
	frames.append(Vector4(frame, weight, groups, int(gives_pictures)))


## Transforms the layers of these groups after blending, for a graph's `follow`.
func add_follow(groups: int, by: Transform2D) -> void:
	follows.append(Vector4(by.x.x, by.x.y, by.y.x, by.y.y))
	follows.append(Vector4(by.origin.x, by.origin.y, groups, 0))


func get_following_groups() -> int:
	var groups := 0
	for index in range(1, follows.size(), 2):
		groups |= int(follows[index].z)
	return groups


func remove_last() -> void:
	frames.resize(frames.size() - 1)


func first_frame() -> float:
	return frames[0].x


## Like read() for many layers at once, but without the follows. Returns a row of the key table.
## Hot: it runs in every frame of a blend, so it repeats pose.gd instead of calling it.
func read_row(data: Data, layers: PackedInt32Array, groups: PackedInt32Array) -> PackedVector4Array:
	var keys := data.keys
	var size := data.layers.size() * 2
	var row := PackedVector4Array()
	row.resize(size)
	for index in frames.size():
		var added := frames[index]
		var here := floori(added.x + Pose.EARLY) * size
		var between := maxf(added.x - floorf(added.x + Pose.EARLY), 0.0)
		var wanted := int(added.z) if index else EVERY_LAYER
		var gives_pictures := added.w != 0.0 or index == 0
		for layer in layers:
			var at := layer + layer
			var old_style := row[at + 1]
			if (
				(wanted and not wanted & groups[layer])
				or (old_style.w < 0.0 and not gives_pictures)
			):
				continue
			var style := keys[here + at + 1]
			var code := style.w
			if between > Pose.EARLY and code - floorf(code) >= Pose.LAST_SHOWN:
				code = Pose.BLANK
			if code < 0.0 and not gives_pictures:
				continue
			var place := keys[here + at].lerp(keys[here + size + at], between)
			style = style.lerp(keys[here + size + at + 1], between)
			style.z = clampf(style.z, 0.0, 1.0)
			if index and old_style.w >= 0.0:
				var old := row[at]
				place = old.lerp(place - ((place - old) * Pose.TURNS).round() * TAU, added.y)
				style = old_style.lerp(style, added.y)
			style.w = code if gives_pictures else old_style.w
			row[at] = place
			row[at + 1] = style
	return row


## Sets `into` to the blended pose of one layer.
func read(into: Pose, data: Data, layer: int, layer_groups: int) -> void:
	into.read(data, layer, frames[0].x)
	for index in range(1, frames.size()):
		var added := frames[index]
		var groups := int(added.z)
		if groups != EVERY_LAYER and not groups & layer_groups:
			continue
		var old_place := into.place
		var old_style := into.style
		into.read(data, layer, added.x)
		# Where a layer lies while it is blank means nothing, so it pulls no other pose.
		var blends := old_style.w >= 0 and (added.w or into.style.w >= 0)
		into.blend_from(old_place, old_style, added.y if blends else added.w)
		if not added.w:
			into.style.w = old_style.w
	for index in range(0, follows.size(), 2):
		var axes := follows[index]
		var placed := follows[index + 1]
		if int(placed.z) & layer_groups:
			var origin := Vector2(placed.x, placed.y)
			var by := Transform2D(Vector2(axes.x, axes.y), Vector2(axes.z, axes.w), origin)
			into.set_transform(by * into.to_transform())
