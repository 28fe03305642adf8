use std::fs::{self, File};
use std::io::BufReader;
use std::process::Command;

use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, Rgba, RgbaImage};
use tempfile::TempDir;

/// A red square of 4 pixels goes from x 10 to 18, in a loop of 0.3 seconds.
const DOT: &str = "<fps>10</fps><track><name>anim_idle</name><t/><t/><t/></track>\
    <track><name>dot</name><t><i>RED</i><x>10</x><y>-5</y></t><t><x>14</x></t><t><x>18</x></t></track>";
const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    let play = "<track><name>attacher__a</name><t><x>100</x><text>attacher__Dot__anim_idle</text></t></track>";
    let puff = "<Emitter><Image>RED</Image><SpawnMinActive>1</SpawnMinActive><ParticleDuration>20</ParticleDuration></Emitter>";
    for (name, text) in [("Dot.reanim", DOT), ("Play.reanim", play), ("Puff.particles.xml", puff)] {
        fs::write(folder.path().join("in").join(name), text).unwrap();
    }
    RgbaImage::from_pixel(4, 4, RED).save(folder.path().join("in/red.png")).unwrap();
    folder
}

/// What it printed, errors too.
fn render(folder: &TempDir, arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_reanim"));
    let output =
        command.arg("render").args(arguments.split(' ')).current_dir(folder).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn picture(folder: &TempDir, name: &str) -> RgbaImage {
    image::open(folder.path().join(name)).unwrap().into_rgba8()
}

/// The x of each red pixel of the top row.
fn reds(picture: &RgbaImage) -> Vec<u32> {
    (0..picture.width()).filter(|&x| picture[(x, 0)] == RED).collect()
}

#[test]
fn a_still_is_cropped_to_its_clip_or_to_a_rectangle() {
    let folder = folder();
    render(&folder, "in/Dot.reanim a.png --phase 0.5");
    let still = picture(&folder, "a.png");
    assert_eq!((still.dimensions(), reds(&still), still[(0, 0)][3]), ((8, 4), vec![4, 5, 6, 7], 0));
    render(&folder, "in/Play.reanim b.png --rect=109,-5,3,3 --scale 2 --background 0000ff");
    let still = picture(&folder, "b.png");
    assert_eq!((reds(&still), still[(0, 0)].0), (vec![2, 3, 4, 5], [0, 0, 255, 255]));
    render(&folder, "in/Dot.reanim c.png --hide dot --rect=10,-5,4,4");
    assert_eq!(reds(&picture(&folder, "c.png")), [0_u32; 0]);
}

#[test]
fn a_loop_leaves_out_its_end_and_keeps_its_length() {
    let folder = folder();
    render(&folder, "in/Dot.reanim a.gif");
    render(&folder, "in/Dot.reanim a.apng");
    let open = |name| BufReader::new(File::open(folder.path().join(name)).unwrap());
    let gif = GifDecoder::new(open("a.gif")).unwrap().into_frames();
    for frames in [gif, PngDecoder::new(open("a.apng")).unwrap().apng().unwrap().into_frames()] {
        let frames =
            frames.map(Result::unwrap).map(|it| (reds(it.buffer()), it.delay().numer_denom_ms()));
        assert_eq!(
            frames.collect::<Vec<_>>(),
            [(vec![0, 1, 2, 3], (150, 1)), (vec![4, 5, 6, 7], (150, 1))]
        );
    }
}

#[test]
fn a_part_between_pixels_is_filtered() {
    let folder = folder();
    let ramp = RgbaImage::from_fn(4, 4, |x, _| Rgba([x as u8 * 80, 0, 0, 255]));
    ramp.save(folder.path().join("in/red.png")).unwrap();
    render(&folder, "in/Dot.reanim a.png --rect=10.25,-5,3,1");
    let row: Vec<_> = picture(&folder, "a.png").pixels().map(|pixel| pixel[0]).collect();
    assert_eq!(row, [20, 100, 180]);
}

#[test]
fn translucent_pixels_keep_their_colour() {
    let (folder, colour) = (folder(), Rgba([200, 100, 0, 128]));
    RgbaImage::from_pixel(4, 4, colour).save(folder.path().join("in/red.png")).unwrap();
    render(&folder, "in/Dot.reanim a.png --rect=-90,-5,104,1");
    let still = picture(&folder, "a.png");
    assert_eq!((still[(99, 0)].0, still[(100, 0)].0), ([0; 4], [199, 100, 0, 128]));
}

#[test]
fn a_gif_of_few_colours_keeps_them_all() {
    let folder = folder();
    let greys = RgbaImage::from_fn(255, 1, |x, _| Rgba([x as u8, x as u8, x as u8, 255]));
    greys.save(folder.path().join("in/red.png")).unwrap();
    render(&folder, "in/Dot.reanim a.gif --rect=10,-5,255,1");
    assert_eq!(picture(&folder, "a.gif"), greys);
}

#[test]
fn a_gif_of_many_colours_keeps_its_background_exact() {
    let folder = folder();
    let shades = RgbaImage::from_fn(64, 64, |x, y| Rgba([x as u8 * 4, y as u8 * 4, 153, 255]));
    shades.save(folder.path().join("in/red.png")).unwrap();
    for (options, background) in [("", [0; 4]), (" --background 336699", [51, 102, 153, 255])] {
        render(&folder, &format!("in/Dot.reanim a.gif --rect=10,-5,70,64{options}"));
        let first = picture(&folder, "a.gif");
        assert_eq!(first[(69, 0)].0, background);
        for (x, y, shade) in shades.enumerate_pixels() {
            let is_near = (0..4).all(|it| shade[it].abs_diff(first[(x, y)][it]) <= 16);
            assert!(is_near, "{shade:?} became {:?}", first[(x, y)]);
        }
        render(&folder, &format!("in/Dot.reanim empty.gif --hide dot --rect=0,0,1,1{options}"));
        assert_eq!(picture(&folder, "empty.gif")[(0, 0)].0, background);
    }
}

#[test]
fn a_sheet_says_where_its_frames_are() {
    let folder = folder();
    render(&folder, "in/Dot.reanim a.json --fps 13");
    let json: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.path().join("a.json")).unwrap()).unwrap();
    let (last, sheet) =
        (&json["frames"][3], picture(&folder, json["meta"]["image"].as_str().unwrap()));
    let [x, y] = ["x", "y"].map(|axis| last["frame"][axis].as_u64().unwrap() as u32);
    assert_eq!((sheet[(x + 5, y)][3], sheet[(x + 6, y)], &last["duration"]), (0, RED, &75.into()));
    assert_eq!(
        json["meta"]["slices"][0]["keys"][0]["pivot"],
        serde_json::json!({"x": -10, "y": 5})
    );
}

#[test]
fn a_folder_gives_every_clip_and_effect() {
    let folder = folder();
    assert_eq!(render(&folder, "in out --format sequence"), "Rendered 8 frame(s) of 3 clip(s)\n");
    assert_eq!(reds(&picture(&folder, "out/Puff/effect_0004.png")), [0, 1, 2, 3]);
    assert!(
        render(&folder, "in/Dot.reanim a.gif --clip idel")
            .contains("Dot.reanim: there is no clip \"idel\"; did")
    );
    assert!(render(&folder, "in/Dot.reanim a.gif --scale 9000").contains("past the limit"));
}

#[test]
fn an_effect_and_an_animation_of_one_name_are_both_drawn() {
    let folder = folder();
    let path = |name| folder.path().join(name);
    fs::rename(path("in/Puff.particles.xml"), path("in/Dot.particles.xml")).unwrap();
    render(&folder, "in out --format gif");
    assert!(path("out/Dot/effect.gif").exists() && path("out/Dot/idle.gif").exists());
}
