@tool
extends "menus.gd"

const SPARK := "res://main/particles/spark.png"
const MASK := "res://main/particles/spark_.png"


func test_setting_up_a_folder() -> void:
	var uid := ResourceLoader.get_resource_uid(SPARK)
	await _press_in_dock("res://main/", "Set Up as a Game Folder")
	await _settle()
	equal(ResourceLoader.get_resource_uid(SPARK), uid, "the picture's uid")
	near(load("res://main/images/lawn.jpg").get_image().get_pixel(0, 0), Color(0, 1, 0, 0.4))
	check(load("res://main/data/Block.popfont").has_char(0x4E03), "the font has its letters")
	check(load("res://main/compiled/reanim/OnlyText.reanim") is PackedScene, "text is seen")
	check(not ResourceLoader.exists("res://main/reanim/dot.png"), "the parts stay hidden")

	var spark: Texture2D = load(SPARK)
	near(spark.get_image().get_pixel(0, 0), Color(1, 0, 0, 0.2))
	var mask := Image.create_empty(2, 2, false, Image.FORMAT_RGB8)
	mask.fill(Color(0, 0, 0.8))
	mask.save_png(MASK)
	EditorInterface.get_resource_filesystem().scan_sources()
	await _settle()
	near(spark.get_image().get_pixel(0, 0), Color(1, 0, 0, 0.8), "after an edit of its mask")
	for path: String in [SPARK, MASK]:
		DirAccess.remove_absolute(path)


func test_cancelling_writes_nothing() -> void:
	var dialog := await _choose_folder("res://many")
	dialog.file_selected.emit(given("pak"))
	dialog.hide()
	await frames(2)
	var progress: AcceptDialog = get_tree().root.get_last_exclusive_window()
	progress.hide()
	await _settle()
	var notice: AcceptDialog = get_tree().root.get_last_exclusive_window()
	check("Cancelled" in notice.dialog_text, "it says so")
	notice.hide()
	equal(DirAccess.get_files_at(given("pak").get_base_dir()), PackedStringArray(["log"]))


func test_packing() -> void:
	await _choose_folder("res://main")
	await _answer(given("pak"))


## Gives the dialog that asks where to save.
func _choose_folder(folder: String) -> Window:
	_press(get_tree().root, "Pack main.pak")
	await frames(2)
	var dialog := get_tree().root.get_last_exclusive_window()
	dialog.dir_selected.emit(folder)
	dialog.hide()
	await frames(3)
	return get_tree().root.get_last_exclusive_window()
