//! A 3D figure with floating hands and feet, and its clips, as a binary glTF file.
//!
//! Lengths are Skyrim's units, so that the speeds of its locomotion graph fit.

mod clips;
mod glb;

use clips::BONES;
use glb::Glb;
use serde_json::json;

/// Bone, colour, centre and radii of each ellipsoid.
const SHAPES: [(&str, usize, [f32; 3], [f32; 3]); 13] = [
    ("body", 0, [0.0, 6.0, 0.0], [20.0, 26.0, 16.0]),
    ("body", 2, [0.0, 10.0, -13.0], [8.0, 8.0, 5.0]),
    ("head", 0, [0.0, 0.0, 0.0], [19.0, 16.0, 17.0]),
    ("head", 3, [0.0, 0.0, -9.0], [15.0, 9.0, 10.0]),
    ("head", 2, [-6.0, 1.0, -17.5], [2.5, 3.5, 1.5]),
    ("head", 2, [6.0, 1.0, -17.5], [2.5, 3.5, 1.5]),
    ("head", 1, [0.0, 20.0, 0.0], [3.5, 3.5, 3.5]),
    ("hand_left", 1, [0.0; 3], [7.0; 3]),
    ("hand_right", 1, [0.0; 3], [7.0; 3]),
    ("foot_left", 1, [0.0, 6.0, -3.0], [8.0, 6.0, 13.0]),
    ("foot_right", 1, [0.0, 6.0, -3.0], [8.0, 6.0, 13.0]),
    ("lantern", 2, [0.0, 15.0, 0.0], [8.0, 10.0, 8.0]),
    ("lantern", 3, [0.0, 25.0, 0.0], [6.0, 2.5, 6.0]),
];
const COLOURS: [[f32; 3]; 4] =
    [[0.08, 0.48, 0.48], [0.8, 0.13, 0.1], [1.0, 0.75, 0.2], [0.02, 0.03, 0.08]];

pub fn glb() -> Vec<u8> {
    let mut file = Glb::default();
    let bone = |name: &str| BONES.iter().position(|bone| bone.0 == name);
    let rest = clips::rest();
    let bones = BONES.iter().enumerate().map(|(index, (name, _))| {
        let inner = (0..BONES.len()).filter(|&other| BONES[other].1 == *name);
        let shapes = (0..SHAPES.len()).filter(|&shape| SHAPES[shape].0 == *name);
        let children: Vec<_> = inner.chain(shapes.map(|shape| BONES.len() + shape)).collect();
        json!({ "name": name, "translation": rest[index], "children": children })
    });
    let shapes = SHAPES.iter().enumerate().map(|(index, (_, colour, centre, radii))| {
        json!({ "name": format!("shape{index}"), "mesh": colour, "translation": centre, "scale": radii })
    });
    let nodes: Vec<_> = bones.chain(shapes).collect();

    let corners = file.vectors(&sphere());
    let mesh = |colour| json!({ "primitives": [{ "attributes": { "POSITION": corners, "NORMAL": corners }, "material": colour }] });
    let material = |[r, g, b]: [f32; 3]| json!({ "pbrMetallicRoughness": { "baseColorFactor": [r, g, b, 1], "metallicFactor": 0, "roughnessFactor": 0.5 } });
    let animations: Vec<_> = clips::all().iter().map(|clip| file.animation(clip)).collect();
    file.finish(json!({
        "scene": 0,
        "scenes": [{ "nodes": [bone("root")] }],
        "nodes": nodes,
        "skins": [{ "joints": (0..BONES.len()).collect::<Vec<_>>() }],
        "meshes": (0..COLOURS.len()).map(mesh).collect::<Vec<_>>(),
        "materials": COLOURS.map(material),
        "animations": animations,
    }))
}

/// Triangles of a unit sphere, whose points are also their normals.
fn sphere() -> Vec<[f32; 3]> {
    const STEPS: usize = 10;
    let point = |around: usize, down: usize| {
        let [around, down] =
            [around, down].map(|step| step as f32 * std::f32::consts::PI / STEPS as f32);
        [down.sin() * around.cos(), down.cos(), down.sin() * around.sin()]
    };
    let quad = |(a, d)| {
        [(a, d), (a + 1, d), (a, d + 1), (a, d + 1), (a + 1, d), (a + 1, d + 1)]
            .map(|(a, d)| point(a, d))
    };
    (0..2 * STEPS)
        .flat_map(|around| (0..STEPS).map(move |down| (around, down)))
        .flat_map(quad)
        .collect()
}
