@tool
extends RefCounted
## The tint, flash and clipping of each layer: the root's, and what code has set for some layers.

var tint := Color.WHITE
var flash := Color.BLACK
## In the root's space. Empty for none.
var clip_rect: Rect2

var layer_tints: Dictionary[int, Color]
var layer_flashes: Dictionary[int, Color]
## By layer, bits of Reanim.Exempt.
var exemptions: Dictionary[int, int]


## The one colour to multiply the layer by, which covers both tint and flash.
func get_colour(layer: int) -> Color:
	var exempt: int = exemptions.get(layer, 0)
	var colour: Color = layer_tints.get(layer, Color.WHITE)
	var own_flash: Color = layer_flashes.get(layer, Color.BLACK)
	colour *= Color.WHITE if exempt & Reanim.Exempt.TINT else tint
	var added := own_flash * own_flash.a
	added += Color.BLACK if exempt & Reanim.Exempt.FLASH else flash * flash.a
	# Drawing a picture again additively comes to the same as multiplying by more than 1.
	return colour + Color(added, 0)


func get_clip_rect(layer: int) -> Rect2:
	return Rect2() if exemptions.get(layer, 0) & Reanim.Exempt.CLIP else clip_rect.abs()


## The layers with a tint, flash or exemption of their own. One may be listed more than once.
func get_special_layers() -> Array:
	return layer_tints.keys() + layer_flashes.keys() + exemptions.keys()


func get_state() -> Array:
	return [layer_tints.duplicate(), layer_flashes.duplicate(), exemptions.duplicate()]


func set_state(state: Array[Dictionary]) -> void:
	layer_tints.assign(state[0])
	layer_flashes.assign(state[1])
	exemptions.assign(state[2])
