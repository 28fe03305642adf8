@tool
extends RefCounted
## The *shared time*: one count of seconds that every clock, Baked mesh and effect reads. It also
## keeps alarms, so that they need no work in the frames between.
##
## It follows Engine.time_scale and never pauses. A paused character stops its own clock instead.

## Each frame, after the alarms and before any node's _process().
signal ticked

const SharedTime := preload("shared_time.gd")
const Baked := preload("../baked.gd")
## The shaders get the time modulo this many seconds, which keeps a float exact enough.
const SHADER_PERIOD := 1024.0
const NO_ALARM := -1
## Alarms are filed in short slots of time, so that a frame looks only at those that are about due.
const SLOTS_A_SECOND := 32.0
## In seconds. Allows for rounding, so that ten frames of 0.1 reach one second.
const ROUNDING := 1e-9

static var instance := SharedTime.new()

## In seconds.
var now := 0.0
## The length of this frame.
var delta := 0.0

var _root: Window
## For each slot, a dictionary from the id of an object to the time at which to wake it.
var _alarms: Dictionary[int, Dictionary]
var _present_slot := 0
var _texture: ImageTexture
var _time_in_texture := -1.0


## Starts the time, with the tree of the first node that needs it. Later calls do nothing.
func run_with(node: Node) -> void:
	if not _root:
		_root = node.get_tree().root
		node.get_tree().process_frame.connect(_tick)


## Calls `sleeper.on_alarm()` in the first frame at least `seconds` from now. A long alarm comes
## early, before the shaders' time wraps, so that the sleeper can give its shader a new start.
## Returns a slot for cancel_alarm().
func set_alarm(sleeper: Object, seconds: float) -> int:
	var time := now + minf(seconds, SHADER_PERIOD / 2)
	var slot := maxi(int(time * SLOTS_A_SECOND), _present_slot)
	if slot not in _alarms:
		_alarms[slot] = {}
	_alarms[slot][sleeper.get_instance_id()] = time
	return slot


func cancel_alarm(sleeper_id: int, slot: int) -> void:
	var sleepers: Dictionary = _alarms.get(slot, {})
	if sleepers.erase(sleeper_id) and sleepers.is_empty():
		_alarms.erase(slot)


## One pixel that holds the time for shaders. It is kept current while any alarm is set.
func get_texture() -> ImageTexture:
	if _time_in_texture != now:
		_time_in_texture = now
		var image := Baked.table_image(PackedFloat32Array([for_shaders()]).to_byte_array())
		if _texture:
			_texture.update(image)
		else:
			_texture = ImageTexture.create_from_image(image)
	return _texture


func for_shaders() -> float:
	return fmod(now, SHADER_PERIOD)


func _tick() -> void:
	delta = _root.get_process_delta_time()
	now += delta
	var first := _present_slot
	_present_slot = int((now + ROUNDING) * SLOTS_A_SECOND)
	if _alarms:
		var is_a_long_frame := _present_slot - first > _alarms.size()
		for slot: int in _alarms.keys() if is_a_long_frame else range(first, _present_slot + 1):
			if slot <= _present_slot and slot in _alarms:
				_wake_sleepers(slot)
		if _texture:
			get_texture()
	ticked.emit()


func _wake_sleepers(slot: int) -> void:
	var sleepers := _alarms[slot]
	# Waking one can cancel or move the alarms of others.
	for id: int in sleepers.keys():
		if sleepers.get(id, INF) <= now + ROUNDING:
			cancel_alarm(id, slot)
			if is_instance_id_valid(id):
				instance_from_id(id).call(&"on_alarm")
