//! How a particle is drawn.

use glam::{Affine2, Vec2, Vec4};

use super::particle::Particle;
use super::running::Running;
use crate::Property::{self, *};
use crate::{Emitter, FieldKind, Flag};

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Look {
    /// Of the cel's centre, from where the system was made.
    pub position: Vec2,
    /// The part of `position` that Shake fields gave it for this tick alone.
    pub shake: Vec2,
    /// In degrees, anticlockwise on screen.
    pub spin: f32,
    pub scale: f32,
    /// Of its height.
    pub stretch: f32,
    /// Not clamped, as a tint multiplies it first.
    pub colour: Vec4,
    /// Counted from the emitter's ImageCol.
    pub frame: u32,
    /// The fractions cut off the cel's left, top, right and bottom.
    pub clips: [f32; 4],
}

/// Whose value a twin shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Blend {
    Source,
    Twin,
    /// From the source's to the twin's.
    Both,
}

impl Blend {
    /// For the position, the spin, the scale and the stretch.
    pub fn between(source: &Emitter, twin: &Emitter) -> [Self; 4] {
        let sets = |definition: &Emitter| {
            let any = |properties: &[Property]| properties.iter().any(|&it| definition.sets(it));
            let places = [EmitterRadius, EmitterOffsetX, EmitterOffsetY, EmitterBoxX, EmitterBoxY];
            let launch_spins =
                definition.has(Flag::RandomLaunchSpin) || definition.has(Flag::AlignLaunchSpin);
            let spins = launch_spins || any(&[ParticleSpinSpeed, ParticleSpinAngle]);
            [
                !definition.fields.is_empty() || any(&places),
                spins,
                definition.sets(ParticleScale),
                definition.sets(ParticleStretch),
            ]
        };
        let (source, twin) = (sets(source), sets(twin));
        std::array::from_fn(|index| match (source[index], twin[index]) {
            (false, _) => Self::Twin,
            (true, false) => Self::Source,
            (true, true) => Self::Both,
        })
    }
}

impl Look {
    pub(super) fn of(particle: &Particle, emitter: &Running) -> Self {
        let (definition, own, system) = (emitter.definition, &particle.rolled, &emitter.rolled);
        let light = own.get(ParticleBrightness) * system.get(SystemBrightness);
        let colour = Vec4::from(
            [ParticleRed, ParticleGreen, ParticleBlue, ParticleAlpha].map(|it| own.get(it)),
        ) * Vec4::from(
            [SystemRed, SystemGreen, SystemBlue, SystemAlpha].map(|it| system.get(it)),
        );
        let frames = definition.image_frames.max(1) as u32;
        // The margin keeps rounding from showing the frame before.
        let frame_at = |phase: f32| ((phase * frames as f32 + 1e-5) as u32).min(frames - 1);
        let shakes = definition
            .fields
            .iter()
            .zip(particle.offsets)
            .filter(|(it, _)| it.kind == FieldKind::Shake);
        Self {
            position: particle.position,
            shake: shakes.map(|(_, offset)| offset).sum(),
            spin: particle.spin,
            scale: own.get(ParticleScale),
            stretch: own.get(ParticleStretch),
            colour: colour * Vec4::new(light, light, light, 1.0),
            frame: match (definition.sets(AnimationRate), definition.is_animated) {
                (true, _) => frame_at(particle.phase),
                (false, true) => frame_at(particle.time),
                (false, false) => particle.random_frame,
            },
            clips: [ClipLeft, ClipTop, ClipRight, ClipBottom].map(|it| own.get(it)),
        }
    }

    /// `progress` is from 0 to 1 through the cross-fade.
    pub(super) fn blended_from(self, source: Self, blends: [Blend; 4], progress: f32) -> Self {
        let [position, spin, scale, stretch] = blends.map(|blend| match blend {
            Blend::Source => 0.0,
            Blend::Twin => 1.0,
            Blend::Both => progress,
        });
        let mix = |from: f32, to: f32, weight: f32| from + (to - from) * weight;
        Self {
            position: source.position.lerp(self.position, position),
            shake: source.shake.lerp(self.shake, position),
            spin: mix(source.spin, self.spin, spin),
            scale: mix(source.scale, self.scale, scale),
            stretch: mix(source.stretch, self.stretch, stretch),
            colour: source.colour.lerp(self.colour, progress),
            ..self
        }
    }

    /// What is left of a cel of this size after the clips, as its corner and its size, and the
    /// transform that places that piece. The particle shader does the same.
    pub fn place(&self, definition: &Emitter, cel: Vec2) -> ([Vec2; 2], Affine2) {
        let (near, far) = (Vec2::from_slice(&self.clips), Vec2::from_slice(&self.clips[2..]));
        let size = (cel - ((near + far) * cel).round()).max(Vec2::ZERO);
        let centre = self.position + near * cel;
        let centre = if definition.has(Flag::AlignToPixel) { centre.round() } else { centre };
        let scale = Vec2::new(1.0, self.stretch) * self.scale;
        let turned = Affine2::from_scale_angle_translation(scale, -self.spin.to_radians(), centre);
        ([(near * cel).round(), size], turned * Affine2::from_translation(-size / 2.0))
    }
}
