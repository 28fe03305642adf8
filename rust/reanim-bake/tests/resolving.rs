//! What settings, presets and `resources.xml` make of a file, and what is said of their mistakes.

use std::fs;

use game_folder::{Index, Inputs};
use image::RgbaImage;
use reanim_bake::Settings;
use reanim_bake::character::{Resolved, Source, resolve};
use reanim_bake::presets::{Presets, STOCK_FILE, USER_FILE};
use reanim_bake::settings::ClipSettings;

const LEAF: &str = "<track><name>anim_whats</name><t/><t><f>-1</f></t></track>
    <track><name>anim_what?</name><t><f>-1</f></t><t><f>0</f></t></track>
    <track><name>hat</name><t><i>HAT</i></t><t/></track>";

/// Resolves [`LEAF`] beside `files`, a `hat.png` and a larger `big.png`.
fn resolved(settings: &Settings, files: &[(&str, &[u8])]) -> Resolved {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [(STOCK_FILE, &b""[..])].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    for (name, side) in [("hat.png", 2), ("big.png", 3)] {
        RgbaImage::new(side, side).save(folder.path().join(name)).unwrap();
    }
    let index = Index::scan(folder.path());
    let inputs = Inputs::new(&index, "Leaf.reanim", &settings.search());
    let (presets, error) = Presets::load(&inputs);
    assert_eq!(error, None);
    resolve(Source::read(LEAF.as_bytes(), settings, presets, &inputs).unwrap(), &inputs).unwrap()
}

#[track_caller]
fn assert_warnings(settings: &Settings, files: &[(&str, &[u8])], expected: &[&str]) {
    let warnings = resolved(settings, files).warnings;
    let texts: Vec<_> = warnings.iter().map(ToString::to_string).collect();
    let has = |part: &&str| texts.iter().any(|text| text.contains(part));
    assert!(texts.len() == expected.len() && expected.iter().all(has), "{texts:#?}");
}

#[test]
fn a_missing_picture_folder_names_its_setting() {
    let settings = Settings { picture_folders: vec!["skins".into()], ..Settings::default() };
    assert_warnings(&settings, &[], &[r#""pictures/folders": there is no folder "skins""#]);
    assert_warnings(&settings, &[("Skins/.gdignore", b"")], &[]);
}

#[test]
fn an_exact_name_means_that_clip_or_layer_alone() {
    let settings = Settings {
        clips: [("what?".into(), ClipSettings { fps: 5.0, ..ClipSettings::default() })].into(),
        extra_clips: [("again".into(), "anim_what?".into())].into(),
        ..Settings::default()
    };
    let clips = resolved(&settings, &[]).character.clips;
    let facts: Vec<_> = clips.iter().map(|clip| (&*clip.name, clip.span.first, clip.fps)).collect();
    assert_eq!(facts, [("whats", 0, 12.0), ("what?", 1, 5.0), ("again", 1, 12.0)]);
}

#[test]
fn a_clip_has_a_length_whatever_its_rate_is_set_to() {
    for fps in [f32::INFINITY, 1e-44, f32::NAN, -1.0] {
        let clips = [("whats".into(), ClipSettings { fps, ..ClipSettings::default() })].into();
        let character = resolved(&Settings { clips, ..Settings::default() }, &[]).character;
        assert!(character.clips[0].seconds().is_normal(), "at {fps}");
    }
}

#[test]
fn misspelt_names_warn_only_in_the_user_s_section_for_the_file() {
    let presets = b"held = ['general']
        [files.'leaf.reanim']
        extra_clips = ['_grund', 'hat']
        held = ['dnace', 'hat']
        looks = { one = '-HTA', two = 'hat', three = '@basci', good = '-hat' }
        [files.Other]
        held = ['other']";
    let expected = ["_grund", "dnace", "HTA", "`looks.two` for this file", "basci"];
    assert_warnings(&Settings::default(), &[(USER_FILE, presets)], &expected);
    assert_warnings(&Settings::default(), &[(STOCK_FILE, presets)], &[]);
}

#[test]
fn faults_in_resources_xml_warn_where_they_matter() {
    let check = |entry: &[u8], expected: &[&str]| {
        assert_warnings(&Settings::default(), &[("properties/resources.xml", entry)], expected);
    };
    check(b"<Image path='hat' alphaimage='gone'/>", &["there is no mask \"gone\""]);
    check(b"<Image path='hat' alphaimage='big'/>", &["it is 3 x 3 pixels and not 2 x 2"]);
    check(b"<Image path='hat' alphacolor='red'/>", &["alphacolor is \"red\""]);
    check(b"<Image path='hat' alphacolor='000000'/><Image path='big' alphacolor='red'/>", &[]);
    check(b"<Image id='HAT' path='\xca\xd6'/>", &["pictures may be missing"]);
    let unrelated = b"<Image id='\xca\xd6' path='big'/>";
    check(unrelated, &[]);
    let settings = Settings { extra_pictures: vec!["手".into()], ..Settings::default() };
    let files = [("properties/resources.xml", &unrelated[..])];
    assert_warnings(&settings, &files, &["pictures may be missing", "was not found"]);
}
