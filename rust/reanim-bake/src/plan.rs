//! Which clips a scene has and how each plays: the file's, with presets and settings applied.

use reanim::suggest::did_you_mean;
use reanim::{Frame, Reanim, Span, TIMELINE};

use crate::names::Names;
use crate::presets::{FilePreset, matches_any};
use crate::settings::{ClipSettings, list_items};
use crate::{Presets, Settings, Warning};

#[derive(Debug, Clone, PartialEq)]
pub struct Clip {
    /// Valid in an AnimationLibrary, and unique.
    pub name: String,
    pub span: Span,
    pub fps: f32,
    pub looped: bool,
    /// Phases from 0 to 1, ascending.
    pub events: Vec<(f64, String)>,
}

impl Clip {
    /// N frames last N / rate seconds, over which their N - 1 intervals are spread.
    pub fn seconds(&self) -> f32 {
        self.span.count() as f32 / self.fps
    }
}

pub struct Planner<'a> {
    /// The file's name without its ending.
    pub name: &'a str,
    pub reanim: &'a Reanim,
    pub settings: &'a Settings,
    pub presets: &'a Presets,
}

impl Planner<'_> {
    pub(crate) fn file_preset(&self) -> Option<&FilePreset> {
        self.presets.for_file(self.name).filter(|_| self.settings.use_presets)
    }

    /// Every clip that settings can be given for, including those left out.
    pub fn offered_clips(&self, warnings: &mut Vec<Warning>) -> Vec<reanim::Clip> {
        let mut clips = self.reanim.clips();
        let position = |clips: &[reanim::Clip], name: &str| {
            clips.iter().position(|clip| clip.name.eq_ignore_ascii_case(name))
        };
        let patterns = self.file_preset().map_or(&[][..], |preset| &preset.extra_clips);
        for layer in self.reanim.layers.iter().filter(|layer| matches_any(patterns, &layer.name)) {
            let name = layer.clip_name().unwrap_or(&layer.name);
            if let (None, Some(span)) = (position(&clips, name), layer.span()) {
                clips.push(reanim::Clip { name: name.to_owned(), span });
            }
        }
        for (name, source) in &self.settings.extra_clips {
            let source = if source.trim().is_empty() { name } else { source };
            match (self.span(source.trim()), position(&clips, name.trim())) {
                (Ok(span), Some(index)) => clips[index].span = span,
                (Ok(span), None) => clips.push(reanim::Clip { name: name.clone(), span }),
                (Err(problem), _) => warnings.push(Warning::setting("extra_clips", problem)),
            }
        }
        let mut names = Names::for_clips();
        clips.iter_mut().for_each(|clip| clip.name = names.take(&clip.name));
        clips
    }

    pub(crate) fn clips(&self, warnings: &mut Vec<Warning>) -> Vec<Clip> {
        let offered = self.offered_clips(warnings);
        let names = || offered.iter().map(|clip| &clip.name);
        for name in self.settings.clips.keys().filter(|&name| !names().any(|known| known == name)) {
            let problem = format!("there is no clip {name:?}{}", did_you_mean(name, names()));
            warnings.push(Warning::setting(format!("clips/{name}"), problem));
        }
        let default = ClipSettings::default();
        let plan = |reanim::Clip { name, span }| {
            let settings = self.settings.clips.get(&name).unwrap_or(&default);
            (!settings.leave_out).then(|| Clip {
                span,
                fps: if settings.fps > 0.0 { settings.fps } else { self.reanim.fps },
                looped: settings.looped.unwrap_or_else(|| self.loops_by_default(&name, span)),
                events: events(&name, &settings.events, warnings),
                name,
            })
        };
        offered.into_iter().filter_map(plan).collect()
    }

    fn loops_by_default(&self, clip: &str, span: Span) -> bool {
        self.presets.loops(clip)
            || self.file_preset().is_some_and(|preset| matches_any(&preset.looped, clip))
            || (clip == TIMELINE && self.ends_as_it_starts(span))
    }

    fn ends_as_it_starts(&self, span: Span) -> bool {
        let drawn = |index| -> Vec<&Frame> {
            let frames = self.reanim.layers.iter().map(|layer| layer.frame(index));
            frames.filter(|frame| !frame.is_blank() && frame.image.is_some()).collect()
        };
        let has_text = self.reanim.layers.iter().any(|layer| layer.frame(span.last).text.is_some());
        !has_text && !drawn(span.first).is_empty() && drawn(span.first) == drawn(span.last)
    }

    /// A layer's name, with or without `anim_`, or a range of frames.
    fn span(&self, source: &str) -> Result<Span, String> {
        let prefixed = format!("{}{source}", reanim::CLIP_PREFIX);
        if let Some(layer) = self.reanim.layer(source).or_else(|| self.reanim.layer(&prefixed)) {
            return layer.span().ok_or_else(|| format!("layer {source:?} is never shown"));
        }
        let (first, last) = source.split_once(['-', '–']).unwrap_or((source, source));
        let (Ok(first), Ok(last)) = (first.trim().parse(), last.trim().parse()) else {
            return Err(no_such_layer(self.reanim, source));
        };
        let end = self.reanim.frame_count() - 1;
        (first <= last && last <= end)
            .then_some(Span { first, last })
            .ok_or_else(|| format!("{source:?} is not a range within frames 0-{end}"))
    }
}

pub(crate) fn no_such_layer(reanim: &Reanim, name: &str) -> String {
    let known = reanim.layers.iter().map(|layer| &layer.name);
    format!("there is no layer {name:?}{}", did_you_mean(name, known))
}

/// Reads `bite 0.14, bite 0.68`.
fn events(clip: &str, text: &str, warnings: &mut Vec<Warning>) -> Vec<(f64, String)> {
    let parse = |entry: &str| {
        let (name, phase) = entry.rsplit_once([' ', '=', ':', '@'])?;
        let name = name.trim_end_matches([' ', '=', ':', '@']);
        let phase = phase.parse().ok().filter(|phase| (0.0..=1.0).contains(phase))?;
        (!name.is_empty()).then(|| (phase, name.to_owned()))
    };
    // All or none: `bite 0,5` must not become an event at 0.
    let mut events: Vec<(f64, String)> =
        list_items(text).map(parse).collect::<Option<_>>().unwrap_or_else(|| {
            let problem = format!(
                "{text:?} is not names and phases from 0 to 1, as in \"bite 0.14, bite 0.68\""
            );
            warnings.push(Warning::setting(format!("clips/{clip}/events"), problem));
            Vec::new()
        });
    events.sort_by(|a, b| a.0.total_cmp(&b.0));
    events
}
