//! A graph as text for Graphviz or Mermaid. Solid arrows are transitions; dotted ones lead to
//! what a node plays.

use crate::graph::{Graph, Kind, Layer, Operand, State};

#[derive(Default)]
struct Drawing {
    shapes: Vec<Shape>,
    arrows: Vec<Arrow>,
}

/// A node, or a state of a state machine.
struct Shape {
    id: String,
    label: String,
    is_state: bool,
}

struct Arrow {
    from: String,
    to: String,
    label: String,
    is_transition: bool,
}

fn draw(graph: &Graph) -> Drawing {
    let mut drawing = Drawing::default();
    for (index, node) in graph.nodes.iter().enumerate() {
        let label = if node.label.is_empty() { "nothing" } else { &node.label };
        drawing.shapes.push(Shape { id: node_id(index), label: label.into(), is_state: false });
        for (place, &child) in node.children.iter().enumerate() {
            let (from, label) = match &node.kind {
                Kind::Blend(blend) => (node_id(index), blend.positions[place].to_string()),
                Kind::Layers { layers } => {
                    let layer = place.checked_sub(1).map(|layer| &layers[layer]);
                    (node_id(index), layer_label(graph, layer))
                }
                Kind::Machine { start, states } => {
                    drawing.add_state(index, place, &states[place], place == *start);
                    (state_id(index, place), "plays".into())
                }
                Kind::Nothing | Kind::Clip(_) => continue,
            };
            drawing.arrows.push(Arrow { from, to: node_id(child), label, is_transition: false });
        }
    }
    drawing
}

impl Drawing {
    fn add_state(&mut self, machine: usize, place: usize, state: &State, is_start: bool) {
        let id = state_id(machine, place);
        let mut add_transition = |from, to, label| {
            self.arrows.push(Arrow { from, to, label, is_transition: true });
        };
        if is_start {
            add_transition(node_id(machine), id.clone(), "start".into());
        }
        for exit in &state.transitions {
            add_transition(id.clone(), state_id(machine, exit.to), exit.label.clone());
        }
        self.shapes.push(Shape { id, label: state.name.clone(), is_state: true });
    }
}

fn node_id(node: usize) -> String {
    format!("n{node}")
}

fn state_id(machine: usize, state: usize) -> String {
    format!("n{machine}s{state}")
}

/// `layer` is `None` for the base.
fn layer_label(graph: &Graph, layer: Option<&Layer>) -> String {
    match layer.map(|layer| layer.weight) {
        Some(Operand::Number(weight)) => format!("weight {weight}"),
        Some(Operand::Variable(variable)) => format!("weight {}", graph.variables[variable].name),
        None => "base".into(),
    }
}

pub fn graphviz(graph: &Graph) -> String {
    let Drawing { shapes, arrows } = draw(graph);
    let shapes = shapes.iter().map(|Shape { id, label, is_state }| {
        format!("  {id} [label={label:?}, shape={}];\n", if *is_state { "ellipse" } else { "box" })
    });
    let arrows = arrows.iter().map(|Arrow { from, to, label, is_transition }| {
        format!(
            "  {from} -> {to} [label={label:?}, style={}];\n",
            if *is_transition { "solid" } else { "dotted" }
        )
    });
    format!("digraph behavior {{\n  rankdir=LR;\n{}}}", shapes.chain(arrows).collect::<String>())
}

pub fn mermaid(graph: &Graph) -> String {
    let quoted = |label: &str| {
        let is_plain = |letter: char| letter.is_alphanumeric() || " _.-".contains(letter);
        let escape = |letter| {
            if is_plain(letter) { String::from(letter) } else { format!("#{};", u32::from(letter)) }
        };
        format!("\"{}\"", label.chars().map(escape).collect::<String>())
    };
    let Drawing { shapes, arrows } = draw(graph);
    let shapes = shapes.iter().map(|Shape { id, label, is_state }| match is_state {
        true => format!("\n  {id}([{}])", quoted(label)),
        false => format!("\n  {id}[{}]", quoted(label)),
    });
    let arrows = arrows.iter().map(|Arrow { from, to, label, is_transition }| {
        format!(
            "\n  {from} {}|{}| {to}",
            if *is_transition { "-->" } else { "-.->" },
            quoted(label)
        )
    });
    format!("flowchart LR{}", shapes.chain(arrows).collect::<String>())
}
