@tool
extends RefCounted
## The clips that had weight when a fade began. They play on while their weight runs out, so a fade
## can start in the middle of another.

const Context := preload("context.gd")
const Sample := preload("sample.gd")
## When fades pile up, the clips beyond this many give their weight to the heaviest. They do it no
## faster than the fade itself moves, so nothing pops.
const LASTING_CLIPS := 8
## The clips beyond this many give up their weight at once.
const MOST_CLIPS := 24
## The steepest slope of the fade's curve.
const FASTEST := 1.5

## The weight of what is fading in.
var weight := 0.0

var _context: Context
var _seconds: float
var _elapsed := 0.0
var _keeps_phase: bool
var _samples: Array[Sample]
## A bit for each region that had weights of its own. The others use those of region 0.
var _layered: int
## For each region, the weight of each Sample. `_totals` has their sums.
var _weights: Dictionary[int, Dictionary]
var _totals: Dictionary[int, float]


## `collect_outgoing` is the collect() method of the node that is fading out.
func _init(context: Context, collect_outgoing: Callable, seconds: float, keeps_phase: bool) -> void:
	_context = context
	_seconds = seconds
	_keeps_phase = keeps_phase
	_layered = context.layered | context.layered_before
	var copies: Dictionary[Sample, Sample]
	for region in context.graph.region_count:
		if region == 0 or _layered & 1 << region:
			var live := {}
			_totals[region] = collect_outgoing.call(live, 1.0, region)
			_weights[region] = {}
			for sample: Sample in Sample.heaviest_first(live):
				if sample not in copies:
					copies[sample] = sample.copy()
				_weights[region][copies[sample]] = live[sample]
			_drain(_weights[region], MOST_CLIPS, INF)
	_samples.assign(copies.values())


## `cycles` is how far the node that is fading in has moved. Returns false once the fade is over.
func advance(delta: float, cycles: float) -> bool:
	_elapsed += delta
	weight = smoothstep(0, _seconds, _elapsed)
	for sample in _samples:
		sample.run_on(cycles * sample.direction if _keeps_phase else delta * sample.rate)
	if _samples.size() > LASTING_CLIPS:
		for region in _weights:
			_drain(_weights[region], LASTING_CLIPS, FASTEST * delta / _seconds)
	if _elapsed < _seconds:
		_context.layered |= _layered
	return _elapsed < _seconds


func collect(into: Dictionary, share: float, region: int) -> float:
	region = region if region in _weights else 0
	share *= 1 - weight
	var weights := _weights[region]
	for sample: Sample in weights:
		into[sample] = weights[sample] * share
	return _totals[region] * share


## Moves up to `amount` of weight from the samples after the first `lasting` to the heaviest one.
static func _drain(weights: Dictionary, lasting: int, amount: float) -> void:
	var samples := weights.keys()
	var receiver := samples.find_custom(func(sample: Sample) -> bool: return not sample.is_additive)
	while samples.size() > lasting and amount > 0:
		var lightest: Sample = samples.pop_back()
		var left: float = weights[lightest]
		var taken := minf(left, amount)
		amount -= taken
		weights[lightest] = left - taken
		if receiver >= 0 and receiver < samples.size() and not lightest.is_additive:
			weights[samples[receiver]] += taken
		if taken == left:
			weights.erase(lightest)
