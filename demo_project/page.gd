extends Control
## A page of the gallery, with a row of controls at the top.
##
## The gallery uses no Container: Debian's release template logs errors whenever one is freed.

const GAP := 12.0
const ROW := 34.0

var _next := Vector2(GAP, 10)


func add_label(text: String) -> Label:
	var label := Label.new()
	label.text = text
	label.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	_place(label)
	return label


func add_button(text: String, pressed: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.pressed.connect(pressed)
	_place(button, 70)


func add_slider(text: String, low: float, high: float, value: float, changed: Callable) -> HSlider:
	add_label(text)
	var slider := HSlider.new()
	slider.min_value = low
	slider.max_value = high
	slider.step = 0.01
	slider.value = value
	slider.value_changed.connect(changed)
	_place(slider, 160)
	return slider


func add_choice(text: String, items: Array, chosen: Callable, width := 0.0) -> TabBar:
	add_label(text)
	var choice := TabBar.new()
	choice.clip_tabs = width > 0
	for item: String in items:
		choice.add_tab(item)
	choice.tab_clicked.connect(chosen.unbind(1))
	_place(choice, width)
	return choice


func chosen_in(choice: TabBar) -> String:
	return choice.get_tab_title(choice.current_tab)


func _place(control: Control, least_width := 0.0) -> void:
	control.focus_mode = FOCUS_NONE
	control.z_index = 100
	add_child(control)
	control.position = _next
	control.size = Vector2(least_width, ROW)
	_next.x += control.size.x + GAP
