//! What a file says, unchecked. docs/behavior.md describes each key.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::{Spanned, Value};

use crate::graph::Mode;

pub type Name = Spanned<String>;
pub type Named<T> = BTreeMap<Name, T>;
type Maybe<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub scene: Name,
    pub start: Name,
    pub root_motion: Option<Name>,
    pub events: Option<Vec<Name>>,
    #[serde(default)]
    pub variables: Named<Spanned<Value>>,
    /// What holds for every use of a clip.
    #[serde(default)]
    pub clips: Named<Spanned<Source>>,
    #[serde(default)]
    pub nodes: Named<Spanned<Source>>,
    pub states: Named<Spanned<Source>>,
    #[serde(default)]
    pub transitions: Vec<Spanned<Transition>>,
    #[serde(default)]
    pub layers: Vec<Spanned<Source>>,
}

/// Any kind of node, with the keys that say how its parent uses it. One type, as serde loses
/// places in a flattened or untagged one.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub node: Option<Name>,

    pub clip: Option<Name>,
    pub rate: Maybe<f64>,
    pub mode: Maybe<Mode>,
    pub phase: Option<Name>,
    pub triggers: Maybe<Vec<Trigger>>,
    pub stride: Maybe<Value>,

    pub blend: Option<Name>,
    pub children: Maybe<Vec<Spanned<Source>>>,
    pub cycle: Maybe<[f64; 2]>,
    pub reversal_fade: Maybe<f64>,
    pub sync: Maybe<bool>,
    pub match_speed: Option<Name>,

    pub base: Maybe<Box<Source>>,
    pub layers: Maybe<Vec<Spanned<Source>>>,

    pub start: Option<Name>,
    pub states: Option<Named<Spanned<Source>>>,
    pub transitions: Maybe<Vec<Spanned<Transition>>>,

    pub at: Maybe<f64>,
    pub mask: Maybe<Vec<Name>>,
    pub weight: Maybe<Value>,
    pub follow: Option<Name>,
    pub additive: Maybe<Value>,
    pub look: Option<Name>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    pub at: Spanned<f64>,
    pub event: Name,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transition {
    /// A state, `*`, or a list of states.
    pub from: Spanned<Value>,
    pub to: Name,
    pub on: Option<Name>,
    pub when: Option<Name>,
    #[serde(default)]
    pub at_end: bool,
    #[serde(default)]
    pub priority: i32,
    pub fade: Maybe<f64>,
    #[serde(default)]
    pub keep_phase: bool,
    #[serde(default)]
    pub sync_to_base: bool,
}

impl Source {
    /// The keys that are set, each with its offset.
    pub fn keys(&self) -> Vec<(&'static str, usize)> {
        macro_rules! set {
            ($($key:ident),*) => {
                [$(self.$key.as_ref().map(|value| (stringify!($key), value.span().start))),*]
            };
        }
        let states = self.states.iter().flat_map(|states| states.keys().next());
        let keys = set!(
            node,
            clip,
            blend,
            base,
            start,
            rate,
            mode,
            phase,
            triggers,
            stride,
            children,
            cycle,
            reversal_fade,
            sync,
            match_speed,
            layers,
            transitions,
            at,
            mask,
            weight,
            follow,
            additive,
            look
        );
        keys.into_iter().flatten().chain(states.map(|name| ("states", name.span().start))).collect()
    }
}
