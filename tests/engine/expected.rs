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

/// The first and last frame that are not blank.
fn span(layer: &RawLayer) -> Option<(usize, usize)> {
    let mut shown = (0..layer.frames.len()).filter(|&frame| numbers(layer, frame)[6] >= 0.0);
    let first = shown.next()?;
    Some((first, shown.next_back().unwrap_or(first)))
}

/// Each `anim_` layer that is shown and is not a body part, with its first and last frame. A file
/// with none has its timeline.
pub fn clips(file: &RawReanim) -> Vec<(String, (usize, usize))> {
    let has_picture = |layer: &RawLayer| layer.frames.iter().any(|frame| frame.words[0].is_some());
    let named = file.layers.iter().filter(|layer| layer.name.to_lowercase().starts_with("anim_"));
    let markers: Vec<_> =
        named.clone().filter(|layer| !has_picture(layer)).filter_map(span).collect();
    let mut clips: Vec<(String, _)> = Vec::new();
    for (layer, own) in named.filter_map(|layer| Some((layer, span(layer)?))) {
        let encloses =
            |marker: &(usize, usize)| own.0 <= marker.0 && marker.1 <= own.1 && own != *marker;
        let name = &layer.name["anim_".len()..];
        let is_new = !clips.iter().any(|(known, _)| known.eq_ignore_ascii_case(name));
        if is_new && !(has_picture(layer) && markers.iter().any(encloses)) {
            clips.push((name.to_owned(), own));
        }
    }
    if clips.is_empty() {
        clips.push(("timeline".into(), (0, file.layers[0].frames.len() - 1)));
    }
    clips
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
