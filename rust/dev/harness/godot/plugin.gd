@tool
extends EditorPlugin
## Runs a case in the editor.

const Case := preload("res://.harness/case.gd")


func _enter_tree() -> void:
	if not Case.given("case"):
		return
	await Case.editor_settled()
	await Case.run_given(self)
	await Case.editor_settled()
	get_tree().quit()
