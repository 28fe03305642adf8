//! `attacher__File__clip[tag]...`: the text by which a layer plays another file.

use crate::Layer;
use crate::names::strip_prefix_in_any_case;

const PREFIX: &str = "attacher__";

#[derive(Debug, PartialEq)]
pub struct Attacher<'a> {
    pub file: &'a str,
    /// The layer to play, or the whole file.
    pub layer: Option<&'a str>,
    pub fps: f32,
    pub ending: Ending,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ending {
    Loop,
    Hold,
    Once,
}

impl Layer {
    pub fn is_attacher(&self) -> bool {
        strip_prefix_in_any_case(&self.name, PREFIX).is_some()
    }
}

impl<'a> Attacher<'a> {
    pub const DEFAULT_FPS: f32 = 12.0;

    pub fn parse(text: &'a str) -> Option<Self> {
        let mut parts = strip_prefix_in_any_case(text, PREFIX)?.split('[');
        let names = parts.next()?.trim();
        let (file, layer) = names.split_once("__").map_or((names, None), |(f, l)| (f, Some(l)));
        let mut attacher = Self { file, layer, fps: Self::DEFAULT_FPS, ending: Ending::Loop };
        for tag in parts.map(|tag| tag.trim_end_matches([']', ' ']).to_lowercase()) {
            match (tag.as_str(), tag.parse::<f32>()) {
                ("hold", _) => attacher.ending = Ending::Hold,
                ("once", _) => attacher.ending = Ending::Once,
                (_, Ok(fps)) if fps.abs() <= 10_000.0 => attacher.fps = fps,
                _ => {}
            }
        }
        Some(attacher)
    }
}
