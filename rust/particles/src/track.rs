//! A number that changes over a life, and may differ from one particle to the next.

use popcap::limits::at_most;
use popcap::{Cause, Result};

use crate::{Curve, limits};

/// Empty if the file does not give it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Track(pub Vec<Node>);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Node {
    /// From 0 to 1, through the owner's life.
    pub time: f32,
    /// `low` may be the greater.
    pub low: f32,
    pub high: f32,
    /// Towards the next node.
    pub curve: Curve,
    pub distribution: Curve,
}

impl Node {
    fn pick(&self, roll: f32) -> f32 {
        self.low + (self.high - self.low) * self.distribution.at(roll)
    }
}

impl Track {
    /// `roll` is from 0 to 1. The track's owner draws it once and keeps it. `None` if it is empty.
    pub fn at(&self, time: f32, roll: f32) -> Option<f32> {
        let next = self.0.iter().position(|node| time <= node.time);
        let Some(next @ 1..) = next else {
            let nearest = if next.is_some() { self.0.first() } else { self.0.last() };
            return nearest.map(|node| node.pick(roll));
        };
        let (from, to) = (&self.0[next - 1], &self.0[next]);
        let part = from.curve.at((time - from.time) / (to.time - from.time));
        let (from, to) = (from.pick(roll), to.pick(roll));
        Some(if part == 1.0 { to } else { from + (to - from) * part })
    }

    /// The game marks a default with a first node whose curve is `Constant`.
    pub fn is_set(&self) -> bool {
        self.0.first().is_some_and(|node| node.curve != Curve::Constant)
    }

    pub fn changes_with_time(&self) -> bool {
        self.0.len() > 1
    }

    pub fn is_random(&self) -> bool {
        self.0.iter().any(|node| node.low != node.high)
    }

    pub fn is_zero(&self) -> bool {
        self.0.iter().all(|node| node.low == 0.0 && node.high == 0.0)
    }

    pub(crate) fn check(&self, name: impl ToString) -> Result<()> {
        at_most(limits::TRACK_NODES, self.0.len(), "nodes in a track")?;
        let mut numbers = self.0.iter().flat_map(|node| [node.time, node.low, node.high]);
        match numbers.find(|number| !number.is_finite()) {
            Some(number) => Err(Cause::bad_value(name, number, "a number").into()),
            None => Ok(()),
        }
    }

    pub(crate) fn check_duration(&self) -> Result<()> {
        let longest = self.0.iter().flat_map(|node| [node.low, node.high]).fold(0.0, f32::max);
        at_most(limits::TICKS, longest as usize, "ticks in a duration").map(drop)
    }
}
