// One pixel with the time in seconds, modulo TIME_PERIOD; see time/shared_time.gd.
uniform highp sampler2D reanim_time : filter_nearest;

const float TIME_PERIOD = 1024.0;

float seconds_since(float start) {
	return mod(NUMBER(reanim_time, 0) - start, TIME_PERIOD);
}
