@tool
class_name ReanimPartLoader
extends ResourceFormatLoader
## Loads the resources that a character saved at run time shares with its imported file.
##
## Godot uses this loader automatically, which is why it has a class name. You never need to call
## it.

# Godot saves a copy of any resource whose path is FILE::ID, and a reference to any other. So the
# large parts of an imported scene take the path FILE.ID.reanim_part, which leads back here.

const _ENDING := "reanim_part"


## For the addon's own use. Changes the path of [param part], if it is inside the imported file
## [param source].
## @experimental
static func give_own_path(part: Resource, source: String) -> void:
	if part and part.resource_path.begins_with(source + "::"):
		part.take_over_path("%s.%s" % [part.resource_path.replace("::", "."), _ENDING])


func _get_recognized_extensions() -> PackedStringArray:
	return [_ENDING]


func _handles_type(type: StringName) -> bool:
	return type in [&"Resource", &"AnimationLibrary", &"Texture2D", &"ImageTexture"]


func _exists(path: String) -> bool:
	return path.get_extension() == _ENDING


func _load(path: String, _original_path: String, _use_threads: bool, _cache_mode: int) -> Variant:
	var source := path.get_basename().get_basename()
	var scene := load(source)
	var id := path.get_basename().get_extension()
	var part := ResourceLoader.get_cached_ref("%s::%s" % [source, id]) if scene else null
	if part:
		return part
	return ERR_FILE_MISSING_DEPENDENCIES
