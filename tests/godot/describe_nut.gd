extends "case.gd"


func test_the_scene_and_its_graph_are_as_described() -> void:
	var nut: Reanim = spawn("res://nut.behavior").character
	var facts := ["x %d" % nut.get_node("anim_face").position.x]
	for clip: String in ["idle", "spin"].filter(nut.get_node("AnimationPlayer").has_animation):
		var loops: int = nut.get_node("AnimationPlayer").get_animation(clip).loop_mode
		facts.append("%s %s" % [clip, "loops" if loops else "holds"])
	if nut.get_looks():
		facts.append(" ".join(nut.get_looks()))
	if nut._get_configuration_warnings():
		facts.append("warned")
	equal(", ".join(facts), given("expected"))
