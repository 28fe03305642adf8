//! What a scene offers a graph: its clips, their strides, and its parts.

use std::collections::{BTreeMap, BTreeSet};

use behavior::graph::Mode;
use behavior::{Part, Rig, RigClip};
use godot::classes::animation::{LoopMode, TrackType};
use godot::classes::{Animation, AnimationPlayer, Skeleton3D};
use godot::prelude::*;

/// How finely a root motion track is followed.
const GROUND_STEPS: usize = 64;

#[derive(Default)]
pub struct Survey {
    pub rig: Rig,
    /// The paths of the tracks of each of the rig's parts.
    pub tracks: Vec<BTreeSet<String>>,
    /// From the scene's root.
    pub player: NodePath,
    pub root_motion_track: String,
}

impl Survey {
    pub fn of(scene: &Gd<PackedScene>, root_motion: Option<&str>) -> Result<Self, String> {
        let root = scene.instantiate().ok_or("the scene cannot be made")?;
        let players = root.find_children_ex("*").type_("AnimationPlayer").owned(false).done();
        let nearest =
            players.iter_shared().min_by_key(|player| root.get_path_to(player).get_name_count());
        let survey = nearest.map(|player| Self::read(&root, &player.cast(), root_motion));
        root.free();
        survey.ok_or_else(|| "the scene has no AnimationPlayer".into())
    }

    fn read(root: &Gd<Node>, player: &Gd<AnimationPlayer>, root_motion: Option<&str>) -> Self {
        let mut survey = Self { player: root.get_path_to(player), ..Self::default() };
        survey.rig.forward =
            if root.is_class("Node3D") { [0.0, 0.0, -1.0] } else { [1.0, 0.0, 0.0] };
        let animated = player.get_node_or_null(&player.get_root_node()).unwrap_or(root.clone());
        let mut parts = BTreeMap::<Vec<String>, BTreeSet<String>>::new();
        for name in player.get_animation_list().as_slice().iter().filter(|name| **name != "RESET") {
            let Some(animation) = player.get_animation(&StringName::from(name)) else { continue };
            let mode = match animation.get_loop_mode() {
                LoopMode::NONE => Mode::Once,
                LoopMode::PINGPONG => Mode::PingPong,
                _ => Mode::Loop,
            };
            let seconds = animation.get_length().into();
            let mut clip = RigClip { name: name.to_string(), seconds, mode, ..RigClip::default() };
            for track in 0..animation.get_track_count() {
                let path = animation.track_get_path(track);
                let Some(node) = animated.get_node_or_null(&path) else { continue };
                let names = part_names(&animated, &node, &path);
                let ground = (root_motion == Some(&names[0]))
                    .then(|| travel(&animation, track, root, &node));
                if let Some(ground) = ground.flatten() {
                    (clip.ground, survey.root_motion_track) = (ground, path.to_string());
                }
                parts.entry(names).or_default().insert(path.to_string());
            }
            survey.rig.clips.push(clip);
        }
        let mut parts: Vec<_> = parts.into_iter().collect();
        if animated.has_meta("_reanim") {
            parts = survey.read_reanim(&animated.get_meta("_reanim").to(), &parts);
        }
        (survey.rig.parts, survey.tracks) =
            parts.into_iter().map(|(names, tracks)| (Part { names }, tracks)).unzip();
        survey
    }

    /// Our own scenes have a part for each layer, in order, whether or not it has a node.
    fn read_reanim(
        &mut self,
        data: &Gd<Resource>,
        parts: &[(Vec<String>, BTreeSet<String>)],
    ) -> Vec<(Vec<String>, BTreeSet<String>)> {
        let (clips, ground) = (
            data.get("clips").to::<VarDictionary>(),
            data.get("ground").to::<PackedFloat32Array>(),
        );
        for clip in &mut self.rig.clips {
            let Some(plan) =
                clips.get(&StringName::from(&clip.name)).map(|plan| plan.to::<Gd<Resource>>())
            else {
                continue;
            };
            let [first, last] = ["first", "last"].map(|end| plan.get(end).to::<u32>() as usize);
            if let Some(slid) = ground.as_slice().get(first..=last).filter(|slid| slid.len() > 1) {
                clip.ground = slid.iter().map(|x| [slid[0] - x, 0.0, 0.0]).collect();
            }
            let (phases, names) = (
                plan.get("event_phases").to::<PackedFloat64Array>(),
                plan.get("event_names").to::<PackedStringArray>(),
            );
            clip.triggers = phases
                .to_vec()
                .into_iter()
                .zip(names.as_slice().iter().map(GString::to_string))
                .collect();
        }
        let part = |node: &GString| {
            let node = node.to_string();
            let own = parts.iter().filter(|(names, _)| names[0].trim_end_matches("#cue") == node);
            (vec![node.clone()], own.flat_map(|(_, tracks)| tracks.clone()).collect())
        };
        data.get("nodes").to::<PackedStringArray>().as_slice().iter().map(part).collect()
    }
}

/// The bone or node that a track animates, then its ancestors. Never empty.
fn part_names(animated: &Gd<Node>, node: &Gd<Node>, path: &NodePath) -> Vec<String> {
    let skeleton = node.clone().try_cast::<Skeleton3D>().ok();
    let bone = skeleton.as_ref().map_or(-1, |skeleton| {
        skeleton.find_bone(&GString::from(&path.get_concatenated_subnames()))
    });
    let Some(skeleton) = skeleton.filter(|_| bone >= 0) else {
        let above = std::iter::successors(Some(node.clone()), |node| {
            node.get_parent().filter(|parent| parent != animated)
        });
        return above.map(|node| node.get_name().to_string()).collect();
    };
    let bones = std::iter::successors(Some(bone), |&bone| {
        Some(skeleton.get_bone_parent(bone)).filter(|&parent| parent >= 0)
    });
    bones.map(|bone| skeleton.get_bone_name(bone).to_string()).collect()
}

/// How a 3D position track moves, in the space around the scene.
fn travel(
    animation: &Gd<Animation>,
    track: i32,
    root: &Gd<Node>,
    node: &Gd<Node>,
) -> Option<Vec<[f32; 3]>> {
    if animation.track_get_type(track) != TrackType::POSITION_3D {
        return None;
    }
    let is_bone = animation.track_get_path(track).get_subname_count() > 0;
    let chain = std::iter::successors(Some(node.clone()), |node| {
        node.get_parent().filter(|_| node != root)
    });
    let spaces =
        chain.skip(usize::from(!is_bone)).filter_map(|node| node.try_cast::<Node3D>().ok());
    let basis = spaces.fold(Basis::IDENTITY, |basis, node| node.get_basis() * basis);
    // A looping track would wrap back to its start after its last key.
    let end = animation.track_get_key_time(track, animation.track_get_key_count(track) - 1);
    let at = |step: usize| {
        let time = f64::from(animation.get_length()) * step as f64 / GROUND_STEPS as f64;
        basis * animation.position_track_interpolate(track, time.min(end - 1e-6).max(0.0))
    };
    Some((0..=GROUND_STEPS).map(|step| (at(step) - at(0)).to_array()).collect())
}
