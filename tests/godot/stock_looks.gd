extends "case.gd"

const LOOKS := {
	"Zombie": ["", "basic", "conehead", "buckethead", "screendoor", "flag", "ducky"],
	"Wallnut": ["", "cracked1", "cracked2"],
	"Tallnut": ["", "cracked1", "cracked2"],
}


func test_each_look_draws_something_else() -> void:
	var places := []
	for file: String in LOOKS:
		for look: String in LOOKS[file]:
			var character: Reanim = spawn("res://game/compiled/reanim/%s.reanim.compiled" % file)
			character.look = look
			character.position = Vector2(places.size() % 7 * 160 + 40, places.size() / 7 * 220 + 60)
			places.append(
				Rect2i(Vector2i(character.position) - Vector2i(40, 60), Vector2i(160, 220))
			)
	var image := await screenshot("looks")
	var seen := {}
	for place: Rect2i in places:
		seen[hash(image.get_region(place).get_data())] = true
	equal(seen.size(), places.size(), "distinct pictures")


func test_recipes() -> void:
	var recipes: GDScript = load("res://recipes.gd")
	for method in recipes.get_script_method_list():
		var file := "Zombie_boss" if method.args[0].name == "boss" else "Zombie"
		var character: Reanim = spawn("res://game/compiled/reanim/%s.reanim.compiled" % file)
		character.play("idle")
		await recipes.call(method.name, character)
		await frames(2)
	check(get_child_count() >= 5, "the recipes ran")
