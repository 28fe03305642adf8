# walking_zombie.gd
extends Node2D

@onready var graph: Behavior = $zombie


func _ready() -> void:
	graph.character.look = "conehead"
	graph.set_variable("speed", 20)
	graph.event.connect(func(event: StringName) -> void: print(event))


func _process(_delta: float) -> void:
	position += graph.take_ground_motion()
