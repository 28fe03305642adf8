extends "describing.gd"


func test_the_scene_is_as_described() -> void:
	equal(describe(spawn(CAT)), given("expected"))
