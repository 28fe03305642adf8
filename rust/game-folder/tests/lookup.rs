//! Finding pictures.

use std::collections::BTreeSet;
use std::fs;

use game_folder::{EncodedPicture, Index, Inputs, Search, short_id};
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

/// Each file is a path, or `path=content`.
fn folder_with(files: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let (file, content) = file.split_once('=').unwrap_or((*file, ""));
        let path = folder.path().join("project").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn ask<T>(folder: &TempDir, question: impl FnOnce(&Inputs) -> T) -> T {
    let index = Index::scan(&folder.path().join("project"));
    question(&Inputs::new(&index, "game/compiled/reanim/A.reanim.compiled", &Search::default()))
}

/// The picture and mask that `game/compiled/reanim/A` gets for `id`, among `files`.
fn found(id: &str, files: &[&str]) -> String {
    let files = ask(&folder_with(files), |inputs| inputs.picture(id));
    let files = files.into_iter().flat_map(|files| [files.colour, files.mask]);
    files.flatten().collect::<Vec<_>>().join(" + ")
}

#[test]
fn the_game_s_order_comes_first_then_the_nearest() {
    let order = [
        "game/REANIM_Arm.gif",
        "game/particles/reanim_arm.png",
        "game/reanim/ARM.tga",
        "game/reanim/arm.JPG",
        "game/reanim/arm.png",
        "game/images/arm.png",
        "game/compiled/reanim/arm.png",
        "game/mod/arm.png",
        "art/arm.png",
        "art/deeper/arm.png",
    ];
    for first in 0..order.len() {
        assert_eq!(found("IMAGE_REANIM_ARM", &order[first..]), order[first]);
    }
}

#[test]
fn of_equally_near_namesakes_the_first_by_path_wins() {
    let files = ["art/c/arm.png", "art/a/arm.png", "art/b/arm.png"];
    assert_eq!(found("ARM", &files), "art/a/arm.png");
}

#[test]
fn a_project_within_the_project_is_ignored() {
    let folder = folder_with(&["project.godot", "inner/project.godot", "inner/B.reanim"]);
    assert_eq!(Index::scan(&folder.path().join("project")).seen_by_godot(), ["project.godot"]);
    assert_eq!(ask(&folder, |inputs| inputs.animation("A.reanim", "B")), None);
}

#[test]
fn masks_lie_beside_their_picture() {
    let files = ["game/reanim/arm.jpg", "game/reanim/Arm_.gif", "game/images/_arm.png"];
    assert_eq!(found("IMAGE_REANIM_ARM", &files), "game/reanim/arm.jpg + game/reanim/Arm_.gif");
    assert_eq!(found("IMAGE_REANIM_ARM", &files[2..]), "game/images/_arm.png");
}

#[test]
fn no_id_or_manifest_leads_outside_the_project() {
    let manifest = r#"game/properties/resources.xml=<Image id="LISTED" path="../../secret"/>"#;
    for id in ["../../secret", "IMAGE_..\\..\\secret", "/secret", "LISTED"] {
        assert_eq!(found(id, &["../secret.png", manifest]), "", "{id}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_in_another_letter_case_is_another_game() {
    let twins = ["Game/reanim/arm.png", "game/images/arm.png", "Game/images/arm_.png"];
    assert_eq!(found("IMAGE_REANIM_ARM", &twins), "game/images/arm.png");
    let manifest = r#"Game/properties/resources.xml=<Image id="IMAGE_REANIM_ARM" path="leg"/>"#;
    let files =
        [manifest, "game/leg.png", "Game/leg.png", "game/Reanim/arm.png", "game/reanim/arm_.png"];
    assert_eq!(found("IMAGE_REANIM_ARM", &files), "game/Reanim/arm.png + game/reanim/arm_.png");
}

#[test]
fn the_manifest_says_which_ending_and_which_mask() {
    let with = |attributes: &str| {
        let manifest =
            format!("game/properties/resources.xml=<SetDefaults path='a'/><Image {attributes}/>");
        found(
            "ARM",
            &[&manifest, "game/a/arm.jpg", "game/a/arm.png", "game/a/_arm.png", "game/a/m.gif"],
        )
    };
    assert_eq!(with("path='arm'"), "game/a/arm.jpg + game/a/_arm.png");
    assert_eq!(with("path='ARM.PNG'"), "game/a/arm.png + game/a/_arm.png");
    assert_eq!(with("path='arm' alphaimage='m'"), "game/a/arm.jpg + game/a/m.gif");
    assert_eq!(with("path='arm' noalpha='true'"), "game/a/arm.jpg");
}

#[test]
fn masks_are_repeated_in_each_cel_and_coloured_when_alone() {
    let manifest = "game/properties/resources.xml=<Image path='strip' cols='2' rows='2' alphagrid='m'/>\
                    <Image path='glow' alphacolor='ff8000'/>";
    let folder = folder_with(&[manifest]);
    let save = |name: &str, picture: RgbaImage| {
        picture.save(folder.path().join("project/game").join(name)).unwrap()
    };
    let mask = RgbaImage::from_fn(2, 1, |x, _| Rgba([0, 0, 10 + x as u8, 255]));
    save("strip.png", RgbaImage::from_pixel(4, 2, Rgba([1, 2, 3, 255])));
    save("m.png", mask.clone());
    save("_glow.png", mask);
    let pixels = |id| {
        ask(&folder, |inputs| {
            let encoded = EncodedPicture::read(inputs.picture(id).unwrap(), inputs, 99);
            encoded.unwrap().decode().unwrap().pixels
        })
    };
    assert_eq!(Vec::from_iter(pixels("STRIP").pixels().map(|pixel| pixel[3])), [10, 11].repeat(4));
    assert_eq!(pixels("GLOW")[(1, 0)], Rgba([255, 128, 0, 11]));
}

#[test]
fn without_a_manifest_damage_pictures_are_found_by_their_names() {
    let names = "hat1 hat2 _hat3 hat1_torn hatchet A_cracked1 A_boss_leg other";
    let mut files: Vec<_> =
        names.split(' ').map(|name| format!("game/reanim/{name}.png")).collect();
    files.push("elsewhere/hat9.png".into());
    let folder = folder_with(&files.iter().map(String::as_str).collect::<Vec<_>>());
    let short = |ids: BTreeSet<String>| Vec::from_iter(ids.iter().map(|id| short_id(id))).join(" ");
    let used = ["IMAGE_REANIM_HAT1".into()].into();
    let spare = ask(&folder, |inputs| inputs.spare_pictures("A", &used));
    assert_eq!(short(spare), "A_CRACKED1 HAT1 HAT1_TORN HAT2");
    assert_eq!(
        short(ask(&folder, |inputs| inputs.pictures_matching("a_*"))),
        "A_BOSS_LEG A_CRACKED1"
    );
}
