// Poses, places and draws the members of a ReanimCrowd. crowd.gd sets the uniforms.

#include "pose.gdshaderinc"
#include "colours.gdshaderinc"

// Laid out in crowds/member_table.gd.
uniform highp sampler2DArray members : filter_nearest;
uniform int page_size = 32;
// For each place in the draw order, a depth and then the member's id.
uniform highp sampler2D order : filter_nearest;
uniform bool is_ordered;
// How far the ground has slid by each frame.
uniform highp sampler2D ground : filter_nearest;
uniform bool walks;
uniform sampler2D shadow : source_color, filter_linear, repeat_disable;
// The position and size of the shadow, in the space of a member and as UVs.
uniform vec4 shadow_rect;
uniform vec4 shadow_region;
uniform uint ticks;

// A cycle is 2^32, so that whole numbers wrap exactly however long the game has run.
const float CYCLE = 4294967296.0;
const int MEMBERS_A_ROW = 32;
// The entries of a member, as in crowds/member_table.gd.
const int MEMBER_AXES = 0;
const int MEMBER_ORIGIN = 1;
const int MEMBER_CLIP = 2;
const int MEMBER_LOOK = 3;
const int MEMBER_TINT = 4;
const int MEMBER_ENTRIES = 5;

float member_number(ivec3 start, int index) {
	return uintBitsToFloat(word_of(texelFetch(members, start + ivec3(index, 0, 0), 0)));
}

vec4 member(int id, int field) {
	ivec3 start = ivec3((id % MEMBERS_A_ROW * MEMBER_ENTRIES + field) * 4, id % page_size / MEMBERS_A_ROW, id / page_size);
	return vec4(member_number(start, 0), member_number(start, 1), member_number(start, 2), member_number(start, 3));
}

float ground_at(float frame) {
	return mix(NUMBER(ground, int(frame)), NUMBER(ground, int(ceil(frame))), fract(frame));
}

void vertex() {
	int id = is_ordered ? int(NUMBER(order, INSTANCE_ID * 2 + 1)) : INSTANCE_ID;
	vec4 axes = member(id, MEMBER_AXES);
	vec4 origin_and_start = member(id, MEMBER_ORIGIN);
	vec4 clip = member(id, MEMBER_CLIP);
	vec4 look_and_mode = member(id, MEMBER_LOOK);
	vec4 tint = in_working_colours(member(id, MEMBER_TINT));

	// The same sums as in crowds/members.gd.
	uint elapsed = ticks - ((uint(origin_and_start.z) << 16u) | uint(origin_and_start.w));
	float cycles = clip.z + float(elapsed) * clip.w / CYCLE;
	float phase = clamp(cycles, 0.0, 1.0);
	float loops = 0.0;
	if (look_and_mode.y > 0.0) {
		phase = fract(clip.z + float(elapsed * uint(int(clip.w))) / CYCLE);
		loops = round(cycles - phase);
	}
	float frame = clip.x + phase * clip.y;
	float slid = 0.0;
	if (walks && clip.y > 0.0) {
		slid = loops * (ground_at(clip.x + clip.y) - ground_at(clip.x)) + ground_at(frame) - look_and_mode.w;
	}

	Corner placed;
	// UV.x is the layer, or -1 for the shadow. UV.y is the corner of its quad.
	if (UV.x < 0.0) {
		vec2 within = vec2(mod(UV.y, 2.0), floor(UV.y / 2.0));
		placed = Corner(shadow_rect.xy + shadow_rect.zw * within, shadow_region.xy + shadow_region.zw * within, -1.0, 1.0);
		tint.rgb = vec3(1.0);
	} else {
		int layer = int(UV.x);
		int layers = layer_count();
		uint word = word_of(texelFetch(appearance, texel(int(look_and_mode.x) * layers + layer), 0));
		Pose pose = read_pose(layers, layer, frame);
		placed = corner(pose, word, UV.y);
		tint.a *= pose.style.z;
	}
	VERTEX = origin_and_start.xy + axes.xy * (placed.position.x - slid) + axes.zw * placed.position.y;
	// A removed member has no area.
	VERTEX = look_and_mode.y < 0.0 ? vec2(0.0) : VERTEX;
	UV = placed.uv;
	reanim_page = placed.page;
	reanim_cover = placed.cover;
	reanim_modulate = COLOR * tint;
}

void fragment() {
	vec4 colour = REANIM_COLOR;
	if (reanim_page < 0.0) {
		colour = texture(shadow, UV) * reanim_modulate;
	}
	COLOR = REANIM_OUTPUT(colour);
}
