class_name LawnPlant
extends Node2D

## For each head: its layer, the number in its clips' names, and how many lanes down it aims.
@export var heads: Array[Array]
@export var shot: PackedScene

var lane: LawnLane
var health := 6


func _ready() -> void:
	for entry in heads:
		var head: Reanim = $Body.attach_clip("head_idle" + entry[1], entry[0])
		head.add_event("shooting" + entry[1], 0.45, "shoot")
		head.event.connect(_shoot.bind(head, entry[1], entry[2]).unbind(1))
		$Reload.timeout.connect(func() -> void: _aim(head, entry[1], entry[2]))


func take_bite() -> void:
	health -= 1
	if health == 0:
		queue_free()


func _aim(head: Reanim, number: String, steps: int) -> void:
	if lane.neighbour(steps).has_enemy(position.x, 1080):
		head.play("shooting" + number, 0.1)
		head.queue("head_idle" + number, 0.2)


func _shoot(head: Reanim, number: String, steps: int) -> void:
	var added: Node2D = shot.instantiate()
	var bell := head.get_layers_bounds("head%s_bell" % number).get_center()
	added.position = lane.neighbour(steps).to_local(head.to_global(bell))
	lane.neighbour(steps).add_child(added)
