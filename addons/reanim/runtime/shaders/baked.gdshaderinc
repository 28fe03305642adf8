// Include this in a shader of your own, for the material of a Baked character's root. It brings
// vertex() and the render mode; you write fragment(), for example:
//
//     void fragment() {
//         vec4 colour = REANIM_COLOR;
//         colour.rgb *= 0.5;
//         COLOR = REANIM_OUTPUT(colour);
//     }

#define PAGES
#include "single.gdshaderinc"
