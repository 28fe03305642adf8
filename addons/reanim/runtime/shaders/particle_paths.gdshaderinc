// Reads the records that rust/reanim-bake/src/effects/words.rs and table.rs describe.
//
// A run is one recorded simulation of an emitter. It has a path for each particle: keys for its
// position, colour and size. A Look is their values at one moment. A word is a 32-bit number.

// Offsets into the record of a run.
const int RUN_PATHS = 0;
const int RUN_COUNT = 1;
const int RUN_FIRST_LOOPED = 2;
const int RUN_LOOP_START = 3;
const int RUN_PERIOD = 4;
const int RUN_STYLE = 5;
const int RUN_FADE = 6;
const int RUN_STAYS_BEHIND = 7;
const int RUN_FADE_DEADLINE = 8;
// Offsets into the record of a path.
const int PATH_BIRTH = 0;
const int PATH_DELAY = 1;
const int PATH_TICKS_SHOWN = 2;
const int PATH_REPEAT_START = 3;
const int PATH_REPEAT_PERIOD = 4;
const int PATH_DRIFT = 5;
const int PATH_CHANNELS = 8;
const int PATH_SIZE = 22;

struct Particle {
	// The index of its path in the table, or 0 if there is no such particle.
	int path;
	int birth;
	// Counts the run's births, through every loop.
	int number;
};

struct Look {
	// x, y, spin and frame.
	vec4 place;
	vec4 colour;
	// Left, top, right and bottom.
	vec4 clips;
	// Scale and stretch.
	vec2 size;
};

int integer(int index) {
	return int(word_of(texelFetch(table, texel(index), 0)));
}

// Of `count` records of `size` words, how many start with a word of at most `most`.
int count_up_to(int records, int count, int size, int most) {
	int low = 0;
	int high = count;
	while (low < high) {
		int middle = (low + high) >> 1;
		if (integer(records + middle * size) <= most) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return low;
}

// The particle that is `older_by` births before the newest at `tick`.
Particle find_particle(int run, int tick, int older_by) {
	int paths = integer(run + RUN_PATHS);
	int count = integer(run + RUN_COUNT);
	int period = integer(run + RUN_PERIOD);
	int first_looped = integer(run + RUN_FIRST_LOOPED);
	int looped = count - first_looped;
	int loops = period > 0 ? max(tick - integer(run + RUN_LOOP_START), 0) / period : 0;
	int born = count_up_to(paths + PATH_BIRTH, count, PATH_SIZE, tick - loops * period);
	int index = born + loops * looped - 1 - older_by;
	if (index < 0) {
		return Particle(0, 0, 0);
	}
	loops = index >= count ? (index - first_looped) / looped : 0;
	int path = paths + (index - loops * looped) * PATH_SIZE;
	return Particle(path, integer(path + PATH_BIRTH) + loops * period + integer(path + PATH_DELAY), index);
}

// Interpolates one channel. The record is a count, and then an age and a value for each key. The
// age is doubled, plus 1 if the value jumps there.
float read_keys(int keys, int age, float between) {
	int count = integer(keys);
	int passed = count_up_to(keys + 3, count - 1, 2, age * 2 + 1);
	int key = keys + 1 + passed * 2;
	float value = number(key + 1);
	int next = passed + 1 < count ? integer(key + 2) : 1;
	if ((next & 1) == 0) {
		int from = integer(key) >> 1;
		value = mix(value, number(key + 3), (float(age - from) + between) / float((next >> 1) - from));
	}
	return value;
}

// `between` is the fraction of a tick past `age`.
Look read_look(int path, int age, float between) {
	int period = integer(path + PATH_REPEAT_PERIOD);
	int repeats = period > 0 ? max(age - integer(path + PATH_REPEAT_START), 0) / period : 0;
	float values[14];
	for (int channel = 0; channel < 14; channel++) {
		values[channel] = read_keys(integer(path + PATH_CHANNELS + channel), age - repeats * period, between);
	}
	vec4 drift = vec4(number(path + PATH_DRIFT), number(path + PATH_DRIFT + 1), number(path + PATH_DRIFT + 2), 0.0);
	return Look(
			vec4(values[0], values[1], values[2], values[3]) + drift * float(repeats),
			vec4(values[4], values[5], values[6], values[7]),
			vec4(values[8], values[9], values[10], values[11]),
			vec2(values[12], values[13]));
}
