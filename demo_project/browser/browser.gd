extends "../page.gd"
## Shows any animation in the project: drop yours into the FileSystem dock and run again.

@export var first: PackedScene

var _character: Reanim
var _files: OptionButton
var _clips: OptionButton
var _looks: OptionButton
var _speed: HSlider
var _own_fps := 0.0


func _ready() -> void:
	var files := _animations_in("res://")
	_files = add_choice("File", files, _open)
	_files.select(files.find(first.resource_path.trim_prefix("res://")))
	_clips = add_choice("Clip", [], _play)
	_looks = add_choice("Look", [], _dress)
	_speed = add_slider("Speed", -2, 3, 1, _set_speed.unbind(1))
	_open()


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
			found.append((folder + entry).trim_prefix("res://"))
	return found


func _open() -> void:
	if _character:
		_character.free()
	_character = load("res://" + _files.text).instantiate()
	$Stage.add_child(_character)
	_fill(_clips, _character.get_clips())
	_fill(_looks, PackedStringArray(["(as in the file)"]) + _character.get_looks())
	for box in $Layers/List.get_children():
		box.free()
	for layer in _character.get_layers():
		var box := CheckBox.new()
		box.text = layer
		box.button_pressed = true
		box.toggled.connect(func(shown: bool) -> void: _character.set_layers_visible(layer, shown))
		$Layers/List.add_child(box)
	_play()


func _fill(choice: OptionButton, items: PackedStringArray) -> void:
	choice.clear()
	for item in items:
		choice.add_item(item)


func _play() -> void:
	if _clips.item_count:
		_character.play(_clips.text, 0.2, 0, Reanim.Mode.LOOP)
		_own_fps = _character.fps
		_set_speed()


func _dress() -> void:
	_character.look = _looks.text if _looks.selected else ""


func _set_speed() -> void:
	_character.fps = _own_fps * _speed.value
