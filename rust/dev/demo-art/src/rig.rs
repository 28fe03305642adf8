//! A character's TOML file: its bones and clips. Where bones are chosen by pattern, `*` and `?` work.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use wildmatch::WildMatch;

use crate::affine::Point;
use crate::curve::Curve;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rig {
    /// Another character, whose SVG and picture files this one shares.
    pub pictures_of: Option<String>,
    /// In draw order. A parent may come after its child.
    pub bones: Vec<Bone>,
    #[serde(default)]
    pub legs: Vec<Leg>,
    /// In timeline order.
    pub clips: Vec<Clip>,
}

/// Becomes a layer of the same name, if any clip shows it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bone {
    pub name: String,
    pub parent: Option<String>,
    /// A group of the SVG. Without one, the layer marks the pivot.
    pub picture: Option<String>,
    pub font: Option<String>,
    /// In the SVG's coordinates.
    #[serde(default)]
    pub pivot: Point,
    /// Where the pivot goes in the parent's drawing, if not where it was drawn.
    pub at: Option<Point>,
    /// A resting angle and size, on top of which clips move the bone.
    #[serde(default)]
    pub turn: f64,
    pub scale: Option<f64>,
}

/// Two bones of equal length, drawn straight down, that bend to the left to reach the foot's pivot.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub upper: String,
    pub lower: String,
    pub foot: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clip {
    /// Without one, the clip has no marker layer.
    pub name: Option<String>,
    pub frames: u32,
    /// Patterns of the bones that are not blank.
    pub show: Vec<String>,
    /// Clips whose keys apply frozen at their first frame.
    #[serde(default)]
    pub still: Vec<String>,
    /// Clips whose keys play along with this one's.
    #[serde(default)]
    pub with: Vec<String>,
    /// By pattern of bones.
    #[serde(default)]
    pub keys: BTreeMap<String, Keys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keys {
    pub x: Option<Curve>,
    pub y: Option<Curve>,
    /// Degrees, clockwise.
    pub turn: Option<Curve>,
    pub sx: Option<Curve>,
    pub sy: Option<Curve>,
    /// Not inherited. The layer is blank while this stays at 0.
    pub alpha: Option<Curve>,
    /// Each from its frame on.
    #[serde(default)]
    pub picture: Vec<(u32, String)>,
    #[serde(default)]
    pub text: Vec<(u32, String)>,
}

impl Rig {
    pub fn bone(&self, name: &str) -> Result<&Bone> {
        self.bones.iter().find(|bone| bone.name == name).with_context(|| format!("no bone {name}"))
    }

    pub fn clip(&self, name: &str) -> Result<&Clip> {
        let clip = self.clips.iter().find(|clip| clip.name.as_deref() == Some(name));
        clip.with_context(|| format!("no clip {name}"))
    }

    /// Catches the slips that would otherwise silently leave a part still or missing.
    pub fn check(&self) -> Result<()> {
        for clip in &self.clips {
            ensure!(clip.frames >= 2, "a clip needs two frames");
            for pattern in clip.show.iter().chain(clip.keys.keys()) {
                ensure!(self.bones.iter().any(|bone| bone.is(pattern)), "no bone {pattern}");
            }
        }
        Ok(())
    }
}

impl Bone {
    pub fn is(&self, pattern: &str) -> bool {
        WildMatch::new(pattern).matches(&self.name)
    }
}

impl Clip {
    pub fn shows(&self, bone: &Bone) -> bool {
        self.show.iter().any(|pattern| bone.is(pattern))
    }
}
