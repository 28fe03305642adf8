@tool
extends RefCounted
## When the members' clips end, kept so that a frame looks only at those that are due.

const SLOTS_A_SECOND := 16.0

## By slot of time, and then by id: the time.
var _slots: Dictionary[int, Dictionary]
var _slot_of: Dictionary[int, int]
var _present_slot := 0


## INF for never.
func set_time(id: int, time: float) -> void:
	if id in _slot_of:
		var slot := _slot_of[id]
		_slot_of.erase(id)
		if _slots[slot].erase(id) and _slots[slot].is_empty():
			_slots.erase(slot)
	if time != INF:
		_slot_of[id] = maxi(int(time * SLOTS_A_SECOND), _present_slot)
		var times: Dictionary = _slots.get_or_add(_slot_of[id], {})
		times[id] = time


## Whether its end has come, and has yet to be told.
func is_due(id: int, now: float) -> bool:
	return id in _slot_of and _slots[_slot_of[id]][id] <= now


func clear() -> void:
	for id: int in _slot_of.keys():
		set_time(id, INF)


## Calls `ended` with each id that is due. It may change any member's time.
func pass_until(now: float, ended: Callable) -> void:
	var first := _present_slot
	_present_slot = int(now * SLOTS_A_SECOND)
	if _slots.is_empty():
		return
	var is_a_long_step := _present_slot - first > _slots.size()
	for slot: int in _slots.keys() if is_a_long_step else range(first, _present_slot + 1):
		var times: Dictionary = _slots.get(slot, {})
		for id: int in times.keys() if slot <= _present_slot else []:
			if times.get(id, INF) <= now:
				set_time(id, INF)
				ended.call(id)
