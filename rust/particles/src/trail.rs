//! A ribbon through the last few places of whatever carries it.

use popcap::{Cause, Result};
use strum::{Display, EnumString, VariantArray};

use crate::Track;

#[derive(Debug, Clone, PartialEq)]
pub struct Trail {
    /// A picture's id, or empty.
    pub image: String,
    pub max_points: i32,
    pub min_point_distance: f32,
    pub loops: bool,
    /// By [`TrailProperty`].
    pub tracks: [Track; 5],
}

/// In the order of a compiled file. A width is half that of the ribbon.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, EnumString, Display, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum TrailProperty {
    WidthOverLength,
    WidthOverTime,
    AlphaOverLength,
    AlphaOverTime,
    TrailDuration,
}

impl Default for Trail {
    fn default() -> Self {
        let (image, tracks) = Default::default();
        Self { image, max_points: 2, min_point_distance: 1.0, loops: false, tracks }
    }
}

impl TrailProperty {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}

impl Trail {
    /// `max_points`, within what the game allows.
    pub fn point_count(&self) -> usize {
        self.max_points.clamp(2, 20) as usize
    }

    pub fn value(&self, property: TrailProperty, time: f32, roll: f32) -> f32 {
        let default = if property == TrailProperty::TrailDuration { 100.0 } else { 1.0 };
        self.tracks[property as usize].at(time, roll).unwrap_or(default)
    }

    pub(crate) fn check(&self) -> Result<()> {
        if !self.min_point_distance.is_finite() {
            return Err(
                Cause::bad_value("MinPointDistance", self.min_point_distance, "a number").into()
            );
        }
        TrailProperty::ALL
            .iter()
            .zip(&self.tracks)
            .try_for_each(|(name, track)| track.check(name))?;
        self.tracks[TrailProperty::TrailDuration as usize].check_duration()
    }
}
