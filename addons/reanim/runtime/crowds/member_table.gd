@tool
extends RefCounted
## Each member's numbers, and the texture from which crowd.gdshaderinc reads them.
##
## Godot can update a texture only whole, so it is an array of pages, and only those with a changed
## member are sent.

## A member's entries: both axes; origin, and the tick it started at in two halves; first frame,
## intervals, phase at the start and rate; look, mode, frames and the ground at the start; tint.
enum { AXES, ORIGIN, CLIP, LOOK, TINT, ENTRIES }
enum Mode { REMOVED = -1, HOLDS, LOOPS }

## The fewest layers that a device may offer.
const MOST_PAGES := 256
const MEMBERS_A_ROW := 32

var entries: PackedVector4Array
## A power of two.
var capacity := 0
var page_size := MEMBERS_A_ROW
var texture := Texture2DArray.new()

var _changed_pages: Dictionary[int, bool]
var _has_grown := false


func make_room_for(id: int) -> void:
	if id >= capacity:
		capacity = maxi(capacity * 2, MEMBERS_A_ROW)
		page_size = maxi(ceili(float(capacity) / MOST_PAGES), MEMBERS_A_ROW)
		entries.resize(capacity * ENTRIES)
		_has_grown = true


func mark_changed(id: int) -> void:
	_changed_pages[floori(float(id) / page_size)] = true


func upload() -> void:
	if _has_grown:
		var pages: Array[Image]
		for page in floori(float(capacity) / page_size):
			pages.append(_get_page(page))
		texture.create_from_images(pages)
	else:
		for page in _changed_pages:
			texture.update_layer(_get_page(page), page)
	_has_grown = false
	_changed_pages.clear()


func _get_page(page: int) -> Image:
	var size := page_size * ENTRIES
	var bytes := entries.slice(page * size, (page + 1) * size).to_byte_array()
	var rows := floori(float(page_size) / MEMBERS_A_ROW)
	return Image.create_from_data(
		MEMBERS_A_ROW * ENTRIES * 4, rows, false, Image.FORMAT_RGBA8, bytes
	)
