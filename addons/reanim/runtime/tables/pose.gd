@tool
extends RefCounted
## One layer at one moment, read from the key table. The shaders' pose.gdshaderinc does the same.

const Data := preload("../data.gd")
const Changes := preload("changes.gd")
## A frame starts this fraction of a frame early, so that rounding never shows the one before.
const EARLY := 0.002
## A pose's *code*, in style.w, says what the layer shows. It is BLANK in a frame that leaves the
## layer out. Otherwise it is the picture's index plus 1, or 0 for none, plus the two flags below.
const BLANK := -1.0
## Flag: the next frame is blank, so the layer disappears as soon as this one is past.
const LAST_SHOWN := 0.5
## Flag: it is drawn additively.
const ADDITIVE := 0.25
## Multiplying a `place` by this gives its angles in turns, to blend them the short way round.
const TURNS := Vector4(0, 0, 1 / TAU, 1 / TAU)

## x, y, and the angles of the x and y axes in radians.
var place: Vector4
## The two scales, alpha, and the code.
var style: Vector4


## `frame` counts the frames of the whole file, and may lie between two.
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
	style.w = BLANK if between > EARLY and code - floorf(code) >= LAST_SHOWN else code


## Blends from another pose to this one by `weight`, turning the short way. The code is kept.
func blend_from(old_place: Vector4, old_style: Vector4, weight: float) -> void:
	var code := style.w
	place.z = old_place.z + angle_difference(old_place.z, place.z)
	place.w = old_place.w + angle_difference(old_place.w, place.w)
	place = old_place.lerp(place, weight)
	style = old_style.lerp(style, weight)
	style.w = code


func to_transform() -> Transform2D:
	return Transform2D(
		place.z, Vector2(style.x, style.y), place.w - place.z, Vector2(place.x, place.y)
	)


func set_transform(to: Transform2D) -> void:
	place = Vector4(to.origin.x, to.origin.y, to.x.angle(), to.y.angle() - PI / 2)
	style.x = to.x.length()
	style.y = to.y.length()


## The inverse of a layer's transform. For one that is scaled to zero, it undoes only the position.
static func inverse_of(layer: Transform2D) -> Transform2D:
	return layer.affine_inverse() if layer.determinant() else Transform2D(0, -layer.origin)


## Sets those of a node's position, rotation, scale and skew that are `tracked`.
static func move(node: Node2D, tracked: int, to_place: Vector4, to_style: Vector4) -> void:
	if tracked & Changes.Tracked.POSITION:
		node.set_position(Vector2(to_place.x, to_place.y))
	if tracked & Changes.Tracked.ROTATION:
		node.set_rotation(to_place.z)
	if tracked & Changes.Tracked.SCALE:
		node.set_scale(Vector2(to_style.x, to_style.y))
	if tracked & Changes.Tracked.SKEW:
		node.set_skew(to_place.w - to_place.z)
