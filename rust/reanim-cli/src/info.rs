use std::collections::BTreeSet;
use std::path::Path;

use game_folder::{Index, Inputs, Search, convert};
use reanim::Options;
use serde::Serialize;

use crate::error::Error;
use crate::output::{print, printable, report};

#[derive(Serialize)]
struct Info<'a> {
    flavour: String,
    fps: f32,
    frames: usize,
    clips: Vec<ClipInfo>,
    layers: Vec<&'a str>,
    pictures: BTreeSet<&'a str>,
    missing_pictures: Vec<&'a str>,
}

#[derive(Serialize)]
struct ClipInfo {
    name: String,
    first: usize,
    last: usize,
    seconds: f32,
}

pub fn run(file: &Path, json: bool, options: &Options) -> Result<(), Error> {
    let (document, reanim) = convert::read(file, options)?;
    for note in &document.notes {
        report("warning", format!("{}: {note}", file.display()));
    }
    let clip = |reanim::Clip { name, span }| ClipInfo {
        name,
        first: span.first,
        last: span.last,
        seconds: span.count() as f32 / reanim.fps,
    };
    let frames = reanim.layers.iter().flat_map(|layer| &layer.frames);
    let pictures: BTreeSet<_> = frames.filter_map(|frame| frame.image.as_deref()).collect();
    let (index, source) = Index::around(file);
    let inputs =
        Inputs::new(&index, &source, &Search { folders: Vec::new(), encoding: options.encoding });
    let info = Info {
        flavour: document.flavour.to_string(),
        fps: reanim.fps,
        frames: reanim.frame_count(),
        clips: reanim.clips().into_iter().map(clip).collect(),
        layers: reanim.layers.iter().map(|layer| layer.name.as_str()).collect(),
        missing_pictures: pictures
            .iter()
            .copied()
            .filter(|id| inputs.picture(id).is_none())
            .collect(),
        pictures,
    };
    print(&if json {
        serde_json::to_string_pretty(&info).expect("it is plain data")
    } else {
        describe(&info)
    });
    Ok(())
}

fn describe(info: &Info) -> String {
    fn section(title: &str, lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let lines: Vec<_> =
            lines.into_iter().map(|line| format!("\n  {}", printable(line.as_ref()))).collect();
        format!("\n\n{title} ({}){}", lines.len(), lines.concat())
    }
    let clips = info.clips.iter().map(|ClipInfo { name, first, last, seconds }| {
        format!("{name:24} frames {first}-{last}, {seconds:.2} s")
    });
    format!("{} flavour, {} frames at {} a second", info.flavour, info.frames, info.fps)
        + &section("Clips", clips)
        + &section("Layers", &info.layers)
        + &section("Pictures", &info.pictures)
        + &section("Missing pictures", &info.missing_pictures)
}
