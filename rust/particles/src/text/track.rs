//! A track as text, such as `.4 EaseIn [8 10],25 0`.
//!
//! A node is a value, then an optional `,percent` time, then an optional curve. A value is `n`,
//! `[n]`, `[low high]` or `[low Distribution high]`.

use popcap::Cause;

use crate::{Curve, Node, Track};

const A_NODE: &str = "a value such as 5, [2 8] or 5,40 (5 at 40%), with a point for decimals, or a curve such as EaseIn";

/// `name` is that of the element, for an error.
pub(super) fn parse(name: &str, text: &str) -> Result<Track, Cause> {
    let (mut rest, mut nodes) = (text.trim_start(), Vec::new());
    while !rest.is_empty() {
        let from = rest;
        let bad = || Cause::bad_value(format!("in <{name}>, a node"), from, A_NODE);
        nodes.push(take_node(&mut rest).ok_or_else(bad)?);
    }
    spread_times(&mut nodes);
    Ok(Track(nodes))
}

/// Its time is NaN if the text gives none.
fn take_node(rest: &mut &str) -> Option<Node> {
    let (low, distribution, high) = if take_mark(rest, '[') {
        let (inside, after) = rest.split_once(']')?;
        *rest = after.trim_start();
        range(inside)?
    } else {
        let value = number(take_word(rest))?;
        (value, Curve::Linear, value)
    };
    let time = if take_mark(rest, ',') { fraction(take_word(rest))? } else { f32::NAN };
    let has_curve = rest.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let curve = if has_curve { take_word(rest).parse().ok()? } else { Curve::Linear };
    Some(Node { time, low, high, curve, distribution })
}

fn range(inside: &str) -> Option<(f32, Curve, f32)> {
    match inside.split_whitespace().collect::<Vec<_>>()[..] {
        [only] => {
            // A stock file has the slip `[.3.8]`, which the game reads as `[.3]`.
            let end =
                only.match_indices('.').nth(1).map_or(only.len(), |(second_point, _)| second_point);
            number(&only[..end]).map(|value| (value, Curve::Constant, value))
        }
        [low, high] => Some((number(low)?, Curve::Linear, number(high)?)),
        [low, distribution, high] => {
            Some((number(low)?, distribution.parse().ok()?, number(high)?))
        }
        _ => None,
    }
}

fn take_mark(rest: &mut &str, mark: char) -> bool {
    rest.strip_prefix(mark).map(|after| *rest = after.trim_start()).is_some()
}

fn take_word<'a>(rest: &mut &'a str) -> &'a str {
    let end = rest.find(|letter: char| letter.is_whitespace() || ",[".contains(letter));
    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
    *rest = after.trim_start();
    word
}

fn number(word: &str) -> Option<f32> {
    word.parse().ok().filter(|number: &f32| number.is_finite())
}

/// The game's own arithmetic, so that its files give back their round percentages.
fn fraction(percent: &str) -> Option<f32> {
    let short = number(percent).filter(|_| percent.len() < 9).map(|percent| percent * 0.01);
    let exact = || percent.parse().ok().map(|percent: f64| (percent / 100.0) as f32);
    short.or_else(exact).filter(|time| time.is_finite())
}

/// An untimed first node is at 0 and a last one at 1. Others lie evenly between timed ones.
fn spread_times(nodes: &mut [Node]) {
    let Some(last) = nodes.len().checked_sub(1) else { return };
    for (index, time) in [(0, 0.0), (last, 1.0)] {
        if nodes[index].time.is_nan() {
            nodes[index].time = time;
        }
    }
    let timed: Vec<_> = (0..=last).filter(|&index| !nodes[index].time.is_nan()).collect();
    for &[from, to] in timed.array_windows() {
        let (start, end, steps) = (nodes[from].time, nodes[to].time, to - from);
        for step in 1..steps {
            nodes[from + step].time = start + (end - start) * step as f32 / steps as f32;
        }
    }
}

/// Reads back as the same track.
pub(super) fn format(track: &Track) -> String {
    let last = track.0.len().saturating_sub(1);
    let node = |(index, &Node { time, low, high, curve, distribution }): (usize, &Node)| {
        let mut text = match distribution {
            Curve::Linear if low == high => format!("{low}"),
            Curve::Constant if low == high => format!("[{low}]"),
            Curve::Linear => format!("[{low} {high}]"),
            _ => format!("[{low} {distribution} {high}]"),
        };
        let is_implied = if index == 0 { time == 0.0 } else { index == last && time == 1.0 };
        text.extend((!is_implied).then(|| format!(",{}", percent(time))));
        text.extend((curve != Curve::Linear).then(|| format!(" {curve}")));
        text
    };
    track.0.iter().enumerate().map(node).collect::<Vec<_>>().join(" ")
}

/// With as few decimals as give the same time back.
fn percent(time: f32) -> String {
    let mut spellings = (0..60).map(|decimals| format!("{:.decimals$}", f64::from(time) * 100.0));
    spellings.find(|text| fraction(text) == Some(time)).unwrap_or_default()
}
