@tool
extends "view.gd"
## The Baked layout: meshes that share one material. A mesh is cut in two wherever a node must be
## drawn between its layers, or where they differ in colour, clipping or z_index.

const Overlay := preload("overlay.gd")
const SharedTime := preload("../time/shared_time.gd")
## Marks the meshes that are cut from an imported one.
const CUT_META := &"_reanim_cut"
## The properties that such a mesh copies from the one that it is cut from.
const INHERITED: Array[StringName] = [
	&"texture",
	&"material",
	&"modulate",
	&"self_modulate",
	&"visible",
	&"z_index",
	&"light_mask",
	&"visibility_layer",
	&"texture_filter",
	&"show_behind_parent",
]
## A shader that has this uniform is taken to include baked.gdshaderinc.
const OWN_UNIFORM := "reanim_run"

var _time := SharedTime.instance
## The imported material, which every instance shares, until own_material() replaces it.
var _material: ShaderMaterial
var _owns_material := false
## From each mesh to its first layer and the one after its last.
var _meshes: Dictionary[MeshInstance2D, Vector2i]
## The frame at the time `_since`, or RELEASED.
var _frame := RELEASED
var _since := 0.0
var _frames_a_second := 0.0
var _first := 0.0
var _last := 0.0
var _mix: Mix
var _is_fading := false
## Whether the shader's `reanim_follows` is not empty.
var _has_follows := false
var _appearance: Appearance
## By layer, the sprite that draws a replacement picture that is not in the atlas.
var _overlays: Dictionary[int, Overlay]
## The user's material. `_custom_uniforms` are those that its shader adds to the addon's.
var _custom: ShaderMaterial
var _custom_shader: Shader
var _custom_uniforms: Array[StringName]


func _init(root: Node2D, data: Data) -> void:
	super(root, data)
	for mesh_name: NodePath in data.baked.pieces:
		var mesh := root.get_node_or_null(mesh_name) as MeshInstance2D
		if mesh:
			_meshes[mesh] = data.baked.pieces[mesh_name]
			_material = mesh.material


## Gives the instance a material of its own. An AnimationMixer must not have cached the old one.
func own_material() -> void:
	if not _owns_material:
		_owns_material = true
		_material = _data.baked.new_material("single")
		_material.set_shader_parameter(&"frame", float(_data.frame_count))
		for mesh in _meshes:
			mesh.material = _material


func show_frame(frame: float, fade_weight: float) -> void:
	if fade_weight < 1:
		_frame = frame
		_mix.remove_last()
		_mix.add(frame, fade_weight, true)
		_upload_mix()
	elif _frames_a_second and not runs_by_itself:
		_frame = frame
		_since = _time.now
	else:
		run(frame, 0, frame, frame)
	if _cue_nodes or _anchors:
		_show_holders(frame)


func run(frame: float, frames_a_second: float, first: float, last: float) -> void:
	_frame = frame
	_since = _time.now
	_frames_a_second = frames_a_second
	_first = first
	_last = last
	runs_by_itself = not (_cue_nodes or _anchors)
	if _mix:
		_clear_mix()
	var start := 0.0
	if frames_a_second:
		start = _time.for_shaders()
		_material.set_shader_parameter(&"reanim_time", _time.get_texture())
	var end := last if frames_a_second >= 0 else first
	_material.set_shader_parameter(&"reanim_run", Vector4(frame, frames_a_second, start, end))
	if _cue_nodes or _anchors:
		_show_holders(frame)


func show_mix(mix: Mix) -> void:
	if mix.frames.size() == 1:
		run(mix.first_frame(), 0, mix.first_frame(), mix.first_frame())
		return
	_frame = mix.first_frame()
	_mix = mix
	_upload_mix()
	_show_holders(_frame)


func release(keeps_pose: bool) -> void:
	if _frame != RELEASED:
		if keeps_pose:
			_material.set_shader_parameter(&"frame", _frame_now())
		_material.set_shader_parameter(&"reanim_run", Vector4(RELEASED, 0, 0, 0))
		_let_anchors_move_themselves(true)
		_frame = RELEASED
		_frames_a_second = 0
		if _mix and not _is_fading:
			_clear_mix()


func begin_fade() -> void:
	var frame := _frame_now()
	if not _mix:
		_mix = Mix.new()
		_mix.add(frame, 1, true)
	# Each pose of the fade replaces this one.
	_mix.add(frame, 0, true)
	_is_fading = true


func fade_over_player(fade_weight: float) -> void:
	if fade_weight < 1:
		_mix.remove_last()
		_mix.add(_frame_now(), fade_weight, true)
		_upload_mix()


func end_fade() -> void:
	if _is_fading:
		_clear_mix()


func transform_of(layer: int) -> Transform2D:
	return _pose_of(layer).to_transform()


func apply(appearance: Appearance) -> void:
	super(appearance)
	_appearance = appearance
	var words := appearance.to_words(_groups)
	_material.set_shader_parameter(&"appearance", _data.baked.appearance_texture(words))
	_material.set_shader_parameter(&"has_appearance", true)
	for layer in _overlays:
		_overlays[layer].texture = null
	for layer: int in appearance.swaps:
		if appearance.swaps[layer] not in _data.pictures and appearance.swaps[layer] != _data.blank:
			if layer not in _overlays:
				_overlays[layer] = _add_overlay(layer)
			_overlays[layer].texture = appearance.swaps[layer]
			move_anchor(_overlays[layer].get_parent() as Anchor)


