//! Results as Markdown tables. Every figure is a cost, so a ratio above 1 is in our favour.

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n| {title} | {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len() + 1));
}

fn figure(value: f64, unit: &str) -> String {
    let decimals = (2.0 - value.abs().log10().floor()).clamp(0.0, 3.0) as usize;
    let decimals = if unit.is_empty() { 0 } else { decimals };
    format!("{value:.decimals$} {unit}").trim_end().to_owned()
}

pub fn row(what: &str, unit: &str, figures: &[f64]) {
    let cells: Vec<_> = figures.iter().map(|&value| figure(value, unit)).collect();
    println!("| {what} | {} |", cells.join(" | "));
}

/// The rival's figure, then each of ours with its ratio.
pub fn versus(what: &str, unit: &str, rival: Option<f64>, ours: &[f64]) {
    let cell = |&value: &f64| match rival {
        Some(rival) => format!("{} ({:.1}x)", figure(value, unit), rival / value),
        None => figure(value, unit),
    };
    let rival = rival.map_or("-".to_owned(), |value| figure(value, unit));
    println!("| {what} | {rival} | {} |", ours.iter().map(cell).collect::<Vec<_>>().join(" | "));
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
