//! The game's playback, worked out from a file's raw fields with none of the importer's code.

use reanim::{RawFrame, RawLayer, RawReanim};

pub struct Part {
    pub alpha: f32,
    /// The x axis, the y axis and the origin.
    pub transform: [f32; 6],
    pub image: String,
    pub column: usize,
}

/// The fields x, y, kx, ky, sx, sy, f and a, each from the latest frame that sets it.
fn numbers(layer: &RawLayer, frame: usize) -> [f32; 8] {
    let defaults = [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0];
    let so_far = || layer.frames.iter().take(frame + 1).rev();
    std::array::from_fn(|field| so_far().find_map(|f| f.numbers[field]).unwrap_or(defaults[field]))
}

/// The first and last frame of a clip.
pub fn span(file: &RawReanim, clip: &str) -> Option<(usize, usize)> {
    let named = |name: String| file.layers.iter().find(|l| l.name.eq_ignore_ascii_case(&name));
    let Some(layer) = named(format!("anim_{clip}")).or(named(clip.to_owned())) else {
        return Some((0, file.layers[0].frames.len() - 1));
    };
    let mut shown = (0..layer.frames.len()).filter(|&frame| numbers(layer, frame)[6] >= 0.0);
    let first = shown.next()?;
    Some((first, shown.next_back().unwrap_or(first)))
}

/// What is drawn at `position`, which counts frames and lies between two of the clip's.
pub fn parts(file: &RawReanim, position: f32, last: usize) -> Vec<Part> {
    let (frame, fraction) = (position as usize, position.fract());
    let part = |layer: &RawLayer| {
        let (now, next) = (numbers(layer, frame), numbers(layer, last.min(frame + 1)));
        let mut so_far = layer.frames.iter().take(frame + 1).rev();
        let image = so_far.find_map(|frame| frame.words[RawFrame::IMAGE].as_deref())?.to_owned();
        let [x, y, kx, ky, sx, sy, _, alpha] =
            std::array::from_fn(|field| now[field] + (next[field] - now[field]) * fraction);
        let (kx, ky) = (kx.to_radians(), ky.to_radians());
        let transform = [sx * kx.cos(), sx * kx.sin(), -sy * ky.sin(), sy * ky.cos(), x, y];
        let (alpha, column) = (alpha.clamp(0.0, 1.0), now[6] as usize);
        (now[6] >= 0.0 && next[6] >= 0.0).then_some(Part { alpha, transform, image, column })
    };
    file.layers.iter().filter_map(part).collect()
}
