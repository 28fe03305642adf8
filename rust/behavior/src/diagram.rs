//! A graph as text for Graphviz or Mermaid. Solid arrows are transitions; dotted ones lead to
//! what a node plays.

use crate::graph::{Graph, Kind, Operand};

#[derive(Default)]
struct Drawing {
    /// Id, label, and whether it is a state.
    boxes: Vec<(String, String, bool)>,
    /// From, to, label, and whether it is a transition.
    arrows: Vec<(String, String, String, bool)>,
}

fn draw(graph: &Graph) -> Drawing {
    let mut drawing = Drawing::default();
    for (index, node) in graph.nodes.iter().enumerate() {
        let label = if node.label.is_empty() { "nothing" } else { &node.label };
        drawing.boxes.push((format!("n{index}"), label.into(), false));
        for (place, child) in node.children.iter().enumerate() {
            let mut from = format!("n{index}");
            let label = match &node.kind {
                Kind::Blend(blend) => blend.positions[place].to_string(),
                Kind::Layers { layers } => {
                    match place.checked_sub(1).map(|layer| layers[layer].weight) {
                        Some(Operand::Number(weight)) => format!("weight {weight}"),
                        Some(Operand::Variable(variable)) => {
                            format!("weight {}", graph.variables[variable].name)
                        }
                        None => "base".into(),
                    }
                }
                Kind::Machine { start, states } => {
                    let id = |state: usize| format!("n{index}s{state}");
                    if place == *start {
                        drawing.arrows.push((from, id(place), "start".into(), true));
                    }
                    from = id(place);
                    drawing.boxes.push((id(place), states[place].name.clone(), true));
                    let exits = states[place].transitions.iter();
                    drawing.arrows.extend(
                        exits.map(|exit| (id(place), id(exit.to), exit.label.clone(), true)),
                    );
                    "plays".into()
                }
                Kind::Nothing | Kind::Clip(_) => continue,
            };
            drawing.arrows.push((from, format!("n{child}"), label, false));
        }
    }
    drawing
}

pub fn graphviz(graph: &Graph) -> String {
    let Drawing { boxes, arrows } = draw(graph);
    let boxes = boxes.iter().map(|(id, label, is_state)| {
        format!("  {id} [label={label:?}, shape={}];\n", if *is_state { "ellipse" } else { "box" })
    });
    let arrows = arrows.iter().map(|(from, to, label, is_transition)| {
        format!(
            "  {from} -> {to} [label={label:?}, style={}];\n",
            if *is_transition { "solid" } else { "dotted" }
        )
    });
    format!("digraph behavior {{\n  rankdir=LR;\n{}}}", boxes.chain(arrows).collect::<String>())
}

pub fn mermaid(graph: &Graph) -> String {
    let quoted = |label: &str| {
        let is_plain = |letter: char| letter.is_alphanumeric() || " _.-".contains(letter);
        let escape = |letter| {
            if is_plain(letter) { String::from(letter) } else { format!("#{};", u32::from(letter)) }
        };
        format!("\"{}\"", label.chars().map(escape).collect::<String>())
    };
    let Drawing { boxes, arrows } = draw(graph);
    let boxes = boxes.iter().map(|(id, label, is_state)| match is_state {
        true => format!("\n  {id}([{}])", quoted(label)),
        false => format!("\n  {id}[{}]", quoted(label)),
    });
    let arrows = arrows.iter().map(|(from, to, label, is_transition)| {
        format!(
            "\n  {from} {}|{}| {to}",
            if *is_transition { "-->" } else { "-.->" },
            quoted(label)
        )
    });
    format!("flowchart LR{}", boxes.chain(arrows).collect::<String>())
}
