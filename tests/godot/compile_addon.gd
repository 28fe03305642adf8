extends "case.gd"


func test_every_script_compiles() -> void:
	_compile("res://addons/reanim")


func _compile(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			check(load(folder.path_join(file)).can_instantiate(), file)
	for inner in DirAccess.get_directories_at(folder):
		_compile(folder.path_join(inner))
