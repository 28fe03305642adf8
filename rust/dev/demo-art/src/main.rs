//! Generates the demo project's art: `cargo run -p demo-art`.
//!
//! Each character in `sources/` is an SVG of its parts ([`pictures`]) and a TOML file that joins and
//! moves them ([`rig`]). The result is a game-style folder, `demo_project/art`, which is committed.

mod affine;
mod curve;
mod font;
mod pictures;
mod pose;
mod rig;
mod timeline;
mod walker;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use reanim::Flavour;

use pictures::Pictures;
use rig::Rig;

const CHARACTERS: [&str; 6] = ["Firefly", "Popper", "Robot", "Show", "Trio", POSTER];
/// The README's picture, for `reanim render`. It lies apart from the characters, beside the parts.
const POSTER: &str = "Poster";
/// The rest of these is made in Godot: text files in `art/effects`, a rig in `art/rig`, and the game.
const ONLY_PICTURES: [&str; 3] = ["Effect", "Alarm", "Lawn"];
const FONT: &str = "Clockwork";
const FONT_SIZES: [u32; 2] = [14, 36];
const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> Result<()> {
    let mut manifest = String::new();
    for name in CHARACTERS {
        let (rig, pictures) = load(name)?;
        save(&reanim_path(name), &compile(&rig, &pictures).context(name)?)?;
        if rig.pictures_of.is_some() {
            continue;
        }
        manifest += &save_pictures(&pictures)?;
    }
    for name in ONLY_PICTURES {
        manifest += &save_pictures(&Pictures::parse(name, &source(&format!("{name}.svg"))?)?)?;
    }
    save_fonts()?;
    save(&art().join("walker.glb"), &walker::glb())?;
    // A file has one layout, and the horde page shows both.
    save(&art().join("baked/Robot.reanim.compiled"), &fs::read(reanim_path("Robot"))?)?;
    let prefix = pictures::ID_PREFIX;
    let manifest = format!(
        r#"<?xml version="1.0"?>
<ResourceManifest>
  <Resources id="Demo">
    <SetDefaults path="reanim" idprefix="{prefix}"/>
{manifest}  </Resources>
</ResourceManifest>
"#
    );
    save(&art().join("properties/resources.xml"), manifest.as_bytes())
}

/// Gives their entries for `resources.xml`.
fn save_pictures(pictures: &Pictures) -> Result<String> {
    let mut entries = String::new();
    for part in pictures.parts() {
        let (id, stem) = (pictures.id(part), pictures.stem(part));
        save(&art().join(format!("reanim/{stem}.png")), &pictures.png(part)?)?;
        let id = id.trim_start_matches(pictures::ID_PREFIX);
        entries += &format!("    <Image id=\"{id}\" path=\"{stem}\"/>\n");
    }
    Ok(entries)
}

fn save_fonts() -> Result<()> {
    let strokes = toml::from_str(&source(&format!("{FONT}.toml"))?).context(FONT)?;
    for size in FONT_SIZES {
        let name = format!("{FONT}{size}");
        let font = font::draw(&name, &strokes, size)?;
        let path = art().join("data").join(name);
        save(&path.with_extension("txt"), font.script.as_bytes())?;
        save(&path.with_extension("png"), &font.png)?;
        save(&path.with_extension("popfont"), b"")?;
    }
    Ok(())
}

fn load(name: &str) -> Result<(Rig, Pictures)> {
    let rig: Rig = toml::from_str(&source(&format!("{name}.toml"))?).context(name.to_owned())?;
    let owner = rig.pictures_of.as_deref().unwrap_or(name);
    let svg = source(&format!("{owner}.svg"))?;
    let pictures = Pictures::parse(owner, &svg).with_context(|| format!("{owner}.svg"))?;
    Ok((rig, pictures))
}

fn compile(rig: &Rig, pictures: &Pictures) -> Result<Vec<u8>> {
    rig.check()?;
    Ok(reanim::write(&timeline::build(rig, pictures)?, Flavour::Pc, &Default::default())?)
}

fn source(file: &str) -> Result<String> {
    fs::read_to_string(Path::new(CRATE).join("sources").join(file)).context(file.to_owned())
}

fn art() -> PathBuf {
    Path::new(CRATE).join("../../../demo_project/art")
}

fn reanim_path(name: &str) -> PathBuf {
    let folder = if name == POSTER { "reanim" } else { "compiled/reanim" };
    art().join(format!("{folder}/{name}.reanim.compiled"))
}

fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().context("no folder")?)?;
    fs::write(path, bytes).with_context(|| path.display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn committed_animations_match_their_sources() -> Result<()> {
        for name in CHARACTERS {
            let (rig, pictures) = load(name)?;
            // Compared once read, since zlib's bytes may differ between processors and versions.
            let generated = reanim::read(&compile(&rig, &pictures)?, &Default::default())?.reanim;
            let committed =
                reanim::read(&fs::read(reanim_path(name))?, &Default::default())?.reanim;
            assert!(generated == committed, "{name} is stale: run `cargo run -p demo-art`");
        }
        Ok(())
    }
}
