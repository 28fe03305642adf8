extends Control
## A tab for each page.

signal left

@export var pages: Array[PackedScene]


func _ready() -> void:
	for page in pages:
		$Tabs.add_tab(page.get_state().get_node_name(0))
	$Tabs.tab_changed.connect(_open)
	$Back.pressed.connect(left.emit)
	_open(0)


## Stays on each page for that long.
func tour(seconds: float) -> void:
	for tab in pages.size():
		$Tabs.current_tab = tab
		await get_tree().create_timer(seconds).timeout
		var page := $Holder.get_child(-1)
		print("%s: %s" % [page.name, page.summary()])


func _open(tab: int) -> void:
	for page in $Holder.get_children():
		page.queue_free()
	$Holder.add_child(pages[tab].instantiate())
