//! Particle systems and trails.

use game_folder::{Index, Inputs};
use glam::{Affine2, UVec2, Vec2};
use harness::{Project, files_under, real_data};
use image::{Rgba, RgbaImage};
use particles::Effect;
use particles::simulation::{FADE_OUT, System, fade_target};
use reanim_bake::{Settings, effects};
use reanim_render::{Canvas, particle_sprites};
use serde_json::json;

use crate::fixtures::{RED, animation, encoded, png};
use crate::{case, docs, in_each_layout, scripting};

/// A line a system, with every feature of the format among them.
const FEATURES: &str = include_str!("effects.txt");
const FADE_TICK: u32 = 100;

/// `Image DOT; Additive; Field Friction|.1|.1 // Name Other`, with `//` between emitters.
pub fn system(text: &str) -> String {
    let element = |item: &str| {
        let (name, value) = item.trim().split_once(' ').unwrap_or((item.trim(), "1"));
        let value = match value.split('|').collect::<Vec<_>>()[..] {
            [kind, x, y] => format!("<FieldType>{kind}</FieldType><X>{x}</X><Y>{y}</Y>"),
            _ => value.to_owned(),
        };
        format!("<{name}>{value}</{name}>\n")
    };
    let emitter = |items: &str| {
        format!("<Emitter>\n{}</Emitter>\n", items.split(';').map(element).collect::<String>())
    };
    text.split("//").map(emitter).collect()
}

fn add_pictures(project: &Project) {
    let arrow = |x: u32, y: u32| {
        Rgba([255, (x * 10) as u8, (y * 15) as u8, if x + y < 28 { 255 } else { 60 }])
    };
    let cels = |x: u32, y: u32| Rgba([(x / 20 * 120) as u8, (y / 20 * 255) as u8, 200, 255]);
    project.write("game/particles/arrow.png", encoded(&RgbaImage::from_fn(24, 16, arrow)));
    project.write("game/particles/cels.png", encoded(&RgbaImage::from_fn(60, 40, cels)));
    project.write("game/particles/.gdignore", "");
    project.write(
        "game/properties/resources.xml",
        r#"<Image id="CELS" path="particles/cels" cols="3" rows="2"/>"#,
    );
}

/// Draws what the simulation shows at some ticks, and gives the script's list of them.
fn draw_expected(project: &Project, source: &str) -> Vec<serde_json::Value> {
    let (index, settings) = (Index::scan(&project.path("")), Settings::default());
    let inputs = Inputs::new(&index, source, &settings.search());
    let resolved =
        effects::resolve(&project.read(source), &settings, &Default::default(), &inputs).unwrap();
    let Effect::System(emitters) = &resolved.effect else { panic!("{source} is a trail") };
    let (mut system, target) = (System::new(emitters, 0).unwrap(), fade_target(emitters, FADE_OUT));
    let mut moments = Vec::new();
    for tick in 0..=1500 {
        let sprites = particle_sprites(&resolved, &system);
        if [3, 26, 47, 80, 115, 140, 613, 1500].contains(&tick) {
            let view = Affine2::from_translation(Vec2::splat(200.0));
            let mut canvas = Canvas::new(UVec2::splat(400), view, [128, 128, 128, 255]);
            sprites.iter().for_each(|sprite| canvas.draw(sprite));
            let picture = format!(".expected/{source}.{tick}.png");
            project.write(&picture, encoded(&canvas.into_image()));
            let fade = target.filter(|_| tick > FADE_TICK).map(|_| FADE_TICK);
            moments.push(json!({"scene": source, "tick": tick, "fade": fade, "picture": picture}));
        }
        target
            .filter(|_| tick == FADE_TICK)
            .into_iter()
            .for_each(|it| system.cross_fade(it).unwrap());
        system.step().unwrap();
    }
    moments
}

#[test]
fn the_shader_draws_what_the_simulation_shows() {
    let project = Project::with_addon();
    add_pictures(&project);
    let mut moments = Vec::new();
    for (name, text) in FEATURES.lines().map(|line| line.split_once(": ").unwrap()) {
        let source = format!("game/{name}.particles.xml");
        project.write(&source, system(text));
        moments.extend(draw_expected(&project, &source));
    }
    project.write(".moments.json", json!(moments).to_string());
    project.import().expect_clean();
    let script = case("effects_as_simulated");
    project.godot().windowed().with_half_floats().case(&script).expect_clean();
    project
        .godot()
        .windowed()
        .args(["--rendering-method", "forward_plus"])
        .case(&script)
        .expect_clean();
}

