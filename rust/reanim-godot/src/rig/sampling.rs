//! Plays a copy of a rig with Godot's own AnimationPlayer, and notes what it shows at each frame.

use std::collections::{BTreeSet, HashSet};

use godot::classes::animation::{LoopMode, TrackType};
use godot::classes::{Animation, AnimationPlayer, Engine, SceneTree};
use godot::prelude::*;
use reanim::Reanim;
use reanim_rig::{Clip, Part, Picture, Sample, Samples};

use super::nodes::{self, RigNode};
use super::pictures::Pictures;
use super::stored::Stored;
use super::{Error, origins};

const RESET: &str = "RESET";
/// In seconds. At its very end, an animation that loops is back at its start.
const JUST_BEFORE: f64 = 1e-6;

pub struct Sampler<'a> {
    stored: &'a Stored,
    original: Option<&'a Reanim>,
    pub pictures: Pictures<'a>,
    /// What the format cannot hold. Each names the node, and the first time at which it happens.
    pub warnings: Vec<String>,
    complained: HashSet<(String, &'static str)>,
}

/// The nodes of the copy that is played.
struct PosedCopy {
    player: Gd<AnimationPlayer>,
    nodes: Vec<RigNode>,
    /// Indices of `nodes`, in draw order.
    parts: Vec<usize>,
    remotes: Vec<Gd<Node2D>>,
}

impl<'a> Sampler<'a> {
    pub fn new(stored: &'a Stored, original: Option<&'a Reanim>, pictures: Pictures<'a>) -> Self {
        Self { stored, original, pictures, warnings: Vec::new(), complained: HashSet::new() }
    }

    /// `root` is left in the last pose, so it should be a copy.
    pub fn sample(&mut self, root: &Gd<Node>) -> Result<Samples, Error> {
        let mut copy = self.prepare(root)?;
        let names = self.clip_names(&copy.player)?;
        let animations: Vec<_> =
            names.iter().filter_map(|(name, _)| copy.player.get_animation(name)).collect();
        copy.show(&RESET.into(), 0.0);
        let rest = animated_properties(&copy.player, &animations);
        let states = nodes::states(&copy.nodes);
        copy.parts.sort_by_key(|&index| copy.nodes[index].draw_order(&states[index]));

        let (mut clips, mut total) = (Vec::new(), 0);
        let named =
            animations.iter().zip(&names).map(|(it, (_, name))| (it.clone().upcast(), &**name));
        let origins = origins::of_clips(named, self.original);
        for (((full_name, name), animation), origin) in
            names.into_iter().zip(&animations).zip(origins)
        {
            // A property that a clip has no track for is as at rest, whatever played before.
            rest.iter()
                .for_each(|(node, property, value)| node.clone().set_indexed(property, value));
            let (length, fps) = (f64::from(animation.get_length()), f64::from(self.stored.fps));
            let count = ((length * fps).round() + 1.0) as usize;
            total = count.saturating_add(total);
            reanim::limits::check_size(copy.parts.len().max(1), total)?;
            let end = if animation.get_loop_mode() == LoopMode::NONE {
                length
            } else {
                length - JUST_BEFORE
            };
            let frames = (0..count).map(|frame| {
                self.sample_frame(&mut copy, &full_name, (frame as f64 / fps).min(end))
            });
            let frames = frames.collect::<Result<_, _>>()?;
            clips.push(Clip { name, origin, frames });
        }
        let columns =
            self.stored.pictures.iter().map(|it| (it.id.as_str().into(), it.grid.x.max(1) as u32));
        Ok(Samples {
            fps: self.stored.fps,
            parts: self.parts(&copy),
            clips,
            columns: columns.collect(),
        })
    }

    fn prepare(&mut self, root: &Gd<Node>) -> Result<PosedCopy, Error> {
        let of_class = |class: &str| root.find_children_ex("*").type_(class).owned(false).done();
        let players = of_class("AnimationPlayer");
        let player = players
            .front()
            .filter(|_| players.len() == 1)
            .ok_or(Error::PlayerCount(players.len()))?;
        let mut player = player.cast::<AnimationPlayer>();
        player.set_active(true);
        let remotes: Vec<_> = of_class("RemoteTransform2D").iter_shared().map(Gd::cast).collect();
        let tree =
            Engine::singleton().get_main_loop().and_then(|it| it.try_cast::<SceneTree>().ok());
        // A RemoteTransform2D works only in a tree.
        if let Some(mut window) =
            tree.filter(|_| !remotes.is_empty()).and_then(|tree| tree.get_root())
        {
            window.add_child(root);
        }
        let nodes =
            nodes::collect(root, &mut |path, what| self.warnings.push(format!("{path} {what}.")));
        let is_changed = |root: Gd<Node2D>| {
            root.get_transform() != Transform2D::IDENTITY || root.get_modulate() != Color::WHITE
        };
        if root.clone().try_cast().is_ok_and(is_changed) {
            self.warnings.push(
                "The root's transform and modulate are left out. Set them on a Node2D that holds the parts.".into(),
            );
        }
        let parts = (0..nodes.len()).filter(|&index| nodes[index].is_part()).collect();
        Ok(PosedCopy { player, nodes, parts, remotes })
    }

