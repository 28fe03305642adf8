@tool
extends "case.gd"

const CAT := "res://game/compiled/reanim/Cat.reanim.compiled"


## The name, width and colour of each part that has a picture.
static func describe(cat: Node) -> String:
	var parts := PackedStringArray()
	for part in cat.get_children():
		if part is Sprite2D and part.texture:
			var colour: Color = part.texture.get_image().get_pixel(0, 0)
			parts.append("%s %d %s" % [part.name, part.texture.get_width(), colour.to_html()])
	if cat._get_configuration_warnings():
		parts.append("warned")
	return ", ".join(parts)
