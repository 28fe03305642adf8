//! Nodes that play one clip.

use reanim::names;
use toml::{Spanned, Value};

use super::checker::{Checker, number, unknown};
use crate::RigClip;
use crate::graph::{Blend, Clip, Kind};
use crate::syntax::{Name, Source};

impl<'a> Checker<'a> {
    fn rig_clip(&mut self, name: &Name) -> RigClip {
        let text = name.get_ref();
        let unchecked = RigClip { name: text.clone(), seconds: 1.0, ..RigClip::default() };
        let Some(rig) = self.rig else { return unchecked };
        let found = names::find_one(text, &rig.clips, |clip| [&*clip.name]);
        found.map(|index| rig.clips[index].clone()).unwrap_or_else(|| {
            self.error(name, |_| unknown("clip", text, rig.clips.iter().map(|clip| &clip.name)));
            unchecked
        })
    }

    pub(super) fn clip_defaults(&mut self) {
        for (name, defaults) in &self.file.clips {
            self.rig_clip(name);
            self.only_keys(defaults.get_ref(), "mode triggers stride", "`clips`");
        }
        if let (Some(name), Some(rig)) = (&self.file.root_motion, self.rig) {
            let parts = || rig.parts.iter().map(|part| &part.names[0]);
            if names::find_one(name.get_ref(), &rig.parts, |part| [&*part.names[0]]).is_none() {
                self.error(name, |_| unknown("animated part or bone", name.get_ref(), parts()));
            }
        }
    }

    /// What `clips` says of a clip: under its exact name, or else under the first that finds it.
    fn defaults_of(&self, clip: &str) -> Option<&'a Source> {
        let finds = |pattern: &str| {
            self.rig.is_some_and(|rig| {
                let found = names::find_all(pattern, &rig.clips, |clip| [&*clip.name]);
                let names_another = rig.clips.iter().any(|other| other.name == pattern);
                !names_another && found.iter().any(|&index| rig.clips[index].name == clip)
            })
        };
        let all = &self.file.clips;
        let matching =
            || all.iter().find(|(pattern, _)| finds(pattern.get_ref())).map(|(_, set)| set);
        all.get(clip).or_else(matching).map(Spanned::get_ref)
    }

    pub(super) fn clip(&mut self, name: &Name, source: &'a Source) -> usize {
        let RigClip { name: clip, seconds, mode, mut ground, turns, keys, mut triggers } =
            self.rig_clip(name);
        let defaults = self.defaults_of(&clip).unwrap_or(source);
        for trigger in
            source.triggers.iter().chain(&defaults.triggers).take(1).flat_map(Spanned::get_ref)
        {
            let at = self.within(Some(&trigger.at), 0.0..=1.0).unwrap_or(0.0);
            triggers.push((at, trigger.event.get_ref().clone()));
            self.items_made += 1;
            self.count_text(trigger.event.get_ref().len());
        }
        triggers.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.raised_events.extend(triggers.iter().map(|(_, event)| event.clone()));
        if let Some(stride) = source.stride.as_ref().or(defaults.stride.as_ref()) {
            ground = vec![[0.0; 3], self.stride(stride)];
        }
        if ground.len() > 2 && !is_uneven(&ground) {
            ground.drain(1..ground.len() - 1);
        }
        let rate = self.within(source.rate.as_ref(), -1000.0..=1000.0).unwrap_or(1.0);
        if let Some(place) = source.rate.as_ref().filter(|_| rate.abs() < 1e-4) {
            self.error(place, |_| "a rate cannot be 0; use `phase` to hold a pose".into());
        }
        let mode =
            source.mode.iter().chain(&defaults.mode).next().map_or(mode, |mode| *mode.get_ref());
        let phase = self.variable(source.phase.as_ref());
        let label = if rate == 1.0 { clip.clone() } else { format!("{clip} x{rate}") };
        let seconds = seconds.max(1e-3);
        let node = self.add(
            &label,
            Vec::new(),
            Kind::Clip(Clip {
                clip,
                seconds,
                rate,
                mode,
                phase,
                triggers,
                ground,
                turns,
                keys,
                additive: None,
                follow: None,
            }),
        );
        if source.match_speed.is_none() {
            return node;
        }
        self.add_blend(
            &label,
            vec![node],
            source,
            Blend { positions: vec![0.0], ..Blend::default() },
        )
    }

    fn stride(&mut self, stride: &Spanned<Value>) -> [f32; 3] {
        let forward = self.rig.map_or([1.0, 0.0, 0.0], |rig| rig.forward);
        let distance = |value| number(value).map(|it| it as f32).filter(|it| it.is_finite());
        let list = stride.get_ref().as_array();
        let listed: Option<Vec<_>> = list.and_then(|list| list.iter().map(distance).collect());
        match (distance(stride.get_ref()), listed.as_deref()) {
            (Some(length), _) => forward.map(|axis| axis * length),
            (_, Some(&[x, y])) => [x, y, 0.0],
            (_, Some(&[x, y, z])) => [x, y, z],
            _ => {
                self.error(stride, |_| "a stride is a distance, [x, y] or [x, y, z]".into());
                forward
            }
        }
    }
}

/// Whether the pace changes during the clip.
fn is_uneven(ground: &[[f32; 3]]) -> bool {
    let Some(end) = ground.last() else { return false };
    let tolerance = end.iter().map(|axis| axis.abs()).sum::<f32>() / 1000.0;
    ground.iter().enumerate().any(|(step, point)| {
        let part = step as f32 / (ground.len() - 1) as f32;
        (0..3).any(|axis| (point[axis] - end[axis] * part).abs() > tolerance)
    })
}
