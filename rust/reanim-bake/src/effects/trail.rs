//! A trail's tracks, sampled for `runtime/trail.gd`.

use particles::Trail;
use particles::TrailProperty::{self, *};
use particles::simulation::Dice;

use super::variations::variation_count;

const USUAL_VARIATIONS: usize = 16;
const MOST_MOMENTS: u32 = 256;

/// Each list has an item for each variation. Pairs are a half width and an alpha.
#[derive(Default)]
pub struct TrailTable {
    /// In ticks.
    pub durations: Vec<u32>,
    /// For each point of a ribbon of 2, the newest first; then for one of 3; and so on.
    pub over_length: Vec<Vec<[f32; 2]>>,
    /// Evenly spread from the first tick to the last. Only one, if they do not change.
    pub over_time: Vec<Vec<[f32; 2]>>,
}

pub fn trail_table(trail: &Trail, variations: usize) -> TrailTable {
    let mut table = TrailTable::default();
    for seed in 0..variation_count(variations, USUAL_VARIATIONS) {
        let mut dice = Dice::new(seed as u64);
        let rolls = trail.tracks.each_ref().map(|track| dice.roll_for(track));
        let value =
            |property: TrailProperty, at: f32| trail.value(property, at, rolls[property as usize]);
        let spread = |properties: [TrailProperty; 2], count: u32| {
            (0..count).map(move |index| {
                properties.map(|it| value(it, index as f32 / (count.max(2) - 1) as f32))
            })
        };
        let duration = (value(TrailDuration, 0.0) as u32).max(1);
        let changes = [WidthOverTime, AlphaOverTime]
            .iter()
            .any(|&it| trail.tracks[it as usize].changes_with_time());
        let lengths = (2..=trail.point_count() as u32)
            .flat_map(|count| spread([WidthOverLength, AlphaOverLength], count));
        table.durations.push(duration);
        table.over_length.push(lengths.collect());
        table.over_time.push(
            spread(
                [WidthOverTime, AlphaOverTime],
                if changes { duration.min(MOST_MOMENTS) } else { 1 },
            )
            .collect(),
        );
        if !dice.was_rolled {
            break;
        }
    }
    table
}
