extends "../page.gd"

@export var splat: PackedScene
@export var lost_head: PackedScene
@export var explosion: PackedScene
@export var smoke: PackedScene

var _played := 0
var _smoke: ReanimParticles


func _ready() -> void:
	add_button("Splat", _play.bind(splat, $Splat))
	add_button("Lost head", _play.bind(lost_head, $LostHead))
	add_button("Explosion", _play.bind(explosion, $Explosion))
	add_button("Smoke on or off", _switch_smoke)
	_switch_smoke.call_deferred()


func _process(delta: float) -> void:
	$Robot.position += $Robot.take_ground_motion()
	$Robot.position.x = wrapf($Robot.position.x, -100, 1250)
	$Orbit.rotation += 4 * delta
	_keep_playing(splat, $Splat)
	_keep_playing(lost_head, $LostHead)
	_keep_playing(explosion, $Explosion)


func summary() -> String:
	return "%d effects were played" % _played


func _play(scene: PackedScene, place: Marker2D) -> void:
	place.add_child(scene.instantiate())
	_played += 1


## An effect frees itself at its end.
func _keep_playing(scene: PackedScene, place: Marker2D) -> void:
	if place.get_child_count() == 0:
		_play(scene, place)


func _switch_smoke() -> void:
	if _smoke:
		_smoke.fade_out()
		_smoke = null
	else:
		_smoke = smoke.instantiate()
		_smoke.position = $Robot.layer_transform("head").origin + Vector2(30, 0)
		$Robot.attach(_smoke, "head")