func piece_of(layer: int) -> Piece:
	return Piece.of_pose(_data, layer, _pose_of(layer), _appearance)


## A mesh has one colour and one clip rectangle, so it is cut wherever those change.
func set_paint(paint: Paint) -> void:
	for special: int in paint.get_special_layers():
		for layer: int in [special, special + 1]:
			var is_alike := paint.get_colour(layer) == paint.get_colour(layer - 1)
			if not is_alike or paint.get_clip_rect(layer) != paint.get_clip_rect(layer - 1):
				_cut_before(layer)
	super(paint)


func set_groups(groups: PackedInt32Array) -> void:
	super(groups)
	apply(_appearance if _appearance else Appearance.new(_data))


func set_depth(layer: int, z_index: int) -> void:
	super(layer, z_index)
	_cut_before(layer)
	_cut_before(layer + 1)
	for mesh in _meshes:
		if _meshes[mesh].x == layer:
			_overwrite(mesh, &"z_index", z_index)


func move_anchor(anchor: Anchor) -> void:
	super(anchor)
	if anchor.layer_index in _overlays and _overlays[anchor.layer_index].get_parent() == anchor:
		_overlays[anchor.layer_index].show_pose(_pose_of(anchor.layer_index), _data.pictures)


## Puts the user's shader on the instance's own material, which has the pose's uniforms.
func set_material(material: Material) -> void:
	_custom = material as ShaderMaterial
	_custom_shader = _custom.shader if _custom else null
	_custom_uniforms.clear()
	var ours := _data.baked.get_shader("single")
	var theirs := _uniforms_of(_custom_shader)
	if OWN_UNIFORM in theirs:
		var known := _uniforms_of(load(_data.baked.SHADERS + "single_pages.gdshader") as Shader)
		_custom_uniforms.assign(theirs.filter(func(name: String) -> bool: return name not in known))
	elif _custom_shader or (material and not _custom):
		push_warning("%s is Baked, so its material must include baked.gdshaderinc" % _data.source)
	_material.shader = _custom.shader if OWN_UNIFORM in theirs else ours
	wants_ticks = has_holders() or _custom != null
	tick()


## Polls the user's material, which has no signal for a change of its shader or uniforms.
func tick() -> void:
	super()
	if _custom and _custom.shader != _custom_shader:
		set_material(_custom)
	for uniform in _custom_uniforms:
		_material.set_shader_parameter(uniform, _custom.get_shader_parameter(uniform))


## A copy has the original's cut meshes or, after packing, only some. It drops them and cuts anew.
func set_state(state: Dictionary) -> void:
	for child in _root.get_children():
		if child.has_meta(CUT_META):
			child.free()
	super(state)


static func _uniforms_of(shader: Shader) -> Array:
	var uniforms := shader.get_shader_uniform_list() if shader else []
	return uniforms.map(func(uniform: Dictionary) -> String: return uniform.name)


func _frame_now() -> float:
	if _frame == RELEASED:
		return _material.get_shader_parameter(&"frame")
	if _mix:
		return _frame
	return clampf(_frame + (_time.now - _since) * _frames_a_second, _first, _last)


func _pose_of(layer: int) -> Pose:
	if _mix:
		_mix.read(_pose, _data, layer, _groups[layer] if _groups else 0)
	else:
		_pose.read(_data, layer, _frame_now())
	return _pose


func _clear_mix() -> void:
	_is_fading = false
	_mix = null
	_material.set_shader_parameter(&"mixed_count", 0)


func _upload_mix() -> void:
	_material.set_shader_parameter(&"mixed", _mix.frames)
	_material.set_shader_parameter(&"mixed_count", _mix.frames.size())
	if _mix.follows or _has_follows:
		_has_follows = not _mix.follows.is_empty()
		_material.set_shader_parameter(&"reanim_follows", _mix.follows)


func _add_overlay(layer: int) -> Overlay:
	var overlay := Overlay.new()
	overlay.visibility_layer = Anchor.EVERY_VISIBILITY_LAYER
	# A copy of the character makes its own.
	_add_anchor(layer, Transform2D()).add_child(overlay, false, Node.INTERNAL_MODE_FRONT)
	return overlay


## Splits the mesh that draws `layer`, so that a mesh starts with it.
func _cut_before(layer: int) -> void:
	for mesh: MeshInstance2D in _meshes.keys():
		var layers := _meshes[mesh]
		if layers.x < layer and layer < layers.y:
			var rest := MeshInstance2D.new()
			rest.set_meta(CUT_META, true)
			for property in INHERITED:
				rest.set(property, mesh.get(property))
			_meshes[mesh] = Vector2i(layers.x, layer)
			_meshes[rest] = Vector2i(layer, layers.y)
			_overwrite(mesh, &"mesh", _data.baked.mesh_of(_meshes[mesh]))
			rest.mesh = _data.baked.mesh_of(_meshes[rest])
			mesh.add_sibling(rest)


func _node_ending_with(layer: int) -> Node:
	_cut_before(layer + 1)
	for earlier in range(layer, -1, -1):
		if is_instance_valid(_cue_nodes.get(earlier)):
			return _cue_nodes[earlier]
		for mesh in _meshes:
			if _meshes[mesh].y == earlier + 1:
				return mesh
	return null


func _get_parts() -> Dictionary[Node2D, int]:
	var parts := _get_cue_nodes()
	for mesh in _meshes:
		parts[mesh] = _meshes[mesh].x
	return parts
