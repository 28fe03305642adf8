@tool
extends RefCounted
## A piece: one picture that a character shows, with its transform and alpha.

const Piece := preload("piece.gd")
const Data := preload("../data.gd")
const Pose := preload("pose.gd")
const Appearance := preload("../instance/appearance.gd")

var layer: int
var texture: Texture2D
## From the texture's top left corner to the root's space.
var transform: Transform2D
var alpha: float


## Returns null if it would be invisible.
static func make(
	data: Data, of_layer: int, picture: Texture2D, place: Transform2D, opacity: float
) -> Piece:
	if not picture or picture == data.blank or opacity <= 0 or not place.determinant():
		return null
	var piece := Piece.new()
	piece.layer = of_layer
	piece.texture = picture
	piece.transform = place
	piece.alpha = opacity
	return piece


## The piece for a layer's pose, or null if it would be invisible. `appearance` may be null.
static func of_pose(data: Data, of_layer: int, pose: Pose, appearance: Appearance) -> Piece:
	if pose.style.w < 1 or (appearance and appearance.hidden[of_layer] == Appearance.HIDDEN):
		return null
	var original: Texture2D = data.pictures[int(pose.style.w) - 1]
	var shown: Texture2D = appearance.swaps.get(of_layer, original) if appearance else original
	var place := pose.to_transform().translated_local((original.get_size() - shown.get_size()) / 2)
	return make(data, of_layer, shown, place, pose.style.z)


## Resolves nested AtlasTextures to one: the texture that has the pixels, and the region in it.
static func locate(picture: Texture2D) -> AtlasTexture:
	var located := AtlasTexture.new()
	located.region = Rect2(Vector2.ZERO, picture.get_size())
	while picture is AtlasTexture:
		located.region.position += (picture as AtlasTexture).region.position
		picture = (picture as AtlasTexture).atlas
	located.atlas = picture
	return located


func get_bounds() -> Rect2:
	var opaque: Rect2 = texture.get_meta(&"_opaque", Rect2(Vector2.ZERO, texture.get_size()))
	return transform * opaque


func has_pixel_at(point: Vector2) -> bool:
	var within := transform.affine_inverse() * point
	if not Rect2(Vector2.ZERO, texture.get_size()).has_point(within):
		return false
	# Only a Sprite2D reaches the mask of opaque pixels that every texture keeps.
	var probe := Sprite2D.new()
	probe.centered = false
	probe.texture = texture
	var is_opaque := probe.is_pixel_opaque(within)
	probe.free()
	return is_opaque
