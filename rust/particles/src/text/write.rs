use std::fmt::Display;

use popcap::elements::escaped;

use super::track;
use crate::{Effect, Emitter, Flag, Property, Track, Trail, TrailProperty};

/// An element a line, and none for a default.
pub(crate) fn write(effect: &Effect) -> String {
    let mut out = Lines::default();
    match effect {
        Effect::System(emitters) => {
            emitters.iter().for_each(|emitter| out.parent("Emitter", |out| out.emitter(emitter)));
        }
        Effect::Trail(trail) => out.trail(trail),
    }
    out.text
}

#[derive(Default)]
struct Lines {
    text: String,
    indent: String,
}

impl Lines {
    fn emitter(&mut self, emitter: &Emitter) {
        let default = Emitter::default();
        self.word("Name", &emitter.name);
        self.word("Image", &emitter.image);
        self.unless("ImageCol", emitter.image_column, default.image_column);
        self.unless("ImageRow", emitter.image_row, default.image_row);
        self.unless("ImageFrames", emitter.image_frames, default.image_frames);
        self.switch("Animated", emitter.is_animated);
        Flag::ALL.iter().for_each(|&flag| self.switch(flag, emitter.has(flag)));
        self.unless("EmitterType", emitter.shape, default.shape);
        self.word("OnDuration", &emitter.on_duration);
        self.tracks(Property::ALL, &emitter.tracks);
        for (name, fields) in [("Field", &emitter.fields), ("SystemField", &emitter.system_fields)]
        {
            for field in fields {
                self.parent(name, |out| {
                    out.element("FieldType", field.kind);
                    out.tracks(&["X", "Y"], &field.tracks);
                });
            }
        }
    }

    fn trail(&mut self, trail: &Trail) {
        self.word("Image", &trail.image);
        self.element("MaxPoints", trail.max_points);
        self.element("MinPointDistance", trail.min_point_distance);
        self.switch("Loops", trail.loops);
        self.tracks(TrailProperty::ALL, &trail.tracks);
    }

    fn parent(&mut self, name: &str, children: impl FnOnce(&mut Self)) {
        let mut inner = Self { text: String::new(), indent: format!("{}  ", self.indent) };
        children(&mut inner);
        self.element(name, format!("\n{}{}", inner.text, self.indent));
    }

    fn element(&mut self, name: impl Display, value: impl Display) {
        self.text += &format!("{}<{name}>{value}</{name}>\n", self.indent);
    }

    fn unless<T: Display + PartialEq>(&mut self, name: impl Display, value: T, default: T) {
        if value != default {
            self.element(name, value);
        }
    }

    fn word(&mut self, name: &str, word: &str) {
        self.unless(name, escaped(word), String::new());
    }

    fn switch(&mut self, name: impl Display, is_on: bool) {
        self.unless(name, u8::from(is_on), 0);
    }

    fn tracks(&mut self, names: &[impl Display], tracks: &[Track]) {
        for (name, track) in names.iter().zip(tracks) {
            self.unless(name, track::format(track), String::new());
        }
    }
}
