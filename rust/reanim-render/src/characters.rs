//! A character's parts, text and attachers as sprites.

use std::collections::HashMap;

use glam::{Affine2, UVec2, Vec2, Vec4};
use popcap::limits;
use reanim::attacher::Ending;
use reanim::{Pose, Span};
use reanim_bake::character::{Character, Cue, Layer, Look};

use crate::Sprite;

/// A point in a stretch of frames.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub span: Span,
    pub phase: f64,
    /// Of the whole stretch.
    pub seconds: f64,
}

/// Collects sprites in draw order.
pub(crate) struct Stage<'a> {
    attached: &'a HashMap<String, Character>,
    sprites: Vec<Sprite<'a>>,
    /// Counted over all frames to limit the work, which attachers within attachers multiply.
    layers_posed: usize,
}

const MOST_LAYERS_POSED: usize = 10_000_000;

/// What a character takes from the attachers that play it.
#[derive(Clone, Copy)]
struct Carrier {
    transform: Affine2,
    alpha: f32,
    depth: usize,
}

const NO_CARRIER: Carrier = Carrier { transform: Affine2::IDENTITY, alpha: 1.0, depth: 0 };

fn transform_of(pose: &Pose) -> Affine2 {
    let [x_axis, y_axis] = pose.axes();
    Affine2::from_cols_array_2d(&[x_axis, y_axis, pose.position])
}

fn shown_layers<'a>(
    character: &'a Character,
    look: &Look,
) -> impl Iterator<Item = (usize, &'a Layer)> {
    character.layers.iter().enumerate().filter(|(index, _)| look.hidden.get(*index) != Some(&true))
}

fn part<'a>(
    character: &'a Character,
    look: &Look,
    index: usize,
    pose: &Pose,
) -> Option<Sprite<'a>> {
    let original = character.pictures.of(pose.frame).filter(|_| pose.is_shown)?;
    let drawn = look.swaps.get(&index).unwrap_or(&original);
    let [original, drawn] = [original, *drawn].map(|picture| &character.pictures[picture]);
    // A picture that a look swaps in is centred on the one that it replaces.
    let spare =
        UVec2::from(original.dimensions()).as_vec2() - UVec2::from(drawn.dimensions()).as_vec2();
    let transform = transform_of(pose) * Affine2::from_translation(spare / 2.0);
    let sprite = Sprite::whole(drawn, transform, Vec4::ONE.with_w(pose.alpha));
    Some(Sprite { is_additive: pose.frame.additive, ..sprite })
}

/// The parts that it shows while nothing plays.
pub(crate) fn sprites_at_rest<'a>(character: &'a Character, look: &Look) -> Vec<Sprite<'a>> {
    let sprites = shown_layers(character, look).filter_map(|(index, layer)| {
        part(character, look, index, &character.in_file(layer).pose_at(layer.rest_frame as f64))
    });
    sprites.collect()
}

impl<'a> Stage<'a> {
    pub fn new(attached: &'a HashMap<String, Character>) -> Self {
        Self { attached, sprites: Vec::new(), layers_posed: 0 }
    }

    pub fn sprites_at(
        &mut self,
        character: &'a Character,
        look: &Look,
        moment: Moment,
    ) -> popcap::Result<Vec<Sprite<'a>>> {
        self.add_carried(character, look, moment, NO_CARRIER);
        limits::at_most(MOST_LAYERS_POSED, self.layers_posed, "layers in all frames")?;
        Ok(std::mem::take(&mut self.sprites))
    }

    fn add_carried(
        &mut self,
        character: &'a Character,
        look: &Look,
        moment: Moment,
        carrier: Carrier,
    ) {
        if self.layers_posed > MOST_LAYERS_POSED {
            return;
        }
        self.layers_posed += character.reanim.layers.len();
        let poses: Vec<_> = character.reanim.sample(moment.span, moment.phase).collect();
        let frame = moment.span.position(moment.phase) as usize;
        for (index, layer) in shown_layers(character, look) {
            let pose = &poses[layer.index_in_file];
            let mut own = Vec::from_iter(part(character, look, index, pose));
            let (transform, colour) = (transform_of(pose), Vec4::ONE.with_w(pose.alpha));
            let cue =
                layer.cues.get(frame).filter(|_| pose.is_shown).map(|&cue| character.cue(cue));
            match cue {
                Some(Cue::Lettering(picture, corner)) => {
                    let placed = transform * Affine2::from_translation(Vec2::from(*corner));
                    own.push(Sprite::whole(&character.pictures[*picture], placed, colour));
                }
                Some(Cue::Fill) => own.push(Sprite::fill(colour)),
                _ => {}
            }
            self.sprites.extend(own.into_iter().map(|sprite| Sprite {
                transform: carrier.transform * sprite.transform,
                colour: sprite.colour.with_w(sprite.colour.w * carrier.alpha),
                ..sprite
            }));
            if let Some(cue @ Cue::Attacher { .. }) =
                cue.filter(|_| carrier.depth < limits::NESTING)
            {
                let (transform, alpha) =
                    (carrier.transform * transform, carrier.alpha * pose.alpha);
                let seconds = seconds_playing(character, layer, moment);
                self.add_attacher(
                    cue,
                    seconds,
                    Carrier { transform, alpha, depth: carrier.depth + 1 },
                );
            }
        }
    }

    fn add_attacher(&mut self, cue: &Cue, seconds: f64, mut carrier: Carrier) {
        let &Cue::Attacher { ref file, span, fps, ending, plants_feet } = cue else { return };
        let Some(child) = self.attached.get(file) else { return };
        let cycles =
            seconds * f64::from(fps) / span.count() as f64 + f64::from(u8::from(fps < 0.0));
        let phase = match ending {
            Ending::Loop => cycles.rem_euclid(1.0),
            Ending::Once if !(0.0..=1.0).contains(&cycles) => return,
            Ending::Once | Ending::Hold => cycles.clamp(0.0, 1.0),
        };
        if let Some(ground) = child.reanim.layer("_ground").filter(|_| plants_feet) {
            // The layer that carries a walker moves at a steady speed, but its steps are uneven.
            // Shifting it by the difference keeps its feet still on the ground.
            let [start, now, end] =
                [0.0, phase, 1.0].map(|it| ground.pose_at(span.position(it)).position[0]);
            carrier.transform *=
                Affine2::from_translation(Vec2::X * (start + (end - start) * phase as f32 - now));
        }
        let seconds = span.count() as f64 / f64::from(fps.abs().max(0.001));
        self.add_carried(child, &Look::default(), Moment { span, phase, seconds }, carrier);
    }
}

/// For how long a layer's attacher has played its present clip.
fn seconds_playing(character: &Character, layer: &Layer, moment: Moment) -> f64 {
    let played = |frame: usize| match character.cue(layer.cues[frame]) {
        Cue::Attacher { file, span, .. } => Some((file, span)),
        _ => None,
    };
    let position = moment.span.position(moment.phase);
    let earlier = (moment.span.first..=position as usize).rev();
    let start = earlier.take_while(|&frame| played(frame) == played(position as usize)).last();
    (position - start.unwrap_or(0) as f64) / (moment.span.count().max(2) - 1) as f64
        * moment.seconds
}
