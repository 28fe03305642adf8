extends "case.gd"


func test_it_compiles() -> void:
	equal(ReanimEditor.compile_rig("res://Dot.rig.tscn"), OK)