fn stage() -> Project {
    let project = scripting::actor();
    let add = |name: &str, text| project.write(&format!("{name}.particles.xml"), system(text));
    add("Dot", "Image GREY; SpawnMinActive 1; ParticleDuration 50; Field Velocity|200|");
    add("Still", "Image GREY; SystemLoops; ParticleLoops; SpawnMinActive 1; DieIfOverloaded");
    add("Scatter", "Image RED; SpawnMinActive 1; EmitterBoxX [-100 100]");
    add("Drips", "Image RED; SystemLoops; ParticlesDontFollow; SpawnRate 10; ParticleDuration 90");
    add(
        "Spring",
        "Image RED; SystemLoops; ParticleLoops; SpawnMinActive 1; LaunchSpeed 500; Field Attractor||",
    );
    add(
        "Stay",
        "Image RED; SystemLoops; ParticleLoops; ParticlesDontFollow; SpawnRate 2; SpawnMaxActive 3",
    );
    add("ZombieHead", "Image RED; SpawnMinActive 1");
    add(
        "Ones",
        "Image RED; SystemLoops; SpawnMinActive 1; ParticleDuration [20 60]; ParticleAlpha .5",
    );
    project.write("ZombieImpHead.png", png(30, 30, [0, 255, 255, 255]));
    let trail = "<Image>RED</Image><MaxPoints>5</MaxPoints><WidthOverLength>10</WidthOverLength><TrailDuration>60</TrailDuration>";
    project.write("Ribbon.trail", trail);
    docs::write_examples(&project, "docs/effects.md");
    project
}

#[test]
fn effects_in_a_game() {
    in_each_layout(stage, |project, layout| {
        let godot = project.godot().windowed().args(["--fixed-fps", "50"]).give("layout", layout);
        godot.case(&case("effects")).expect(&["has no picture \"ZOMBIEIMPHEDA\""]);
    });
}

#[test]
fn an_effect_is_tuned_in_the_editor() {
    let project = Project::with_addon();
    let dot =
        particles::read(system("Image RED; SpawnMinActive 1").as_bytes(), &Default::default());
    project.write(
        "Dot.xml.compiled",
        particles::write_compiled(&dot.unwrap().effect, Default::default()).unwrap(),
    );
    project.write("red.png", png(20, 20, RED));
    project.write("Mod.xml.compiled", animation("dot: i=RED x=1 | x=5"));
    let scene = "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://Text.particles.xml\" id=\"1\"]\n\
        [node name=\"Lawn\" type=\"Node2D\"]\n[node name=\"Dot\" parent=\".\" instance=ExtResource(\"1\")]\n";
    project.write(".lawn.tscn", scene);
    project.import().expect_clean();
    let log = project.godot().editor().case(&case("effects_in_editor"));
    log.expect(&["Text.particles.xml: line 4, emitter 1: in <ParticleScale>, a node is \"big\""]);
}

#[test]
fn effects_past_the_limits_are_refused() {
    let project = Project::with_addon();
    let bad = [
        ("SpawnMinActive 1e9", "1000000000 particles alive at once is past the limit of 1024"),
        ("ParticleDuration 1e6", "1000000 ticks in a duration is past the limit of 60000"),
        ("SpawnMinActive 900; ParticleDuration 50000", "particles x ticks is past the limit"),
        ("SystemLoops; ParticleLoops; SpawnRate 900", "particles alive at once"),
        (
            "SpawnMinActive 999; ParticleDuration 1; SystemDuration 9000",
            "particles born in one run",
        ),
    ];
    for (index, (text, _)) in bad.iter().enumerate() {
        project.write(&format!("{index}.particles.xml"), system(text));
    }
    let wave = "SystemLoops; SystemDuration [1 SinWave -4000000000]; SpawnRate 0 .01";
    project.write("Wave.particles.xml", system(wave));
    project.import().expect(&bad.map(|(_, message)| message));
}

#[test]
#[ignore = "needs the game's files in ../shared/data"]
fn the_stock_effects_import_small_and_end_as_they_should() {
    let project = Project::with_addon();
    project.copy_game(&real_data("pvz-2009"), "game", |name| name == Project::EFFECTS);
    project.import().expect_clean();
    let scenes = project.imported_scenes();
    assert_eq!(scenes.len(), files_under(&project.path("game/compiled/particles")).len() / 2);
    let bytes: u64 = scenes.iter().map(|(_, path)| path.metadata().unwrap().len()).sum();
    assert!(bytes <= 15_000_000, "{bytes} bytes");
    let log = project.godot().case(&case("stock_effects"));
    assert_eq!([log.expect_clean().number("ended"), log.number("faded")], [84.0, 22.0]);
}
