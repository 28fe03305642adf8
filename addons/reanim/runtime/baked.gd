@tool
extends "tables/imported.gd"
## What the importer adds for the Baked layout. See rust/reanim-bake/src/layout/baked.rs.

const TABLE_WIDTH := 2048
const MOST_CACHED := 256
const SHADERS := "res://addons/reanim/runtime/shaders/"

## The key table and the atlas pages after the first, by the name of the shader's uniform.
@export_storage var textures: Dictionary:
	set(value):
		textures = value
		_migrate_float_table()
## The arrays of a mesh surface with one quad for each layer, without the indices.
@export_storage var arrays: Array
@export_storage var indices: PackedInt32Array
## Where each layer's indices start, and where the last one's end.
@export_storage var index_starts: PackedInt32Array
@export_storage var bounds: AABB
## From the name of each mesh node to its first layer and the one after its last.
@export_storage var pieces: Dictionary

var _shaders: Dictionary[String, Shader]
var _meshes: Dictionary[Vector2i, ArrayMesh]
var _appearances: Dictionary[PackedInt32Array, ImageTexture]


## Packs numbers for a shader, four bytes to a pixel, because many phones would turn a texture of
## floats into half floats.
static func table_image(bytes: PackedByteArray) -> Image:
	var width := clampi(bytes.size() >> 2, 1, TABLE_WIDTH)
	var height := maxi(ceili(bytes.size() / (4.0 * width)), 1)
	bytes.resize(width * height * 4)
	return Image.create_from_data(width, height, false, Image.FORMAT_RGBA8, bytes)


## `kind` is "single" or "crowd".
func get_shader(kind: String) -> Shader:
	if kind not in _shaders:
		var variant := "_pages" if textures.size() > 1 else ""
		_shaders[kind] = load(SHADERS + kind + variant + ".gdshader")
	return _shaders[kind]


func new_material(kind: String) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = get_shader(kind)
	for uniform: StringName in textures:
		material.set_shader_parameter(uniform, textures[uniform])
	return material


## A mesh of the layers from `layers.x` up to, but not including, `layers.y`.
func mesh_of(layers: Vector2i) -> ArrayMesh:
	if layers not in _meshes:
		var drawn := indices.slice(index_starts[layers.x], index_starts[layers.y])
		_meshes[layers] = _make_mesh(arrays.duplicate(), drawn)
	return _meshes[layers]


## A mesh of every layer, with an extra quad (layer -1) drawn first for a crowd's shadow.
func mesh_with_shadow() -> ArrayMesh:
	var surface := arrays.duplicate()
	var positions: PackedVector2Array = arrays[Mesh.ARRAY_VERTEX]
	var corners := PackedVector2Array(
		[Vector2(-1, 0), Vector2(-1, 1), Vector2(-1, 2), Vector2(-1, 3)]
	)
	surface[Mesh.ARRAY_VERTEX] += corners
	surface[Mesh.ARRAY_TEX_UV] += corners
	var drawn := PackedInt32Array()
	for corner: int in [0, 1, 2, 2, 1, 3]:
		drawn.append(positions.size() + corner)
	return _make_mesh(surface, drawn + indices)


## `words` come from Appearance.to_words(). Instances that look alike share a texture.
func appearance_texture(words: PackedInt32Array) -> ImageTexture:
	if words not in _appearances:
		if _appearances.size() == MOST_CACHED:
			_appearances.clear()
		var image := table_image(words.to_byte_array())
		_appearances[words.duplicate()] = ImageTexture.create_from_image(image)
	return _appearances[words]


func _make_mesh(surface: Array, drawn: PackedInt32Array) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	surface[Mesh.ARRAY_INDEX] = drawn
	if drawn:
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, surface)
	mesh.custom_aabb = bounds
	return mesh


## A character that 0.1.0 saved in a scene has the same bytes, but as a texture of floats.
func _migrate_float_table() -> void:
	var table: ImageTexture = textures.get(&"table")
	if table and table.get_format() == Image.FORMAT_RGBAF:
		table.set_image(table_image(table.get_image().get_data()))
