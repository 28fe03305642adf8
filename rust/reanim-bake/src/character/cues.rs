//! What a layer shows besides a picture: another file, a line of text, or a fill of the screen.

use std::collections::HashMap;

use game_folder::{BitmapFont, Inputs};
use popcap::suggest::Unknown;
use reanim::attacher::Attacher;
use reanim::{Frame, Layer, Reanim, Span};

use super::attached_files::AttachedFiles;
use super::source::Source;
use super::{Cue, CueId, Pictures, lettering};
use crate::{AttacherError, Problem, Warning};

pub(super) struct Cues<'a> {
    pub all: Vec<Cue>,
    /// A cycle, or nesting past the limit. That attacher shows nothing.
    pub error: Option<AttacherError>,
    reanim: &'a Reanim,
    inputs: &'a Inputs<'a>,
    attached: AttachedFiles<'a>,
    fonts: HashMap<&'a str, Option<BitmapFont>>,
    /// By font and text.
    lines: HashMap<(&'a str, &'a str), CueId>,
}

impl<'a> Cues<'a> {
    pub fn new(source: &'a Source, inputs: &'a Inputs) -> Self {
        let (reanim, attached) = (&source.reanim, AttachedFiles::new(source, inputs));
        let (fonts, lines) = Default::default();
        Self { all: vec![Cue::Nothing], error: None, reanim, inputs, attached, fonts, lines }
    }

    /// One for each frame, or none if the layer never has a cue.
    pub fn of(
        &mut self,
        layer: &'a Layer,
        pictures: &mut Pictures,
        warnings: &mut Vec<Warning>,
    ) -> Vec<CueId> {
        let fills = layer.name.eq_ignore_ascii_case("fullscreen");
        // Text, once set, is never unset, so the last frame tells whether there is any.
        if !fills && layer.frames.last().is_none_or(|frame| frame.text.is_none()) {
            return Vec::new();
        }
        fn content(frame: &Frame) -> (bool, Option<&str>, Option<&str>, bool) {
            (frame.is_blank(), frame.text.as_deref(), frame.font.as_deref(), frame.image.is_some())
        }
        let mut cues = Vec::new();
        for run in layer.frames.chunk_by(|a, b| content(a) == content(b)) {
            let cue = match content(&run[0]) {
                (false, Some(text), ..) if layer.is_attacher() => {
                    let cue = self.attacher(text, run).unwrap_or_else(|problem| {
                        let (layer, text) = (layer.name.clone(), text.to_string());
                        warnings.push(Warning::Attacher { layer, text, problem });
                        None
                    });
                    cue.map_or(CueId::NOTHING, |cue| self.add(cue))
                }
                (false, Some(text), font, false) => {
                    self.line(font.unwrap_or_default(), text, pictures, warnings)
                }
                (false, None, _, false) if fills => self.add(Cue::Fill),
                _ => CueId::NOTHING,
            };
            cues.resize(cues.len() + run.len(), cue);
        }
        cues.resize(self.reanim.frame_count(), cues.last().copied().unwrap_or(CueId::NOTHING));
        cues
    }

    fn add(&mut self, cue: Cue) -> CueId {
        self.all.push(cue);
        CueId(self.all.len() - 1)
    }

    fn line(
        &mut self,
        font: &'a str,
        text: &'a str,
        pictures: &mut Pictures,
        warnings: &mut Vec<Warning>,
    ) -> CueId {
        if let Some(&cue) = self.lines.get(&(font, text)) {
            return cue;
        }
        let loaded = self.fonts.entry(font).or_insert_with(|| {
            let path = self.inputs.font(font)?;
            let script = self.inputs.read(&path);
            let loaded = script.and_then(|script| BitmapFont::load(&path, &script, self.inputs));
            loaded
                .map_err(|error| warnings.push(Warning::UnreadableFont { id: font.into(), error }))
                .ok()
        });
        let drawn = loaded.as_ref().and_then(|font| lettering::draw(font, text, pictures));
        let cue = self.add(drawn.unwrap_or_else(|| Cue::Text(text.into())));
        self.lines.insert((font, text), cue);
        cue
    }

    /// `run` is the frames that have this text. Naming a file that does not exist is no mistake, as
    /// that is how the game's files switch an attacher off.
    fn attacher(&mut self, text: &str, run: &[Frame]) -> Result<Option<Cue>, Problem> {
        let Some(attacher) = Attacher::parse(text) else { return Ok(None) };
        let Some(file) = self.inputs.animation(self.inputs.source, attacher.file) else {
            return Ok(None);
        };
        if let Err(error) = self.attached.check(&file) {
            self.error = Some(error);
            return Ok(None);
        }
        let child = self.attached.read(&file)?;
        let span = match attacher.layer {
            Some(name) => {
                let unknown = || Unknown::new("layer", name, child.layers.iter().map(|l| &l.name));
                let layer = child.layer(name).ok_or_else(unknown)?;
                layer.span().ok_or_else(|| Problem::NeverShown(name.into()))?
            }
            None => child.timeline(),
        };
        let walks = attacher.layer.is_some_and(|name| name.eq_ignore_ascii_case("anim_walk"));
        let retimed = (walks && attacher.fps == Attacher::DEFAULT_FPS)
            .then(|| self.walking_fps(&child, span, run))
            .flatten();
        let (fps, plants_feet) = (retimed.unwrap_or(attacher.fps), retimed.is_some());
        Ok(Some(Cue::Attacher { file, span, fps, ending: attacher.ending, plants_feet }))
    }

    /// The rate at which the child's ground keeps pace with the layer.
    fn walking_fps(&self, child: &Reanim, span: Span, run: &[Frame]) -> Option<f32> {
        let ground = child.ground_travel();
        let stride = (ground.get(span.last)? - ground[span.first]) * run[0].sx;
        let cycles = (run[run.len() - 1].x - run[0].x) / stride;
        let seconds = (run.len() - 1) as f32 / self.reanim.fps;
        Some((cycles / seconds).abs() * span.count() as f32).filter(|fps| *fps <= 10_000.0)
    }
}
