extends Control
## A page of the gallery, with a row of controls at the top.

var _row := HFlowContainer.new()


func _init() -> void:
	set_anchors_preset(PRESET_FULL_RECT)
	_row.set_anchors_preset(PRESET_TOP_WIDE)
	_row.offset_left = 12
	_row.offset_top = 10
	_row.z_index = 100
	_row.add_theme_constant_override("h_separation", 10)
	add_child(_row)


func add_label(text: String) -> Label:
	var label := Label.new()
	label.text = text
	_row.add_child(label)
	return label


func add_button(text: String, pressed: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.focus_mode = FOCUS_NONE
	button.pressed.connect(pressed)
	_row.add_child(button)


func add_slider(text: String, low: float, high: float, value: float, changed: Callable) -> HSlider:
	add_label(text)
	var slider := HSlider.new()
	slider.min_value = low
	slider.max_value = high
	slider.step = 0.01
	slider.value = value
	slider.custom_minimum_size.x = 160
	slider.size_flags_vertical = SIZE_SHRINK_CENTER
	slider.value_changed.connect(changed)
	_row.add_child(slider)
	return slider


func add_choice(text: String, items: Array, chosen: Callable) -> OptionButton:
	add_label(text)
	var choice := OptionButton.new()
	choice.fit_to_longest_item = false
	for item: String in items:
		choice.add_item(item)
	choice.item_selected.connect(chosen.unbind(1))
	_row.add_child(choice)
	return choice
