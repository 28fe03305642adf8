@tool
class_name ReanimBehaviorView
extends Control
## A debug view of a running [ReanimBehavior].
##
## It draws the main states and their transitions and, below them, a bar for the weight of each node
## in use. The Inspector shows one, and you can add one to your game. It raises its own minimum
## height to fit.

const GraphNodeBase := preload("node.gd")
const Machine := preload("machine.gd")
## The colour of the current state, and of the weight bars.
const ACTIVE := Color(0.3, 0.62, 0.4)
## The colour of the other states, and behind the bars.
const IDLE := Color(0.3, 0.32, 0.38)
## The colour of the transitions from other states than the current one.
const LINE := Color(0.7, 0.72, 0.78, 0.6)

## The graph to show. Nothing is drawn while it is [code]null[/code] or has been freed.
@export var behavior: ReanimBehavior

# The height of a row of text, in pixels.
var _row := 20.0


func _process(_delta: float) -> void:
	if is_visible_in_tree():
		queue_redraw()


func _draw() -> void:
	if not is_instance_valid(behavior) or not behavior.get_runner():
		return
	_row = get_theme_default_font_size() * 1.6
	var height := _draw_states(behavior.get_runner().machine)
	height = _draw_node(behavior.get_runner().root, 1, Vector2(0, height))
	custom_minimum_size.y = maxf(custom_minimum_size.y, height)


# Lays them out on an ellipse. Returns the height taken.
func _draw_states(machine: Machine) -> float:
	var states: Array = machine.described.states
	var box := Vector2(minf(size.x / 2.6, _row * 5), _row)
	var radius := Vector2((size.x - box.x) / 2, _row * clampf(states.size() * 0.55, 1, 6))
	var centres := PackedVector2Array()
	for index in states.size():
		var turn := Vector2.UP.rotated(TAU * index / states.size())
		centres.append(Vector2(size.x / 2, radius.y + _row) + turn * radius)
	for index in states.size():
		for transition: Dictionary in states[index].transitions:
			_draw_arrow(centres[index], centres[transition.to], index == machine.state)
	for index in states.size():
		var state: String = states[index].name
		var area := Rect2(centres[index] - box / 2, box)
		draw_rect(area, ACTIVE if index == machine.state else IDLE)
		_draw_text(state, area, HORIZONTAL_ALIGNMENT_CENTER)
	return radius.y * 2 + _row * 2


func _draw_arrow(from: Vector2, to: Vector2, is_active: bool) -> void:
	var colour := ACTIVE.lightened(0.3) if is_active else LINE
	var back := (from - to).normalized() * _row / 3
	var tip := from.lerp(to, 0.62)
	draw_line(from, to, colour, 1, true)
	draw_polyline([tip + back.rotated(0.5), tip, tip + back.rotated(-0.5)], colour, 1, true)


# A bar as long as its weight, then its children. Returns where the next row starts.
func _draw_node(node: GraphNodeBase, weight: float, at: Vector2) -> float:
	var area := Rect2(at, Vector2(size.x - at.x, _row - 2))
	var label: String = node.described.label if node.described.label else "nothing"
	if node is Machine:
		label += ": " + (node as Machine).state_name()
	draw_rect(area, IDLE)
	draw_rect(Rect2(at, area.size * Vector2(weight, 1)), ACTIVE)
	_draw_text(" " + label, area.grow_side(SIDE_RIGHT, -2 * _row), HORIZONTAL_ALIGNMENT_LEFT)
	_draw_text("%d%% " % roundi(weight * 100), area, HORIZONTAL_ALIGNMENT_RIGHT)
	var y := at.y + _row
	var children := node.active()
	for child in children:
		y = _draw_node(child, weight * children[child], Vector2(at.x + _row / 2, y))
	return y


func _draw_text(text: String, area: Rect2, alignment: HorizontalAlignment) -> void:
	var start := area.position + Vector2(0, _row * 0.7)
	draw_string(get_theme_default_font(), start, text, alignment, area.size.x, roundi(_row / 1.7))
