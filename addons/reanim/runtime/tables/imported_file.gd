@tool
extends "imported.gd"
## The resource that stands for a whole imported file.

@export_storage var source := ""
@export_storage var error := ""


func report_unknown(kind: String, wanted: String, known: Array) -> void:
	push_error('%s has no %s "%s"%s' % [source, kind, wanted, _suggestion(wanted, known)])


static func _suggestion(wanted: String, known: Array) -> String:
	var nearest := ""
	var best := -1.0
	for candidate: String in known:
		# Sorted letters catch the swapped pair that a short name cannot otherwise survive.
		var score := candidate.to_lower().similarity(wanted.to_lower())
		score += _sorted(candidate).similarity(_sorted(wanted)) / 2
		if score > best:
			nearest = candidate
			best = score
	return '; did you mean "%s"?' % nearest if nearest else ""


static func _sorted(text: String) -> String:
	var letters := text.to_lower().split()
	letters.sort()
	return "".join(letters)
