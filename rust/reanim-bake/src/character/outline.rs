//! What other importers need to know of a character. It is stored beside the imported scene.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Character;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Outline {
    /// Each layer's name in the file and as a node, in draw order.
    pub layers: Vec<[String; 2]>,
    pub clips: BTreeMap<String, ClipOutline>,
    pub looks: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ClipOutline {
    /// How far the character has moved along x by each frame. Empty if it has no ground.
    pub travel: Vec<f32>,
    pub events: Vec<(f64, String)>,
}

impl Outline {
    pub fn of(character: &Character) -> Self {
        let ground = character.reanim.ground_travel();
        let clips = character.clips.iter().map(|clip| {
            let slid = ground.get(clip.span.frames()).filter(|slid| slid.len() > 1);
            let travel = slid.iter().flat_map(|slid| slid.iter().map(|x| slid[0] - x)).collect();
            (clip.name.clone(), ClipOutline { travel, events: clip.events.clone() })
        });
        let layers = character.layers.iter().map(|layer| layer.names().map(str::to_owned));
        let looks = character.looks.iter().map(|(name, _)| name.clone()).collect();
        Self { layers: layers.collect(), clips: clips.collect(), looks }
    }
}
