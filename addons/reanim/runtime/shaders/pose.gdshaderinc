// Poses and draws one corner of one layer's quad, from the table of rust/reanim-bake/src/layout/baked.rs.
// Reading and mixing are those of pose.gd.

uniform highp sampler2D table : filter_nearest;
// For each look and layer: hidden, the picture swapped in counted from 1, and the groups.
uniform highp sampler2D dress : filter_nearest;
#ifdef PAGES
uniform sampler2D page_1 : filter_linear_mipmap, repeat_disable;
uniform sampler2D page_2 : filter_linear_mipmap, repeat_disable;
uniform sampler2D page_3 : filter_linear_mipmap, repeat_disable;
#endif

// The page, and 0 for an additive part or else 1.
varying flat vec2 page_and_cover;
varying flat vec4 colour;

const float EARLY = 0.002;

struct Pose {
	vec4 place;
	vec4 style;
};

ivec2 texel(int index) {
	return ivec2(index & 2047, index >> 11);
}

vec4 entry(int index) {
	return texelFetch(table, texel(index), 0);
}

Pose read_pose(vec4 header, int layer, float at) {
	float row = floor(at + EARLY);
	float between = max(at - row, 0.0);
	int here = 1 + (int(row) * int(header.x) + layer) * 2;
	int next = here + int(header.x) * 2;
	vec4 from = entry(here + 1);
	vec4 style = mix(from, entry(next + 1), between);
	style.z = clamp(style.z, 0.0, 1.0);
	style.w = between > EARLY && fract(from.w) >= 0.5 ? -1.0 : from.w;
	return Pose(mix(entry(here), entry(next), between), style);
}

// The corner's position, then its place on the page. A part that is not drawn has no area.
vec4 corner(vec4 header, Pose pose, vec4 dressing, float number, out vec2 page) {
	page = vec2(0.0);
	if (pose.style.w < 1.0 || dressing.x > 0.0) {
		return vec4(0.0);
	}
	int region = int(header.y) + (int(pose.style.w) - 1) * 2;
	vec4 rectangle = entry(region);
	vec2 centring = vec2(0.0);
	if (dressing.y > 0.0) {
		centring = rectangle.zw;
		region = int(header.y) + (int(dressing.y) - 1) * 2;
		rectangle = entry(region);
		centring = (centring - rectangle.zw) / 2.0;
	}
	vec4 sheet = entry(region + 1);
	page = vec2(sheet.x, fract(pose.style.w * 2.0) > 0.0 ? 0.0 : 1.0);
	vec2 within = vec2(mod(number, 2.0), floor(number / 2.0)) * rectangle.zw;
	vec2 scaled = (within + centring) * pose.style.xy;
	vec2 x_axis = vec2(cos(pose.place.z), sin(pose.place.z));
	vec2 y_axis = vec2(-sin(pose.place.w), cos(pose.place.w));
	vec2 position = pose.place.xy + x_axis * scaled.x + y_axis * scaled.y;
	return vec4(position, (rectangle.xy + within) * sheet.yz);
}

void fragment() {
	vec4 pixel = texture(TEXTURE, UV);
#ifdef PAGES
	if (page_and_cover.x > 2.5) {
		pixel = texture(page_3, UV);
	} else if (page_and_cover.x > 1.5) {
		pixel = texture(page_2, UV);
	} else if (page_and_cover.x > 0.5) {
		pixel = texture(page_1, UV);
	}
#endif
	pixel *= colour;
	// Premultiplied, so that additive and ordinary parts share one draw.
	COLOR = vec4(min(pixel.rgb, 1.0) * pixel.a, pixel.a * page_and_cover.y);
}
