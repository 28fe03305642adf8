extends "case.gd"

const FOLDER := "res://game/compiled/particles/"


func test_each_ends_by_itself_or_when_faded_out() -> void:
	var counts := {"ended": 0, "faded": 0}
	for file in ResourceLoader.list_directory(FOLDER):
		var effect := spawn(FOLDER + file) as ReanimParticles
		if effect:
			effect.advance(200)
			counts["faded" if effect.is_playing() else "ended"] += 1
			effect.fade_out()
			effect.advance(0.6)
			check(not effect.is_playing(), file + " has ended")
	for key: String in counts:
		report(key, counts[key])
