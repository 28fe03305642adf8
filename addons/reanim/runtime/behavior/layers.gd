@tool
extends "node.gd"
## A graph node whose first child is the base pose. Each later child is a graph layer, which
## replaces that pose for some parts, or adds to it.

var _layers: Array
var _weights: PackedFloat64Array
## For each layer, the looks of its states, which wait until it has weight.
var _looks: Array[Array]


func _init(context: Context, description: Dictionary) -> void:
	super(context, description)
	_layers = described.layers
	_weights.resize(_layers.size())
	for index in _children.size():
		child(index)
	for layer in _layers.size():
		_looks.append([])


func active() -> Dictionary[GraphNodeBase, float]:
	var nodes: Dictionary[GraphNodeBase, float] = {_children[0]: 1.0}
	for layer in _layers.size():
		nodes[_children[layer + 1]] = _weights[layer]
	return nodes


func enter(phase: float) -> void:
	super(phase)
	_children[0].enter(phase)
	var outer_looks := _context.looks
	for layer in _layers.size():
		_context.looks = _looks[layer]
		_children[layer + 1].enter(0)
	_context.looks = outer_looks


func offer(event: StringName) -> bool:
	var changed := _children[0].offer(event)
	var outer_looks := _context.looks
	for layer in _layers.size():
		_context.looks = _looks[layer]
		_context.base_position = _children[0].position
		changed = _children[layer + 1].offer(event) or changed
	_context.looks = outer_looks
	return changed


func measure() -> void:
	_children[0].measure()
	seconds = _children[0].seconds
	stride = _children[0].stride


func run(delta: float, fires_triggers: bool) -> void:
	_children[0].run(delta, fires_triggers)
	_run_layers(delta, fires_triggers)


func move(delta: float, from: float, to: float, fires_triggers: bool) -> void:
	_children[0].move(delta, from, to, fires_triggers)
	_run_layers(delta, fires_triggers)


func get_steady_seconds() -> float:
	var steady := _children[0].get_steady_seconds()
	for layer in _layers.size():
		if _weights[layer]:
			steady = minf(steady, _children[layer + 1].get_steady_seconds())
	return steady


func ground_at(at: float) -> Vector3:
	return _children[0].ground_at(at)


func collect(into: Dictionary, share: float, region: int) -> float:
	var left := share
	for layer in range(_layers.size() - 1, -1, -1):
		var settings: Dictionary = _layers[layer]
		if _weights[layer] and settings.regions & 1 << region:
			var taken := _children[layer + 1].collect(into, left * _weights[layer], region)
			left -= 0.0 if settings.get("is_additive") else taken
	return share - left + _children[0].collect(into, left, region)


func _run_layers(delta: float, fires_triggers: bool) -> void:
	position = _children[0].position
	has_ended = _children[0].has_ended
	for layer in _layers.size():
		_weights[layer] = clampf(_context.value_of(_layers[layer].weight), 0, 1)
		if _weights[layer]:
			if _looks[layer]:
				_context.looks.append_array(_looks[layer])
				_looks[layer].clear()
			_context.layered |= _layers[layer].regions
			_children[layer + 1].measure()
			_children[layer + 1].run(delta, fires_triggers)
