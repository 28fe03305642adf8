//! The game's playback rules, expressed as AnimationPlayer keys.

use std::f32::consts::TAU;

use crate::plan::Clip;
use crate::scene::{TrackKey, Value};
use crate::sheet::Key;

/// When each of a clip's frames falls.
pub(crate) struct Timing {
    seconds: f32,
    intervals: usize,
    /// Too short to see, but long enough that Godot tells two keys apart.
    instant: f32,
}

fn key(time: f32, value: Value, hold: bool) -> TrackKey {
    TrackKey { time, value, hold }
}

impl Timing {
    pub fn of(clip: &Clip) -> Self {
        let (seconds, intervals) = (clip.seconds(), clip.span.count().max(2) - 1);
        let instant = (4e-5 * seconds.max(2.0)).min(seconds / intervals as f32 / 8.0);
        Self { seconds, intervals, instant }
    }

    fn at(&self, frame: f32) -> f32 {
        frame / self.intervals as f32 * self.seconds
    }

    /// Steps come an instant early, so that rounding never shows the old value on the frame itself.
    fn just_before(&self, frame: usize) -> f32 {
        (self.at(frame as f32) - self.instant).max(0.0)
    }

    pub fn linear(&self, values: impl Iterator<Item = Value>) -> Vec<TrackKey> {
        thin(values.enumerate().map(|(frame, value)| key(self.at(frame as f32), value, false)))
    }

    /// Shifted by whole turns to start near `rest`, so that blends between clips go the short way.
    pub fn angles(&self, keys: &[Key], angle: impl Fn(&Key) -> f32, rest: f32) -> Vec<TrackKey> {
        let start = keys.iter().find(|key| !key.blank).unwrap_or(&keys[0]);
        let shift = ((rest - angle(start)) / TAU).round() * TAU;
        self.linear(keys.iter().map(|key| Value::Number(angle(key) + shift)))
    }

    /// Each run of a value has a key at both ends, as Godot looks ahead when it plays backwards.
    pub fn steps(&self, values: impl Iterator<Item = Value>) -> Vec<TrackKey> {
        let mut keys: Vec<TrackKey> = Vec::new();
        for (frame, value) in values.enumerate() {
            let previous = keys.last().map(|key| key.value);
            if previous != Some(value) {
                let time = self.just_before(frame);
                keys.extend(previous.map(|previous| key(time - self.instant, previous, true)));
                keys.push(key(time, value, true));
            }
        }
        keys.extend(keys.last().map(|last| key(self.seconds, last.value, true)));
        keys
    }

    /// Alpha, clamped after interpolating, and 0 wherever `draws` is false or a blank frame is next.
    pub fn opacity(&self, frames: &[Key], draws: impl Fn(usize) -> bool) -> Vec<TrackKey> {
        let opacity = |alpha: f32| Value::Opacity(alpha.clamp(0.0, 1.0));
        let mut keys = Vec::new();
        let mut was_showing = false;
        for (index, frame) in frames.iter().enumerate() {
            let (time, early) = (self.at(index as f32), self.just_before(index));
            if !draws(index) {
                if was_showing {
                    keys.push(key(early - self.instant, opacity(frame.alpha), true));
                }
                keys.push(key(early, opacity(0.0), true));
                was_showing = false;
                continue;
            }
            if !was_showing && index > 0 {
                keys.push(key(early, opacity(frame.alpha), true));
            }
            let Some(next) = frames.get(index + 1) else {
                keys.push(key(time, opacity(frame.alpha), true));
                break;
            };
            was_showing = !next.blank;
            keys.push(key(time, opacity(frame.alpha), next.blank));
            if next.blank {
                keys.push(key(time + self.instant, opacity(0.0), true));
                continue;
            }
            for bound in if frame.alpha < next.alpha { [0.0, 1.0] } else { [1.0, 0.0] } {
                let fraction = (bound - frame.alpha) / (next.alpha - frame.alpha);
                let time = self.at(index as f32 + fraction);
                if fraction > 0.0 && time < self.just_before(index + 1) - self.instant {
                    keys.push(key(time, opacity(bound), false));
                }
            }
        }
        thin(keys.into_iter())
    }
}

/// Drops the keys inside a run of one value, and those that end the track on it.
fn thin(keys: impl Iterator<Item = TrackKey>) -> Vec<TrackKey> {
    let mut kept: Vec<TrackKey> = Vec::new();
    let ends_level = |kept: &[TrackKey]| matches!(kept, [.., a, b] if a.value == b.value);
    for key in keys {
        if ends_level(&kept) && kept[kept.len() - 1].value == key.value {
            kept.pop();
        }
        kept.push(key);
    }
    if ends_level(&kept) {
        kept.pop();
    }
    kept
}
