shader_type canvas_item;

#include "baked.gdshaderinc"

void fragment() {
	COLOR = REANIM_OUTPUT(REANIM_COLOR);
}
