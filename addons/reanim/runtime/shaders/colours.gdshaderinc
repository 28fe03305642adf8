// Detects linear colour, as with HDR 2D: Godot then converts this uniform, which makes it darker.
uniform vec3 grey : source_color = vec3(0.5);

// Converts an sRGB colour from a table to linear, if Godot is working in linear colour.
vec4 in_working_colours(vec4 srgb) {
	vec3 curved = pow((max(srgb.rgb, 0.0) + 0.055) / 1.055, vec3(2.4));
	vec3 linear = mix(srgb.rgb / 12.92, curved, step(0.04045, srgb.rgb));
	return grey.r < 0.4 ? vec4(linear, srgb.a) : srgb;
}
