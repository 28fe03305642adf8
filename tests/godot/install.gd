@tool
extends Node
## An autoload that installs the addon once the editor has started. Godot then reloads every script,
## which cancels whatever is awaiting. So this is no case, and polls.

const EARLY := "res://Early.reanim.compiled"

var _quiet_frames := 0


func _process(_delta: float) -> void:
	var files := EditorInterface.get_resource_filesystem()
	var dialog: Node = get_tree().root.find_children("", "ProgressDialog", true, false)[0]
	_quiet_frames = 0 if files.is_scanning() or dialog.visible else _quiet_frames + 1
	if _quiet_frames < 20:
		return
	_quiet_frames = 0
	if not DirAccess.dir_exists_absolute("res://addons"):
		print("Before, it is a scene: ", ResourceLoader.exists(EARLY))
		DirAccess.rename_absolute(ProjectSettings.globalize_path("res://../addons"), "res://addons")
		# As when the editor's window gets the focus back.
		files.scan_sources()
		return
	var character: Node = load(EARLY).instantiate()
	print("After, its clips are: ", character.get_clips())
	character.free()
	set_process(false)
	get_tree().quit()
