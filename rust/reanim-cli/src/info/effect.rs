use particles::{Effect, Emitter, Flag, TICKS_A_SECOND, TrailProperty};
use serde::Serialize;

use super::{Details, section};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum EffectDetails<'a> {
    Particles { emitters: Vec<EmitterDetails<'a>> },
    Trail { points: usize, seconds: f32, loops: bool },
}

#[derive(Serialize)]
pub struct EmitterDetails<'a> {
    name: &'a str,
    picture: &'a str,
    /// The longest that it runs, or that one of its loops takes.
    seconds: f32,
    loops: bool,
    is_fade_target: bool,
    flags: Vec<String>,
    fields: Vec<String>,
}

pub fn details(effect: &Effect) -> EffectDetails<'_> {
    match effect {
        Effect::System(emitters) => {
            EffectDetails::Particles { emitters: emitters.iter().map(emitter).collect() }
        }
        Effect::Trail(trail) => EffectDetails::Trail {
            points: trail.point_count(),
            seconds: longest_seconds(|roll| trail.value(TrailProperty::TrailDuration, 0.0, roll)),
            loops: trail.loops,
        },
    }
}

fn longest_seconds(ticks_for_roll: impl Fn(f32) -> f32) -> f32 {
    ticks_for_roll(0.0).max(ticks_for_roll(1.0)) / TICKS_A_SECOND as f32
}

fn emitter(emitter: &Emitter) -> EmitterDetails<'_> {
    let fields = emitter.fields.iter().chain(&emitter.system_fields);
    EmitterDetails {
        name: &emitter.name,
        picture: &emitter.image,
        seconds: longest_seconds(|roll| emitter.duration(roll)),
        loops: emitter.has(Flag::SystemLoops),
        is_fade_target: emitter.is_fade_target(),
        flags: Flag::ALL.iter().filter(|&&flag| emitter.has(flag)).map(Flag::to_string).collect(),
        fields: fields.map(|field| field.kind.to_string()).collect(),
    }
}

fn timing(seconds: f32, loops: bool) -> String {
    if loops { "loops".into() } else { format!("{seconds:.2} s") }
}

impl Details for EffectDetails<'_> {
    fn describe(&self) -> String {
        let line = |it: &EmitterDetails| {
            let name = if it.name.is_empty() { "(no name)" } else { it.name };
            let timing = if it.is_fade_target {
                "a cross-fade".into()
            } else {
                timing(it.seconds, it.loops)
            };
            let facts = [&timing, it.picture]
                .into_iter()
                .chain(it.flags.iter().chain(&it.fields).map(String::as_str));
            format!(
                "{name:24} {}",
                facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(", ")
            )
        };
        match self {
            Self::Particles { emitters } => {
                "a particle system".to_owned() + &section("Emitters", emitters.iter().map(line))
            }
            Self::Trail { points, seconds, loops } => {
                format!("a trail of {points} points, {}", timing(*seconds, *loops))
            }
        }
    }
}
