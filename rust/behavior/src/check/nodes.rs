//! Walks the tree of nodes. Each node's children are checked before the node itself.

use toml::Spanned;

use super::checker::{Checker, unknown};
use crate::graph::Kind;
use crate::limits::{MOST_DEPTH, MOST_NODES};
use crate::syntax::{Name, Named, Source, Transition};

impl<'a> Checker<'a> {
    /// `parent_keys` are those that the parent reads from each child, with spaces between them.
    fn children(
        &mut self,
        sources: impl IntoIterator<Item = &'a Spanned<Source>>,
        parent_keys: &str,
    ) -> Vec<usize> {
        let check = |child: &'a Spanned<Source>| {
            self.source("", child.get_ref(), child.span().start, parent_keys)
        };
        sources.into_iter().map(check).collect()
    }

    pub(super) fn machine_with_states(
        &mut self,
        label: &str,
        start: &Name,
        states: &'a Named<Spanned<Source>>,
        transitions: &'a [Spanned<Transition>],
    ) -> usize {
        let mut ordered: Vec<_> = states.iter().collect();
        ordered.sort_by_key(|(name, _)| name.span().start);
        let (names, sources): (Vec<_>, Vec<_>) = ordered.into_iter().unzip();
        let looks: Vec<_> =
            sources.iter().map(|it| self.look(it.get_ref().look.as_ref())).collect();
        let children = self.children(sources, "look");
        let node = self.machine(label, start, &names, children, transitions);
        if let Kind::Machine { states, .. } = &mut self.graph.nodes[node].kind {
            states.iter_mut().zip(looks).for_each(|(state, look)| state.look = look);
        }
        node
    }

    pub(super) fn base_with_layers(
        &mut self,
        label: &str,
        base: usize,
        layers: &'a [Spanned<Source>],
    ) -> usize {
        self.layer_depth += 1;
        let children = [vec![base], self.children(layers, "mask weight follow additive")].concat();
        self.layer_depth -= 1;
        self.layers(label, children, layers)
    }

    fn source(
        &mut self,
        label: &str,
        source: &'a Source,
        offset: usize,
        parent_keys: &str,
    ) -> usize {
        self.items_made += 1;
        if self.depth >= MOST_DEPTH || self.items_made > MOST_NODES {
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
            let children = self.children(source.children.iter().flat_map(Spanned::get_ref), "at");
            ("a blend", keys, self.blend(label, variable, source, children))
        } else if let Some(base) = &source.base {
            let under = self.source("", base.get_ref(), base.span().start, "");
            let layers = source.layers.as_ref().map_or(&[][..], |layers| layers.get_ref());
            ("layers", "base layers", self.base_with_layers(label, under, layers))
        } else if let (Some(start), Some(states)) = (&source.start, &source.states) {
            let transitions = source.transitions.as_ref().map_or(&[][..], |all| all.get_ref());
            (
                "a state machine",
                "start states transitions",
                self.machine_with_states(label, start, states, transitions),
            )
        } else {
            (
                "a node that has none of `clip`, `node`, `blend`, `base`, and `start` with `states`",
                "",
                self.nothing(),
            )
        };
        self.only_keys(source, &format!("{keys} {parent_keys}"), what);
        self.depth -= 1;
        node
    }

    pub(super) fn named(&mut self, name: &'a Name) -> usize {
        let text = name.get_ref().as_str();
        let Some(source) = self.file.nodes.get(text) else {
            self.error(name, |checker| {
                unknown("node", text, checker.file.nodes.keys().map(Name::get_ref))
            });
            return self.nothing();
        };
        if let Some(first) = self.expanding.iter().position(|outer| *outer == text) {
            self.error(name, |checker| {
                format!("nodes form a cycle: {} -> {text}", checker.expanding[first..].join(" -> "))
            });
            return self.nothing();
        }
        self.used_nodes.insert(text);
        self.expanding.push(text);
        let node = self.source(text, source.get_ref(), source.span().start, "");
        self.expanding.pop();
        node
    }
}
