// Poses and draws one corner of one layer's quad, from the table that
// rust/reanim-bake/src/layout/baked.rs makes. It reads poses as tables/pose.gd does.

#include "tables.gdshaderinc"

// A word for each look and layer; see instance/appearance.gd.
uniform highp sampler2D appearance : filter_nearest;
#ifdef PAGES
uniform sampler2D page_1 : source_color, filter_linear_mipmap, repeat_disable;
uniform sampler2D page_2 : source_color, filter_linear_mipmap, repeat_disable;
uniform sampler2D page_3 : source_color, filter_linear_mipmap, repeat_disable;
#endif

varying flat float reanim_page;
// 0 for an additive part, which hides nothing behind it, and otherwise 1.
varying flat float reanim_cover;
varying flat vec4 reanim_modulate;

// These three are as in tables/pose.gd, and the next three as in instance/appearance.gd.
const float EARLY = 0.002;
const float BLANK = -1.0;
const float LAST_SHOWN = 0.5;
const uint HIDDEN_BIT = 1u;
const uint GROUPS_SHIFT = 1u;
const uint PICTURE_SHIFT = 9u;

struct Pose {
	// x, y, and the angles of the x and y axes.
	vec4 place;
	// The two scales, alpha, and the code of what it shows.
	vec4 style;
};

struct Corner {
	vec2 position;
	vec2 uv;
	float page;
	float cover;
};

vec4 entry(int index) {
	return vec4(number(index * 4), number(index * 4 + 1), number(index * 4 + 2), number(index * 4 + 3));
}

int layer_count() {
	return int(number(0));
}

Pose read_pose(int layers, int layer, float at) {
	float row = floor(at + EARLY);
	float between = max(at - row, 0.0);
	int here = 1 + (int(row) * layers + layer) * 2;
	int next = here + layers * 2;
	vec4 style = entry(here + 1);
	style.xyz = mix(style.xyz, vec3(number(next * 4 + 4), number(next * 4 + 5), number(next * 4 + 6)), between);
	style.z = clamp(style.z, 0.0, 1.0);
	style.w = between > EARLY && fract(style.w) >= LAST_SHOWN ? BLANK : style.w;
	return Pose(mix(entry(here), entry(next), between), style);
}

// `which` counts the quad's corners from 0 to 3. A part that is not drawn has no area.
Corner corner(Pose pose, uint word, float which) {
	if (pose.style.w < 1.0 || (word & HIDDEN_BIT) != 0u) {
		return Corner(vec2(0.0), vec2(0.0), 0.0, 0.0);
	}
	int regions = int(number(1));
	int region = regions + (int(pose.style.w) - 1) * 2;
	vec2 size = vec2(number(region * 4 + 2), number(region * 4 + 3));
	vec2 centring = vec2(0.0);
	int swapped = int(word >> PICTURE_SHIFT);
	if (swapped > 0) {
		centring = size;
		region = regions + (swapped - 1) * 2;
		size = vec2(number(region * 4 + 2), number(region * 4 + 3));
		centring = (centring - size) / 2.0;
	}
	vec2 within = vec2(mod(which, 2.0), floor(which / 2.0)) * size;
	vec2 scaled = (within + centring) * pose.style.xy;
	vec2 x_axis = vec2(cos(pose.place.z), sin(pose.place.z));
	vec2 y_axis = vec2(-sin(pose.place.w), cos(pose.place.w));
	vec2 on_page = vec2(number(region * 4), number(region * 4 + 1)) + within;
	vec2 pixel_size = vec2(number(region * 4 + 5), number(region * 4 + 6));
	float page = 0.0;
#ifdef PAGES
	page = number(region * 4 + 4);
#endif
	bool is_additive = fract(pose.style.w * 2.0) > 0.0;
	vec2 position = pose.place.xy + x_axis * scaled.x + y_axis * scaled.y;
	return Corner(position, on_page * pixel_size, page, is_additive ? 0.0 : 1.0);
}

// Samples the atlas page that has the picture. Only fragment() can read the first one, TEXTURE.
vec4 on_its_page(vec4 on_first_page, vec2 uv, float page) {
#ifdef PAGES
	if (page > 2.5) {
		return texture(page_3, uv);
	} else if (page > 1.5) {
		return texture(page_2, uv);
	} else if (page > 0.5) {
		return texture(page_1, uv);
	}
#endif
	return on_first_page;
}

// Premultiplied, so that additive and ordinary parts share one draw.
vec4 premultiplied(vec4 colour, float cover) {
	return vec4(min(colour.rgb, 1.0) * colour.a, colour.a * cover);
}

// In fragment(): the part's colour at this pixel, with its alpha not yet multiplied in.
#define REANIM_COLOR (on_its_page(texture(TEXTURE, UV), UV, reanim_page) * reanim_modulate)
// In fragment(): what to set COLOR to, for a colour such as REANIM_COLOR.
#define REANIM_OUTPUT(colour) premultiplied(colour, reanim_cover)
