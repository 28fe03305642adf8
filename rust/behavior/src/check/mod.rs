//! From what a file says to a [`Graph`], noting every mistake on the way.

mod blend;
mod clip;
mod layers;
mod machine;

use std::collections::{BTreeMap, BTreeSet};

use reanim::suggest::did_you_mean;
use toml::{Spanned, Value};

use crate::graph::{Graph, Kind, Node, Variable};
use crate::syntax::{File, Name, Source};
use crate::{MOST_DEPTH, MOST_NODES, Problem, Rig, condition};

/// The graph is sound only if there are no errors.
#[derive(Debug)]
pub struct Checked {
    pub graph: Graph,
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

const MOST_PROBLEMS: usize = 100;

struct Checker<'a> {
    file: &'a File,
    rig: Option<&'a Rig>,
    graph: Graph,
    /// By offset, as a named node is checked again at each use.
    errors: BTreeMap<usize, String>,
    warnings: BTreeMap<usize, String>,
    /// The named nodes being expanded, outermost first.
    path: Vec<&'a str>,
    depth: usize,
    /// Nodes and transitions made so far.
    work: usize,
    used: BTreeSet<&'a str>,
    awaited: Vec<&'a Name>,
    raised: BTreeSet<String>,
    masks: Vec<layers::Mask>,
}

pub fn check(text: &str, file: &File, rig: Option<&Rig>) -> Checked {
    let (graph, errors, warnings, path, used, awaited, raised, masks) = Default::default();
    let mut checker = Checker {
        file,
        rig,
        graph,
        errors,
        warnings,
        path,
        depth: 0,
        work: 0,
        used,
        awaited,
        raised,
        masks,
    };
    checker.variables();
    checker.clip_defaults();
    checker.unused_nodes_and_root();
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

fn unknown(kind: &str, name: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("there is no {kind} {name:.80?}{}", did_you_mean(name, known))
}

fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).filter(|n| n.is_finite())
}

impl<'a> Checker<'a> {
    /// The message is made only if it will be shown, as suggestions take time.
    fn error<T>(&mut self, place: &Spanned<T>, message: impl FnOnce(&Self) -> String) {
        self.error_at(place.span().start, message);
    }

    fn error_at(&mut self, offset: usize, message: impl FnOnce(&Self) -> String) {
        if self.errors.len() < MOST_PROBLEMS && !self.errors.contains_key(&offset) {
            self.errors.insert(offset, message(self));
        }
    }

    fn warn<T>(&mut self, place: &Spanned<T>, message: String) {
        if self.warnings.len() < MOST_PROBLEMS {
            self.warnings.insert(place.span().start, message);
        }
    }

    fn within(
        &mut self,
        value: Option<&Spanned<f64>>,
        range: std::ops::RangeInclusive<f64>,
    ) -> Option<f64> {
        let value = value?;
        if !range.contains(value.get_ref()) {
            self.error(value, |_| {
                format!("this must be from {} to {}", range.start(), range.end())
            });
        }
        Some(*value.get_ref())
    }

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

    fn find_variable(&self, name: &str) -> Option<usize> {
        self.graph.variables.binary_search_by(|known| known.name.as_str().cmp(name)).ok()
    }

    fn unknown_variable(&self, name: &str) -> String {
        unknown("variable", name, self.graph.variables.iter().map(|known| &known.name))
    }

    fn variable(&mut self, name: Option<&Name>) -> Option<usize> {
        let found = self.find_variable(name?.get_ref());
        if let (None, Some(name)) = (found, name) {
            self.error(name, |checker| checker.unknown_variable(name.get_ref()));
        }
        found
    }

    fn unused_nodes_and_root(&mut self) {
        let file = self.file;
        let machine = self.machine("", &file.start, &file.states, &file.transitions);
        if !file.layers.is_empty() {
            self.layers("", machine, &file.layers);
        }
        let (kept, masks) = (self.graph.nodes.len(), self.masks.len());
        for name in file.nodes.keys() {
            if !self.used.contains(name.get_ref().as_str()) {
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
        for name in std::mem::take(&mut self.awaited) {
            let is_known = known.contains(name.get_ref()) || self.raised.contains(name.get_ref());
            if self.file.events.is_some() && !is_known {
                self.error(name, |checker| {
                    unknown("event", name.get_ref(), known.union(&checker.raised))
                });
            } else {
                known.insert(name.get_ref().clone());
            }
        }
        self.graph.events = known.into_iter().collect();
    }

    fn add(&mut self, label: &str, children: Vec<usize>, kind: Kind) -> usize {
        self.graph.nodes.push(Node { label: label.to_owned(), children, kind });
        self.graph.nodes.len() - 1
    }

    fn nothing(&mut self) -> usize {
        self.add("", Vec::new(), Kind::Nothing)
    }

    fn only_keys(&mut self, source: &Source, allowed: &str, what: &str) {
        for (key, offset) in source.keys() {
            if !allowed.split(' ').any(|known| known == key) {
                self.error_at(offset, |_| format!("`{key}` does not go with {what}"));
            }
        }
    }

    /// `outer` is the keys that the parent reads.
    fn source(&mut self, label: &str, source: &'a Source, offset: usize, outer: &str) -> usize {
        self.work += 1;
        if self.depth >= MOST_DEPTH || self.work > MOST_NODES {
            let offset = if self.depth >= MOST_DEPTH { offset } else { 0 };
            self.error_at(offset, |_| {
                format!(
                    "the graph is past the limit of {MOST_NODES} nodes, or of {MOST_DEPTH} levels"
                )
            });
            return self.nothing();
        }
        self.depth += 1;
        let (what, keys, node) = if let Some(name) = &source.node {
            ("`node`", "node", self.named(name))
        } else if let Some(name) = &source.clip {
            ("a clip", "clip rate mode phase triggers stride match_speed", self.clip(name, source))
        } else if let Some(variable) = &source.blend {
            let keys = "blend children cycle reversal_fade sync match_speed";
            ("a blend", keys, self.blend(label, variable, source))
        } else if let Some(base) = &source.base {
            let under = self.source("", base.get_ref(), base.span().start, "");
            let layers = source.layers.as_ref().map_or(&[][..], |layers| layers.get_ref());
            ("layers", "base layers", self.layers(label, under, layers))
        } else if let (Some(start), Some(states)) = (&source.start, &source.states) {
            let transitions = source.transitions.as_ref().map_or(&[][..], |all| all.get_ref());
            (
                "a state machine",
                "start states transitions",
                self.machine(label, start, states, transitions),
            )
        } else {
            (
                "a node that has none of `clip`, `node`, `blend`, `base`, and `start` with `states`",
                "",
                self.nothing(),
            )
        };
        self.only_keys(source, &format!("{keys} {outer}"), what);
        self.depth -= 1;
        node
    }

    fn named(&mut self, name: &'a Name) -> usize {
        let text = name.get_ref().as_str();
        let Some(source) = self.file.nodes.get(text) else {
            self.error(name, |checker| {
                unknown("node", text, checker.file.nodes.keys().map(Name::get_ref))
            });
            return self.nothing();
        };
        if let Some(first) = self.path.iter().position(|outer| *outer == text) {
            self.error(name, |checker| {
                format!("nodes form a cycle: {} -> {text}", checker.path[first..].join(" -> "))
            });
            return self.nothing();
        }
        self.used.insert(text);
        self.path.push(text);
        let node = self.source(text, source.get_ref(), source.span().start, "");
        self.path.pop();
        node
    }
}
