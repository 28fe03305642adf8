//! One emitter of a particle system, as its file gives it. The names are those of the text.

use popcap::Result;
use popcap::limits::at_most;
use strum::{Display, EnumString, FromRepr, VariantArray};

use crate::{Track, limits};

#[derive(Debug, Clone, PartialEq)]
pub struct Emitter {
    pub name: String,
    /// A picture's id, or empty.
    pub image: String,
    pub image_column: i32,
    pub image_row: i32,
    pub image_frames: i32,
    pub is_animated: bool,
    /// A bit for each [`Flag`].
    pub flags: u32,
    pub shape: Shape,
    /// The emitter that each particle cross-fades to as its life ends, or empty.
    pub on_duration: String,
    /// By [`Property`].
    pub tracks: [Track; Property::COUNT],
    pub fields: Vec<Field>,
    pub system_fields: Vec<Field>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub kind: FieldKind,
    /// X and Y.
    pub tracks: [Track; 2],
}

/// In the order of a compiled file. From `ParticleRed` on, they follow a particle's time.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, EnumString, Display, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Property {
    SystemDuration,
    CrossFadeDuration,
    SpawnRate,
    SpawnMinActive,
    SpawnMaxActive,
    SpawnMaxLaunched,
    EmitterRadius,
    EmitterOffsetX,
    EmitterOffsetY,
    EmitterBoxX,
    EmitterBoxY,
    EmitterPath,
    EmitterSkewX,
    EmitterSkewY,
    ParticleDuration,
    SystemRed,
    SystemGreen,
    SystemBlue,
    SystemAlpha,
    SystemBrightness,
    LaunchSpeed,
    LaunchAngle,
    ParticleRed,
    ParticleGreen,
    ParticleBlue,
    ParticleAlpha,
    ParticleBrightness,
    ParticleSpinAngle,
    ParticleSpinSpeed,
    ParticleScale,
    ParticleStretch,
    CollisionReflect,
    CollisionSpin,
    ClipTop,
    ClipBottom,
    ClipLeft,
    ClipRight,
    AnimationRate,
}

/// In the order of their bits.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, EnumString, Display, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Flag {
    RandomLaunchSpin,
    AlignLaunchSpin,
    AlignToPixel,
    SystemLoops,
    ParticleLoops,
    ParticlesDontFollow,
    RandomStartTime,
    DieIfOverloaded,
    Additive,
    FullScreen,
    SoftwareOnly,
    HardwareOnly,
}

/// `EmitterType`, in the order of its numbers.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, EnumString, Display, FromRepr)]
#[strum(ascii_case_insensitive)]
pub enum Shape {
    Circle,
    Box,
    BoxPath,
    CirclePath,
    CircleEvenSpacing,
}

/// `FieldType`, in the order of its numbers.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, EnumString, Display, FromRepr)]
#[strum(ascii_case_insensitive)]
pub enum FieldKind {
    Invalid,
    Friction,
    Acceleration,
    Attractor,
    MaxVelocity,
    Velocity,
    Position,
    SystemPosition,
    GroundConstraint,
    Shake,
    Circle,
    Away,
}

impl Property {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const COUNT: usize = Self::ALL.len();

    pub(crate) fn follows_particle_time(self) -> bool {
        self >= Self::ParticleRed
    }

    fn default_value(self) -> f32 {
        use Property::*;
        match self {
            SystemRed | SystemGreen | SystemBlue | SystemAlpha | SystemBrightness => 1.0,
            ParticleRed | ParticleGreen | ParticleBlue | ParticleAlpha | ParticleBrightness => 1.0,
            ParticleScale | ParticleStretch => 1.0,
            ParticleDuration => 100.0,
            SpawnMinActive | SpawnMaxActive => -1.0,
            _ => 0.0,
        }
    }
}

impl Flag {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}

impl Default for Emitter {
    fn default() -> Self {
        Self {
            name: String::new(),
            image: String::new(),
            image_column: 0,
            image_row: 0,
            image_frames: 1,
            is_animated: false,
            flags: 0,
            shape: Shape::Box,
            on_duration: String::new(),
            tracks: std::array::from_fn(|_| Track::default()),
            fields: Vec::new(),
            system_fields: Vec::new(),
        }
    }
}

impl Emitter {
    pub fn has(&self, flag: Flag) -> bool {
        self.flags >> flag as u32 & 1 != 0
    }

    pub fn track(&self, property: Property) -> &Track {
        &self.tracks[property as usize]
    }

    pub fn sets(&self, property: Property) -> bool {
        self.track(property).is_set()
    }

    pub fn value(&self, property: Property, time: f32, roll: f32) -> f32 {
        self.track(property).at(time, roll).unwrap_or_else(|| property.default_value())
    }

    /// In ticks. `roll` is that of SystemDuration.
    pub fn duration(&self, roll: f32) -> f32 {
        if self.sets(Property::SystemDuration) {
            self.value(Property::SystemDuration, 0.0, roll)
        } else {
            self.value(Property::ParticleDuration, 0.0, 1.0)
        }
    }

    /// Such an emitter does not start with its system. Others cross-fade to it.
    pub fn is_fade_target(&self) -> bool {
        self.sets(Property::CrossFadeDuration)
    }

    /// Whether anything that it does depends on how far it is through its own life.
    pub fn changes_with_its_age(&self) -> bool {
        let own = Property::ALL.iter().filter(|property| !property.follows_particle_time());
        let fields = self.system_fields.iter().flat_map(|field| &field.tracks);
        own.map(|&property| self.track(property)).chain(fields).any(Track::changes_with_time)
    }

    /// Whether a particle's tracks or frames depend on how far it is through its life.
    pub fn particles_change_with_age(&self) -> bool {
        let own = Property::ALL.iter().filter(|property| property.follows_particle_time());
        let fields = self.fields.iter().flat_map(|field| &field.tracks);
        self.is_animated
            || own.map(|&it| self.track(it)).chain(fields).any(Track::changes_with_time)
    }

    pub fn has_field(&self, kind: FieldKind) -> bool {
        self.fields.iter().any(|field| field.kind == kind)
    }

    pub(crate) fn check(&self) -> Result<()> {
        for &property in Property::ALL {
            self.track(property).check(property)?;
        }
        use Property::{CrossFadeDuration, ParticleDuration, SystemDuration};
        for duration in [SystemDuration, CrossFadeDuration, ParticleDuration] {
            self.track(duration).check_duration()?;
        }
        for fields in [&self.fields, &self.system_fields] {
            at_most(limits::FIELDS, fields.len(), "fields")?;
            for field in fields {
                field.tracks.iter().try_for_each(|track| track.check(field.kind))?;
            }
        }
        Ok(())
    }
}
