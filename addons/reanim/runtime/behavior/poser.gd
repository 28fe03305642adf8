@tool
extends RefCounted
## Puts weighted clips on an animated scene.
##
## A Reanim's imported clips are mixed by its view, by the game's rules: an AnimationTree would pull
## parts towards where they lie while blank, and turn some the long way round. A tree mixes any
## other clips.

const Context := preload("context.gd")
const Sample := preload("sample.gd")
const TreePoser := preload("tree_poser.gd")
const Mix := preload("../tables/mix.gd")
const Pose := preload("../tables/pose.gd")
const Runtime := preload("../instance/runtime.gd")

var player: AnimationPlayer
## Null unless the scene is a Reanim.
var reanim: Reanim

var _context: Context
var _runtime: Runtime
## Made when it is first needed.
var _tree: TreePoser
var _is_tree_posing := false


func _init(context: Context, character: Node) -> void:
	_context = context
	player = character.get_node(context.graph.player)
	player.active = false
	reanim = player.get_node(player.root_node) as Reanim
	if reanim:
		_runtime = reanim.get_runtime()
		_runtime.view.set_groups(
			context.graph.part_regions.map(func(region: int) -> int: return 1 << region)
		)


## `weights` is as in runner.gd.
func pose(weights: Array[Dictionary]) -> void:
	if not _runtime:
		_get_tree_poser().pose(weights)
		return
	var mix := _mix_of(weights)
	if mix and _is_tree_posing:
		# Once more, to put back what only the user's clips had moved.
		_tree.pose(weights)
	_is_tree_posing = not mix
	_runtime.playback.show_mix(mix)
	if not mix:
		# A tree would sweep a Baked mesh through the frames between two clips.
		_get_tree_poser().pose(weights.map(_heaviest_alone) if _runtime.data.baked else weights)
	if _runtime.view.has_holders():
		_runtime.move_attachments()


## Like pose(), when the weights are those of the last call.
func pose_again(weights: Array[Dictionary]) -> void:
	if _runtime:
		pose(weights)
	else:
		_tree.advance(0)


## If one imported clip has all the weight, lets the character play it by itself and returns true.
## `speed` multiplies the clip's rate.
func hand_over(weights: Array[Dictionary], speed: float) -> bool:
	if not _runtime or _is_tree_posing or weights[0].size() != 1:
		return false
	for region in range(1, weights.size()):
		if weights[region] and weights[region] != weights[0]:
			return false
	var sample: Sample = weights[0].keys()[0]
	var clip := _runtime.clip_named(sample.clip)
	if sample.followed >= 0 or not _runtime.playback.is_in_table(clip):
		return false
	var phase := sample.phase + sample.rate * _context.coasted
	_runtime.playback.run_for_graph(clip, phase, sample.rate * speed)
	return true


static func _heaviest_alone(shares: Dictionary) -> Dictionary:
	var samples := Sample.heaviest_first(shares)
	return {samples[0]: 1.0} if samples else {}


func _get_tree_poser() -> TreePoser:
	if not _tree:
		_tree = TreePoser.new(_context)
		player.add_child(_tree, false, Node.INTERNAL_MODE_BACK)
	return _tree


## The weights as a Mix. Null if any of the clips is not in the key table.
func _mix_of(weights: Array[Dictionary]) -> Mix:
	var mix := Mix.new()
	var own_regions := PackedInt32Array([0])
	for region in range(1, weights.size()):
		if weights[region] and weights[region] != weights[0]:
			own_regions.append(region)
	var room := floori(float(Mix.MOST_FRAMES) / own_regions.size())
	var follows := false
	for region: int in own_regions:
		var total := 0.0
		var groups := 1 << region if region else Mix.EVERY_LAYER
		for sample: Sample in Sample.heaviest_first(weights[region]).slice(0, room):
			var share: float = weights[region][sample]
			var clip := _runtime.clip_named(sample.clip)
			if not _runtime.playback.is_in_table(clip):
				return null
			var frame := lerpf(clip.first, clip.last, sample.phase + sample.rate * _context.coasted)
			mix.add(frame, share / (total + share), total == 0, groups)
			total += share
			follows = follows or sample.followed >= 0
		if mix.frames.is_empty():
			mix.add(_runtime.data.frame_count, 1, true)
	for region: int in own_regions if follows else PackedInt32Array():
		_add_follow(mix, region, weights[region])
	return mix if _runtime.data.changes else null


## Moves a region's parts with the layers that its clips follow, each by its share of the weight.
func _add_follow(mix: Mix, region: int, shares: Dictionary) -> void:
	var moved := Transform2D()
	var following_weight := 0.0
	var total := 0.0
	var pose_read := Pose.new()
	for sample: Sample in shares:
		var share: float = shares[sample]
		total += share
		if sample.followed < 0 or not share:
			continue
		var data := _runtime.data
		pose_read.read(data, sample.followed, _runtime.clip_named(sample.followed_from).first)
		var from_start := Pose.inverse_of(pose_read.to_transform())
		var its_region: int = _context.graph.part_regions[sample.followed]
		mix.read(pose_read, data, sample.followed, 1 << its_region)
		following_weight += share
		moved = _between(moved, pose_read.to_transform() * from_start, share / following_weight)
	if following_weight:
		mix.add_follow(1 << region, _between(Transform2D(), moved, following_weight / total))


static func _between(from: Transform2D, to: Transform2D, weight: float) -> Transform2D:
	return Transform2D(
		from.x.lerp(to.x, weight), from.y.lerp(to.y, weight), from.origin.lerp(to.origin, weight)
	)
