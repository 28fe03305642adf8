shader_type canvas_item;
render_mode blend_premul_alpha;

#define PAGES
#include "crowd.gdshaderinc"
