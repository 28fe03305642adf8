//! Finding and packing pictures.

use std::fs;

use image::{Rgba, RgbaImage};
use reanim_bake::inputs::{Inputs, Project};
use reanim_bake::pictures::Atlas;

/// The picture and mask that `game/compiled/reanim/A` gets for `id`, among `files`.
fn found(id: &str, files: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for file in files {
        let (file, content) = file.split_once('=').map_or((*file, ""), |parts| parts);
        let path = folder.path().join("project").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let project = Project::scan(&folder.path().join("project"));
    let inputs = Inputs::new(&project, "game/compiled/reanim/A.reanim.compiled", &[], 0);
    let files = inputs.picture(id).into_iter().flat_map(|files| [files.colour, files.mask]);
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

#[test]
fn pages_keep_to_their_size_and_hold_every_pixel() {
    let picture = |index: u32| {
        RgbaImage::from_fn(5 + index * 7 % 40, 3 + index * 13 % 50, |x, y| {
            Rgba([x as u8, y as u8, index as u8, 255])
        })
    };
    let pictures: Vec<_> = (0..60).map(picture).collect();
    let atlas = Atlas::pack(pictures.clone(), 1, 128);
    assert!(atlas.pages.len() > 1);
    assert!(atlas.pages.iter().all(|page| page.width().max(page.height()) <= 128));
    for (picture, at) in pictures.iter().zip(&atlas.regions) {
        let page = &atlas.pages[at.page];
        assert!(
            picture.enumerate_pixels().all(|(x, y, pixel)| page[(at.x + x, at.y + y)] == *pixel)
        );
        assert_eq!(page[(at.x - 1, at.y - 1)], picture[(0, 0)], "the border repeats the edge");
    }
}

#[test]
fn colour_bleeds_into_transparent_neighbours() {
    let mut picture = RgbaImage::from_pixel(4, 1, Rgba([9, 9, 9, 0]));
    picture[(0, 0)] = Rgba([200, 100, 0, 255]);
    let atlas = Atlas::pack(vec![picture], 1, 64);
    let (page, at) = (&atlas.pages[0], atlas.regions[0]);
    assert_eq!(page[(at.x + 1, at.y)], Rgba([200, 100, 0, 0]));
}
