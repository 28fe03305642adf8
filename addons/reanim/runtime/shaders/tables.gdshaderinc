// Tables hold each 32-bit number as the four bytes of a pixel, since many phones would turn a
// texture of floats into half floats.

uniform highp sampler2D table : filter_nearest;

// A table is 2048 pixels wide.
ivec2 texel(int index) {
	return ivec2(index & 2047, index >> 11);
}

uint word_of(vec4 pixel) {
	uvec4 bytes = uvec4(pixel * 255.0 + 0.5);
	return bytes.r | (bytes.g << 8u) | (bytes.b << 16u) | (bytes.a << 24u);
}

#define NUMBER(source, index) uintBitsToFloat(word_of(texelFetch(source, texel(index), 0)))

float number(int index) {
	return NUMBER(table, index);
}
