class_name LawnRobot
extends Reanim
## Walks, eats what is in its way, and falls apart. Its looks are set in the Import dock.

## One for every three points of health.
const LOOKS: Array[StringName] = [&"armless", &"plain", &"funnel3", &"funnel2", &"funnel"]
## The layer and the picture that fly off as it takes a look.
const LOSSES := {
	&"plain": ["hat_funnel", "ROBOT_FUNNEL3"],
	&"armless": ["hand_near", "ROBOT_HAND_NEAR"],
	&"headless": ["head", "ROBOT_LOST_HEAD"],
}

var lane: LawnLane
var health: int


func _ready() -> void:
	look = LOOKS[ceili(health / 3.0) - 1]
	$Shadow.visible = not lane.is_water
	$Ripple.visible = lane.is_water
	if lane.is_water:
		position.y -= $Ripple.position.y * scale.y
		clip_rect = Rect2(-150, -250, 300, 250 + $Ripple.position.y)
	add_event("eat", 0.31, "bite")
	add_event("eat", 0.81, "bite")


func _process(_delta: float) -> void:
	position += take_ground_motion()
	var clip := &"eat" if lane.plant_at(position.x - 15) else &"walk"
	if health > 0 and clip != current_clip:
		play(clip, 0.2, 18)


func hurt(damage: int, chills: bool) -> void:
	health -= damage
	create_tween().tween_property(self, "flash", Color.BLACK, 0.2).from(Color.DIM_GRAY)
	if chills:
		_set_chilled(true)
		$Thaw.start()
	var next := LOOKS[ceili(health / 3.0) - 1] if health > 0 else &"headless"
	if next != look and next in LOSSES:
		var place := transform * layer_transform(LOSSES[next][0]).translated_local(Vector2(20, 20))
		var part := lane.play_effect(lane.scrap, Transform2D(0, scale, 0, place.origin))
		part.set_picture(get_picture(LOSSES[next][1]))
		part.tint = tint
	look = next
	if health <= 0:
		reparent(lane)  # It is no longer an enemy.
		play("death", 0.1, 36, Mode.HOLD)


func _fade_away() -> void:
	create_tween().tween_property(self, "modulate:a", 0, 0.4).finished.connect(queue_free)


func _set_chilled(chilled: bool) -> void:
	speed = 0.5 if chilled else 1.0
	tint = Color(0.5, 0.7, 1.4) if chilled else Color.WHITE


func _bite() -> void:
	var meal := lane.plant_at(position.x - 15)
	if meal:
		meal.take_bite()
