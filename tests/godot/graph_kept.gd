extends "case.gd"


func test_the_graph_runs() -> void:
	var graph: ReanimBehavior = spawn("res://actor.behavior")
	graph.manual = true
	graph.advance(0.25)
	near(graph.character.layer_transform("body").origin.x, float(given("x")))
	equal(str(not graph._get_configuration_warnings().is_empty()), given("warned"))
