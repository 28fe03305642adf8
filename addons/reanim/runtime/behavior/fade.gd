@tool
extends RefCounted
## The clips that were on show when a fade began. They play on while their weight runs out, so a
## fade can start in the middle of another.

const Sample := preload("sample.gd")
const NEGLIGIBLE := 1e-4
const COPIED: Array[StringName] = [
	&"clip", &"seconds", &"loops", &"ground", &"phase", &"direction", &"rate"
]

## The weight of what is fading in.
var weight := 0.0

var _seconds: float
var _elapsed := 0.0
var _keeps_phase: bool
var _samples: Dictionary[Sample, Sample]
## By region, from a sample to its weight.
var _weights: Array[Dictionary]


## `on_show` is a node's collect().
func _init(on_show: Callable, region_count: int, seconds: float, keeps_phase: bool) -> void:
	_seconds = seconds
	_keeps_phase = keeps_phase
	for region in region_count:
		var live := {}
		on_show.call(live, 1.0, region)
		_weights.append({})
		for sample: Sample in live:
			if live[sample] > NEGLIGIBLE:
				_weights[region][_copy_of(sample)] = live[sample]


## `cycles` is how far what fades in has moved. Returns whether the fade goes on.
func advance(delta: float, cycles: float) -> bool:
	_elapsed += delta
	weight = smoothstep(0, _seconds, _elapsed)
	for sample: Sample in _samples.values():
		sample.coast(cycles * sample.direction if _keeps_phase else delta * sample.rate)
	return _elapsed < _seconds


func collect(into: Dictionary, share: float, region: int) -> float:
	var total := 0.0
	for sample: Sample in _weights[region]:
		var part: float = _weights[region][sample] * share * (1 - weight)
		into[sample] = part
		total += part
	return total


func _copy_of(sample: Sample) -> Sample:
	if sample not in _samples:
		_samples[sample] = Sample.new()
		for property in COPIED:
			_samples[sample].set(property, sample.get(property))
	return _samples[sample]
