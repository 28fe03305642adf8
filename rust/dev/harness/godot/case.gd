@tool
extends Node
## The base of every case. A failed check logs an error, which fails the run.


static func given(key: String) -> String:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with(key + "="):
			return argument.trim_prefix(key + "=")
	return ""


static func run_given(parent: Node) -> void:
	var script: GDScript = load("res://.harness/" + given("case"))
	if not script or not script.can_instantiate():
		return
	var methods := script.get_script_method_list().map(func(method: Dictionary): return method.name)
	var tests := methods.filter(func(method: String) -> bool: return method.begins_with("test_"))
	if tests.is_empty():
		push_error("%s has no test_ method" % given("case"))
	for test: String in tests:
		var case: Node = script.new()
		case.name = test
		parent.add_child(case)
		await case.call(test)
		case.queue_free()
		await frames()
	print("case finished")


static func report(key: String, value: float) -> void:
	print("report %s %f" % [key, value])


static func frames(count := 1) -> void:
	for frame in count:
		await (Engine.get_main_loop() as SceneTree).process_frame


## Waits until the editor has neither scanned nor imported for a few frames.
static func editor_settled() -> void:
	var files: Node = Engine.get_singleton("EditorInterface").get_resource_filesystem()
	var quiet := 0
	while quiet < 8:
		await frames()
		# Progress dialogs run frames of their own while the editor is busy.
		var dialog: Node = files.get_tree().root.find_children("", "ProgressDialog", true, false)[0]
		quiet = 0 if files.is_scanning() or dialog.visible else quiet + 1


func check(condition: bool, what: String) -> void:
	if not condition:
		push_error("%s: %s" % [name, what])


func equal(seen: Variant, expected: Variant, what := "") -> void:
	check(seen == expected, "%s is %s, expected %s" % [what, seen, expected])


## For numbers, vectors, colours and transforms.
func near(seen: Variant, expected: Variant, what := "", tolerance := 0.01) -> void:
	if seen is Transform2D:
		for column in 3:
			near(seen[column], expected[column], what, tolerance)
		return
	if seen is Color:
		seen = Vector4(seen.r, seen.g, seen.b, seen.a)
		expected = Vector4(expected.r, expected.g, expected.b, expected.a)
	var error: float = (
		absf(seen - expected) if seen is float or seen is int else seen.distance_to(expected)
	)
	check(error <= tolerance, "%s is %s, expected %s" % [what, seen, expected])


func spawn(path: String) -> Node:
	var node: Node = (load(path) as PackedScene).instantiate()
	add_child(node)
	return node


## The colour on screen at a point.
func pixel(x: float, y: float) -> Color:
	return (await screenshot("")).get_pixel(int(x), int(y))


## Also saved as NAME.png in the folder $SCREENSHOTS, if that is set.
func screenshot(title: String) -> Image:
	await frames(2)
	RenderingServer.force_draw()
	var image := get_viewport().get_texture().get_image()
	if title and OS.has_environment("SCREENSHOTS"):
		image.save_png(
			OS.get_environment("SCREENSHOTS").path_join(given("layout") + title + ".png")
		)
	return image
