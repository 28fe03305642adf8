//! One clip or effect, as the sprites of each frame and the rectangle that shows them.

use glam::{Affine2, UVec2, Vec2};
use image::RgbaImage;
use particles::simulation::System;
use particles::{Effect, TICKS_A_SECOND};
use popcap::limits::{PIXELS, at_most};
use popcap::suggest::Unknown;
use reanim::names;
use reanim_bake::character::{Character, Clip};
use reanim_bake::effects::ResolvedEffect;

use crate::characters::{Moment, Stage};
use crate::subject::Content;
use crate::{Canvas, Error, Sprite, Subject, particle_sprites};

pub(crate) const LARGEST_SIDE: u64 = 16_384;
pub(crate) const MOST_FRAMES: usize = 20_000;
const MOST_SPRITES: usize = 4_000_000;
const EFFECT_FPS: f32 = 25.0;
/// In ticks. An effect that runs for longer, or for ever, is cut off here.
const LONGEST_EFFECT: u32 = 500;
/// The game's window, for a clip that only fills the screen.
const SCREEN: [Vec2; 2] = [Vec2::ZERO, Vec2::new(800.0, 600.0)];

#[derive(Debug, Clone)]
pub struct Request {
    /// By default `idle`, or else one with that in its name, or else the first.
    pub clip: Option<String>,
    /// Names between commas. By default it shows every layer.
    pub look: Option<String>,
    pub hidden_layers: Vec<String>,
    /// From 0 to 1, for a still. By default a clip's start, or the middle of an effect.
    pub phase: Option<f64>,
    /// The corner and size, in the file's coordinates. By default, around all that the clip shows.
    pub rect: Option<[f32; 4]>,
    pub scale: f32,
    /// Of the output. By default it has each of the clip's own frames.
    pub fps: Option<f32>,
    pub background: [u8; 4],
}

impl Default for Request {
    fn default() -> Self {
        let (clip, look, hidden_layers, phase, rect, fps) = Default::default();
        Self { clip, look, hidden_layers, phase, rect, scale: 1.0, fps, background: [0; 4] }
    }
}

pub(crate) struct Shot<'a> {
    pub(crate) name: String,
    pub(crate) frames: Vec<Vec<Sprite<'a>>>,
    pub(crate) still: Vec<Sprite<'a>>,
    pub(crate) seconds: f64,
    pub(crate) size: UVec2,
    /// From the file's coordinates to pixels.
    pub(crate) view: Affine2,
    pub(crate) scale: f32,
    pub(crate) background: [u8; 4],
}

impl<'a> Shot<'a> {
    /// `most_fps` is the highest rate that the format can play.
    pub(crate) fn new(
        subject: &'a Subject,
        request: &Request,
        most_fps: f32,
    ) -> Result<Self, Error> {
        let (name, frames, still, seconds, size, view) = Default::default();
        let Request { scale, background, .. } = *request;
        let mut shot = Self { name, frames, still, seconds, size, view, scale, background };
        match &subject.content {
            Content::Character(character) => {
                shot.add_clip(subject, character, request, most_fps)?
            }
            Content::Effect(effect) => shot.add_effect(effect, request, most_fps)?,
        }
        shot.fit_view(request.rect)?;
        Ok(shot)
    }

    fn add_clip(
        &mut self,
        subject: &'a Subject,
        character: &'a Character,
        request: &Request,
        most_fps: f32,
    ) -> Result<(), Error> {
        let clip = find_clip(character, request.clip.as_deref())?;
        let look = character
            .combined_look(request.look.as_deref().unwrap_or_default(), &request.hidden_layers)?;
        (self.name, self.seconds) = (clip.name.clone(), clip.seconds().into());
        let mut stage = Stage::new(&subject.attached);
        let mut sprites_at = |phase| {
            let moment = Moment { span: clip.span, phase, seconds: clip.seconds().into() };
            stage.sprites_at(character, &look, moment)
        };
        // A loop's end is its start again, and is left out.
        let own = clip.span.count() - usize::from(clip.loops);
        let at_rate = |fps: f32| (clip.seconds() * fps).round() as usize;
        let count = request.fps.map_or(own, at_rate).min(at_rate(most_fps)).max(1);
        let steps = (at_most(MOST_FRAMES, count, "frames")? - usize::from(!clip.loops)).max(1);
        self.still = sprites_at(request.phase.unwrap_or(0.0))?;
        (0..count).try_for_each(|index| self.push(sprites_at(index as f64 / steps as f64)?))
    }

