//! How a clip moves and turns a 3D character.

use behavior::RigClip;
use godot::classes::Animation;
use godot::classes::animation::TrackType;
use godot::prelude::*;

/// A track is sampled at this many equal steps.
const STEPS: usize = 64;
/// In radians. A track that turns less is taken not to turn.
const LEAST_TURN: f32 = 1e-4;

/// A 3D position or rotation track, which may be one that carries the character.
pub struct SpatialTrack {
    pub clip: usize,
    pub part: String,
    pub animation: Gd<Animation>,
    pub track: i32,
    pub node: Gd<Node>,
}

impl SpatialTrack {
    /// `root` is that of the animated scene.
    pub fn extract_into(&self, clip: &mut RigClip, root: &Gd<Node>) {
        let (animation, track, basis) = (&self.animation, self.track, self.basis(root));
        let key_count = animation.track_get_key_count(track);
        if key_count == 0 {
            return;
        }
        // A looping track would wrap back to its start after its last key.
        let end = animation.track_get_key_time(track, key_count - 1) - 1e-6;
        let length = f64::from(animation.get_length());
        let times = (0..=STEPS).map(|step| (length * step as f64 / STEPS as f64).min(end).max(0.0));
        if animation.track_get_type(track) == TrackType::POSITION_3D {
            let at = |time| basis * animation.position_track_interpolate(track, time);
            clip.ground = times.map(|time| (at(time) - at(0.0)).to_array()).collect();
            return;
        }
        let up = (basis.inverse() * Vector3::UP).normalized_or_zero();
        let direction = basis.determinant().signum();
        let at = |time| animation.rotation_track_interpolate(track, time);
        let (mut before, mut total) = (at(0.0), 0.0);
        let turn_to = |time| {
            let step = at(time) * before.inverse();
            before = at(time);
            // The part of the step that is about the vertical, the short way round.
            let turn =
                2.0 * direction * (Vector3::new(step.x, step.y, step.z).dot(up) / step.w).atan();
            // An exact half turn about a level axis gives 0 / 0.
            total += if turn.is_nan() { 0.0 } else { turn };
            total
        };
        let turns: Vec<f32> = times.map(turn_to).collect();
        if turns.iter().any(|turn| turn.abs() > LEAST_TURN) {
            clip.turns = turns;
        }
    }

    /// From the track's space to that of the scene's parent. The root's scale applies at run time.
    fn basis(&self, root: &Gd<Node>) -> Basis {
        let is_bone = self.animation.track_get_path(self.track).get_subname_count() > 0;
        let chain = std::iter::successors(Some(self.node.clone()), |node| {
            node.get_parent().filter(|_| node != root)
        });
        let spaces =
            chain.skip(usize::from(!is_bone)).filter_map(|it| it.try_cast::<Node3D>().ok());
        spaces.fold(Basis::IDENTITY, |basis, node| {
            let is_root = node.instance_id() == root.instance_id();
            (if is_root { Basis::from_quaternion(node.get_quaternion()) } else { node.get_basis() })
                * basis
        })
    }
}
