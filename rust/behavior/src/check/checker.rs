//! What is known so far while a file is checked, and the checks that every kind of node needs.

use std::collections::{BTreeMap, BTreeSet};

use popcap::suggest::Unknown;
use toml::{Spanned, Value};

use crate::Rig;
use crate::graph::{Graph, Kind, Node};
use crate::syntax::{File, Name, Source};

const MOST_PROBLEMS: usize = 100;
/// Text of this size counts as one node towards the limit.
const BYTES_PER_ITEM: usize = 1024;

pub(super) struct Checker<'a> {
    pub file: &'a File,
    pub rig: Option<&'a Rig>,
    pub graph: Graph,
    /// By offset, as a named node is checked again at each use.
    pub errors: BTreeMap<usize, String>,
    pub warnings: BTreeMap<usize, String>,
    /// The named nodes being expanded, outermost first.
    pub expanding: Vec<&'a str>,
    pub depth: usize,
    /// How many layers are around the node being checked.
    pub layer_depth: usize,
    /// Nodes and transitions made so far, plus more for those that are costly. It is held to
    /// [`crate::limits::MOST_NODES`].
    pub items_made: usize,
    pub used_nodes: BTreeSet<&'a str>,
    pub awaited_events: Vec<&'a Name>,
    pub raised_events: BTreeSet<String>,
    pub masks: Vec<Mask>,
    /// Each with the offset of the `follow` that names it.
    pub followed_parts: Vec<(usize, usize)>,
}

/// Which parts one layer of a node poses.
pub(super) struct Mask {
    pub node: usize,
    pub layer: usize,
    pub offset: usize,
    /// For each of the rig's parts.
    pub takes: Vec<bool>,
    /// Whether its layer follows a part.
    pub follows: bool,
}

pub(super) fn unknown(
    kind: &'static str,
    name: &str,
    known: impl IntoIterator<Item = impl AsRef<str>>,
) -> String {
    Unknown::new(kind, name, known).to_string()
}

pub(super) fn number(value: &Value) -> Option<f64> {
    value.as_float().or(value.as_integer().map(|whole| whole as f64)).filter(|n| n.is_finite())
}

impl<'a> Checker<'a> {
    /// The message is made only if it will be shown, as suggestions take time.
    pub fn error<T>(&mut self, place: &Spanned<T>, message: impl FnOnce(&Self) -> String) {
        self.error_at(place.span().start, message);
    }

    pub fn error_at(&mut self, offset: usize, message: impl FnOnce(&Self) -> String) {
        if self.errors.len() < MOST_PROBLEMS && !self.errors.contains_key(&offset) {
            self.errors.insert(offset, message(self));
        }
    }

    pub fn warn<T>(&mut self, place: &Spanned<T>, message: String) {
        if self.warnings.len() < MOST_PROBLEMS {
            self.warnings.insert(place.span().start, message);
        }
    }

    /// The value, if there is one. It is an error for it to be outside `range`.
    pub fn within(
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

    pub fn find_variable(&self, name: &str) -> Option<usize> {
        self.graph.variables.binary_search_by(|known| known.name.as_str().cmp(name)).ok()
    }

    pub fn unknown_variable(&self, name: &str) -> Unknown {
        Unknown::new("variable", name, self.graph.variables.iter().map(|known| &known.name))
    }

    pub fn variable(&mut self, name: Option<&Name>) -> Option<usize> {
        let found = self.find_variable(name?.get_ref());
        if let (None, Some(name)) = (found, name) {
            self.error(name, |checker| checker.unknown_variable(name.get_ref()).to_string());
        }
        found
    }

    /// For text that goes into the graph. A short file could otherwise have a long name copied
    /// thousands of times.
    pub fn count_text(&mut self, bytes: usize) {
        self.items_made += bytes / BYTES_PER_ITEM;
    }

    /// Gives the new node's index.
    pub fn add(&mut self, label: &str, children: Vec<usize>, kind: Kind) -> usize {
        self.count_text(label.len());
        self.graph.nodes.push(Node { label: label.to_owned(), children, kind });
        self.graph.nodes.len() - 1
    }

    pub fn nothing(&mut self) -> usize {
        self.add("", Vec::new(), Kind::Nothing)
    }

    /// `allowed` has spaces between its keys. `what` names the kind of node, for the error.
    pub fn only_keys(&mut self, source: &Source, allowed: &str, what: &str) {
        for (key, offset) in source.keys() {
            if !allowed.split(' ').any(|known| known == key) {
                self.error_at(offset, |_| format!("`{key}` does not go with {what}"));
            }
        }
    }
}
