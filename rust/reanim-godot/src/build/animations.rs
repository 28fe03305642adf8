use godot::classes::{Animation, AnimationLibrary};
use godot::prelude::*;
use reanim_bake::scene::Scene;

use super::resources::with_id;

/// The clips are empty until [`super::scn::complete`].
pub fn library(scene: &Scene) -> Gd<AnimationLibrary> {
    let mut library = with_id(AnimationLibrary::new_gd(), "library");
    library.add_animation("RESET", &with_id(Animation::new_gd(), "reset"));
    for (index, clip) in scene.clips.iter().enumerate() {
        library.add_animation(&clip.name, &with_id(Animation::new_gd(), &format!("clip_{index}")));
    }
    library
}
