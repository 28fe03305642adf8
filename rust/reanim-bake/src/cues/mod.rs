//! What a layer shows besides a picture: another file, a line of text, or a fill of the screen.

mod children;

use std::collections::HashMap;

use children::Children;
use reanim::attacher::{Attacher, Ending};
use reanim::{Frame, Layer, Reanim, Span};

use crate::Warning;
use crate::inputs::Inputs;
use crate::pictures::{Lettering, Pictures};
use crate::plan::no_such_layer;

#[derive(Debug, Clone, PartialEq)]
pub enum Cue {
    Nothing,
    Attacher {
        file: String,
        span: Span,
        fps: f32,
        ending: Ending,
    },
    /// Drawn in a bitmap font: a region of the atlas, and where its corner goes.
    Lettering(usize, [f32; 2]),
    /// For the default font.
    Text(String),
    Fill,
}

pub(crate) struct Cues<'a> {
    pub all: Vec<Cue>,
    /// A cycle, or nesting past the limit. That attacher shows nothing.
    pub error: Option<String>,
    reanim: &'a Reanim,
    inputs: &'a Inputs<'a>,
    children: Children<'a>,
    fonts: HashMap<&'a str, Option<Lettering>>,
    /// By font and text.
    lines: HashMap<(&'a str, &'a str), usize>,
}

impl<'a> Cues<'a> {
    pub fn new(reanim: &'a Reanim, inputs: &'a Inputs) -> Self {
        let (fonts, lines, children) = (HashMap::new(), HashMap::new(), Children::new(inputs));
        Self { all: vec![Cue::Nothing], error: None, reanim, inputs, children, fonts, lines }
    }

    /// An index into [`Self::all`] for each frame, or nothing if the layer never has a cue.
    pub fn of(
        &mut self,
        layer: &'a Layer,
        pictures: &mut Pictures,
        warnings: &mut Vec<Warning>,
    ) -> Vec<usize> {
        let fills = layer.name.eq_ignore_ascii_case("fullscreen");
        if !fills && layer.frame(usize::MAX).text.is_none() {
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
                    cue.map_or(0, |cue| self.add(cue))
                }
                (false, Some(text), font, false) => {
                    self.line(font.unwrap_or_default(), text, pictures, warnings)
                }
                (false, None, _, false) if fills => self.add(Cue::Fill),
                _ => 0,
            };
            cues.resize(cues.len() + run.len(), cue);
        }
        cues.resize(self.reanim.frame_count(), cues.last().copied().unwrap_or(0));
        cues
    }

    fn add(&mut self, cue: Cue) -> usize {
        self.all.push(cue);
        self.all.len() - 1
    }

    fn line(
        &mut self,
        font: &'a str,
        text: &'a str,
        pictures: &mut Pictures,
        warnings: &mut Vec<Warning>,
    ) -> usize {
        if let Some(&cue) = self.lines.get(&(font, text)) {
            return cue;
        }
        let lettering = self.fonts.entry(font).or_insert_with(|| {
            let unreadable =
                |cause| warnings.push(Warning::UnreadableFont { id: font.into(), cause });
            Lettering::load(font, self.inputs, pictures)?.map_err(unreadable).ok()
        });
        let drawn = lettering.as_ref().and_then(|lettering| lettering.draw(text, pictures));
        let cue =
            self.add(drawn.map_or_else(
                || Cue::Text(text.into()),
                |(picture, at)| Cue::Lettering(picture, at),
            ));
        self.lines.insert((font, text), cue);
        cue
    }

    /// `run` is the frames that have this text. An unknown file is how the game ends an attacher.
    fn attacher(&mut self, text: &str, run: &[Frame]) -> Result<Option<Cue>, String> {
        let Some(attacher) = Attacher::parse(text) else { return Ok(None) };
        let Some(file) = self.inputs.animation(self.inputs.source, attacher.file) else {
            return Ok(None);
        };
        if let Err(error) = self.children.check(&file) {
            self.error = Some(error);
            return Ok(None);
        }
        let child = self.children.read(&file).map_err(|cause| format!("res://{file}: {cause}"))?;
        let span = match attacher.layer {
            Some(name) => child
                .layer(name)
                .and_then(Layer::span)
                .ok_or_else(|| no_such_layer(&child, name))?,
            None => child.timeline(),
        };
        let walks = attacher.layer.is_some_and(|name| name.eq_ignore_ascii_case("anim_walk"));
        let retimed = (walks && attacher.fps == Attacher::DEFAULT_FPS)
            .then(|| self.walking_fps(&child, span, run));
        let fps = retimed.flatten().unwrap_or(attacher.fps);
        Ok(Some(Cue::Attacher { file, span, fps, ending: attacher.ending }))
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
