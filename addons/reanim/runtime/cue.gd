@tool
extends "tables/imported.gd"
## A cue: what a layer shows other than a picture. That is another animation file (the game calls
## such a layer an attacher), a line of text, a fill of the screen, or nothing.

## An attacher's file. The next five properties say which of its frames play, and how.
@export_storage var scene: PackedScene
@export_storage var first := 0
@export_storage var last := 0
@export_storage var fps := 12.0
@export_storage var loops := false
## Whether it draws nothing after its last frame, instead of holding that.
@export_storage var vanishes := false
## Whether the file is a walker that is shifted to keep its feet still on the ground.
@export_storage var plants_feet := false

## Text in a bitmap font, drawn at import. `corner` is its top left, in the layer's space.
@export_storage var picture: Texture2D
@export_storage var corner: Vector2
## Text for the default font.
@export_storage var text := ""

## Whether it fills the screen.
@export_storage var fills := false
