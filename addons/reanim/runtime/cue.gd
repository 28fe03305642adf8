@tool
extends "tables/imported.gd"
## What a layer shows besides a picture: another file, a line of text, a fill, or nothing.

@export_storage var scene: PackedScene
@export_storage var first := 0
@export_storage var last := 0
@export_storage var fps := 12.0
@export_storage var loops := false
@export_storage var vanishes := false
## Whether the file is a walker that is shifted to keep its feet still on the ground.
@export_storage var plants_feet := false

## Text in a bitmap font, and where it goes.
@export_storage var picture: Texture2D
@export_storage var corner: Vector2
## Text for the default font.
@export_storage var text := ""

@export_storage var fills := false
