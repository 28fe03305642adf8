class_name LawnRobot
extends Reanim
## Walks, eats what is in its way, and falls apart. Its looks are set in the Import dock.

## One for every three points of health.
const LOOKS: Array[StringName] = [&"armless", &"plain", &"funnel3", &"funnel2", &"funnel"]
## The layer that flies off as it takes a look.
const LOSSES := {&"plain": "hat_funnel", &"armless": "hand_near", &"headless": "head"}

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
		var centre := get_layers_bounds(LOSSES[next]).get_center()
		var part := lane.play_effect(lane.scrap, transform.translated_local(centre))
		# The head is several layers, so it has a picture of its own.
		part.set_picture(
			get_layer_picture(LOSSES[next]) if health > 0 else get_picture("ROBOT_LOST_HEAD")
		)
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
