use godot::classes::{Control, EditorInspectorPlugin, IEditorInspectorPlugin};
use godot::prelude::*;

use crate::build::data;

/// Puts the live picture of a graph at the top of its inspector.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorInspectorPlugin)]
pub struct ReanimBehaviorInspector {
    base: Base<EditorInspectorPlugin>,
}

#[godot_api]
impl IEditorInspectorPlugin for ReanimBehaviorInspector {
    fn can_handle(&self, object: Option<Gd<Object>>) -> bool {
        object.is_some_and(|object| object.has_meta("_behavior"))
    }

    fn parse_begin(&mut self, object: Option<Gd<Object>>) {
        let Ok(script) = data::script("behavior/behavior_view") else { return };
        let mut view = Control::new_alloc();
        view.set_script(&script);
        view.set("behavior", &object.to_variant());
        self.base_mut().add_custom_control(&view);
    }
}
