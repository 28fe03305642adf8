extends "../page.gd"
## Shows any animation in the project: drop yours into the FileSystem dock and run again.

@export var first: PackedScene

var _character: Reanim
var _clips: TabBar
var _looks: TabBar
var _speed: HSlider
var _own_fps := 0.0

@onready var _files: ItemList = $Files
@onready var _layers: ItemList = $Layers


func _ready() -> void:
	_clips = add_choice("Clip", [], _play, 480)
	_looks = add_choice("Look", [], _dress, 280)
	_speed = add_slider("Speed", -2, 3, 1, _set_speed.unbind(1))
	var paths := _animations_in("res://")
	for path in paths:
		_files.set_item_tooltip(_files.add_item(path.get_file().get_slice(".", 0)), path)
	_files.item_selected.connect(_open)
	_layers.multi_selected.connect(_show_layer)
	_files.select(paths.find(first.resource_path))
	_open(paths.find(first.resource_path))


func summary() -> String:
	return "%s plays %s" % [_character.name, _character.current_clip]


func _animations_in(folder: String) -> Array[String]:
	var found: Array[String]
	for entry in ResourceLoader.list_directory(folder):
		if entry.begins_with("."):
			continue
		if entry.ends_with("/"):
			found += _animations_in(folder + entry)
		elif ".reanim" in entry.to_lower():
			found.append(folder + entry)
	return found


func _open(file: int) -> void:
	if _character:
		_character.free()
	_character = load(_files.get_item_tooltip(file)).instantiate()
	$Stage.add_child(_character)
	_fill(_clips, _character.get_clips())
	_fill(_looks, PackedStringArray(["none"]) + _character.get_looks())
	_layers.clear()
	for layer in _character.get_layers():
		_layers.select(_layers.add_item(layer), false)
	_play()


func _fill(choice: TabBar, items: PackedStringArray) -> void:
	choice.clear_tabs()
	for item in items:
		choice.add_tab(item)


func _show_layer(layer: int, shown: bool) -> void:
	_character.set_layers_visible(_layers.get_item_text(layer), shown)


func _play() -> void:
	if _clips.tab_count:
		_character.play(chosen_in(_clips), 0.2, 0, Reanim.Mode.LOOP)
		_own_fps = _character.fps
		_set_speed()


func _dress() -> void:
	_character.look = chosen_in(_looks) if _looks.current_tab else ""


func _set_speed() -> void:
	_character.fps = _own_fps * _speed.value
