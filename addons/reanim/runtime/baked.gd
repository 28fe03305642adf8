@tool
extends "imported.gd"
## What the importer adds for the Baked layout. See rust/reanim-bake/src/layout/baked.rs.

const TABLE_WIDTH := 2048
const MOST_CACHED := 256

## By the name of the shader's uniform.
@export_storage var textures: Dictionary
## A surface of every layer's quad, without its indices.
@export_storage var arrays: Array
@export_storage var indices: PackedInt32Array
@export_storage var index_starts: PackedInt32Array
@export_storage var bounds: AABB
## From the name of each mesh node to its first layer and the one after its last.
@export_storage var pieces: Dictionary

var _meshes: Dictionary[Vector2i, ArrayMesh]
var _dresses: Dictionary[PackedVector4Array, ImageTexture]


## `bytes` are whole pixels, which are put in rows as the shaders expect.
static func table_image(bytes: PackedByteArray, format: Image.Format) -> Image:
	var pixel := 16 if format == Image.FORMAT_RGBAF else 8
	var width := clampi(ceili(bytes.size() / float(pixel)), 1, TABLE_WIDTH)
	var height := maxi(ceili(bytes.size() / float(pixel * width)), 1)
	bytes.resize(width * height * pixel)
	return Image.create_from_data(width, height, false, format, bytes)


func new_material(shader: Shader) -> ShaderMaterial:
	var material := ShaderMaterial.new()
	material.shader = shader
	for uniform: StringName in textures:
		material.set_shader_parameter(uniform, textures[uniform])
	return material


func mesh_of(layers: Vector2i) -> ArrayMesh:
	if layers not in _meshes:
		var mesh := ArrayMesh.new()
		var surface := arrays.duplicate()
		surface[Mesh.ARRAY_INDEX] = indices.slice(index_starts[layers.x], index_starts[layers.y])
		if surface[Mesh.ARRAY_INDEX]:
			mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, surface)
		mesh.custom_aabb = bounds
		_meshes[layers] = mesh
	return _meshes[layers]


## Instances that are dressed alike share a texture.
func dress_texture(entries: PackedVector4Array) -> ImageTexture:
	if entries not in _dresses:
		if _dresses.size() == MOST_CACHED:
			_dresses.clear()
		var image := table_image(entries.to_byte_array(), Image.FORMAT_RGBAF)
		_dresses[entries.duplicate()] = ImageTexture.create_from_image(image)
	return _dresses[entries]
