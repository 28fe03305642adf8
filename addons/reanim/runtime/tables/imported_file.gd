@tool
extends "imported.gd"
## The resource that stands for a whole imported file.

## The path of the file that was imported.
@export_storage var source := ""
## Why the last import failed, or empty.
@export_storage var error := ""


func report_unknown(kind: String, wanted: String, known: Array) -> void:
	push_error('%s has no %s "%s"%s' % [source, kind, wanted, _suggestion(wanted, known)])


## The same rule as in rust/popcap/src/suggest.rs.
static func _suggestion(wanted: String, known: Array) -> String:
	var nearest := ""
	var least := maxi((wanted.length() + 2) >> 2, 1) + 1
	for candidate: String in known:
		var distance := _count_edits(_plain(wanted), _plain(candidate))
		if distance < least:
			nearest = candidate
			least = distance
	return '; did you mean "%s"?' % nearest if nearest else ""


static func _plain(name: String) -> String:
	return name.to_lower().trim_prefix("anim_")


## The edit distance: how many letters must be added, dropped, changed or swapped with the next.
static func _count_edits(from: String, to: String) -> int:
	var rows: Array[PackedInt32Array] = [PackedInt32Array(range(to.length() + 1))]
	for i in from.length():
		var row := PackedInt32Array([i + 1])
		for j in to.length():
			var edits := mini(mini(row[j], rows[i][j + 1]) + 1, rows[i][j] + int(from[i] != to[j]))
			if i and j and from[i] == to[j - 1] and from[i - 1] == to[j]:
				edits = mini(edits, rows[i - 1][j - 1] + 1)
			row.append(edits)
		rows.append(row)
	return rows[-1][-1]
