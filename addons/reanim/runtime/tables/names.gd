@tool
extends RefCounted
## The one rule by which a name finds clips and layers. rust/reanim/src/names.rs is the same rule
## for import options and graphs, and a test holds the two together.

const PREFIX := "anim_"
## A suffix that selects the first of a repeated name, which has no number of its own.
const FIRST_ONLY := "#1"


## The indices, ascending, that `pattern` means. Item i is called names[i] and other_names[i].
static func find_all(
	pattern: String, names: PackedStringArray, other_names: PackedStringArray
) -> PackedInt32Array:
	pattern = pattern.strip_edges()
	var found := _in_any_spelling(pattern, names, other_names)
	if found.is_empty() and pattern.ends_with(FIRST_ONLY):
		return _in_any_spelling(pattern.trim_suffix(FIRST_ONLY), names, other_names).slice(0, 1)
	return found


## The item with exactly this name, or else the first that matches, or else -1.
static func find_one(
	pattern: String, names: PackedStringArray, other_names: PackedStringArray
) -> int:
	for index in names.size():
		if names[index] == pattern or other_names[index] == pattern:
			return index
	var found := find_all(pattern, names, other_names)
	return found[0] if found else -1


static func _in_any_spelling(
	pattern: String, names: PackedStringArray, other_names: PackedStringArray
) -> PackedInt32Array:
	var spellings: PackedStringArray = [pattern, PREFIX + pattern]
	var bare := pattern.substr(PREFIX.length())
	# Taken off "anim_*", the prefix would leave a pattern for everything.
	if pattern.to_lower().begins_with(PREFIX) and bare.left(1) not in ["*", "?"]:
		spellings.append(bare)
	var found := PackedInt32Array()
	for spelling in spellings:
		for index in names.size():
			if _matches(names[index], spelling) or _matches(other_names[index], spelling):
				found.append(index)
		if found:
			break
	return found


static func _matches(name: String, pattern: String) -> bool:
	# Godot's ? stands for any letter but a dot.
	return name.replace(".", "\n").matchn(pattern.replace(".", "\n"))
