//! From a rig to its file.

use std::time::Instant;

use game_folder::{Claim, Fault};
use godot::prelude::*;
use reanim::{Flavour, Reanim};

use super::Error;
use super::pictures::Pictures;
use super::sampling::Sampler;
use super::stored::{Stored, is_rig};
use crate::importers::settings;
use crate::paths;
use crate::pipeline::report;

/// What to do with an output that something else has changed.
#[derive(Clone, Copy, PartialEq)]
pub enum IfChanged {
    Refuse,
    /// A hidden copy of it is kept.
    Replace,
}

/// What a rig is about to write.
pub struct Output {
    stored: Stored,
    /// The rig's `res://` path.
    scene: String,
    bytes: Vec<u8>,
    pictures: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<String>,
}

/// Compiles a rig as it is in the editor, and gives it the warnings or the error to show. With no
/// `if_changed`, nothing is written.
pub fn compile_open_rig(root: &Gd<Node>, if_changed: Option<IfChanged>) -> Result<(), Error> {
    // Packing leaves out the nodes that the editor adds for its own use.
    let (scene, mut packed) = (root.get_scene_file_path().to_string(), PackedScene::new_gd());
    packed.pack(root);
    let copy = packed.instantiate().ok_or_else(|| Error::NotARig(scene.clone()));
    let compiled = copy.and_then(|copy| Output::of(copy, &scene));
    let mut warnings = compiled.as_ref().map_or(Vec::new(), |compiled| compiled.warnings.clone());
    let outcome =
        compiled.and_then(|compiled| if_changed.map_or(Ok(()), |it| compiled.write(it).map(drop)));
    warnings
        .extend(outcome.as_ref().err().map(|error| format!("The rig was not compiled: {error}.")));
    root.clone().set(
        "warnings",
        &warnings.iter().map(GString::from).collect::<PackedStringArray>().to_variant(),
    );
    outcome
}

impl Output {
    /// Takes `root`, which it poses and then frees. `scene` is the rig's `res://` path.
    pub fn of(root: Gd<Node>, scene: &str) -> Result<Self, Error> {
        let output = if is_rig(&root) {
            Self::compile(&root, scene)
        } else {
            Err(Error::NotARig(scene.into()))
        };
        root.free();
        output
    }

    fn compile(root: &Gd<Node>, scene: &str) -> Result<Self, Error> {
        let started = Instant::now();
        let stored = Stored::of(root)?;
        let options = settings::read_options(&stored.output_path());
        let document = (!stored.original.is_empty())
            .then(|| reanim::read(&stored.original, &options))
            .transpose()?;
        let original = document.as_ref().map(|it| Reanim::check(&it.reanim)).transpose()?;
        let original = original.map(|it| it.padded());
        let search = settings::of_file(&stored.output_path()).search();
        let mut sampler = Sampler::new(&stored, original.as_ref(), Pictures::new(&stored, search));
        let samples = sampler.sample(root)?;
        let (mut warnings, pictures) = (sampler.warnings, sampler.pictures.new_files);
        let reanim_rig::Compiled { mut reanim, notes } =
            reanim_rig::compile(&samples, original.as_ref())?;
        warnings.extend(notes.iter().map(ToString::to_string));

        let own = document.as_ref().map(|it| it.flavour);
        let flavour = flavour_for(&stored.output, own);
        reanim.xnb_scale = document.map_or(0, |it| it.reanim.xnb_scale);
        warnings.extend(
            flavour
                .drops_blend_modes(&reanim)
                .then(|| format!("{}.", Fault::DropsBlendModes(flavour))),
        );
        let is_untouched = own == Some(flavour) && Reanim::check(&reanim).ok() == original;
        let bytes = if is_untouched {
            stored.original.clone()
        } else {
            reanim::write(&reanim, flavour, &options)?
        };
        report::timing("compiled a rig", started);
        Ok(Self { stored, scene: scene.to_owned(), bytes, pictures, warnings })
    }

    /// The file that the rig was made from, without the rig's edits.
    pub fn original_of(root: &Gd<Node>) -> Result<Self, Error> {
        let (stored, scene) = (Stored::of(root)?, root.get_scene_file_path().to_string());
        if stored.original.is_empty() {
            return Err(Error::NoOriginal);
        }
        let options = settings::read_options(&stored.output_path());
        let original = reanim::read(&stored.original, &options)?;
        let bytes = match flavour_for(&stored.output, Some(original.flavour)) {
            flavour if flavour == original.flavour => stored.original.clone(),
            flavour => reanim::write(&original.reanim, flavour, &options)?,
        };
        Ok(Self { stored, scene, bytes, pictures: Vec::new(), warnings: Vec::new() })
    }

    /// Gives the output's `res://` path.
    pub fn write(&self, if_changed: IfChanged) -> Result<String, Error> {
        let output = self.stored.output_path();
        let claim = Claim { path: &paths::on_disk(&output), writer: &self.scene };
        if !claim.is_free(&[&self.stored.original, &self.bytes]) {
            if if_changed == IfChanged::Refuse {
                return Err(Error::OutputChanged(output));
            }
            godot_print!("The replaced {output} is kept as {}", claim.back_up()?.display());
        }
        for (path, bytes) in &self.pictures {
            Claim { path: &paths::on_disk(&format!("res://{path}")), writer: &self.stored.output }
                .write(bytes)?;
        }
        claim.write(&self.bytes)?;
        Ok(output)
    }
}

/// Keeps the original's flavour, such as a console's, as long as the output's ending allows it.
fn flavour_for(output: &str, original: Option<Flavour>) -> Flavour {
    let by_name = Flavour::of_name(output);
    original
        .filter(|it| Flavour::of_name(it.ending()) == by_name)
        .or(by_name)
        .unwrap_or(Flavour::Pc)
}
