use std::fs;

use anyhow::Result;
use godot::classes::IEditorImportPlugin;
use godot::global::Error;
use godot::prelude::*;
use reanim_bake::inputs::{BEHAVIOR_ENDING, Inputs, Project};

use super::scene;
use crate::import::{LAST_GOOD, RECORD, addon_digest, write_imported};
use crate::{build, paths};

#[derive(GodotClass)]
#[class(tool, init, base = EditorImportPlugin)]
pub struct ReanimBehaviorImporter;

#[godot_api]
impl IEditorImportPlugin for ReanimBehaviorImporter {
    fn get_importer_name(&self) -> GString {
        "reanim.behavior".into()
    }

    fn get_visible_name(&self) -> GString {
        "Behaviour graph".into()
    }

    fn get_recognized_extensions(&self) -> PackedStringArray {
        [BEHAVIOR_ENDING.into()].into()
    }

    fn get_save_extension(&self) -> GString {
        "scn".into()
    }

    fn get_resource_type(&self) -> GString {
        "PackedScene".into()
    }

    fn get_import_options(&self, _path: GString, _preset: i32) -> Array<AnyDictionary> {
        Array::new()
    }

    /// After the scenes that it drives.
    fn get_import_order(&self) -> i32 {
        110
    }

    fn can_import_threaded(&self) -> bool {
        false
    }

    #[func(gd_self)]
    fn import(
        _this: Gd<Self>,
        source: GString,
        _save_path: GString,
        _options: VarDictionary,
        _variants: Array<GString>,
        _generated: Array<GString>,
    ) -> Error {
        let failure = import(&source.to_string()).err();
        failure
            .inspect(|error| godot_error!("{source}: {error:#}"))
            .map_or(Error::OK, |_| Error::FAILED)
    }
}

/// A file with mistakes still leaves a scene: see [`reanim_bake::import`].
fn import(source: &str) -> Result<()> {
    let project = Project::unscanned(&paths::on_disk("res://"));
    let inputs = Inputs::new(&project, paths::in_project(source), &[], addon_digest());
    let bytes = inputs.read(inputs.source).map_err(anyhow::Error::msg)?;
    let packed = match scene::check(source, &bytes, &inputs) {
        Ok(checked) => {
            checked.warnings.iter().for_each(|warning| godot_warn!("{source}:{warning}"));
            write_imported(source, LAST_GOOD, &bytes)?;
            Some(scene::pack(source, Some(&checked), "")?)
        }
        Err(errors) => {
            let lines: Vec<_> = errors.iter().map(|error| format!("{source}:{error}")).collect();
            lines.iter().for_each(|line| godot_error!("{line}"));
            let stored = |ending| paths::on_disk(&paths::imported(source, ending));
            let kept =
                fs::read(stored(LAST_GOOD)).ok().map(|bytes| scene::check(source, &bytes, &inputs));
            match kept {
                // The scene has changed under it, so only what was imported then is left.
                Some(Err(_)) if stored("scn").exists() => None,
                kept => Some(scene::pack(
                    source,
                    kept.and_then(Result::ok).as_ref(),
                    &lines.join("\n"),
                )?),
            }
        }
    };
    if let Some(packed) = packed {
        write_imported(source, "scn", &build::scn::serialise(&packed, source)?)?;
    }
    write_imported(source, RECORD, &inputs.into_record().to_json())
}
