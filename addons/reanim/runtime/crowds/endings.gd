@tool
extends RefCounted
## When each crowd member's clip will end. The times are filed in short slots, so that a frame looks
## only at those that are about due.

const SLOTS_A_SECOND := 16.0

## For each slot, a dictionary from a member's id to its end time.
var _slots: Dictionary[int, Dictionary]
var _slot_of: Dictionary[int, int]
var _present_slot := 0


## Pass INF if it never ends.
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


## Whether the member's end has come, but pass_until() has not yet reported it.
func is_due(id: int, now: float) -> bool:
	return id in _slot_of and _slots[_slot_of[id]][id] <= now


func clear() -> void:
	for id: int in _slot_of.keys():
		set_time(id, INF)


## Calls `ended` with the id of each member that is due. That call may change any member's time.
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
