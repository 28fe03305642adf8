#include "pose.gdshaderinc"
#include "colours.gdshaderinc"

// Laid out in crowd.gd.
uniform highp sampler2D members : filter_nearest;
// For each place in the draw order, a depth and then the member's id.
uniform highp sampler2D order : filter_nearest;
uniform uint ticks;

// A cycle is 2^32, so that whole numbers wrap exactly however long the game has run.
const float CYCLE = 4294967296.0;

vec4 member(int id, int field) {
	int at = (id * 5 + field) * 4;
	return vec4(NUMBER(members, at), NUMBER(members, at + 1), NUMBER(members, at + 2), NUMBER(members, at + 3));
}

void vertex() {
	int id = int(NUMBER(order, INSTANCE_ID * 2 + 1));
	vec4 axes = member(id, 0);
	vec4 origin_and_start = member(id, 1);
	vec4 clip = member(id, 2);
	vec4 look_and_loops = member(id, 3);

	uint elapsed = ticks - ((uint(origin_and_start.z) << 16u) | uint(origin_and_start.w));
	float phase = clamp(clip.z + float(elapsed) * clip.w / CYCLE, 0.0, 1.0);
	if (look_and_loops.y > 0.0) {
		phase = fract(clip.z + float(elapsed * uint(int(clip.w))) / CYCLE);
	}

	int layer = int(UV.x);
	int layers = layer_count();
	uint word = word_of(texelFetch(appearance, texel(int(look_and_loops.x) * layers + layer), 0));
	Pose pose = read_pose(layers, layer, clip.x + phase * clip.y);
	Corner placed = corner(pose, word, UV.y);
	VERTEX = origin_and_start.xy + axes.xy * placed.position.x + axes.zw * placed.position.y;
	UV = placed.uv;
	reanim_page = placed.page;
	reanim_cover = placed.cover;
	reanim_modulate = COLOR * in_working_colours(member(id, 4)) * vec4(1.0, 1.0, 1.0, pose.style.z);
}

void fragment() {
	COLOR = REANIM_OUTPUT(REANIM_COLOR);
}
