extends "case.gd"


func test_the_scene_runs_and_a_script_can_name_a_class() -> void:
	check(spawn("res://" + given("scene")).get_script().can_instantiate(), "its script compiles")
	add_child(ReanimCrowd.new())
	await frames(5)
