// Godot makes this darker where it works in linear colour, as it does with HDR 2D.
uniform vec3 grey : source_color = vec3(0.5);

// For a colour that comes from a table, which Godot does not convert.
vec4 in_working_colours(vec4 srgb) {
	vec3 curved = pow((max(srgb.rgb, 0.0) + 0.055) / 1.055, vec3(2.4));
	vec3 linear = mix(srgb.rgb / 12.92, curved, step(0.04045, srgb.rgb));
	return grey.r < 0.4 ? vec4(linear, srgb.a) : srgb;
}
