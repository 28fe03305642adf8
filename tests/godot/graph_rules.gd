extends "case.gd"

var _graph: ReanimBehavior
var _heard := []


func _ready() -> void:
	RenderingServer.set_default_clear_color(Color.BLACK)
	_graph = spawn("res://actor.behavior")
	_graph.manual = true
	_graph.event.connect(func(event: String) -> void: _heard.append(event))
	_graph.state_changed.connect(func(state: String) -> void: _heard.append("to " + state))


func test_a_synced_blend_shares_a_phase_and_the_heaviest_clip_leads() -> void:
	_graph.set_variable("mix", 0.25)
	# The cycle lasts 0.75 x 0.5 + 0.25 x 1 seconds.
	_graph.advance(0.625 / 2)
	near(_x(), 0.75 * 120 + 0.25 * 200)
	near(await pixel(142, 102), Color.RED)
	near(await pixel(138, 102), Color.BLACK)
	near(await pixel(110, 60), Color.BLUE, "idle's picture")
	near(_graph.character.layer_transform("arm").get_rotation(), deg_to_rad(-5), "the short way")
	_graph.advance(0.625 / 4)
	near(await pixel(110, 60), Color.BLACK, "idle's blank frame")
	_graph.set_variable("mix", 0.75)
	_graph.advance(0)
	near(await pixel(110, 60), Color.GREEN, "walk's picture")
	_graph.advance(0.875 * 2)
	equal(_heard, ["idle step", "walk step", "walk step"])


func test_priorities_wildcards_conditions_and_ends() -> void:
	_graph.send("hit")
	_graph.send("hit")
	_graph.advance(0.31)
	_graph.send("hit")
	_graph.set_variable("armed", true)
	_graph.send("hit")
	equal(_heard, ["to dying", "to walking", "fall", "to mixing", "to nested"])
	_graph.send("hitt")
	_graph.set_variable("mxi", 1)


func test_nested_machines_and_clip_modes() -> void:
	_graph.set_variable("armed", true)
	_graph.send("hit")
	_graph.advance(0.625)
	near(_x(), 130, "on the way back")
	_graph.send("next")
	_graph.advance(0.375)
	near(_x(), 110, "in reverse")
	_graph.send("next")
	_graph.set_variable("scrub", 0.5)
	_graph.advance(3)
	near(_x(), 120, "set by a variable")
	equal(_graph.get_active_states(), PackedStringArray(["nested", "scrubbed"]))


func test_fades_are_eased_and_an_interruption_does_not_pop() -> void:
	_graph.send("hit")
	_graph.advance(0.05)
	near(_graph.get_weights()[&"die"], 3 * 0.25 ** 2 - 2 * 0.25 ** 3)
	var before := _x()
	_graph.send("walk")
	_graph.advance(0)
	near(_x(), before)
	_graph.advance(0.4)
	near(_x(), 200)


func test_a_transition_keeps_the_phase() -> void:
	_graph.advance(0.25)
	_graph.send("walk")
	_graph.advance(0.5)
	near(_graph.character.layer_transform("_ground").origin.x, 3.0)


func test_a_layer_poses_only_its_parts() -> void:
	_graph.advance(0.25)
	_graph.set_variable("hand", 0.75)
	_graph.advance(0)
	near(_x(), 0.25 * 120 + 0.75 * 300)
	near(await pixel(257, 102), Color.RED)
	near(await pixel(253, 102), Color.BLACK)
	near(await pixel(110, 60), Color.BLUE, "the hat, as idle has it")


func _x() -> float:
	return _graph.character.layer_transform("body").origin.x
