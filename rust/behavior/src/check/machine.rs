//! State machines and their transitions.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use toml::Spanned;

use super::checker::{Checker, unknown};
use crate::condition;
use crate::graph::{Kind, State, Transition};
use crate::limits::MOST_NODES;
use crate::syntax::{self, Name};

/// Priority, and whether the state has it as its own rather than by a wildcard.
type Rank = (i32, bool);

impl<'a> Checker<'a> {
    pub(super) fn machine(
        &mut self,
        label: &str,
        start: &Name,
        names: &[&Name],
        children: Vec<usize>,
        transitions: &'a [Spanned<syntax::Transition>],
    ) -> usize {
        let start = self.state(start, names);

        let mut exits: Vec<Vec<(Rank, Transition)>> = vec![Vec::new(); names.len()];
        for written in transitions {
            self.items_made += 1;
            if !self.has_room_for_transitions() {
                break;
            }
            let (from, is_own) = self.origins(written.get_ref(), names);
            let Some(transition) = self.transition(written, names) else { continue };
            // Each state that it leaves gets a copy.
            self.count_text(from.len() * transition.label.len());
            if !self.has_room_for_transitions() {
                break;
            }
            // As in Havok, a wildcard does not lead from a state to itself.
            for state in from.into_iter().filter(|&state| is_own || state != transition.to) {
                exits[state].push(((written.get_ref().priority, is_own), transition.clone()));
            }
            self.items_made += names.len() / 64;
        }
        self.count_text(names.iter().map(|name| name.get_ref().len()).sum());
        let state = |(name, mut exits): (&&Name, Vec<(Rank, Transition)>)| {
            exits.sort_by_key(|(rank, _)| Reverse(*rank));
            State {
                name: name.get_ref().clone(),
                look: None,
                transitions: exits.into_iter().map(|(_, exit)| exit).collect(),
            }
        };
        let states: Vec<_> = names.iter().zip(exits).map(state).collect();
        if let Some(start) = start {
            self.warn_of_unreachable(start, &states, names);
        }
        let label = if label.is_empty() { "states" } else { label };
        self.add(label, children, Kind::Machine { start: start.unwrap_or(0), states })
    }

    fn has_room_for_transitions(&mut self) -> bool {
        if self.items_made > MOST_NODES {
            self.error_at(0, |_| {
                format!("the graph is past the limit of {MOST_NODES} nodes and transitions")
            });
        }
        self.items_made <= MOST_NODES
    }

    /// Several looks combine between commas. A `+` in front adds them to the present look.
    pub(super) fn look(&mut self, written: Option<&Name>) -> Option<String> {
        let written = written?;
        self.count_text(written.get_ref().len());
        match self.rig.map(|rig| &rig.looks) {
            Some(None) => self.error(written, |_| "only an imported animation has looks".into()),
            Some(Some(known)) => {
                let mut names = written.get_ref().trim_start_matches('+').split(',').map(str::trim);
                if let Some(name) =
                    names.find(|it| !it.is_empty() && !known.iter().any(|k| k == it))
                {
                    self.error(written, |_| unknown("look", name, known));
                }
            }
            None => {}
        }
        Some(written.get_ref().clone())
    }

    fn state(&mut self, name: &Name, names: &[&Name]) -> Option<usize> {
        let found = names.iter().position(|known| known.get_ref() == name.get_ref());
        if found.is_none() {
            self.error(name, |_| {
                unknown("state", name.get_ref(), names.iter().map(|known| known.get_ref()))
            });
        }
        found
    }

    /// The states that it leaves, and whether it names them rather than using `*`.
    fn origins(
        &mut self,
        transition: &syntax::Transition,
        names: &[&Name],
    ) -> (BTreeSet<usize>, bool) {
        let from = transition.from.get_ref();
        if from.as_str() == Some("*") {
            return ((0..names.len()).collect(), false);
        }
        let listed = from.as_array().map_or(std::slice::from_ref(from), Vec::as_slice);
        let name =
            |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let found = listed
            .iter()
            .take(MOST_NODES)
            .map(|value| Spanned::new(transition.from.span(), name(value)));
        (found.filter_map(|name| self.state(&name, names)).collect(), true)
    }

    fn transition(
        &mut self,
        written: &'a Spanned<syntax::Transition>,
        names: &[&Name],
    ) -> Option<Transition> {
        let syntax::Transition { to, on, when, at_end, fade, keep_phase, sync_to_base, .. } =
            written.get_ref();
        if on.is_none() && when.is_none() && !at_end {
            self.error(written, |_| "a transition needs `on`, `when` or `at_end`".into());
        }
        if let Some(place) = on.as_ref().filter(|on| *at_end || on.get_ref().is_empty()) {
            self.error(place, |_| "`on` needs a name, and does not go with `at_end`".into());
        }
        if *sync_to_base && (*keep_phase || self.layer_depth == 0) {
            self.error(written, |_| {
                "`sync_to_base` is for a layer's states, and does not go with `keep_phase`".into()
            });
        }
        self.awaited_events.extend(on);
        let mut condition = Vec::new();
        if let Some(when) = when {
            let variable =
                |name: &str| self.find_variable(name).ok_or_else(|| self.unknown_variable(name));
            match condition::parse(when.get_ref(), &variable) {
                Ok(parsed) => condition = parsed,
                Err(error) => self.error(when, |_| error.to_string()),
            }
            self.items_made += when.get_ref().len() / 64;
        }
        let event = on.as_ref().map(|on| on.get_ref().clone()).unwrap_or_default();
        let when = when.as_ref().map(|when| format!("[{}]", when.get_ref())).unwrap_or_default();
        let label =
            format!("{}{event} {when}", if *at_end { "at end" } else { "" }).trim().to_owned();
        let fade = self.within(fade.as_ref(), 0.0..=60.0).unwrap_or(0.0);
        let to = self.state(to, names)?;
        Some(Transition {
            to,
            event,
            at_end: *at_end,
            condition,
            fade,
            keep_phase: *keep_phase,
            sync_to_base: *sync_to_base,
            label,
        })
    }

    fn warn_of_unreachable(&mut self, start: usize, states: &[State], names: &[&Name]) {
        let (mut reached, mut open) = (vec![false; states.len()], vec![start]);
        while let Some(state) = open.pop() {
            if !std::mem::replace(&mut reached[state], true) {
                open.extend(states[state].transitions.iter().map(|transition| transition.to));
            }
        }
        for (name, _) in names.iter().zip(reached).filter(|(_, reached)| !reached) {
            self.warn(name, format!("nothing leads to the state {:?}", name.get_ref()));
        }
    }
}
