extends SceneTree
## Runs a case in a game.


func _initialize() -> void:
	await process_frame
	await preload("case.gd").run_given(root)
	quit()
