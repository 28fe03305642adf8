//! Parsers for the values of options.

use popcap::Cause;

pub fn positive(text: &str) -> Result<f32, Cause> {
    let number = text.parse().ok().filter(|number: &f32| number.is_finite() && *number > 0.0);
    number.ok_or_else(|| Cause::bad_value("it", text, "a number above 0"))
}

pub fn phase(text: &str) -> Result<f64, Cause> {
    let number = text.parse().ok().filter(|phase| (0.0..=1.0).contains(phase));
    number.ok_or_else(|| Cause::bad_value("it", text, "a number from 0 to 1"))
}

pub fn rect(text: &str) -> Result<[f32; 4], Cause> {
    let numbers: Option<Vec<f32>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    let rect = numbers.and_then(|numbers| <[f32; 4]>::try_from(numbers).ok());
    let rect =
        rect.filter(|it| it.iter().all(|number| number.is_finite()) && it[2].min(it[3]) > 0.0);
    rect.ok_or_else(|| {
        Cause::bad_value("it", text, "four numbers, of which the last two are above 0")
    })
}

pub fn colour(text: &str) -> Result<[u8; 4], Cause> {
    let digits = text.trim_start_matches('#');
    let digits = if digits.len() == 6 { format!("{digits}ff") } else { digits.to_owned() };
    let number = u32::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 8);
    number
        .map(u32::to_be_bytes)
        .ok_or_else(|| Cause::bad_value("it", text, "a colour such as 336699"))
}
