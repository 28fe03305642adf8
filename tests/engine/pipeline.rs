//! No failure leaves an import stuck or loses a good scene.

use harness::Project;

use crate::fixtures::{RED, animation, noise, png};
use crate::{case, scripting};

const STOCK: &str = "addons/reanim/presets/stock.toml";
const OWN: &str = "reanim_presets.toml";
const NUT: &str = "Wallnut.reanim.compiled";
const GRAPH: &str =
    "scene = \"Wallnut.reanim.compiled\"\nstart = \"a\"\nstates.a = { clip = \"idle\" }";

fn nut(x: u32) -> Vec<u8> {
    animation(&format!("anim_idle: | f=-1\n anim_face: i=FACE x={x} |\n spin: |"))
}

fn nut_project() -> Project {
    let project = Project::with_addon();
    project.write(NUT, nut(1));
    project.write("nut.behavior", GRAPH);
    project.write("art/.gdignore", "");
    project.write("art/face.png", png(4, 4, RED));
    project
}

#[track_caller]
fn assert_nut(project: &Project, description: &str) {
    project.godot().give("expected", description).case(&case("describe_nut")).expect_clean();
}

#[test]
fn a_typo_in_presets_names_its_line_and_loses_nothing() {
    let project = nut_project();
    project.import().expect_clean();
    let good = project.text(STOCK);
    project.write(STOCK, good.replace("\nheld =", "\nhled ="));
    let line = good.lines().position(|line| line.starts_with("held =")).unwrap() + 1;
    project.import().expect(&[&format!("ERROR...stock.toml: line {line}: unknown field `hled`")]);
    assert_nut(&project, "x 1, idle loops, basic cracked1 cracked2");

    project.remove(".godot");
    project.import().expect(&["ERROR...stock.toml"]);
    assert_nut(&project, "x 1, idle holds, warned");
    project.write(STOCK, good);
    project.import().expect_clean();
    assert_nut(&project, "x 1, idle loops, basic cracked1 cracked2");
}

#[test]
fn the_user_s_presets_win_and_are_watched() {
    let project = nut_project();
    project.import().expect_clean();
    let own = "held = ['idle']\n[files.wallnut]\nextra_clips = ['spin']\nlooped = ['spin']\n\
               looks.shy = '@cracked1, -face'";
    project.write(OWN, format!("\u{feff}{}", own.replace('\n', "\r\n")));
    project.import().expect_clean();
    assert_nut(&project, "x 1, idle holds, spin loops, basic cracked1 cracked2 shy");
    project.write(OWN, format!("{own}\nlooks.odd = 3"));
    project.import().expect(&["ERROR...res://reanim_presets.toml: line 6"]);
    assert_nut(&project, "x 1, idle holds, spin loops, basic cracked1 cracked2 shy");
    project.remove(OWN);
    project.import().expect_clean();
    assert_nut(&project, "x 1, idle loops, basic cracked1 cracked2");
}

#[test]
fn a_full_disk_keeps_the_scene_and_the_next_scan_tries_again() {
    let project = nut_project();
    project.import().expect_clean();
    let options = project.text(&format!("{NUT}.import"));
    project.write(NUT, nut(2));
    project.write("art/face.png", noise(1500));
    // Once for Godot's import of the changed file, and once as its scan ends.
    let unwritten = "ERROR...Wallnut.reanim.compiled: cannot write...next scan";
    let full = project.godot().with_largest_file(6 << 20);
    full.args(["--import"]).run().expect(&[unwritten, unwritten]);
    assert_nut(&project, "x 1, idle loops, basic cracked1 cracked2");
    assert_eq!(project.text(&format!("{NUT}.import")), options);
    let files = harness::files_under(&project.path(".godot/imported"));
    assert!(!files.iter().any(|file| file.starts_with(".tmp")), "{files:?}");

    project.import().expect_clean();
    assert_nut(&project, "x 2, idle loops, basic cracked1 cracked2");
}

#[test]
fn settings_that_godot_cannot_write_whole_are_put_back() {
    let project = nut_project();
    project.import().expect_clean();
    let file = format!("{NUT}.import");
    let long_list = format!("leave_out=PackedStringArray(\"{}\")", " ".repeat(7 << 20));
    let options = project.text(&file).replace("leave_out=PackedStringArray()", &long_list);
    project.write(&file, &options);
    project.write(NUT, nut(2));
    // What Godot says of its own failed write differs between versions.
    let _ = project.godot().with_largest_file(6 << 20).args(["--import"]).run();
    assert!(project.text(&file) == options, "the settings are lost");
    let files = harness::files_under(&project.path(".godot/imported"));
    assert!(!files.iter().any(|file| file.ends_with("import-kept")), "{files:?}");
}

