//! The game's playback rules, expressed as AnimationPlayer keys.

use std::f32::consts::TAU;

use reanim::Span;

use super::column::Key;
use super::{TrackKey, Value};
use crate::character::Clip;

/// When each of a clip's frames falls.
pub(super) struct Timing {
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
        let (seconds, intervals) = (clip.seconds(), clip.intervals());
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
        without_repeats(
            values.enumerate().map(|(frame, value)| key(self.at(frame as f32), value, false)),
        )
    }

    /// The frame number itself. It reaches the last an instant early, like any step.
    pub fn frames(&self, span: Span) -> Vec<TrackKey> {
        let almost = self.seconds - 2.0 * self.instant;
        let (first, last) = (span.first as f32, span.last as f32);
        vec![
            key(0.0, Value::Number(first), false),
            key(almost, Value::Number(first + (last - first) * almost / self.seconds), true),
            key(self.seconds - self.instant, Value::Number(last), true),
        ]
    }

    /// Shifted by whole turns to start near `rest`, so that blends between clips go the short way.
    pub fn angles(&self, keys: &[Key], angle: impl Fn(&Key) -> f32, rest: f32) -> Vec<TrackKey> {
        let start = keys.iter().find(|key| !key.blank).unwrap_or(&keys[0]);
        let shift = ((rest - angle(start)) / TAU).round() * TAU;
        self.linear(keys.iter().map(|key| Value::Number(angle(key) + shift)))
    }

    /// One value a frame, which stays until the next.
    pub fn steps(&self, values: impl Iterator<Item = Value>) -> Vec<TrackKey> {
        self.runs(values.enumerate().map(|(frame, value)| (self.just_before(frame), value)))
    }

    /// Like [`Self::steps`], but a part goes as soon as the interval before a blank frame begins.
    pub fn shown(&self, frames: &[Key], draws: impl Fn(usize) -> bool) -> Vec<TrackKey> {
        self.runs(
            (0..frames.len())
                .flat_map(|frame| {
                    let vanishes = frames.get(frame + 1).is_some_and(|next| next.blank);
                    let gone = (self.at(frame as f32) + 2.0 * self.instant, Value::Shown(false));
                    [
                        Some((self.just_before(frame), Value::Shown(draws(frame)))),
                        vanishes.then_some(gone),
                    ]
                })
                .flatten(),
        )
    }

    /// Each run of a value has a key at both ends, as Godot looks ahead when it plays backwards.
    fn runs(&self, values: impl Iterator<Item = (f32, Value)>) -> Vec<TrackKey> {
        let mut keys: Vec<TrackKey> = Vec::new();
        for (time, value) in values {
            let previous = keys.last().map(|key| key.value);
            if previous != Some(value) {
                keys.extend(previous.map(|previous| key(time - self.instant, previous, true)));
                keys.push(key(time, value, true));
            }
        }
        keys.extend(keys.last().map(|last| key(self.seconds, last.value, true)));
        keys
    }

    /// Alpha, clamped after interpolating.
    pub fn opacity(&self, frames: &[Key]) -> Vec<TrackKey> {
        let opacity = |time, alpha: f32| key(time, Value::Opacity(alpha.clamp(0.0, 1.0)), false);
        let mut keys = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            let time = self.at(index as f32);
            keys.push(opacity(time, frame.alpha));
            let Some(next) = frames.get(index + 1) else { break };
            for bound in if frame.alpha < next.alpha { [0.0, 1.0] } else { [1.0, 0.0] } {
                let crossing =
                    self.at(index as f32 + (bound - frame.alpha) / (next.alpha - frame.alpha));
                if time + self.instant < crossing && crossing < self.just_before(index + 1) {
                    keys.push(opacity(crossing, bound));
                }
            }
        }
        without_repeats(keys.into_iter())
    }
}

/// Drops the keys inside a run of one value, and those that end the track on it.
fn without_repeats(keys: impl Iterator<Item = TrackKey>) -> Vec<TrackKey> {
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
