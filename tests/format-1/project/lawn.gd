# lawn.gd
extends ReanimCrowd


func _ready() -> void:
	y_order = true
	for index in 2000:
		var place := Transform2D(0, Vector2(randf() * 800, randf() * 600))
		var id := add(place, "walk", randf())
		set_member_tint(id, Color.WHITE.darkened(randf() / 3))
