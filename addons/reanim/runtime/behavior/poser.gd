@tool
extends RefCounted
## Puts weighted clips on an animated scene.
##
## A Reanim's imported clips are mixed by its view, by the game's rules: an AnimationTree would pull
## parts towards where they lie while blank, and turn some the long way round. A tree mixes any
## other clips, with a node for each region of parts.

const Graph := preload("graph.gd")
const Sample := preload("sample.gd")
const RegionNode := preload("region_node.gd")
const Mix := preload("../tables/mix.gd")
const Runtime := preload("../instance/runtime.gd")

var _graph: Graph
var _player: AnimationPlayer
## Null unless the scene is a Reanim.
var _runtime: Runtime
## Made when it is first needed.
var _tree: AnimationTree
var _is_tree_posing := false
var _regions: Array[RegionNode]
## A bit for each region that the tree poses apart from region 0.
var _masked := 0


func _init(graph: Graph, character: Node) -> void:
	_graph = graph
	_player = character.get_node(graph.player)
	_player.active = false
	var reanim := _player.get_node(_player.root_node) as Reanim
	if reanim:
		_runtime = reanim.get_runtime()
		_runtime.view.set_groups(
			graph.part_regions.map(func(region: int) -> int: return 1 << region)
		)


## By region, from a sample to its weight. An empty one is as region 0.
func pose(weights: Array[Dictionary]) -> void:
	if not _runtime:
		_pose_by_tree(weights)
		return
	var mix := _mix_of(weights)
	if mix and _is_tree_posing:
		# Once more, to put back what only the user's clips had moved.
		_pose_by_tree(weights)
	_is_tree_posing = not mix
	_runtime.playback.show_mix(mix)
	if not mix:
		# A tree would sweep a Baked mesh through the frames between two clips.
		_pose_by_tree(weights.map(_heaviest_alone) if _runtime.data.baked else weights)
	_runtime.move_attachments()


static func _heaviest_first(shares: Dictionary) -> Array:
	var samples := shares.keys().filter(func(sample: Sample) -> bool: return shares[sample] > 0)
	samples.sort_custom(func(a: Sample, b: Sample) -> bool: return shares[a] > shares[b])
	return samples


static func _heaviest_alone(shares: Dictionary) -> Dictionary:
	var samples := _heaviest_first(shares)
	return {samples[0]: 1.0} if samples else {}


## Null if any of the clips is not in the key table.
func _mix_of(weights: Array[Dictionary]) -> Mix:
	var mix := Mix.new()
	var region_count := weights.size() - weights.count({}) + int(not weights[0])
	var room := floori(float(Mix.MOST_FRAMES) / region_count)
	for region in weights.size():
		var total := 0.0
		for sample: Sample in _heaviest_first(weights[region]).slice(0, room):
			var share: float = weights[region][sample]
			var clip := _runtime.clip_named(sample.clip)
			if not _runtime.playback.is_in_table(clip):
				return null
			var groups := 1 << region if region else Mix.EVERY_LAYER
			mix.add(
				lerpf(clip.first, clip.last, sample.phase),
				share / (total + share),
				total == 0,
				groups
			)
			total += share
		if mix.frames.is_empty():
			mix.add(_runtime.data.frame_count, 1, true)
	return mix if _runtime.data.changes else null


func _pose_by_tree(weights: Array) -> void:
	if not _tree:
		_tree = AnimationTree.new()
		_tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
		_tree.reset_on_save = false
		_tree.root_motion_track = _graph.root_motion_track
		_tree.tree_root = _wire(_graph)
		_tree.anim_player = ^".."
		_player.add_child(_tree, false, Node.INTERNAL_MODE_BACK)
	for region in weights.size():
		var shares: Dictionary = weights[region]
		_regions[region].weights = shares
		if region and shares.is_empty() == bool(_masked & 1 << region):
			_masked ^= 1 << region
			_tree.set("parameters/mask%d/blend_amount" % region, float(_masked >> region & 1))
	_tree.advance(0)


func _wire(graph: Graph) -> AnimationNodeBlendTree:
	var wiring := AnimationNodeBlendTree.new()
	var so_far := &"region0"
	for region in graph.region_count:
		_regions.append(RegionNode.new())
		wiring.add_node("region%d" % region, _regions[region])
		if region:
			var mask := AnimationNodeBlend2.new()
			mask.filter_enabled = true
			for track: NodePath in graph.region_tracks[region]:
				mask.set_filter_path(track, true)
			wiring.add_node("mask%d" % region, mask)
			wiring.connect_node("mask%d" % region, 0, so_far)
			wiring.connect_node("mask%d" % region, 1, "region%d" % region)
			so_far = "mask%d" % region
	wiring.connect_node(&"output", 0, so_far)
	return wiring
