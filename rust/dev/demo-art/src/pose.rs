//! Where every bone is at one frame of a clip.

use anyhow::{Result, ensure};

use crate::affine::Affine;
use crate::curve::Curve;
use crate::rig::{Bone, Clip, Keys, Leg, Rig};

pub struct Pose<'a> {
    rig: &'a Rig,
    /// Clips and the frame of each. The first to key a channel wins.
    sources: Vec<(&'a Clip, u32)>,
}

impl<'a> Pose<'a> {
    pub fn new(rig: &'a Rig, clip: &'a Clip, frame: u32) -> Result<Self> {
        let mut sources = vec![(clip, frame)];
        for (names, frame) in [(&clip.with, frame), (&clip.still, 0)] {
            for name in names {
                sources.push((rig.clip(name)?, frame));
            }
        }
        Ok(Self { rig, sources })
    }

    /// From the SVG's coordinates to the animation's.
    pub fn transform(&self, bone: &Bone) -> Result<Affine> {
        match self.rig.legs.iter().find(|leg| leg.upper == bone.name || leg.lower == bone.name) {
            Some(leg) => Ok(self.bend(leg)?[usize::from(leg.lower == bone.name)]),
            None => self.keyed(bone),
        }
    }

    pub fn alpha(&self, bone: &Bone) -> f64 {
        self.number(bone, |keys| &keys.alpha).unwrap_or(1.0)
    }

    pub fn picture(&self, bone: &'a Bone) -> Option<&'a str> {
        self.word(bone, |keys| &keys.picture).or(bone.picture.as_deref())
    }

    pub fn text(&self, bone: &Bone) -> Option<&'a str> {
        self.word(bone, |keys| &keys.text)
    }

    fn keyed(&self, bone: &Bone) -> Result<Affine> {
        let parent = match &bone.parent {
            Some(name) => self.transform(self.rig.bone(name)?)?,
            None => Affine::IDENTITY,
        };
        let [x, y] = bone.at.unwrap_or(bone.pivot);
        let x = x + self.number(bone, |keys| &keys.x).unwrap_or(0.0);
        let y = y + self.number(bone, |keys| &keys.y).unwrap_or(0.0);
        let turn = bone.turn + self.number(bone, |keys| &keys.turn).unwrap_or(0.0);
        let scale = [self.number(bone, |keys| &keys.sx), self.number(bone, |keys| &keys.sy)]
            .map(|keyed| keyed.unwrap_or(1.0) * bone.scale.unwrap_or(1.0));
        Ok(parent * Affine::about(bone.pivot, [x, y], turn, scale))
    }

    /// Two-bone inverse kinematics: the upper bone's transform and the lower's.
    fn bend(&self, leg: &Leg) -> Result<[Affine; 2]> {
        let (upper, lower) = (self.rig.bone(&leg.upper)?, self.rig.bone(&leg.lower)?);
        let foot = self.rig.bone(&leg.foot)?;
        let hip = self.keyed(upper)?.apply(upper.pivot);
        let ankle = self.keyed(foot)?.apply(foot.pivot);
        let (dx, dy) = (ankle[0] - hip[0], ankle[1] - hip[1]);
        let stretch = dx.hypot(dy) / (2.0 * (lower.pivot[1] - upper.pivot[1]));
        ensure!(stretch <= 1.0, "{} is out of reach", leg.foot);
        let (aim, bend) = ((-dx).atan2(dy).to_degrees(), stretch.acos().to_degrees());
        let thigh = Affine::about(upper.pivot, hip, aim + bend, [1.0; 2]);
        Ok([thigh, Affine::about(lower.pivot, thigh.apply(lower.pivot), aim - bend, [1.0; 2])])
    }

    fn number(&self, bone: &Bone, channel: fn(&Keys) -> &Option<Curve>) -> Option<f64> {
        self.find(bone, |keys, frame, last| {
            channel(keys).as_ref().map(|curve| curve.at(frame.into(), last.into()))
        })
    }

    fn word(&self, bone: &Bone, channel: fn(&Keys) -> &[(u32, String)]) -> Option<&'a str> {
        self.find(bone, |keys, frame, _| {
            channel(keys).iter().rfind(|(from, _)| *from <= frame).map(|(_, word)| word.as_str())
        })
    }

    /// `read` gets each set of keys that applies to the bone, its frame, and its clip's last frame.
    fn find<T>(&self, bone: &Bone, read: impl Fn(&'a Keys, u32, u32) -> Option<T>) -> Option<T> {
        self.sources.iter().find_map(|&(clip, frame)| {
            let mut matching = clip.keys.iter().filter(|(pattern, _)| bone.is(pattern));
            matching.find_map(|(_, keys)| read(keys, frame, clip.frames - 1))
        })
    }
}
