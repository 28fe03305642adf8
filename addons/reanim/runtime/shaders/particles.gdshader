// Draws one particle system from its table. particles.gd sets the uniforms.
//
// The mesh has a quad for each particle that can be alive at once. Its UVs give the lane, which
// picks a run in each variation, and how many births before the newest its particle is.

shader_type canvas_item;
render_mode blend_premul_alpha;

#include "tables.gdshaderinc"
#include "shared_time.gdshaderinc"
#include "colours.gdshaderinc"
#include "particle_paths.gdshaderinc"

// A fraction of a tick, ticks a second, the time at which it had that fraction, and the variation.
uniform vec4 clock;
// The whole ticks that go with that fraction.
uniform int whole_ticks;
// The tick at which it began to fade out, or -1.
uniform int fade_tick = -1;
uniform vec4 tint = vec4(1.0);
uniform vec4 flash = vec4(0.0);
uniform float particle_scale = 1.0;
// The picture from set_picture(): its region, and its columns and rows.
uniform vec4 picture_region = vec4(0.0);
uniform vec2 picture_grid;
uniform float forced_frame = -1.0;
// From the middle to a corner of what FullScreen fills.
uniform vec2 fill_reach = vec2(100000.0);
// Recent positions of the effect; see effects/wake.gd.
uniform vec2 wake[65];
uniform int wake_spacing = 1;
uniform int last_move_tick = -1;

// The least and greatest UV of the cel, so that filtering takes nothing from its neighbours.
varying flat vec4 cel_limits;
varying flat vec4 colour;
// 0 for an additive particle, which hides nothing behind it, and otherwise 1.
varying flat float cover;
varying flat float is_fill;

const int WAKE_SIZE = 64;
const float PLAIN_FADE_TICKS = 50.0;
const int ADDITIVE = 1;
const int FILLS = 2;
const int ALIGNS = 4;

vec2 pair(int index) {
	return vec2(float(integer(index)), float(integer(index + 1)));
}

// Blends a particle with its twin, the FadeOut particle that it turns into, `age` ticks into a
// cross-fade. Returns false once the twin has died.
bool cross_fade(inout Look look, inout int style, int fade, int number, int age, float between) {
	int twins = integer(fade + 1);
	int twin = integer(fade) + number % max(twins, 1) * PATH_SIZE;
	if (twins == 0 || age >= integer(twin + PATH_TICKS_SHOWN)) {
		return false;
	}
	Look to = read_look(twin, age, between);
	float progress = (float(age + 1) + between) / float(max(integer(fade + 2) - 1, 1));
	vec4 blends = vec4(pair(fade + 4), pair(fade + 6));
	vec4 weights = mix(blends, vec4(progress), step(1.5, blends));
	look.place.xyz = mix(look.place.xyz, to.place.xyz, weights.xxy);
	look.size = mix(look.size, to.size, weights.zw);
	look.colour = mix(look.colour, to.colour, progress);
	if (integer(fade + 3) != 0) {
		style = integer(fade + 3);
		look.place.w = to.place.w;
		look.clips = to.clips;
	}
	return true;
}

// The offset from where the effect is now to where it was at `tick`, in its own space.
vec2 left_behind(int tick, mat4 to_world) {
	mat2 basis = mat2(to_world[0].xy, to_world[1].xy);
	if (tick >= last_move_tick || determinant(basis) == 0.0) {
		return vec2(0.0);
	}
	int entry = max(tick, 0) / wake_spacing;
	float between = float(max(tick, 0) - entry * wake_spacing) / float(wake_spacing);
	vec2 then = mix(wake[entry % WAKE_SIZE], wake[(entry + 1) % WAKE_SIZE], between);
	bool is_forgotten = entry <= last_move_tick / wake_spacing + 1 - WAKE_SIZE;
	return inverse(basis) * ((is_forgotten ? wake[WAKE_SIZE] : then) - to_world[3].xy);
}

