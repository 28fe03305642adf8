@tool
extends RefCounted
## Puts weighted clips on an animated scene.
##
## An AnimationTree mixes them, a node for each region of parts. For a Reanim it plays only each
## region's heaviest, which gives the pictures, and the view mixes by the game's rules: a tree
## would pull parts towards where they lie while blank, and turn some the long way round.

const Graph := preload("graph.gd")
const Sample := preload("sample.gd")
const RegionNode := preload("region_node.gd")
const Clip := preload("../clip.gd")
const MOST_MIXED := 16

var _tree := AnimationTree.new()
var _regions: Array[RegionNode]
## A bit for each region that is posed apart from region 0.
var _masked := 0
var _reanim: Reanim


func _init(graph: Graph, character: Node) -> void:
	var player: AnimationPlayer = character.get_node(graph.player)
	player.active = false
	_reanim = player.get_node(player.root_node) as Reanim
	if _reanim:
		_reanim._view.set_groups(
			graph.part_regions.map(func(region: int) -> int: return 1 << region)
		)
	_tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	_tree.reset_on_save = false
	_tree.root_motion_track = graph.root_motion_track
	_tree.tree_root = _wire(graph)
	_tree.anim_player = ^".."
	player.add_child(_tree, false, Node.INTERNAL_MODE_BACK)


## By region, from a sample to its weight. An empty one is as region 0.
func pose(weights: Array[Dictionary]) -> void:
	for region in range(1, weights.size()):
		if weights[region].is_empty() == bool(_masked & 1 << region):
			_masked ^= 1 << region
			_tree.set("parameters/mask%d/blend_amount" % region, float(_masked >> region & 1))
	if _reanim:
		_pose_reanim(weights)
		return
	for region in weights.size():
		_regions[region].weights = weights[region]
	_tree.advance(0)


func _pose_reanim(weights: Array[Dictionary]) -> void:
	var mix := PackedVector4Array()
	var blends := false
	var room := floori(
		float(MOST_MIXED) / (weights.size() - weights.count({}) + int(not weights[0]))
	)
	for region in weights.size():
		var shares := weights[region]
		var samples := shares.keys().filter(func(sample: Sample) -> bool: return shares[sample] > 0)
		samples.sort_custom(func(a: Sample, b: Sample) -> bool: return shares[a] > shares[b])
		_regions[region].weights = {samples[0]: 1.0} if samples else {}
		blends = blends or samples.size() > 1
		var total := 0.0
		for sample: Sample in samples.slice(0, room):
			var share: float = shares[sample]
			var clip: Clip = _reanim._data.clips[sample.clip]
			var frame := lerpf(clip.first, clip.last, sample.phase)
			mix.append(
				Vector4(
					frame, share / (total + share), 1 << region if region else 0, int(total == 0)
				)
			)
			total += share
	_tree.advance(0)
	_reanim._view.show_mix(mix if blends or _masked else PackedVector4Array())
	_reanim._view.move_attachments()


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
