//! Where a particle starts, and which way it goes.

use glam::Vec2;

use super::rolls::{Dice, Rolled};
use super::running::Running;
use crate::Property::{self, *};
use crate::{Flag, Shape};

pub(super) struct Birth {
    pub position: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    pub spin: f32,
}

impl Birth {
    /// `own` are the particle's values at the emitter's time. `turn` is the fraction of this
    /// tick's births that came before it.
    pub fn new(emitter: &Running, own: &Rolled, turn: f32, dice: &mut Dice) -> Self {
        let definition = emitter.definition;
        let given = definition.track(LaunchAngle);
        let matters = own.get(LaunchSpeed) != 0.0
            || own.get(EmitterRadius) != 0.0
            || definition.has(Flag::AlignLaunchSpin);
        let turns = match definition.shape {
            Shape::CirclePath => emitter.rolled.get(EmitterPath),
            Shape::CircleEvenSpacing => turn,
            _ if matters && given.is_zero() && !given.changes_with_time() => dice.roll(),
            _ => 0.0,
        };
        let angle = own.get(LaunchAngle) + 360.0 * turns;
        // 0 degrees is down, and 90 is right.
        let heading = Vec2::from(angle.to_radians().sin_cos());
        let spot = match definition.shape {
            Shape::Box => own.pair(EmitterBoxX),
            Shape::BoxPath => on_box_edge(emitter),
            _ => heading * own.get(EmitterRadius),
        };
        let skew = Vec2::new(spot.y, spot.x) * own.pair(EmitterSkewX);
        let aligned = if definition.has(Flag::AlignLaunchSpin) { angle } else { 0.0 };
        Self {
            position: emitter.centre + own.pair(EmitterOffsetX) + spot + skew,
            velocity: heading * own.get(LaunchSpeed) / 100.0,
            spin: if definition.has(Flag::RandomLaunchSpin) {
                360.0 * dice.roll()
            } else {
                aligned
            },
        }
    }
}

/// EmitterPath of the way round, from the top left corner going down.
fn on_box_edge(emitter: &Running) -> Vec2 {
    let ends =
        |side: Property| [0.0, 1.0].map(|roll| emitter.definition.value(side, emitter.time, roll));
    let ([left, right], [top, bottom]) = (ends(EmitterBoxX), ends(EmitterBoxY));
    let corners = [(left, bottom), (right, bottom), (right, top), (left, top)].map(Vec2::from);
    let around = 2.0 * ((right - left).abs() + (bottom - top).abs());
    let (mut at, mut to_go) = (corners[3], emitter.rolled.get(EmitterPath).max(0.0) * around);
    for corner in corners {
        let side = at.distance(corner);
        if to_go < side {
            return at.lerp(corner, to_go / side);
        }
        (at, to_go) = (corner, to_go - side);
    }
    at
}
