extends "case.gd"


func test_every_control_of_every_page() -> void:
	var gallery := spawn("res://gallery.tscn")
	var tabs: TabBar = gallery.get_node("Tabs")
	for tab in tabs.tab_count:
		tabs.current_tab = tab
		await frames(45)
		var page := gallery.get_node("Holder").get_child(0)
		await screenshot("gallery_" + page.name)
		for control in page.get_children():
			await _use(control)
		await frames(20)
		check(page.summary() != "", page.name)
		await screenshot("gallery_%s_after" % page.name)


func test_the_committed_output_is_what_its_rig_compiles_to() -> void:
	var output := "res://art/rig/Alarm.reanim.compiled"
	var committed := FileAccess.get_file_as_bytes(output)
	DirAccess.remove_absolute(output)
	equal(ReanimEditor.compile_rig("res://art/rig/Alarm.rig.tscn"), OK)
	var compiled := FileAccess.get_file_as_bytes(output)
	check(_unzipped(compiled) == _unzipped(committed), "the output is stale: save the rig")


## zlib's bytes may differ between processors and versions.
func _unzipped(file: PackedByteArray) -> PackedByteArray:
	return file.slice(8).decompress(file.decode_u32(4), FileAccess.COMPRESSION_DEFLATE)


func _use(control: Variant) -> void:
	if not is_instance_valid(control):
		return
	if control is Button:
		control.pressed.emit()
	elif control is HSlider:
		control.value *= 1.5
	elif control is TabBar:
		for item in control.tab_count:
			control.current_tab = item
			control.tab_clicked.emit(item)
			await frames(2)
	elif control is ItemList:
		for item in control.item_count:
			control.item_selected.emit(item)
			control.multi_selected.emit(item, item % 2 == 0)
	await frames(3)
