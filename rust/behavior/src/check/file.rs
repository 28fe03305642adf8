//! The file as a whole.

use std::collections::{BTreeMap, BTreeSet};

use super::checker::{Checker, number, unknown};
use crate::graph::{Graph, Variable};
use crate::syntax::File;
use crate::{Problem, Rig, condition};

/// The graph is sound only if there are no errors.
#[derive(Debug)]
pub struct Checked {
    pub graph: Graph,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

pub fn check(text: &str, file: &File, rig: Option<&Rig>) -> Checked {
    let mut checker = Checker {
        file,
        rig,
        graph: Graph::default(),
        errors: BTreeMap::new(),
        warnings: BTreeMap::new(),
        expanding: Vec::new(),
        depth: 0,
        layer_depth: 0,
        items_made: 0,
        used_nodes: BTreeSet::new(),
        awaited_events: Vec::new(),
        raised_events: BTreeSet::new(),
        masks: Vec::new(),
        followed_parts: Vec::new(),
    };
    checker.variables();
    checker.clip_defaults();
    checker.root();
    checker.refuse_chains_of_followers();
    checker.unused_nodes();
    checker.events();
    checker.regions();
    let placed = |problems: BTreeMap<usize, String>| {
        problems.into_iter().map(|(offset, message)| Problem::at(text, offset, message)).collect()
    };
    Checked {
        graph: checker.graph,
        errors: placed(checker.errors),
        warnings: placed(checker.warnings),
    }
}

impl Checker<'_> {
    fn variables(&mut self) {
        for (name, value) in &self.file.variables {
            let flag = value.get_ref().as_bool();
            let start = flag.map(f64::from).or(number(value.get_ref()));
            if !condition::is_name(name.get_ref()) {
                self.error(name, |_| "a variable's name is letters, digits and _".into());
            } else if start.is_none() {
                self.error(value, |_| "a variable is a number, true or false".into());
            }
            let (name, value) = (name.get_ref().clone(), start.unwrap_or(0.0));
            self.graph.variables.push(Variable { name, value, is_flag: flag.is_some() });
        }
    }

    fn root(&mut self) {
        let file = self.file;
        let machine = self.machine_with_states("", &file.start, &file.states, &file.transitions);
        if !file.layers.is_empty() {
            self.base_with_layers("", machine, &file.layers);
        }
    }

    /// Named nodes that nothing uses are checked too, and then left out of the graph.
    fn unused_nodes(&mut self) {
        let file = self.file;
        let (kept, masks) = (self.graph.nodes.len(), self.masks.len());
        // Any of them might be meant for a layer.
        self.layer_depth += 1;
        for name in file.nodes.keys() {
            if !self.used_nodes.contains(name.get_ref().as_str()) {
                self.warn(name, format!("nothing uses the node {:?}", name.get_ref()));
                self.named(name);
            }
        }
        self.graph.nodes.truncate(kept);
        self.masks.truncate(masks);
    }

    fn events(&mut self) {
        let declared = self.file.events.iter().flatten().map(|name| name.get_ref().clone());
        let mut known: BTreeSet<String> = declared.collect();
        for name in std::mem::take(&mut self.awaited_events) {
            let is_known =
                known.contains(name.get_ref()) || self.raised_events.contains(name.get_ref());
            if self.file.events.is_some() && !is_known {
                self.error(name, |checker| {
                    unknown("event", name.get_ref(), known.union(&checker.raised_events))
                });
            } else {
                known.insert(name.get_ref().clone());
            }
        }
        self.graph.events = known.into_iter().collect();
    }
}
