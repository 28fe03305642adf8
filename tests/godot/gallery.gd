extends "case.gd"


func test_every_control_of_every_page() -> void:
	var gallery: TabContainer = spawn("res://main.tscn")
	for tab in gallery.get_tab_count():
		gallery.current_tab = tab
		await frames(45)
		var page := gallery.get_child(tab).get_child(0)
		await screenshot("gallery_" + page.name)
		for choice: OptionButton in page.find_children("", "OptionButton", true, false):
			for item in choice.item_count:
				choice.select(item)
				choice.item_selected.emit(item)
				await frames(2)
		for button: Button in page.find_children("", "Button", true, false):
			if not button.toggle_mode:
				button.pressed.emit()
				await frames(3)
		for slider: HSlider in page.find_children("", "HSlider", true, false):
			slider.value *= 1.5
		await frames(20)
		check(page.summary() != "", page.name)
		await screenshot("gallery_%s_after" % page.name)
