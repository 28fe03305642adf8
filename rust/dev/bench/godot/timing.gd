extends "case.gd"


## The mean of each twelve frames, so that work done now and then counts. Of those, the median over
## about two seconds.
func frame_milliseconds() -> float:
	await frames(3)
	var times := PackedFloat64Array()
	var end := Time.get_ticks_msec() + 2000
	while times.size() < 3 or (Time.get_ticks_msec() < end and times.size() < 100):
		var started := Time.get_ticks_usec()
		await frames(12)
		times.append((Time.get_ticks_usec() - started) / 12e3)
	times.sort()
	return times[times.size() / 2]


## Headless, a frame is all scene work, less what an empty one takes.
func report_frame(empty: float) -> void:
	var frame := await frame_milliseconds()
	report("Scene CPU a frame", maxf(frame - empty, 0.001))
	report("Rendered frame", frame)
	report("Draw calls", Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
