use godot::classes::{Control, EditorInspectorPlugin, IEditorInspectorPlugin, Script};
use godot::prelude::*;
use reanim_bake::scene::{GRAPH_META, RUNTIME};

/// Puts the live picture of a graph at the top of its inspector.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorInspectorPlugin)]
pub struct ReanimBehaviorInspector {
    base: Base<EditorInspectorPlugin>,
}

#[godot_api]
impl IEditorInspectorPlugin for ReanimBehaviorInspector {
    fn can_handle(&self, object: Option<Gd<Object>>) -> bool {
        object.is_some_and(|object| object.has_meta(GRAPH_META))
    }

    fn parse_begin(&mut self, object: Option<Gd<Object>>) {
        let Ok(script) = try_load::<Script>(&format!("{RUNTIME}/behavior/behavior_view.gd")) else {
            return;
        };
        let mut view = Control::new_alloc();
        view.set_script(&script);
        view.set("behavior", &object.to_variant());
        self.base_mut().add_custom_control(&view);
    }
}
