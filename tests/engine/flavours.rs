//! Every flavour in the editor, and the editor's tools for files.

use harness::Project;
use popcap::{PictureNumbers, pak};
use reanim::{Flavour, Options};

use crate::fixtures::{GREEN, RED, animation, png, raw};
use crate::{case, in_each_layout, real_data};

const DOT: &str = "anim_idle: i=IMAGE_REANIM_DOT x=7 | x=9";

#[test]
fn every_flavour_imports_whatever_its_ending_says() {
    let project = Project::with_addon();
    let table = r#"<String id="IMAGE_REANIM_DOT" value="5"/>"#;
    project.write("numbers.xml", table);
    project.write("dot.png", png(6, 6, RED));
    project
        .add_settings("[importer_defaults]\nreanim={\"pictures/numbers\": \"res://numbers.xml\"}");
    let picture_numbers = PictureNumbers::read(table.as_bytes()).ok();
    let options = Options { picture_numbers, ..Options::default() };
    for &flavour in Flavour::ALL {
        let bytes = reanim::write(&raw(DOT), flavour, &options).unwrap();
        let ending = flavour.ending().replace("xnb", "reanim");
        project.write(&format!("files/{flavour}.{ending}"), &bytes);
        project.write(&format!("files/{flavour}_upper.{}", ending.to_uppercase()), &bytes);
    }
    project.write("no table.reanim.compiled", project.read("files/mobile32.reanim.compiled"));
    project.set_options("no table.reanim.compiled", "pictures/numbers=\"\"");
    project.import().expect(&["no table.reanim.compiled...pictures/numbers"]);
    project.godot().give("count", 2 * Flavour::ALL.len()).case(&case("flavours")).expect_clean();
}

#[test]
fn additive_layers_add() {
    let project = || {
        let project = Project::with_addon();
        let layers = raw("anim_idle: i=RED | | |\n glow: i=GREEN bm=add | | bm=normal |");
        project.write(
            "Glow.reanim",
            reanim::write(&layers, Flavour::Text, &Default::default()).unwrap(),
        );
        project.write("red.png", png(20, 20, RED));
        project.write("green.png", png(20, 20, GREEN));
        project
    };
    in_each_layout(project, |project, _| {
        project.godot().windowed().case(&case("additive")).expect_clean();
    });
}

#[test]
fn absurd_claims_cost_the_editor_no_memory() {
    let project = Project::with_addon();
    let idle = project.import().peak_memory;
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    project.write("Bomb.reanim.compiled", words(&[0xDEAD_FED4, 1 << 30, 0x9c78]));
    project
        .write("Counts.reanim.compiled", words(&[0xB393_B4C0, 0, 4000, 0, 0, 12, 0, 0, 999_999]));
    let clips: String = (0..2000).map(|index| format!("anim_{index}: |\n")).collect();
    project.write("Clips.reanim.compiled", animation(&clips));
    let log = project.import();
    log.expect(&["Bomb...past the limit", "Counts...past the limit", "Clips...past the limit"]);
    assert!(log.peak_memory < idle + (200 << 20));
}

#[test]
fn the_editor_extracts_a_pak_and_round_trips_through_text() {
    let project = Project::with_addon();
    let text = reanim::write(&raw(DOT), Flavour::Text, &Default::default()).unwrap();
    let files = [
        ("compiled/reanim/Dot.reanim.compiled", animation(DOT)),
        ("reanim/Dot.reanim", text.clone()),
        ("reanim/OnlyText.reanim", text),
        ("reanim/dot.png", png(6, 6, RED)),
        ("autoload.gd", "not for the project".into()),
    ];
    project.write("../main.pak", pak::write(&files));
    let editor = project.godot().editor().give("pak", project.outside("main.pak").display());
    editor.case(&case("file_tools")).expect_clean();
    assert!(
        !project.path("main/autoload.gd").exists()
            && !project.path("main/reanim/dot.png.import").exists()
    );
    let compiled = project.read("main/compiled/reanim/Dot.reanim.compiled");
    let compiled = reanim::read(&compiled, &Default::default()).unwrap();
    assert_eq!(
        (compiled.reanim, compiled.flavour),
        (raw(&DOT.replace("x=7", "x=70")), Flavour::Pc)
    );
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn mods_and_a_real_pak_import() {
    let wild = real_data("wild");
    let project = Project::with_addon();
    project.copy(&wild.join("mods"), "mods");
    project.copy(&wild.join("xml"), "xml");
    let pak = wild.join("dependency.pak");
    project.reanim(["unpack", "--for-godot", pak.to_str().unwrap(), "pak"]).expect_clean();
    project.import().expect(&["lfs-pointer...Git LFS", "missing pictures"]);
    // The mods, the text files, and the animations and effects of the pak.
    assert_eq!(project.imported_scenes().len(), 5 + 4 + 15 + 3);
}
