extends Control
## The gallery. With no display, or after `-- --tour`, it visits each page and quits.

@export var pages: Array[PackedScene]


func _ready() -> void:
	for page in pages:
		$Tabs.add_tab(page.get_state().get_node_name(0))
	$Tabs.tab_changed.connect(_open)
	_open(0)
	if DisplayServer.get_name() == "headless" or "--tour" in OS.get_cmdline_user_args():
		_tour()


func _open(tab: int) -> void:
	for page in $Holder.get_children():
		page.queue_free()
	$Holder.add_child(pages[tab].instantiate())


func _tour() -> void:
	for tab in pages.size():
		$Tabs.current_tab = tab
		await (
			get_tree().create_timer(3.0 if "--tour" in OS.get_cmdline_user_args() else 0.5).timeout
		)
		var page := $Holder.get_child(0)
		print("%s: %s" % [page.name, page.summary()])
	print("The tour is over.")
	get_tree().quit()
