//! Lays a rig's clips end to end as reanim layers.

use anyhow::{Context, Result};
use reanim::{CLIP_PREFIX, Frame, RawFrame, RawLayer, RawReanim};

use crate::pictures::Pictures;
use crate::pose::Pose;
use crate::rig::{Bone, Clip, Rig};

const FPS: f32 = 24.0;
/// Places in [`RawFrame::NUMBERS`].
const ANGLES: [usize; 2] = [2, 3];

/// Every field of a frame that is not blank.
#[derive(Clone)]
struct Shown {
    numbers: [f64; 8],
    words: [String; 3],
}

impl Default for Shown {
    /// What the format assumes before a field is first set.
    fn default() -> Self {
        Self { numbers: [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0], words: Default::default() }
    }
}

pub fn build(rig: &Rig, pictures: &Pictures) -> Result<RawReanim> {
    let mut layers = Vec::new();
    for name in rig.clips.iter().filter_map(|clip| clip.name.as_ref()) {
        let frames = rig.clips.iter().flat_map(|clip| {
            let inside = clip.name.as_ref() == Some(name);
            (0..clip.frames).map(move |_| inside.then(Shown::default))
        });
        layers.push(RawLayer { name: format!("{CLIP_PREFIX}{name}"), frames: changes(frames) });
    }
    for bone in rig.bones.iter().filter(|bone| rig.clips.iter().any(|clip| clip.shows(bone))) {
        let mut frames = Vec::new();
        for clip in &rig.clips {
            frames.extend(play(rig, pictures, clip, bone)?);
        }
        layers.push(RawLayer { name: bone.name.clone(), frames: changes(frames) });
    }
    Ok(RawReanim { fps: FPS, layers, xnb_scale: 0 })
}

/// One bone's frames in one clip; `None` is blank.
fn play(rig: &Rig, pictures: &Pictures, clip: &Clip, bone: &Bone) -> Result<Vec<Option<Shown>>> {
    let mut frames: Vec<Option<Shown>> = vec![None; clip.frames as usize];
    if !clip.shows(bone) {
        return Ok(frames);
    }
    let poses = (0..clip.frames).map(|frame| Pose::new(rig, clip, frame));
    let poses = poses.collect::<Result<Vec<_>>>()?;
    let mut previous = Shown::default().numbers;
    for (index, pose) in poses.iter().enumerate() {
        // A transparent frame beside a visible one stays, so that fades run to their ends.
        let near = &poses[index.saturating_sub(1)..poses.len().min(index + 2)];
        if near.iter().all(|pose| pose.alpha(bone) <= 0.0) {
            continue;
        }
        let mut shown = show(pose, pictures, bone).with_context(|| {
            format!("frame {index} of {}", clip.name.as_deref().unwrap_or("all"))
        })?;
        // Angles interpolate as raw numbers, so a jump of 360 would be a spin.
        for field in ANGLES {
            let angle = &mut shown.numbers[field];
            *angle += 360.0 * ((previous[field] - *angle) / 360.0).round();
        }
        previous = shown.numbers;
        frames[index] = Some(shown);
    }
    Ok(frames)
}

fn show<'a>(pose: &Pose<'a>, pictures: &Pictures, bone: &'a Bone) -> Result<Shown> {
    let mut words: [String; 3] = Default::default();
    let mut corner = bone.pivot;
    if let Some(part) = pose.picture(bone) {
        words[RawFrame::IMAGE] = pictures.id(part);
        corner = pictures.corner(part)?;
    }
    words[RawFrame::FONT] = bone.font.clone().unwrap_or_default();
    words[RawFrame::TEXT] = pose.text(bone).unwrap_or_default().into();
    let transform = pose.transform(bone)?;
    let ([x, y], [kx, ky, sx, sy]) = (transform.apply(corner), transform.angles_and_scales());
    Ok(Shown { numbers: [x, y, kx, ky, sx, sy, 0.0, pose.alpha(bone)], words })
}

/// A blank frame keeps the values before it. Rounding hides differences between platforms.
fn changes(frames: impl IntoIterator<Item = Option<Shown>>) -> Vec<RawFrame> {
    let mut last = Frame::default();
    let complete = |shown: Option<Shown>| {
        match shown {
            None => last.f = -1.0,
            Some(Shown { numbers, words }) => {
                // Adding zero turns -0 into 0.
                let [x, y, kx, ky, sx, sy, f, alpha] =
                    numbers.map(|number| ((number * 1000.0).round() / 1000.0 + 0.0) as f32);
                let [image, font, text] = words.map(|word| Some(word.into()));
                last = Frame { x, y, kx, ky, sx, sy, f, alpha, image, font, text, additive: false };
            }
        }
        last.clone()
    };
    reanim::encode(&frames.into_iter().map(complete).collect::<Vec<_>>())
}
