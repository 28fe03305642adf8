class_name LawnLane
extends Node2D
## One row of the garden. Its origin is on the ground, so a child's x says where it stands.

const ENTRY := 1200.0

@export var is_water := false
@export var robot: PackedScene
@export var scrap: PackedScene


func add_plant(plant: LawnPlant, x: float) -> void:
	plant.position.x = x
	plant.lane = self
	plant.get_node("Pad").visible = is_water
	$Plants.add_child(plant)


func add_robot(has_funnel: bool) -> void:
	var added: LawnRobot = robot.instantiate()
	added.position.x = ENTRY
	added.lane = self
	added.health = 15 if has_funnel else 6
	$Robots.add_child(added)


## Its members are small enough to slip between the pots, and one seed breaks one.
func add_crowd() -> void:
	for index in 16:
		var at := Vector2(ENTRY + index * 30, randf_range(-26, 10))
		$Crowd.add(Transform2D(0, Vector2.ONE * 0.42, 0, at), "run", randf(), 0, "pot")


func neighbour(steps: int) -> LawnLane:
	return get_parent().get_child(clampi(get_index() + steps, 0, 3))


func plant_at(x: float) -> LawnPlant:
	return _between($Plants, x - 50, x + 50).pop_front()


func has_enemy(from: float, to: float) -> bool:
	return _between($Robots, from, to) or _members_between(from, to)


## Hurts the first enemy in that stretch or, in a blast, all of them.
func hit(from: float, to: float, chills := false, is_blast := false) -> void:
	for target: LawnRobot in _between($Robots, from, to):
		target.hurt(target.health if is_blast else 1, chills)
		if not is_blast:
			return
	for id in _members_between(from, to).slice(0, $Crowd.count if is_blast else 1):
		play_effect(scrap, $Crowd.get_member_transform(id).translated_local(Vector2(0, -110)))
		$Crowd.remove(id)


func play_effect(scene: PackedScene, place: Transform2D) -> ReanimParticles:
	var effect: ReanimParticles = scene.instantiate()
	effect.transform = place
	add_child(effect)
	return effect


func _between(parent: Node, from: float, to: float) -> Array:
	return parent.get_children().filter(
		func(it): return it.position.x > from and it.position.x < to
	)


func _members_between(from: float, to: float) -> PackedInt32Array:
	return $Crowd.get_members_in(Rect2(from, -50, to - from, 100))
