// Include this in a shader of your own, for the material of a Baked character's root. It brings
// vertex() and the render mode; you write fragment(). docs/hordes.md has an example.

#define PAGES
#include "single.gdshaderinc"
