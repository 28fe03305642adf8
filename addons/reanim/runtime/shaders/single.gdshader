shader_type canvas_item;

#include "single.gdshaderinc"

void fragment() {
	COLOR = REANIM_OUTPUT(REANIM_COLOR);
}
