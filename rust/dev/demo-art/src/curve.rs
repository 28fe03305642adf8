//! How one number changes through a clip. All times are in frames.

use std::f64::consts::TAU;

use serde::Deserialize;

/// A frame and the value there. Keys go in order of frame.
type Key = [f64; 2];

/// `lag` delays a looping curve, which gives overlapping action and a walker's other side.
#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Curve {
    Constant(f64),
    /// A sine wave of amplitude `swing`, run `times` times in the clip.
    Swing {
        swing: f64,
        about: Option<f64>,
        times: Option<u32>,
        lag: Option<f64>,
    },
    /// Straight from key to key.
    Line {
        line: Vec<Key>,
        lag: Option<f64>,
    },
    /// Smoothly from key to key, at rest at both ends and wherever it turns back.
    Ease {
        ease: Vec<Key>,
        lag: Option<f64>,
    },
}

impl Curve {
    /// The value at `frame` of a clip whose last frame is `last`.
    pub fn at(&self, frame: f64, last: f64) -> f64 {
        let delayed = |lag: &Option<f64>| lag.map_or(frame, |lag| (frame - lag).rem_euclid(last));
        match self {
            Self::Constant(value) => *value,
            Self::Swing { swing, about, times, lag } => {
                let phase = delayed(lag) / last * f64::from(times.unwrap_or(1));
                about.unwrap_or(0.0) + swing * (TAU * phase.fract()).sin()
            }
            Self::Line { line, lag } => between(line, delayed(lag), |index, t| {
                line[index][1] + (line[index + 1][1] - line[index][1]) * t
            }),
            Self::Ease { ease, lag } => between(ease, delayed(lag), |index, t| {
                let ([start, from], [end, to]) = (ease[index], ease[index + 1]);
                let bow = slope(ease, index) * (1.0 - t) - slope(ease, index + 1) * t;
                from + (to - from) * t * t * (3.0 - 2.0 * t) + bow * t * (1.0 - t) * (end - start)
            }),
        }
    }
}

/// Holds the end values, and otherwise calls `blend` with the key before and the way to the next.
fn between(keys: &[Key], frame: f64, blend: impl Fn(usize, f64) -> f64) -> f64 {
    match keys.iter().position(|key| key[0] > frame) {
        Some(0) => keys[0][1],
        Some(next) => {
            let (start, end) = (keys[next - 1][0], keys[next][0]);
            blend(next - 1, (frame - start) / (end - start))
        }
        None => keys.last().map_or(0.0, |key| key[1]),
    }
}

/// The harmonic mean of the slopes on either side, which never overshoots a key.
fn slope(keys: &[Key], index: usize) -> f64 {
    if index == 0 || index + 1 == keys.len() {
        return 0.0;
    }
    let [before, after] =
        [index - 1, index].map(|i| (keys[i + 1][1] - keys[i][1]) / (keys[i + 1][0] - keys[i][0]));
    if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 }
}
