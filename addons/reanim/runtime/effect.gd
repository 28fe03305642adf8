@tool
@abstract
@icon("../icons/particles.svg")
class_name ReanimEffect
extends Node2D
## The base class of imported effects: [ReanimParticles] and [ReanimTrail].
##
## An effect starts when it first enters the tree, and by default frees itself at its end. In the
## editor it repeats. When it is attached to a layer of a [Reanim], it follows that layer's position
## but not its rotation or scale. It then also takes the character's colour, [member Reanim.speed]
## and [member Reanim.manual].

## Emitted when the effect ends, by itself or after [method fade_out]. That may be after its last
## particle has gone. A looping effect ends only after [method fade_out]. Not emitted in the editor.
signal finished

const EffectData := preload("effects/effect_data.gd")
const SharedTime := preload("time/shared_time.gd")
const Anchor := preload("views/anchor.gd")
const _DATA_META := &"_reanim"
# Effects count time in ticks, as the game does.
const _TICKS_A_SECOND := 100.0
# In ticks. Allows for rounding, so that a hundred steps of 0.01 reach one second.
const _ROUNDING := 1e-6
# In ticks, between one play and the next in the editor.
const _PREVIEW_PAUSE := 50
# A spawn sends many other notifications, and one lookup rejects them faster than the `match`.
const _HANDLED_NOTIFICATIONS := {
	NOTIFICATION_ENTER_TREE: true,
	NOTIFICATION_DRAW: true,
	NOTIFICATION_EXIT_TREE: true,
	NOTIFICATION_TRANSFORM_CHANGED: true,
	NOTIFICATION_PAUSED: true,
	NOTIFICATION_UNPAUSED: true,
	NOTIFICATION_PREDELETE: true,
}

## Chooses one of the random runs that were imported. The same number always gives the same run, and
## -1 picks one at each start. A number beyond the last run wraps around. Once time has passed, a
## change takes effect at the next [method restart].
@export var variation := -1:
	set(value):
		variation = value
		if _data and (_get_ticks() == 0 or Engine.is_editor_hint()):
			restart()
## If [code]true[/code], the node is freed after [signal finished], unless a handler of that signal
## calls [method restart].
@export var frees_itself := true
## Multiplies time, also in [method advance]. An effect cannot run backwards, so it pauses at 0, at
## a negative value and at one that is not finite.
@export var speed := 1.0:
	set(value):
		speed = value
		update_time()
## If [code]true[/code], time passes only when you call [method advance]. The editor's preview
## ignores it.
@export var manual := false:
	set(value):
		manual = value
		update_time()
## Multiplies the effect's colour, in addition to [member CanvasItem.modulate].
@export var tint := Color.WHITE:
	set(value):
		tint = value
		queue_redraw()
## Brightens the effect as if it were drawn again additively in this colour, as the game does for
## the parts of a chilled zombie. Its alpha sets the strength. Black turns it off.
@export var flash := Color.BLACK:
	set(value):
		flash = value
		queue_redraw()

var _time := SharedTime.instance
# Null until it has started.
var _data: EffectData
var _variation_index := 0
# Its age in ticks at the shared time `_since`. `_rate` more pass in each second.
var _ticks := 0.0
var _since := 0.0
var _rate := 0.0
# The tick at which it finishes.
var _end := 0
# The ticks of the latest advance().
var _last_step := 0.0
var _has_finished := false
var _alarm := SharedTime.NO_ALARM
# Its parent, while it is attached to a layer.
var _anchor: Anchor

## Ends the effect gradually, and then emits [signal finished]. Calling it again, or after the end,
## does nothing.
@abstract func fade_out() -> void

# Called when it starts or restarts.
@abstract func _begin() -> void

# Called after any change of `_ticks` or `_rate`.
@abstract func _show_time() -> void

@abstract func _draw_effect() -> void

@abstract func _on_moved() -> void

@abstract func _before_free() -> void


# Not _enter_tree and the like, which a script that extends this one would replace.
func _notification(what: int) -> void:
	if what not in _HANDLED_NOTIFICATIONS:
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			_on_entered_tree()
		NOTIFICATION_DRAW:
			if _data and not _has_finished:
				_draw_effect()
		NOTIFICATION_EXIT_TREE:
			_set_rate(0)
			if _anchor:
				_anchor = null
				# Sends the transform to the RenderingServer again, undoing _stay_upright().
				transform = transform
		NOTIFICATION_TRANSFORM_CHANGED:
			if _anchor:
				_stay_upright()
			if _data:
				_on_moved()
		NOTIFICATION_PAUSED, NOTIFICATION_UNPAUSED:
			update_time()
		NOTIFICATION_PREDELETE:
			_before_free()


