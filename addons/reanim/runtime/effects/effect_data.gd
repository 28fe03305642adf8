@tool
extends "../tables/imported_file.gd"
## What the importer makes of any effect, shared by all its instances.

## The end tick of an effect that loops.
const NEVER := 0x7FFFFFFF

## For each variation, the tick at which it ends.
@export_storage var ends := PackedInt32Array([0])
## Null if the effect has no picture.
@export_storage var atlas: Texture2D
## From an upper-case id, with or without its prefix, to its AtlasTexture and its columns and rows.
@export_storage var pictures: Dictionary
