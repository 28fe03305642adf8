extends Sprite2D

@export var chills := false
@export var splat: PackedScene

@onready var _lane: LawnLane = get_parent()


func _process(delta: float) -> void:
	var from := position.x - 30
	position = Vector2(position.x + 420 * delta, move_toward(position.y, -55, 300 * delta))
	if _lane.has_enemy(from, position.x + 30):
		_lane.hit(from, position.x + 30, chills)
		_lane.play_effect(splat, transform).tint = $Streak.tint
		queue_free()
	elif position.x > LawnLane.ENTRY:
		queue_free()
