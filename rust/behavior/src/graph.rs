//! The checked graph. `addons/reanim/runtime/behavior` reads it field for field.
//!
//! Nodes form a tree, children before parents, with the root last. Variables, nodes and states
//! are given by index.

use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize)]
pub struct Graph {
    pub variables: Vec<Variable>,
    /// Those that can be sent.
    pub events: Vec<String>,
    pub nodes: Vec<Node>,
    /// Parts that the same masks take form a region. Region 0 is taken by none.
    pub region_count: usize,
    /// For each of the rig's parts.
    pub part_regions: Vec<usize>,
}

#[derive(Debug, Serialize)]
pub struct Variable {
    pub name: String,
    pub value: f64,
    pub is_flag: bool,
}

#[derive(Debug, Serialize)]
pub struct Node {
    pub label: String,
    pub children: Vec<usize>,
    #[serde(flatten)]
    pub kind: Kind,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Kind {
    /// Poses nothing, so that what is under a layer shows.
    Nothing,
    Clip(Clip),
    Blend(Blend),
    /// The first child is the base, and there is a layer for each of the rest.
    Layers {
        layers: Vec<Layer>,
    },
    /// A state for each child.
    Machine {
        start: usize,
        states: Vec<State>,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Loop,
    #[serde(alias = "hold")]
    Once,
    #[serde(alias = "ping-pong", alias = "pingpong")]
    PingPong,
}

#[derive(Debug, Serialize)]
pub struct Clip {
    pub clip: String,
    pub seconds: f64,
    /// Never 0.
    pub rate: f64,
    pub mode: Mode,
    /// The variable that sets the phase, instead of time.
    pub phase: Option<usize>,
    pub triggers: Vec<(f64, String)>,
    /// See [`crate::RigClip::ground`]. An even pace has only its two ends.
    pub ground: Vec<[f32; 3]>,
    /// See [`crate::RigClip::turns`].
    pub turns: Vec<f32>,
    /// See [`crate::RigClip::keys`].
    pub keys: Vec<(f64, [i32; 2])>,
    /// That of the layer that it is in.
    pub additive: Option<Additive>,
    pub follow: Option<Follow>,
}

/// What an additive layer adds: its difference from this pose.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Additive {
    FirstFrame,
    Rest,
}

/// The clip's parts move as far as `part` has from where it is at the start of `from_clip`.
#[derive(Debug, Clone, Serialize)]
pub struct Follow {
    pub part: usize,
    pub from_clip: String,
}

#[derive(Debug, Default, Serialize)]
pub struct Blend {
    /// `None` if there is one child.
    pub variable: Option<usize>,
    /// Ascending, one a child, and within the cycle.
    pub positions: Vec<f64>,
    pub cycle: Option<[f64; 2]>,
    pub reversal_fade: f64,
    pub sync: bool,
    pub match_speed: Option<usize>,
    /// Whether some clip below covers its ground at a changing pace.
    pub is_uneven: bool,
    /// Whether a state machine is below it. If none is, it need not pass events on.
    pub has_states: bool,
}

#[derive(Debug, Serialize)]
pub struct Layer {
    pub weight: Operand,
    /// A bit for each region that it covers.
    pub regions: u32,
    pub is_additive: bool,
}

#[derive(Debug, Serialize)]
pub struct State {
    pub name: String,
    /// What the character wears from when the state is entered.
    pub look: Option<String>,
    /// The ways out, the one that wins first.
    pub transitions: Vec<Transition>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Transition {
    pub to: usize,
    /// Empty if it needs no event.
    pub event: String,
    pub at_end: bool,
    /// Holds if all of any one list do, or if there are no lists.
    pub condition: Vec<Vec<Comparison>>,
    pub fade: f64,
    pub keep_phase: bool,
    /// Whether the new state starts at the phase of what is under its layer.
    pub sync_to_base: bool,
    /// For diagrams.
    pub label: String,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Comparison {
    pub left: Operand,
    pub right: Operand,
    /// Whether it holds when left is less than, equal to, and greater than right.
    pub holds: [bool; 3],
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Operand {
    Variable(usize),
    Number(f64),
}
