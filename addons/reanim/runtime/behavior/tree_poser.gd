@tool
extends AnimationTree
## An AnimationTree that blends a graph's clips on any scene. It has a node for each region in use.

const Context := preload("context.gd")
const RegionNode := preload("region_node.gd")

var _context: Context
var _regions: Array[RegionNode]
## A bit for each region that has its nodes in the tree.
var _wired := 1
## A bit for each region whose weights now differ from region 0's.
var _masked := 0
var _wiring := AnimationNodeBlendTree.new()
## The node that feeds the output.
var _last := &"region0"


func _init(context: Context = null) -> void:
	if not context:
		return
	_context = context
	callback_mode_process = ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	reset_on_save = false
	root_motion_track = context.graph.root_motion_track
	anim_player = ^".."
	for region in context.graph.region_count:
		_regions.append(RegionNode.new())
		_regions[region].context = context
	_wiring.add_node(_last, _regions[0])
	_wiring.connect_node(&"output", 0, _last)
	tree_root = _wiring


## `weights` is as in runner.gd.
func pose(weights: Array) -> void:
	for region in weights.size():
		var shares: Dictionary = weights[region]
		_regions[region].weights = shares
		if region and shares.is_empty() == bool(_masked & 1 << region):
			_masked ^= 1 << region
			if not _wired & 1 << region:
				_wire(region)
			set("parameters/mask%d/blend_amount" % region, float(_masked >> region & 1))
	advance(0)


## Each node costs time in every frame, so a region gets its nodes only when it needs them.
func _wire(region: int) -> void:
	var mask := AnimationNodeBlend2.new()
	mask.filter_enabled = true
	for track: NodePath in _context.graph.region_tracks[region]:
		mask.set_filter_path(track, true)
	_wiring.add_node("region%d" % region, _regions[region])
	_wiring.add_node("mask%d" % region, mask)
	_wiring.disconnect_node(&"output", 0)
	_wiring.connect_node("mask%d" % region, 0, _last)
	_wiring.connect_node("mask%d" % region, 1, "region%d" % region)
	_last = "mask%d" % region
	_wiring.connect_node(&"output", 0, _last)
	_wired |= 1 << region
