class_name LawnPacket
extends Button

@export var plant: PackedScene
@export var cost := 0


func _ready() -> void:
	$Cost.text = str(cost)
	# A plant gets its heads when it enters the tree.
	var model := plant.instantiate()
	add_child(model)
	icon = model.get_node("Body").get_portrait()
	model.free()
