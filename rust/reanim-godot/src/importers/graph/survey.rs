//! What a scene offers a graph: its clips, their strides, and its parts.

use std::collections::{BTreeMap, BTreeSet};

use behavior::graph::Mode;
use behavior::{Part, Rig, RigClip};
use game_folder::Inputs;
use godot::classes::animation::{LoopMode, TrackType};
use godot::classes::{Animation, AnimationPlayer, ResourceLoader, ResourceUid, Skeleton3D};
use godot::prelude::*;
use reanim_bake::character::{CUE_SUFFIX, Outline};
use reanim_bake::scene::{AnimatedScene, DATA_META, SOURCE_PROPERTY};

use super::error::SceneError;
use crate::importers::animation::OUTLINE;
use crate::paths;

/// How finely a root motion track is followed.
const GROUND_STEPS: usize = 64;

#[derive(Default)]
pub struct Survey {
    pub rig: Rig,
    pub scene: AnimatedScene,
}

/// Each part with the paths of its tracks.
type PartTracks = Vec<(Part, BTreeSet<String>)>;

/// A 3D position track, which may be the one that carries the character.
struct PositionTrack {
    clip: usize,
    part: String,
    animation: Gd<Animation>,
    track: i32,
    node: Gd<Node>,
}

impl Survey {
    pub fn of(
        path: &str,
        scene: &Gd<PackedScene>,
        root_motion: Option<&str>,
        inputs: &Inputs,
    ) -> Result<Self, SceneError> {
        let root = scene
            .instantiate()
            .ok_or_else(|| SceneError::NotAScene(paths::in_project(path).into()))?;
        let players = root.find_children_ex("*").type_("AnimationPlayer").owned(false).done();
        let nearest =
            players.iter_shared().min_by_key(|player| root.get_path_to(player).get_name_count());
        let survey = nearest.map(|player| Self::read(&root, &player.cast(), root_motion, inputs));
        root.free();
        let mut survey = survey.ok_or(SceneError::NoPlayer)??;
        let (uid, uids) =
            (ResourceLoader::singleton().get_resource_uid(path), ResourceUid::singleton());
        let is_its_own = uids.has_id(uid) && uids.get_id_path(uid) == path;
        survey.scene.path = if is_its_own { uids.id_to_text(uid).to_string() } else { path.into() };
        Ok(survey)
    }

    fn read(
        root: &Gd<Node>,
        player: &Gd<AnimationPlayer>,
        root_motion: Option<&str>,
        inputs: &Inputs,
    ) -> Result<Self, SceneError> {
        let mut survey = Self::default();
        survey.scene.root_name = root.get_name().to_string();
        survey.scene.player = root.get_path_to(player).to_string();
        survey.scene.is_3d = root.is_class("Node3D");
        survey.rig.forward = if survey.scene.is_3d { [0.0, 0.0, -1.0] } else { [1.0, 0.0, 0.0] };
        let animated = player.get_node_or_null(&player.get_root_node()).unwrap_or(root.clone());
        let mut parts = BTreeMap::<Vec<String>, BTreeSet<String>>::new();
        let mut position_tracks = Vec::new();
        for name in player.get_animation_list().as_slice().iter().filter(|name| **name != "RESET") {
            let Some(animation) = player.get_animation(&StringName::from(name)) else { continue };
            let mode = match animation.get_loop_mode() {
                LoopMode::NONE => Mode::Once,
                LoopMode::PINGPONG => Mode::PingPong,
                _ => Mode::Loop,
            };
            let seconds = animation.get_length().into();
            let clip = RigClip { name: name.to_string(), seconds, mode, ..RigClip::default() };
            for track in 0..animation.get_track_count() {
                let path = animation.track_get_path(track);
                let Some(node) = animated.get_node_or_null(&path) else { continue };
                let names = part_names(&animated, &node, &path);
                if animation.track_get_type(track) == TrackType::POSITION_3D {
                    let (clip, part) = (survey.rig.clips.len(), names[0].clone());
                    let animation = animation.clone();
                    position_tracks.push(PositionTrack { clip, part, animation, track, node });
                }
                parts.entry(names).or_default().insert(path.to_string());
            }
            survey.rig.clips.push(clip);
        }
        let mut parts: PartTracks =
            parts.into_iter().map(|(names, tracks)| (Part { names }, tracks)).collect();
        let carrier = root_motion
            .and_then(|name| reanim::names::find_one(name, &parts, |(part, _)| [&*part.names[0]]))
            .map(|index| &parts[index].0.names[0]);
        for track in position_tracks.iter().filter(|track| Some(&track.part) == carrier) {
            survey.rig.clips[track.clip].ground = travel(track, root);
            survey.scene.root_motion_track =
                track.animation.track_get_path(track.track).to_string();
        }
        if let Some(outline) = outline_of(&animated, inputs)? {
            parts = survey.add_outline(outline, &parts);
        }
        (survey.rig.parts, survey.scene.part_tracks) = parts.into_iter().unzip();
        Ok(survey)
    }

    /// Our own scenes have a part for each layer, in order, whether or not it has a node.
    fn add_outline(&mut self, mut outline: Outline, nodes: &PartTracks) -> PartTracks {
        for clip in &mut self.rig.clips {
            if let Some(known) = outline.clips.remove(&clip.name) {
                clip.ground = known.travel.iter().map(|&x| [x, 0.0, 0.0]).collect();
                clip.triggers = known.events;
            }
        }
        let part = |[name, node]: [String; 2]| {
            let own =
                nodes.iter().filter(|(part, _)| part.names[0].trim_end_matches(CUE_SUFFIX) == node);
            let tracks = own.flat_map(|(_, tracks)| tracks.clone()).collect();
            (Part { names: vec![node, name] }, tracks)
        };
        outline.layers.into_iter().map(part).collect()
    }
}

/// `None` if the node is not the root of an imported animation.
fn outline_of(node: &Gd<Node>, inputs: &Inputs) -> Result<Option<Outline>, SceneError> {
    let data = node.has_meta(DATA_META).then(|| node.get_meta(DATA_META).try_to::<Gd<Resource>>());
    let Some(Ok(data)) = data else { return Ok(None) };
    let source = data.get(SOURCE_PROPERTY).to_string();
    let json = inputs.read(paths::in_project(&paths::imported(&source, OUTLINE)));
    let outline = json.ok().and_then(|json| serde_json::from_slice(&json).ok());
    outline.map(Some).ok_or(SceneError::AnimationNotImported(source))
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

/// How the track moves, in the space around the scene.
fn travel(position: &PositionTrack, root: &Gd<Node>) -> Vec<[f32; 3]> {
    let &PositionTrack { ref animation, track, ref node, .. } = position;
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
    (0..=GROUND_STEPS).map(|step| (at(step) - at(0)).to_array()).collect()
}
