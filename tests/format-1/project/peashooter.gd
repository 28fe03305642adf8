extends Reanim
## A head that shoots from a swaying stem.

signal fired(from: Vector2)

var head: Reanim


func _ready() -> void:
	play("idle")
	head = attach_clip("head_idle", "anim_stem")
	head.add_event("shooting", 0.45, "pea")
	head.event.connect(func(_name: StringName) -> void: fired.emit(_face()))
	head.finished.connect(_idle_again)


func shoot() -> void:
	head.play("shooting", 0.2, 35)


func _face() -> Vector2:
	return head.to_global(head.layer_transform("*face").origin)


func _idle_again(_clip: StringName) -> void:
	head.play("head_idle", 0.2)
	head.sync_to(self)
