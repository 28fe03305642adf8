//! A pak's pictures and fonts as Godot's resources, and packing them again.

use std::fs::File;
use std::io::Cursor;

use harness::Project;
use image::{ImageFormat, Rgba, RgbaImage};
use popcap::pak::{self, Pak};

use crate::case;
use crate::exporting::SELECTED_SCENES;
use crate::fixtures::{BLUE, GREEN, RED, animation, png};

/// Each glyph is a white square of 4 pixels on a black one of 6.
const FONT: &str = "Define Letters ('A', 'B', LETTERS);
    CreateLayer Outline; LayerSetImage Outline 'Block'; LayerSetAscent Outline 10;
    LayerSetColorMult Outline 0; LayerSetImageMap Outline ('A', 'B') ((0,0,6,6), (0,0,6,6));
    CreateLayer Main; LayerSetImage Main 'Block'; LayerSetAscent Main 10;
    LayerSetCharWidths Main Letters (10, 10, WIDTHS);
    LayerSetImageMap Main Letters ((0,0,4,4), (0,0,4,4), RECTANGLES);
    LayerSetOffset Main (1, 1); LayerSetSpacing Main 2; LayerSetLineSpacingOffset Main 14;
    LayerSetKerningPairs Main ('AB') (-3); SetCharMap ('b') ('B'); SetDefaultPointSize 9;";

const MAIN_SCENE: &str = r#"[gd_scene format=3]
[ext_resource type="Script" path="res://art_on_screen.gd" id="1"]
[ext_resource type="Texture2D" path="res://main/images/lawn.jpg" id="2"]
[ext_resource type="Texture2D" path="res://main/particles/_glow.gif" id="3"]
[ext_resource type="FontFile" path="res://main/data/Block.popfont" id="4"]
[node name="Main" type="Node"]
script = ExtResource("1")
lawn = ExtResource("2")
glow = ExtResource("3")
font = ExtResource("4")
"#;

fn files() -> Vec<(&'static str, Vec<u8>)> {
    let chinese: Vec<_> = ('一'..).take(3000).map(|letter| format!("'{letter}'")).collect();
    let font = (FONT.replace("LETTERS", &chinese.join(",")))
        .replace("WIDTHS", &"7,".repeat(3000))
        .replace("RECTANGLES", &"(0,0,4,4),".repeat(3000));
    let mut gif = Cursor::new(Vec::new());
    RgbaImage::from_pixel(4, 4, Rgba([0, 0, 51, 255]))
        .write_to(&mut gif, ImageFormat::Gif)
        .unwrap();
    let manifest = r#"<Image id="LAWN" path="images/Lawn" cols="2" rows="4"/>"#;
    vec![
        ("compiled/reanim/Dot.reanim.compiled", animation("anim_idle: i=DOT")),
        ("data/Block.txt", format!("\u{feff}{font}").into()),
        ("data/_Block.png", png(6, 6, BLUE)),
        ("data/credits.txt", "No font".into()),
        // A PNG, whatever its ending says.
        ("images/lawn.jpg", png(8, 8, GREEN)),
        ("images/lawn_.png", png(8, 8, [0, 0, 102, 255])),
        ("particles/_glow.gif", gif.into_inner()),
        ("properties/resources.xml", manifest.into()),
        ("reanim/OnlyText.reanim", "<fps>12</fps><track><name>a</name><t></t></track>".into()),
        ("reanim/dot.png", png(6, 6, RED)),
    ]
}

fn with_main_scene() -> Project {
    let project = Project::with_addon();
    project.add_settings("[application]\nrun/main_scene=\"res://main.tscn\"");
    project.write("art_on_screen.gd", std::fs::read(case("art_on_screen")).unwrap());
    project.write("main.tscn", MAIN_SCENE);
    project.write("../main.pak", pak::write(&files()));
    project
}

fn assert_holds_the_files(pak: &[u8]) {
    let entries = Pak::read(Cursor::new(pak), Default::default()).unwrap().entries;
    let with_body = |entry: &pak::Entry| {
        let mut body = Vec::new();
        entry.copy(Cursor::new(pak), &mut body).unwrap();
        body
    };
    let packed: Vec<_> = entries.iter().map(|entry| (&*entry.name, with_body(entry))).collect();
    assert!(packed == files(), "{:?}", entries.iter().map(|entry| &entry.name).collect::<Vec<_>>());
}

#[test]
fn pictures_and_fonts_are_in_both_kinds_of_export_and_pack_again() {
    let project = with_main_scene();
    project.write("mine.png", png(2, 2, RED));
    project.reanim("unpack --for-godot ../main.pak main".split(' ')).expect_clean();
    project.import().expect_clean();
    assert!(project.text("mine.png.import").contains("importer=\"texture\""));
    assert!(!project.path("main/data/credits.popfont").exists());
    for settings in ["", SELECTED_SCENES] {
        let log = project.godot().exported(&project.export_game(settings)).windowed().run();
        assert!(log.expect_clean().text.contains("The art is checked"), "{}", log.text);
    }
    project.reanim("pack main ../again.pak".split(' ')).expect_clean();
    assert_holds_the_files(&project.read("../again.pak"));
}

#[test]
fn a_font_needs_its_encoding() {
    let project = Project::with_addon();
    let script =
        "CreateLayer Main; LayerSetImage Main 'Block';\nLayerSetCharWidths Main ('七') (7);";
    let script = "gbk".parse::<popcap::Encoding>().unwrap().encode(script).unwrap().into_owned();
    let files = [("data/Block.txt", script), ("data/Block.png", png(6, 6, BLUE))];
    project.write("../main.pak", pak::write(&files));
    project.reanim("unpack --for-godot ../main.pak told --encoding gbk".split(' ')).expect_clean();
    project.reanim("unpack --for-godot ../main.pak untold".split(' ')).expect_clean();
    project.import().expect(&["untold/data/Block.txt: line 2...the font's encoding"]);
}

#[test]
fn the_editor_sets_up_a_copied_folder_follows_edits_and_packs() {
    let project = Project::with_addon();
    for (name, body) in files() {
        project.write(&format!("main/{name}"), body);
    }
    project.write("main/images/.gdignore", "");
    project.write("main/reanim/.gdignore", "");
    project.write("main/particles/spark.png", png(2, 2, RED));
    project.write("main/particles/spark_.png", png(2, 2, [0, 0, 51, 255]));
    // They take no room, and packing them outlasts any frame.
    for name in (0..200).map(|index| format!("many/{index}.bin")) {
        project.write(&name, "");
        File::create(project.path(&name)).unwrap().set_len(20 << 20).unwrap();
    }
    project.import().expect_clean();
    let editor = project.godot().editor().give("pak", project.outside("again.pak").display());
    editor.case(&case("game_folder")).expect_clean();
    assert_holds_the_files(&project.read("../again.pak"));
}
