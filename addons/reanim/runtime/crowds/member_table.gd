@tool
extends RefCounted
## Each crowd member's numbers, and the texture from which crowd.gdshaderinc reads them.
##
## Godot cannot update part of a texture, so this is an array of small ones, called pages. Only the
## pages with a changed member are uploaded.

## Each member has ENTRIES Vector4s. "The start" is the last call of start() in members.gd.
## AXES: the x and y axes of its transform.
## ORIGIN: its position at the start, and the high and low 16 bits of the start's tick.
## CLIP: the first frame, the frame count less 1, the phase at the start, and the phase a tick.
## LOOK: the look's row, the Mode, the frame count, and the ground's x at the start.
## TINT: its colour.
enum { AXES, ORIGIN, CLIP, LOOK, TINT, ENTRIES }
enum Mode { REMOVED = -1, HOLDS, LOOPS }

## The fewest texture layers that any device supports.
const MOST_PAGES := 256
const MEMBERS_A_ROW := 32

var entries: PackedVector4Array
## How many members fit. A power of two.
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
