#include "pose.gdshaderinc"

uniform float frame;
uniform bool is_dressed;
// While there are any, these stand in for the frame.
uniform int mixed_count;
uniform vec4 mixed[16];

Pose read_mix(vec4 header, int layer, int groups) {
	Pose pose = read_pose(header, layer, mixed_count > 0 ? mixed[0].x : frame);
	for (int index = 1; index < mixed_count; index++) {
		vec4 step = mixed[index];
		if (step.z == 0.0 || (groups & int(step.z)) != 0) {
			Pose next = read_pose(header, layer, step.x);
			bool blends = pose.style.w >= 0.0 && (step.w > 0.0 || next.style.w >= 0.0);
			float weight = blends ? step.y : step.w;
			float picture = step.w > 0.0 ? next.style.w : pose.style.w;
			next.place.zw -= round((next.place.zw - pose.place.zw) / TAU) * TAU;
			pose = Pose(mix(pose.place, next.place, weight), mix(pose.style, next.style, weight));
			pose.style.w = picture;
		}
	}
	return pose;
}

void vertex() {
	int layer = int(UV.x);
	vec4 header = entry(0);
	vec4 dressing = is_dressed ? texelFetch(dress, texel(layer), 0) : vec4(0.0);
	Pose pose = read_mix(header, layer, int(dressing.z));
	vec2 page;
	vec4 placed = corner(header, pose, dressing, UV.y, page);
	VERTEX = placed.xy;
	UV = placed.zw;
	page_and_cover = page;
	colour = COLOR * vec4(1.0, 1.0, 1.0, pose.style.z);
}