// False if the quad shows no particle now.
bool find_look(int lane, int quad, mat4 to_world, out Look look, out int style) {
	int lanes = integer(0);
	int run = integer(lanes + 1 + int(clock.w) * integer(lanes) + lane);
	if (run == 0) {
		return false;
	}
	float passed = clock.x + (clock.y > 0.0 ? seconds_since(clock.z) * clock.y : 0.0);
	float between = fract(passed);
	int tick = whole_ticks + int(passed);
	int deadline = integer(run + RUN_FADE_DEADLINE);
	if (deadline > 0 && (fade_tick < 0 || fade_tick >= deadline)) {
		return false;
	}
	int start = deadline > 0 ? fade_tick : 0;
	bool is_fading = fade_tick >= 0 && deadline == 0;
	int fade = is_fading ? integer(run + RUN_FADE) : 0;

	Particle particle = find_particle(run, is_fading ? fade_tick : tick - start, quad);
	int birth = start + particle.birth;
	// In a cross-fade, one that was alive at its start lasts as long as its twin.
	int age = (fade != 0 ? fade_tick : tick) - birth;
	if (particle.path == 0 || age < 0 || age >= integer(particle.path + PATH_TICKS_SHOWN)) {
		return false;
	}
	look = read_look(particle.path, tick - birth, between);
	style = integer(run + RUN_STYLE);
	if (fade != 0 && !cross_fade(look, style, fade, particle.number, tick - fade_tick, between)) {
		return false;
	}
	if (is_fading && fade == 0) {
		look.colour.a = min(look.colour.a, 1.0) * (1.0 - (float(tick - fade_tick) + between) / PLAIN_FADE_TICKS);
	}
	if (integer(run + RUN_STAYS_BEHIND) != 0) {
		// The game moves an effect after its tick, so a particle is born where it was before.
		look.place.xy += left_behind(birth - 1, to_world);
	}
	return true;
}

void vertex() {
	int number_in_lane = int(UV.y);
	vec2 corner = vec2(float(number_in_lane & 1), float((number_in_lane >> 1) & 1));
	Look look;
	int style;
	VERTEX = vec2(0.0);
	if (find_look(int(UV.x), number_in_lane >> 2, MODEL_MATRIX, look, style)) {
		int flags = integer(style + 8);
		bool is_replaced = picture_region.z > 0.0;
		vec4 region = is_replaced ? picture_region : vec4(pair(style), pair(style + 2));
		vec2 grid = is_replaced ? picture_grid : pair(style + 4);
		vec2 cel = floor((region.zw + 0.5) / grid);
		float frame = forced_frame < 0.0 ? look.place.w : forced_frame;

		// As Look::place in rust/particles.
		vec2 start = region.xy + min(pair(style + 6) + vec2(frame, 0.0), grid - 1.0) * cel + round(look.clips.xy * cel);
		vec2 size = max(cel - round((look.clips.xy + look.clips.zw) * cel), 0.0);
		vec2 centre = look.place.xy + look.clips.xy * cel;
		centre = (flags & ALIGNS) != 0 ? round(centre) : centre;
		vec2 arm = (corner - 0.5) * size * vec2(1.0, look.size.y) * look.size.x * particle_scale;
		vec2 turn = vec2(cos(look.place.z), sin(look.place.z));
		VERTEX = centre + vec2(turn.x, -turn.y) * arm.x + turn.yx * arm.y;
		UV = (start + corner * size) * TEXTURE_PIXEL_SIZE;
		cel_limits = vec4(start + 0.5, start + size - 0.5) * TEXTURE_PIXEL_SIZE.xyxy;
		is_fill = float((flags & FILLS) != 0);
		if ((flags & FILLS) != 0) {
			VERTEX = (corner * 2.0 - 1.0) * fill_reach;
		}
		cover = float((flags & ADDITIVE) == 0);

		// The game draws a flash as a second, additive copy.
		vec4 tinted = clamp(look.colour * tint, 0.0, 1.0);
		tinted.rgb += clamp(look.colour.rgb * flash.rgb, 0.0, 1.0) * flash.a;
		colour = in_working_colours(tinted) * COLOR;
	}
}

void fragment() {
	vec4 pixel = is_fill > 0.0 ? vec4(1.0) : texture(TEXTURE, clamp(UV, cel_limits.xy, cel_limits.zw));
	pixel *= colour;
	COLOR = vec4(pixel.rgb * pixel.a, pixel.a * cover);
}