    /// In the rig's order: each clip's name as the player knows it, and without its library's name.
    fn clip_names(&self, player: &Gd<AnimationPlayer>) -> Result<Vec<(StringName, String)>, Error> {
        let all = player.get_animation_list();
        let names =
            all.as_slice().iter().map(|name| (StringName::from(name), name.get_file().to_string()));
        let mut names: Vec<_> = names.filter(|(_, name)| name != RESET).collect();
        names.sort_by_key(|(_, name)| {
            self.stored.clip_order.iter().position(|it| it == name).unwrap_or(usize::MAX)
        });
        let mut seen = BTreeSet::new();
        match names.iter().find(|(_, name)| !seen.insert(name.to_lowercase())) {
            Some((_, name)) => Err(Error::RepeatedClip(name.clone())),
            None => Ok(names),
        }
    }

    fn sample_frame(
        &mut self,
        copy: &mut PosedCopy,
        clip: &StringName,
        seconds: f64,
    ) -> Result<Vec<Sample>, Error> {
        copy.show(clip, seconds);
        let states = nodes::states(&copy.nodes);
        let mut complain = |path: &str, what| {
            if self.complained.insert((path.to_owned(), what)) {
                self.warnings.push(format!("{path} {what}, in clip \"{clip}\" at {seconds:.2} s."));
            }
        };
        let (mut samples, mut highest) = (Vec::with_capacity(copy.parts.len()), None);
        for (node, state) in copy.parts.iter().map(|&index| (&copy.nodes[index], &states[index])) {
            let sample = node.sample(state, &mut self.pictures, &mut complain)?;
            if sample.is_visible && matches!(sample.picture, Picture::Cel(..)) {
                let order = node.draw_order(state);
                if let Some((_, above)) = highest.filter(|&(highest, _)| order < highest) {
                    complain(
                        above,
                        "is drawn over a part that is over it at rest, and a file has one order",
                    );
                }
                highest = highest.max(Some((order, &*node.path)));
            }
            samples.push(sample);
        }
        Ok(samples)
    }

    fn parts(&self, copy: &PosedCopy) -> Vec<Part> {
        let nodes = copy.parts.iter().map(|&index| &copy.nodes[index].node);
        let names: Vec<_> = nodes.clone().map(|node| node.get_name().to_string()).collect();
        let named = nodes.zip(&names).map(|(node, name)| (node.clone().upcast(), &**name));
        let origins = origins::of_parts(named, self.original);
        names.into_iter().zip(origins).map(|(name, origin)| Part { name, origin }).collect()
    }
}

impl PosedCopy {
    fn show(&mut self, clip: &StringName, seconds: f64) {
        if self.player.has_animation(clip) {
            if seconds == 0.0 {
                self.player.set("assigned_animation", &clip.to_variant());
            }
            self.player.seek_ex(seconds).update(true).update_only(true).done();
        }
        self.remotes
            .iter_mut()
            .filter(|it| it.is_inside_tree())
            .for_each(|it| it.force_update_transform());
    }
}

impl Drop for PosedCopy {
    /// Godot frees a player's caches only when it leaves a tree.
    fn drop(&mut self) {
        self.player.clear_caches();
    }
}

/// Every property that the animations set, with its node and its present value.
fn animated_properties(
    player: &Gd<AnimationPlayer>,
    animations: &[Gd<Animation>],
) -> Vec<(Gd<Node>, NodePath, Variant)> {
    let Some(root) = player.get_node_or_null(&player.get_root()) else { return Vec::new() };
    let (mut properties, mut seen) = (Vec::new(), HashSet::new());
    for animation in animations {
        for track in 0..animation.get_track_count() {
            let path = animation.track_get_path(track);
            let sets_one =
                [TrackType::VALUE, TrackType::BEZIER].contains(&animation.track_get_type(track));
            if sets_one
                && seen.insert(path.to_string())
                && let Some(node) = root.get_node_or_null(&path)
            {
                let property = NodePath::from(&path.get_concatenated_subnames());
                let value = node.get_indexed(&property);
                properties.push((node, property, value));
            }
        }
    }
    properties
}
