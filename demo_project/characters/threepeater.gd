extends Reanim
## Three heads on one plant.

signal fired(head: int)

var heads: Array[Reanim]


func _ready() -> void:
	play("idle")
	for number: int in [1, 2, 3]:
		var head := attach_clip("head_idle%d" % number, "anim_head%d" % number)
		head.add_event("shooting%d" % number, 0.45, "pea")
		head.event.connect(fired.emit.bind(number).unbind(1))
		head.finished.connect(_idle_again.bind(number).unbind(1))
		heads.append(head)


func shoot() -> void:
	for number: int in [1, 2, 3]:
		heads[number - 1].play("shooting%d" % number, 0.2, 35)


func _idle_again(number: int) -> void:
	heads[number - 1].play("head_idle%d" % number, 0.2)
	heads[number - 1].sync_to(self)
