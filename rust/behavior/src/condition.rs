//! `speed > 100 and not tired or boosted`. It is data, never code: there are no calls or brackets.

use popcap::suggest::Unknown;

use crate::graph::{Comparison, Operand};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    UnknownVariable(#[from] Unknown),
    #[error("{0:?} is neither a variable nor a comparison such as `speed > 10`")]
    BadTerm(String),
}

/// Each sign, with its [`Comparison::holds`].
const OPERATORS: [(&str, [bool; 3]); 6] = [
    ("<=", [true, true, false]),
    (">=", [false, true, true]),
    ("==", [false, true, false]),
    ("!=", [true, false, true]),
    ("<", [true, false, false]),
    (">", [false, false, true]),
];

type Resolve<'a> = &'a dyn Fn(&str) -> Result<usize, Unknown>;

/// Gives the alternatives between `or`s, each as the comparisons between its `and`s.
pub fn parse(text: &str, variable: Resolve) -> Result<Vec<Vec<Comparison>>, Error> {
    let words: Vec<_> = text.split_whitespace().collect();
    let all = |words: &[&str]| {
        let terms = words.split(|word| ["and", "&&"].contains(word));
        terms.map(|term| comparison(&term.join(" "), variable)).collect()
    };
    words.split(|word| ["or", "||"].contains(word)).map(all).collect()
}

fn comparison(term: &str, variable: Resolve) -> Result<Comparison, Error> {
    let negated = term.strip_prefix("not ").or(term.strip_prefix('!'));
    let rest = negated.unwrap_or(term);
    let compared =
        OPERATORS.iter().find_map(|(sign, holds)| Some((rest.split_once(sign)?, *holds)));
    let ((left, right), holds) = compared.unwrap_or(((rest, "0"), [true, false, true]));
    let operand = |word: &str| match (word.trim(), word.trim().parse::<f64>()) {
        ("true", _) => Ok(Operand::Number(1.0)),
        ("false", _) => Ok(Operand::Number(0.0)),
        (_, Ok(number)) if number.is_finite() => Ok(Operand::Number(number)),
        (name, _) if is_name(name) => Ok(Operand::Variable(variable(name)?)),
        _ => Err(Error::BadTerm(term.to_owned())),
    };
    let holds = holds.map(|holds| holds != negated.is_some());
    Ok(Comparison { left: operand(left)?, right: operand(right)?, holds })
}

pub fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
