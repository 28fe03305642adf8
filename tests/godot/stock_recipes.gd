extends "case.gd"


func test_recipes() -> void:
	var recipes: GDScript = load("res://recipes.gd")
	for method in recipes.get_script_method_list():
		var files := {"boss": "Zombie_boss", "plant": "Wallnut", "zombie": "Zombie"}
		var file: String = files[method.args[0].name]
		var character: Reanim = spawn("res://game/compiled/reanim/%s.reanim.compiled" % file)
		character.play("idle")
		await recipes.call(method.name, character)
		await frames(2)
	check(get_child_count() >= 5, "the recipes ran")
