extends "rigging.gd"

const FOLDER := "res://game/compiled/reanim/"


func test_every_file_through_a_rig() -> void:
	for file in DirAccess.get_files_at(FOLDER):
		if file.ends_with(".compiled"):
			var scene := "res://rigs/%s.tscn" % file
			equal(ReanimEditor.make_rig(FOLDER + file, scene), OK)
			# As text, so that the file is written anew.
			var text := FileAccess.get_file_as_string(scene)
			text = text.replace(
				'output = "%s"' % (FOLDER + file), 'output = "res://out/%s.reanim"' % file
			)
			_write(scene, text)
			equal(ReanimEditor.compile_rig(scene), OK)
