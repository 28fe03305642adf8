extends TabContainer
## The gallery. Only the page on show is in the tree. With no display, it visits each and quits.

@export var pages: Array[PackedScene]


func _ready() -> void:
	for page in pages:
		var holder := Control.new()
		holder.name = page.get_state().get_node_name(0)
		holder.clip_contents = true
		add_child(holder)
	tab_changed.connect(_open)
	_open(0)
	if DisplayServer.get_name() == "headless" or "--tour" in OS.get_cmdline_user_args():
		_tour()


func _open(tab: int) -> void:
	for holder in get_children():
		for page in holder.get_children():
			page.queue_free()
	get_child(tab).add_child(pages[tab].instantiate())


func _tour() -> void:
	for tab in pages.size():
		current_tab = tab
		await get_tree().create_timer(0.5).timeout
		var page := get_child(tab).get_child(0)
		print("%s: %s" % [page.name, page.summary()])
	print("The tour is over.")
	get_tree().quit()
