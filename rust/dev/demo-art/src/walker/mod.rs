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
    let rest = clips::rest();
    let bones = BONES.iter().enumerate().map(|(index, (name, _))| {
        let children: Vec<_> = (0..BONES.len()).filter(|&other| BONES[other].1 == *name).collect();
        json!({ "name": name, "translation": rest[index], "children": children })
    });
    let nodes: Vec<_> = bones.chain([json!({ "name": "figure", "mesh": 0, "skin": 0 })]).collect();
    let primitives: Vec<_> =
        (0..COLOURS.len()).map(|colour| primitive(&mut file, colour)).collect();
    let material = |[r, g, b]: [f32; 3]| {
        let surface = json!({ "baseColorFactor": [r, g, b, 1], "metallicFactor": 0 });
        json!({ "pbrMetallicRoughness": surface })
    };
    let animations: Vec<_> = clips::all().iter().map(|clip| file.animation(clip)).collect();
    file.finish(json!({
        "scene": 0,
        "scenes": [{ "nodes": [0, BONES.len()] }],
        "nodes": nodes,
        "skins": [{ "joints": (0..BONES.len()).collect::<Vec<_>>() }],
        "meshes": [{ "primitives": primitives }],
        "materials": COLOURS.map(material),
        "animations": animations,
    }))
}

/// The shapes of one colour, each in the space of its bone and moved by it alone.
fn primitive(file: &mut Glb, colour: usize) -> serde_json::Value {
    let (mut positions, mut normals, mut joints) = (Vec::new(), Vec::new(), Vec::new());
    for (name, _, centre, radii) in SHAPES.into_iter().filter(|shape| shape.1 == colour) {
        let bone = BONES.iter().take_while(|bone| bone.0 != name).count() as u8;
        for point in sphere() {
            positions.push([0, 1, 2].map(|axis| centre[axis] + point[axis] * radii[axis]));
            normals.push(point);
            joints.push(bone);
        }
    }
    let (position, normal) = (file.vectors(&positions), file.vectors(&normals));
    let [joints, weights] = file.joints_and_weights(&joints);
    let attributes =
        json!({ "POSITION": position, "NORMAL": normal, "JOINTS_0": joints, "WEIGHTS_0": weights });
    json!({ "attributes": attributes, "material": colour })
}

/// Triangles of a unit sphere, whose points are also their normals.
fn sphere() -> Vec<[f32; 3]> {
    const STEPS: usize = 8;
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
