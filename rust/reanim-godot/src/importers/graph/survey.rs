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
use super::root_motion::SpatialTrack;
use crate::importers::animation::OUTLINE;
use crate::paths;

#[derive(Default)]
pub struct Survey {
    pub rig: Rig,
    pub scene: AnimatedScene,
}

/// Each part with the paths of its tracks.
type PartTracks = Vec<(Part, BTreeSet<String>)>;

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
        let mut spatial_tracks = Vec::new();
        for name in player.get_animation_list().as_slice().iter().filter(|name| **name != "RESET") {
            let Some(animation) = player.get_animation(&StringName::from(name)) else { continue };
            let mode = match animation.get_loop_mode() {
                LoopMode::NONE => Mode::Once,
                LoopMode::PINGPONG => Mode::PingPong,
                _ => Mode::Loop,
            };
            let seconds = animation.get_length().into();
            let keys = method_and_audio_keys(&animation);
            let clip =
                RigClip { name: name.to_string(), seconds, mode, keys, ..RigClip::default() };
            for track in 0..animation.get_track_count() {
                let path = animation.track_get_path(track);
                let Some(node) = animated.get_node_or_null(&path) else { continue };
                let names = part_names(&animated, &node, &path);
                let kind = animation.track_get_type(track);
                if [TrackType::POSITION_3D, TrackType::ROTATION_3D].contains(&kind) {
                    let (clip, part) = (survey.rig.clips.len(), names[0].clone());
                    let animation = animation.clone();
                    spatial_tracks.push(SpatialTrack { clip, part, animation, track, node });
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
        for track in spatial_tracks.iter().filter(|track| Some(&track.part) == carrier) {
            track.extract_into(&mut survey.rig.clips[track.clip], root);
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
        self.rig.looks = Some(outline.looks);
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

fn method_and_audio_keys(animation: &Gd<Animation>) -> Vec<(f64, [i32; 2])> {
    let length = f64::from(animation.get_length());
    let tracks = (0..animation.get_track_count()).filter(|&it| {
        [TrackType::METHOD, TrackType::AUDIO].contains(&animation.track_get_type(it))
    });
    let keys = tracks.flat_map(|track| {
        (0..animation.track_get_key_count(track))
            .map(move |key| (animation.track_get_key_time(track, key) / length, [track, key]))
    });
    // A key at the very end may be past it by rounding.
    let within = keys.filter(|(phase, _)| (0.0..1.00001).contains(phase));
    let mut keys: Vec<_> = within.map(|(phase, key)| (phase.min(1.0), key)).collect();
    keys.sort_by(|a, b| a.0.total_cmp(&b.0));
    keys
}
