//! `reanim info`.

mod animation;
mod effect;

use std::collections::BTreeSet;
use std::path::Path;

use game_folder::{Asset, Index, Inputs, Search};
use reanim::Options;
use reanim_bake::presets::Presets;
use serde::Serialize;

use crate::error::Error;
use crate::output::{print, printable, report};

#[derive(Serialize)]
struct Info<Details> {
    flavour: String,
    #[serde(flatten)]
    details: Details,
    pictures: BTreeSet<String>,
    missing_pictures: Vec<String>,
}

trait Details: Serialize {
    /// What follows the flavour.
    fn describe(&self) -> String;
}

pub fn run(file: &Path, json: bool, options: &Options) -> Result<(), Error> {
    let asset = Asset::read(file, options)?;
    let (index, source) = Index::around(file);
    let inputs =
        Inputs::new(&index, &source, &Search { folders: Vec::new(), encoding: options.encoding });
    let (notes, text) = match asset {
        Asset::Animation(document, reanim) => {
            let frames = reanim.layers.iter().flat_map(|layer| &layer.frames);
            let pictures: BTreeSet<_> = frames.filter_map(|frame| frame.image.as_deref()).collect();
            let pictures = pictures.into_iter().map(str::to_owned).collect();
            let details = animation::details(&source, &reanim, Presets::around(file)?);
            (document.notes, Info::new(document.flavour, details, pictures, &inputs).text(json))
        }
        Asset::Effect(particles::Document { effect, flavour, notes }) => {
            let info = Info::new(flavour, effect::details(&effect), effect.picture_ids(), &inputs);
            (notes, info.text(json))
        }
    };
    notes.iter().for_each(|note| report("warning", format!("{}: {note}", file.display())));
    print(&text);
    Ok(())
}

impl<D: Details> Info<D> {
    fn new(
        flavour: impl ToString,
        details: D,
        pictures: BTreeSet<String>,
        inputs: &Inputs,
    ) -> Self {
        let missing_pictures =
            pictures.iter().filter(|id| inputs.picture(id).is_none()).cloned().collect();
        Self { flavour: flavour.to_string(), details, pictures, missing_pictures }
    }

    fn text(&self, json: bool) -> String {
        if json {
            return serde_json::to_string_pretty(self).expect("it is plain data");
        }
        format!("{} flavour, {}", self.flavour, self.details.describe())
            + &section("Pictures", &self.pictures)
            + &section("Missing pictures", &self.missing_pictures)
    }
}

fn section(title: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let lines: Vec<_> =
        lines.into_iter().map(|line| format!("\n  {}", printable(line.as_ref()))).collect();
    format!("\n\n{title} ({}){}", lines.len(), lines.concat())
}