    fn add_effect(
        &mut self,
        effect: &'a ResolvedEffect,
        request: &Request,
        most_fps: f32,
    ) -> Result<(), Error> {
        let Effect::System(emitters) = &effect.effect else { return Err(Error::Trail) };
        let mut system = System::new(emitters, 0)?;
        while !system.has_ended() && self.frames.len() < LONGEST_EFFECT as usize {
            self.push(particle_sprites(effect, &system))?;
            system.step()?;
        }
        // An emitter may run on long after its last particle has gone.
        let last = self.frames.iter().rposition(|sprites| !sprites.is_empty()).unwrap_or(0);
        let mut ticks = std::mem::take(&mut self.frames);
        ticks.resize(last + 1, Vec::new());
        self.seconds = ticks.len() as f64 / f64::from(TICKS_A_SECOND);
        let fps = request.fps.unwrap_or(EFFECT_FPS).min(most_fps).min(TICKS_A_SECOND as f32);
        let count = ((self.seconds * f64::from(fps)).round() as usize).max(1);
        self.frames = (0..count).map(|index| ticks[index * ticks.len() / count].clone()).collect();
        self.still = ticks.swap_remove(
            (request.phase.unwrap_or(0.5).clamp(0.0, 1.0) * last as f64).round() as usize,
        );
        Ok(())
    }

    fn push(&mut self, sprites: Vec<Sprite<'a>>) -> Result<(), Error> {
        at_most(MOST_SPRITES, sprites.len() * (self.frames.len() + 1), "pictures in all frames")?;
        self.frames.push(sprites);
        Ok(())
    }

    fn fit_view(&mut self, rect: Option<[f32; 4]>) -> Result<(), Error> {
        let boxes = self.frames.iter().chain([&self.still]).filter_map(|it| Sprite::bounds(it));
        let around = boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        let fills = self.frames.iter().flatten().any(|sprite| sprite.picture.is_none());
        let [low, high] = around.unwrap_or(if fills { SCREEN } else { Default::default() });
        let (corner, size) = match rect {
            Some([x, y, width, height]) => {
                (Vec2::new(x, y) * self.scale, (Vec2::new(width, height) * self.scale).round())
            }
            None => (
                (low * self.scale).floor(),
                (high * self.scale).ceil() - (low * self.scale).floor(),
            ),
        };
        let [width, height] = size.to_array().map(|side| (side as u64).max(1));
        if width.max(height) > LARGEST_SIDE || width * height > PIXELS as u64 {
            return Err(Error::TooLarge { what: "a frame", width, height });
        }
        self.size = UVec2::new(width as u32, height as u32);
        self.view = Affine2::from_scale_angle_translation(Vec2::splat(self.scale), 0.0, -corner);
        Ok(())
    }

    pub(crate) fn draw(&self, sprites: &[Sprite]) -> RgbaImage {
        let mut canvas = Canvas::new(self.size, self.view, self.background);
        sprites.iter().for_each(|sprite| canvas.draw(sprite));
        canvas.into_image()
    }

    /// How long a frame is shown. The delays are rounded so that their sum is right.
    pub(crate) fn delay(&self, index: usize, units_per_second: f64) -> u16 {
        let start = |index: usize| {
            (self.seconds * units_per_second * index as f64 / self.frames.len() as f64).round()
        };
        (start(index + 1) - start(index)).max(1.0) as u16
    }
}

fn find_clip<'a>(character: &'a Character, wanted: Option<&str>) -> Result<&'a Clip, Unknown> {
    let index = match wanted {
        Some(pattern) => names::find_one(pattern, &character.clips, |clip| [&*clip.name]),
        None => names::find_usual_clip(&character.clips, |clip| &clip.name),
    };
    let unknown = || {
        Unknown::new("clip", wanted.unwrap_or_default(), character.clips.iter().map(|it| &it.name))
    };
    index.map(|index| &character.clips[index]).ok_or_else(unknown)
}
