extends "../page.gd"
## Plays the output of art/rig/Alarm.rig.tscn, as exports leave a rig itself out.

const STILLS := 8

var _clips: TabBar

@onready var _alarm: Reanim = $Alarm


func _ready() -> void:
	_clips = add_choice("Clip", ["idle", "ring", "burst"], _play)
	for index in STILLS:
		var still := Sprite2D.new()
		still.position.x = 100 + index * 136
		still.scale = Vector2(0.5, 0.5)
		$Frames.add_child(still)
	_play()


func summary() -> String:
	return "%s plays %s" % [_alarm.name, _alarm.current_clip]


func _play() -> void:
	var clip := chosen_in(_clips)
	_alarm.play(clip, 0.2, 0, Reanim.Mode.LOOP)
	for still: Sprite2D in $Frames.get_children():
		still.texture = _alarm.get_portrait(clip, still.get_index() / (STILLS - 1.0))
		still.offset.y = -still.texture.get_height() / 2.0
