use std::f32::consts::{PI, TAU};

/// Each with its parent.
pub const BONES: [(&str, &str); 8] = [
    ("root", ""),
    ("body", "root"),
    ("head", "body"),
    ("hand_left", "body"),
    ("hand_right", "body"),
    ("lantern", "hand_right"),
    ("foot_left", "root"),
    ("foot_right", "root"),
];

/// The position of each of [`BONES`].
pub type Pose = [[f32; 3]; 8];

pub struct Clip {
    pub name: String,
    /// Thirty a second.
    pub poses: Vec<Pose>,
}

/// Clockwise from forward, with the speeds of walking and of running.
const DIRECTIONS: [(&str, f32, f32); 8] = [
    ("forward", 82.4541, 350.987),
    ("forward_right", 82.4535, 350.987),
    ("right", 82.1633, 350.988),
    ("backward_right", 82.9226, 285.247),
    ("backward", 74.047, 270.842),
    ("backward_left", 88.4169, 285.247),
    ("left", 82.4441, 350.988),
    ("forward_left", 82.4535, 350.989),
];

pub fn rest() -> Pose {
    // The lantern hangs on the back until the hand takes it.
    [
        [0.0; 3],
        [0.0, 52.0, 0.0],
        [0.0, 48.0, 0.0],
        [-29.0, 0.0, 0.0],
        [29.0, 0.0, 0.0],
        [-29.0, -8.0, 22.0],
        [-12.0, 0.0, 0.0],
        [12.0, 0.0, 0.0],
    ]
}

fn clip(name: &str, frames: usize, pose: impl Fn(f32, &mut Pose)) -> Clip {
    let at = |frame: usize| {
        let mut posed = rest();
        pose(frame as f32 / frames as f32, &mut posed);
        posed
    };
    Clip { name: name.to_owned(), poses: (0..=frames).map(at).collect() }
}

/// The left foot lands at phase 0 and stays for `planted` of the cycle; the right, half later.
fn gait(name: &str, turn: f32, speed: f32, frames: usize, planted: f32, crouch: f32) -> Clip {
    let stride = speed * frames as f32 / 30.0;
    let shift = |bone: &mut [f32; 3], along: f32| {
        bone[0] += (turn * TAU).sin() * along;
        bone[2] -= (turn * TAU).cos() * along;
    };
    // Godot's glTF importer loops a clip with this ending, and drops the ending.
    clip(&format!("{name}-loop"), frames, |phase, pose| {
        shift(&mut pose[0], stride * phase);
        pose[1][1] += (2.0 * TAU * (phase - 0.2)).sin() * stride / 50.0 - crouch;
        shift(&mut pose[1], speed / 35.0);
        shift(&mut pose[2], speed / 60.0 + crouch / 2.0);
        for (foot, side) in [(6, 0.0), (7, 0.5)] {
            let own = (phase + side).fract();
            let swing = ((own - planted) / (1.0 - planted)).max(0.0);
            let along =
                if swing > 0.0 { -(swing * PI).cos() * planted / 2.0 } else { planted / 2.0 - own };
            shift(&mut pose[foot], stride * along);
            pose[foot][1] += (swing * PI).sin() * stride / 8.0;
        }
        let arms = (phase * TAU).cos() * stride / 9.0;
        shift(&mut pose[3], -arms);
        shift(&mut pose[4], arms);
        shift(&mut pose[5], -arms);
    })
}

pub fn all() -> Vec<Clip> {
    let mut clips = vec![
        clip("idle-loop", 60, |phase, pose| pose[1][1] += 1.5 * (phase * TAU).sin()),
        clip("hold-loop", 30, |_, pose| (pose[4], pose[5]) = ([24.0, 14.0, -30.0], [0.0; 3])),
        clip("jump", 21, |phase, pose| {
            let height = 280.0 * phase * (1.0 - phase);
            [1, 6, 7].into_iter().for_each(|bone| pose[bone][1] += height);
            [3, 4].into_iter().for_each(|bone| pose[bone][1] += height / 2.0);
            pose[5][1] -= height / 2.0;
        }),
        gait("sprint", 0.0, 500.0, 15, 0.25, 4.0),
    ];
    for (index, (name, walk, run)) in DIRECTIONS.into_iter().enumerate() {
        let turn = index as f32 / 8.0;
        clips.push(gait(&format!("walk_{name}"), turn, walk, 30, 0.5, 0.0));
        clips.push(gait(&format!("run_{name}"), turn, run, 18, 1.0 / 3.0, 0.0));
        if index % 2 == 0 {
            clips.push(gait(&format!("sneak_{name}"), turn, 50.0, 36, 0.5, 16.0));
        }
    }
    clips
}
