// The vertex() of one Baked character.

render_mode blend_premul_alpha;

#include "pose.gdshaderinc"
#include "shared_time.gdshaderinc"

// The frame that the AnimationPlayer gives.
uniform float frame;
// What the script plays instead, unless x is below 0: a frame, frames a second, the time at which
// it had that frame, and the frame at which it stops.
uniform vec4 reanim_run = vec4(-1.0, 0.0, 0.0, 0.0);
uniform bool has_appearance;
// Frames to blend, which replace the single frame while there are any; see tables/mix.gd.
uniform int mixed_count;
uniform vec4 mixed[16];
// Mix.follows: transforms for groups of layers, two entries each. Unused entries are 0.
uniform vec4 reanim_follows[16];

float frame_now() {
	if (reanim_run.x < 0.0 || reanim_run.y == 0.0) {
		return reanim_run.x < 0.0 ? frame : reanim_run.x;
	}
	float reached = reanim_run.x + seconds_since(reanim_run.z) * reanim_run.y;
	return reanim_run.y > 0.0 ? min(reached, reanim_run.w) : max(reached, reanim_run.w);
}

Pose read_mix(int layer, int layer_groups) {
	int layers = layer_count();
	Pose pose = read_pose(layers, layer, mixed_count > 0 ? mixed[0].x : frame_now());
	for (int index = 1; index < mixed_count; index++) {
		vec4 added = mixed[index];
		int groups = int(added.z);
		bool gives_pictures = added.w > 0.0;
		if (groups == 0 || (groups & layer_groups) != 0) {
			Pose next = read_pose(layers, layer, added.x);
			bool blends = pose.style.w >= 0.0 && (gives_pictures || next.style.w >= 0.0);
			float weight = blends ? added.y : added.w;
			float code = gives_pictures ? next.style.w : pose.style.w;
			next.place.zw -= round((next.place.zw - pose.place.zw) / TAU) * TAU;
			pose = Pose(mix(pose.place, next.place, weight), mix(pose.style, next.style, weight));
			pose.style.w = code;
		}
	}
	return pose;
}

vec2 reanim_followed(vec2 point, int layer_groups) {
	for (int index = 0; mixed_count > 0 && index < 16 && reanim_follows[index + 1].z > 0.0; index += 2) {
		vec4 axes = reanim_follows[index];
		if ((int(reanim_follows[index + 1].z) & layer_groups) != 0) {
			return axes.xy * point.x + axes.zw * point.y + reanim_follows[index + 1].xy;
		}
	}
	return point;
}

void vertex() {
	int layer = int(UV.x);
	uint word = has_appearance ? word_of(texelFetch(appearance, texel(layer), 0)) : 0u;
	int layer_groups = int(word >> GROUPS_SHIFT) & 255;
	Pose pose = read_mix(layer, layer_groups);
	Corner placed = corner(pose, word, UV.y);
	VERTEX = reanim_followed(placed.position, layer_groups);
	UV = placed.uv;
	reanim_page = placed.page;
	reanim_cover = placed.cover;
	reanim_modulate = COLOR * vec4(1.0, 1.0, 1.0, pose.style.z);
}
