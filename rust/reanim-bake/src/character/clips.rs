//! Which clips a scene has and how each plays: the file's, with presets and settings applied.

use popcap::suggest::Unknown;
use reanim::{Frame, Span, TIMELINE, names};

use super::source::{Source, find_layers};
use super::unique_names::UniqueNames;
use super::{Clip, Layer};
use crate::settings::{ClipSettings, list_items};
use crate::{Problem, Warning};

impl Source<'_> {
    /// Every clip that settings can be given for, including those left out.
    pub fn offered_clips(&self, warnings: &mut Vec<Warning>) -> Vec<reanim::Clip> {
        let mut clips = self.reanim.clips();
        let position = |clips: &[reanim::Clip], name: &str| {
            clips.iter().position(|clip| clip.name.eq_ignore_ascii_case(name))
        };
        for pattern in self.presets.for_file(self.name).flat_map(|preset| &preset.extra_clips) {
            for index in find_layers(pattern, &self.layers).unwrap_or_default() {
                let layer = &self.reanim.layers[index];
                let name = layer.clip_name().unwrap_or(&layer.name);
                if let (None, Some(span)) = (position(&clips, name), layer.span()) {
                    clips.push(reanim::Clip { name: name.to_owned(), span });
                }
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
        let mut names = UniqueNames::for_clips();
        clips.iter_mut().for_each(|clip| clip.name = names.take(&clip.name));
        clips
    }

    pub(super) fn clips(&self, warnings: &mut Vec<Warning>) -> Vec<Clip> {
        let offered = self.offered_clips(warnings);
        self.check_user_presets(&offered, warnings);
        let default = ClipSettings::default();
        let mut settings = vec![&default; offered.len()];
        for (pattern, given) in &self.settings.clips {
            let found = match offered.iter().position(|clip| clip.name == *pattern) {
                Some(exact) => vec![exact],
                None => names::find_all(pattern, &offered, |clip| [&*clip.name]),
            };
            if found.is_empty() {
                let unknown = Unknown::new("clip", pattern, offered.iter().map(|clip| &clip.name));
                warnings.push(Warning::setting(format!("clips/{pattern}"), unknown));
            }
            // What is set under a clip's exact name wins.
            for index in found {
                settings[index] = self.settings.clips.get(&offered[index].name).unwrap_or(given);
            }
        }
        let apply = |(reanim::Clip { name, span }, settings): (reanim::Clip, &ClipSettings)| {
            let uses_preset = self.settings.preset_events && settings.events.trim().is_empty();
            let listed =
                if uses_preset { self.presets.events(self.name, &name) } else { &settings.events };
            (!settings.leave_out).then(|| Clip {
                span,
                fps: settings.rate().unwrap_or(self.reanim.fps),
                loops: settings.looped.unwrap_or_else(|| self.loops_by_default(&name, span)),
                events: events(&name, listed, warnings),
                name,
            })
        };
        offered.into_iter().zip(settings).filter_map(apply).collect()
    }

    fn check_user_presets(&self, offered: &[reanim::Clip], warnings: &mut Vec<Warning>) {
        let clips = || offered.iter().map(|clip| &clip.name);
        for preset in self.presets.user_presets_for(self.name) {
            for pattern in &preset.extra_clips {
                let unknown = find_layers(pattern, &self.layers).err();
                warnings.extend(unknown.map(|unknown| Warning::preset("extra_clips", unknown)));
            }
            let with_events = preset.events.keys().cloned().collect();
            for (key, patterns) in
                [("looped", &preset.looped), ("held", &preset.held), ("events", &with_events)]
            {
                for pattern in patterns {
                    if names::find_all(pattern, offered, |clip| [&*clip.name]).is_empty() {
                        warnings.push(Warning::preset(key, Unknown::new("clip", pattern, clips())));
                    }
                }
            }
        }
    }

    fn loops_by_default(&self, clip: &str, span: Span) -> bool {
        let preset = self.presets.loops(self.name, clip);
        preset.unwrap_or_else(|| clip == TIMELINE && self.ends_as_it_starts(span))
    }

    fn ends_as_it_starts(&self, span: Span) -> bool {
        let drawn = |index| -> Vec<&Frame> {
            let frames = self.reanim.layers.iter().map(|layer| layer.frame(index));
            frames.filter(|frame| !frame.is_blank() && frame.image.is_some()).collect()
        };
        let has_text = self.reanim.layers.iter().any(|layer| layer.frame(span.last).text.is_some());
        !has_text && !drawn(span.first).is_empty() && drawn(span.first) == drawn(span.last)
    }

    /// Of a layer, or of a range of frames such as `10-24`.
    fn span(&self, source: &str) -> Result<Span, Problem> {
        let (first, last) = source.split_once(['-', '–']).unwrap_or((source, source));
        let range = first.trim().parse().ok().zip(last.trim().parse().ok());
        match (find_layers(source, &self.layers), range) {
            (Ok(found), _) => {
                let layer = names::find_one(source, &self.layers, Layer::names);
                let span = self.reanim.layers[layer.unwrap_or(found[0])].span();
                span.ok_or_else(|| Problem::NeverShown(source.into()))
            }
            (Err(unknown), None) => Err(unknown.into()),
            (Err(_), Some((first, last))) => {
                let end = self.reanim.frame_count() - 1;
                let span = (first <= last && last <= end).then_some(Span { first, last });
                span.ok_or_else(|| Problem::BadRange { range: source.into(), last: end })
            }
        }
    }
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
            let problem = Problem::BadEvents(text.into());
            warnings.push(Warning::setting(format!("clips/{clip}/events"), problem));
            Vec::new()
        });
    events.sort_by(|a, b| a.0.total_cmp(&b.0));
    events
}
