extends "case.gd"

const Names := preload("res://addons/reanim/runtime/tables/names.gd")


func test_the_script_finds_what_rust_finds() -> void:
	var table: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(".names.json"))
	var names := PackedStringArray(table.items.map(func(item: Array) -> String: return item[0]))
	var nodes := PackedStringArray(table.items.map(func(item: Array) -> String: return item[1]))
	for row: Array in table.cases:
		equal(Names.find_all(row[0], names, nodes), PackedInt32Array(row[1]), row[0])
		equal(Names.find_one(row[0], names, nodes), int(row[2]), row[0])
