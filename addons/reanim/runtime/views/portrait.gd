@tool
extends Texture2D
## The texture that Reanim.get_portrait() returns. It has no pixels of its own: it draws the parts
## wherever it is drawn, so it is ready at once and stays sharp at any size.

const Piece := preload("../tables/piece.gd")
const CORNERS: PackedVector2Array = [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]

var pieces: Array[Piece]
## The box around the pieces, in the character's space.
var bounds: Rect2


func _get_width() -> int:
	return maxi(ceili(bounds.size.x), 1)


func _get_height() -> int:
	return maxi(ceili(bounds.size.y), 1)


func _draw(item: RID, at: Vector2, modulate: Color, transpose: bool) -> void:
	_draw_rect(item, Rect2(at, get_size()), false, modulate, transpose)


func _draw_rect(item: RID, rect: Rect2, _tile: bool, modulate: Color, transpose: bool) -> void:
	_draw_rect_region(item, rect, Rect2(Vector2.ZERO, get_size()), modulate, transpose, false)


func _draw_rect_region(
	item: RID, rect: Rect2, region: Rect2, modulate: Color, _transpose: bool, _clip_uv: bool
) -> void:
	# A size below 0 flips the picture within the same place.
	var start := rect.position - rect.size.min(Vector2.ZERO)
	var to_rect := Transform2D(0, rect.size / region.size, 0, start)
	to_rect = to_rect.translated_local(-bounds.position - region.position)
	for piece in pieces:
		var located := Piece.locate(piece.texture)
		var points := to_rect * piece.transform.scaled_local(located.region.size) * CORNERS
		var on_page := Transform2D(0, located.region.size, 0, located.region.position)
		var uvs := on_page.scaled(Vector2.ONE / located.atlas.get_size()) * CORNERS
		var colour := Color(modulate, modulate.a * piece.alpha)
		RenderingServer.canvas_item_add_primitive(
			item, points, [colour, colour, colour, colour], uvs, located.atlas.get_rid()
		)
