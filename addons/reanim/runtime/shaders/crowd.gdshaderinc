#include "pose.gdshaderinc"

// Laid out in crowd.gd.
uniform highp sampler2D members : filter_nearest;
// The members' slots in draw order, in the second channel.
uniform highp sampler2D order : filter_nearest;
uniform uint ticks;

// A cycle is 2^32, so that whole numbers wrap exactly however long the game has run.
const float CYCLE = 4294967296.0;

vec4 member(int slot, int field) {
	return texelFetch(members, texel(slot * 5 + field), 0);
}

void vertex() {
	int slot = int(texelFetch(order, texel(INSTANCE_ID), 0).y);
	vec4 axes = member(slot, 0);
	vec4 origin_and_start = member(slot, 1);
	vec4 clip = member(slot, 2);
	vec4 look_and_loops = member(slot, 3);

	uint elapsed = ticks - ((uint(origin_and_start.z) << 16u) | uint(origin_and_start.w));
	float phase = clamp(clip.z + float(elapsed) * clip.w / CYCLE, 0.0, 1.0);
	if (look_and_loops.y > 0.0) {
		phase = fract(clip.z + float(elapsed * uint(int(clip.w))) / CYCLE);
	}

	int layer = int(UV.x);
	vec4 header = entry(0);
	vec4 dressing = texelFetch(dress, texel(int(look_and_loops.x) * int(header.x) + layer), 0);
	Pose pose = read_pose(header, layer, clip.x + phase * clip.y);
	vec2 page;
	vec4 placed = corner(header, pose, dressing, UV.y, page);
	VERTEX = origin_and_start.xy + axes.xy * placed.x + axes.zw * placed.y;
	UV = placed.zw;
	page_and_cover = page;
	colour = COLOR * member(slot, 4) * vec4(1.0, 1.0, 1.0, pose.style.z);
}