func _get_configuration_warnings() -> PackedStringArray:
	if not has_meta(_DATA_META):
		return ["Drag an effect's file from the FileSystem dock instead of adding this node."]
	var data: EffectData = get_meta(_DATA_META)
	return [data.error] if data.error else []


## Plays the effect from the start, and cancels [method fade_out]. It picks a new run if
## [member variation] is -1. To restart it later than in a handler of [signal finished], turn off
## [member frees_itself].
func restart() -> void:
	if not has_meta(_DATA_META):
		return
	_data = get_meta(_DATA_META)
	_variation_index = (variation if variation >= 0 else randi()) % _data.ends.size()
	_end = _data.ends[_variation_index]
	_ticks = 0
	_rate = 0
	if _has_finished:
		_has_finished = false
		queue_redraw()
	_begin()
	update_time()


## Advances time by [param delta] seconds times [member speed], starting the effect if it has not
## started. Without [member manual], it adds to the time that passes anyway. A step that is negative
## or not finite is ignored.
func advance(delta: float) -> void:
	if not _data:
		restart()
	if _data and delta * speed > 0 and is_finite(delta * speed):
		_last_step = delta * speed * _TICKS_A_SECOND
		_ticks += _last_step
		update_time()
		_finish_if_due()


## Returns the seconds that the effect has played since it last started, scaled by [member speed].
## It stops counting at the end.
func get_time() -> float:
	return minf(_get_ticks(), _end) / _TICKS_A_SECOND


## Returns [code]true[/code] from when the effect starts until it finishes, even while it is paused
## or fading out.
func is_playing() -> bool:
	return _data != null and not _has_finished


## For the addon's own use. Called after a change in anything that affects the effect's speed.
## @experimental
func update_time() -> void:
	if not _data:
		return
	var rate := 0.0
	if is_inside_tree() and can_process() and not _has_finished and is_finite(speed):
		if Engine.is_editor_hint():
			rate = speed
		elif not manual:
			rate = speed * _anchor.get_time_scale() if _anchor else speed
	_set_rate(maxf(rate, 0) * _TICKS_A_SECOND)
	_show_time()


## For the addon's own use. Called when the effect's end may be due.
## @experimental
func on_alarm() -> void:
	_alarm = SharedTime.NO_ALARM
	if _get_ticks() < _end - _ROUNDING:
		update_time()
	_finish_if_due()


func _on_entered_tree() -> void:
	_time.run_with(self)
	_anchor = get_parent() as Anchor
	if _anchor:
		set_notify_transform(true)
	if _data:
		update_time()
	else:
		restart()


func _get_ticks() -> float:
	return _ticks + (_time.now - _since) * _rate


func _set_rate(rate: float) -> void:
	_ticks += (_time.now - _since) * _rate
	_since = _time.now
	_rate = rate
	if _alarm != SharedTime.NO_ALARM:
		_time.cancel_alarm(get_instance_id(), _alarm)
		_alarm = SharedTime.NO_ALARM
	if rate:
		var last := _end + _PREVIEW_PAUSE if Engine.is_editor_hint() else _end
		_alarm = _time.set_alarm(self, (last - _ticks) / rate)


func _finish_if_due() -> void:
	if _has_finished or _get_ticks() < _end - _ROUNDING:
		return
	if Engine.is_editor_hint():
		restart()
		return
	_has_finished = true
	_set_rate(0)
	queue_redraw()
	finished.emit()
	if _has_finished and frees_itself:
		queue_free()


# Undoes the layer's rotation and scale in the RenderingServer only, so that the node's transform
# stays as the user set it.
func _stay_upright() -> void:
	var layer := _anchor.get_global_transform()
	if layer.determinant():
		var upright := layer.affine_inverse() * _get_drawn_transform()
		RenderingServer.canvas_item_set_transform(get_canvas_item(), upright)


# Its global transform, without the rotation and scale of a layer that it is attached to.
func _get_drawn_transform() -> Transform2D:
	var drawn := get_global_transform()
	var carrier := _anchor.get_parent() as Node2D if _anchor else null
	if carrier:
		var upright := carrier.get_global_transform() * transform
		return Transform2D(upright.x, upright.y, drawn.origin)
	return drawn