#[test]
fn files_that_godot_has_marked_as_failed_are_imported_again() {
    let project = nut_project();
    project.import().expect_clean();
    for keeps_imported in [true, false] {
        for file in [NUT, "nut.behavior"].map(|source| format!("{source}.import")) {
            let text = project.text(&file);
            let kept = text.lines().filter(|line| !line.starts_with("dest_files"));
            let lines =
                kept.map(|line| if line.starts_with("path=") { "valid=false" } else { line });
            project.write(&file, lines.collect::<Vec<_>>().join("\n"));
        }
        if !keeps_imported {
            project.remove(".godot");
        }
        project.import().expect_clean();
        assert_nut(&project, "x 1, idle loops, basic cracked1 cracked2");
    }
}

#[test]
fn a_graph_is_imported_again_when_its_failed_model_is_mended() {
    let project = Project::with_addon();
    let demo = |file| std::fs::read(harness::checkout("demo_project").join(file)).unwrap();
    let text = String::from_utf8(demo("locomotion/walker.behavior")).unwrap();
    // Its blends need the strides, so the import fails unless this finds the bone.
    let text = text.replace("root_motion = \"root\"", "root_motion = \"ROOT\"");
    project.write("locomotion/walker.behavior", text);
    project.write("art/walker.glb", "not a model");
    assert!(project.import().text.contains("walker.behavior:"));
    let graph = || {
        let mut scenes = project.imported_scenes().into_iter();
        std::fs::read(scenes.find(|(name, _)| name == "walker.behavior").unwrap().1).unwrap()
    };
    let stand_in = graph();
    project.write("art/walker.glb", demo("art/walker.glb"));
    // Godot does not retry a failed import by itself.
    project.remove("art/walker.glb.import");
    project.import().expect_clean();
    assert!(graph() != stand_in);
}

#[test]
fn a_file_that_was_never_good_shows_its_latest_mistake() {
    let project = Project::with_addon();
    for (text, mistake) in [("", "is empty"), ("version https://git-lfs", "Git LFS")] {
        project.write("Bad.reanim", text);
        let log = project.import();
        log.expect(&[&format!("ERROR...Bad.reanim...{mistake}")]);
        assert!(!log.text.contains("last good"), "{}", log.text);
    }
}

#[test]
fn a_file_that_stays_outdated_does_not_keep_the_editor_scanning() {
    let project = nut_project();
    project.remove("nut.behavior");
    project.import().expect_clean();
    project.godot().editor().case(&case("never_current")).expect_clean();
}

#[test]
fn a_file_that_is_set_to_be_kept_as_it_is_stays_so() {
    let project = nut_project();
    project.write("Raw.reanim", "not read");
    project.write("Raw.reanim.import", "[remap]\nimporter=\"keep\"\n");
    project.import().expect_clean();
    assert_eq!(project.imported_scenes().len(), 2);
}

#[test]
fn references_follow_a_move_in_the_dock() {
    let project = scripting::actor();
    let graph = "# Mine\r\nscene = '../Actor.reanim.compiled' # The hero\r\nstart = 'a'\r\n\
                 states.a = { clip = 'walk' }\r\n";
    project.write("graphs/near.behavior", graph);
    project.write("far.behavior", graph.replace("../", "res://"));
    project.write("skins/red.png", png(33, 33, RED));
    let options = "Actor.reanim.compiled.import";
    project
        .write(options, project.text(options) + "pictures/folders=PackedStringArray(\"skins\")\n");
    project.write("cast/.keep", "");
    project.import().expect_clean();
    project.edit_verbosely(&case("moving"), "").expect_after_saving(&[]);

    let moved = graph.replace("'../Actor.reanim.compiled'", "\"../cast/Hero.reanim.compiled\"");
    assert_eq!(project.text("cast/near.behavior"), moved);
    assert!(project.text("far.behavior").contains("\"res://cast/Hero.reanim.compiled\""));
    assert!(project.text("cast/Hero.reanim.compiled.import").contains("(\"../outfits\")"));
    project.remove(".godot");
    project.import().expect_clean();
}
