//! Blends, which mix their children by the value of a variable.

use super::checker::Checker;
use crate::graph::{Blend, Kind};
use crate::syntax::{Name, Source};

/// No position in a blend is further from 0.
const FAR: f64 = 1e12;

impl Checker<'_> {
    pub(super) fn blend(
        &mut self,
        label: &str,
        variable: &Name,
        source: &Source,
        children: Vec<usize>,
    ) -> usize {
        let cycle = source.cycle.as_ref().map(|cycle| *cycle.get_ref());
        let is_sound = |[low, high]: [f64; 2]| -FAR < low && low < high && high < FAR;
        if let Some(place) = source.cycle.as_ref().filter(|cycle| !is_sound(*cycle.get_ref())) {
            self.error(place, |_| "a cycle goes from a lower number to a higher one".into());
        }
        let [low, high] = cycle.filter(|&cycle| is_sound(cycle)).unwrap_or([-FAR, FAR]);

        let mut placed = Vec::new();
        for (child, node) in source.children.iter().flat_map(|all| all.get_ref()).zip(children) {
            let at = self.within(child.get_ref().at.as_ref(), low..=high);
            if at.is_none() {
                self.error(child, |_| "a blend's child needs `at`".into());
            }
            placed.extend(at.map(|at| (at, node, child)));
        }
        placed.sort_by(|a, b| a.0.total_cmp(&b.0));
        for [_, next] in placed.array_windows().filter(|[first, next]| first.0 == next.0) {
            self.error(next.2, |_| format!("another child is at {} too", next.0));
        }
        if source.children.as_ref().is_none_or(|children| children.get_ref().is_empty()) {
            self.error(variable, |_| "a blend needs `children`".into());
        }
        if let (Some(place), None) = (&source.reversal_fade, cycle) {
            self.error(place, |_| "`reversal_fade` needs a `cycle`".into());
        }

        let blend = Blend {
            variable: self.variable(Some(variable)),
            positions: placed.iter().map(|(at, ..)| *at).collect(),
            cycle,
            reversal_fade: self.within(source.reversal_fade.as_ref(), 0.0..=60.0).unwrap_or(0.0),
            ..Blend::default()
        };
        let label = format!("{label} by {}", variable.get_ref());
        self.add_blend(
            label.trim(),
            placed.iter().map(|(_, node, _)| *node).collect(),
            source,
            blend,
        )
    }

    pub(super) fn add_blend(
        &mut self,
        label: &str,
        children: Vec<usize>,
        source: &Source,
        blend: Blend,
    ) -> usize {
        let sync = source.sync.as_ref().is_none_or(|sync| *sync.get_ref());
        let mut grounds = Vec::new();
        children.iter().for_each(|&child| self.grounds_under(child, &mut grounds));
        let is_uneven = grounds.iter().any(|ground| ground.len() > 2);
        let covers_ground =
            grounds.iter().any(|ground| ground.last().is_some_and(|end| *end != [0.0; 3]));
        match &source.match_speed {
            Some(place) if !sync => self.error(place, |_| "`match_speed` needs `sync`".into()),
            Some(place) if !covers_ground && self.rig.is_some() && self.errors.is_empty() => self
                .error(place, |_| {
                    "no clip here covers any ground: give a `stride`, or `root_motion`".into()
                }),
            _ => {}
        }
        let match_speed = self.variable(source.match_speed.as_ref());
        let has_states = children.iter().any(|&child| self.has_states(child));
        self.add(
            label,
            children,
            Kind::Blend(Blend { sync, match_speed, is_uneven, has_states, ..blend }),
        )
    }

    fn has_states(&self, node: usize) -> bool {
        let node = &self.graph.nodes[node];
        match &node.kind {
            Kind::Machine { .. } => true,
            Kind::Blend(blend) => blend.has_states,
            _ => node.children.iter().any(|&child| self.has_states(child)),
        }
    }

    fn grounds_under<'g>(&'g self, node: usize, grounds: &mut Vec<&'g [[f32; 3]]>) {
        let node = &self.graph.nodes[node];
        if let Kind::Clip(clip) = &node.kind {
            grounds.push(&clip.ground);
        }
        node.children.iter().for_each(|&child| self.grounds_under(child, grounds));
    }
}
