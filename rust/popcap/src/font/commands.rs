//! Cuts a font's script into commands, and those into arguments.

use std::rc::Rc;

use crate::{Result, limits};

const MOST_COMMANDS: usize = 1024;

/// A word or quoted string, or the words within a pair of brackets, however nested.
pub(super) type Argument = Rc<[String]>;

/// Each command, with the line on which it ends.
pub(super) fn commands(text: &str) -> Result<Vec<(usize, Vec<Argument>)>> {
    let (mut commands, mut command, mut words) = (Vec::new(), Vec::new(), Vec::new());
    let (mut line, mut depth) = (1, 0_usize);
    let mut letters = text.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            '\n' => line += 1,
            '#' => while letters.next_if(|&next| next != '\n').is_some() {},
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ';' => commands.push((line, std::mem::take(&mut command))),
            '\'' | '"' => {
                let mut word = String::new();
                while let Some(next) = letters.next().filter(|&next| next != letter) {
                    word.extend(if next == '\\' { letters.next() } else { Some(next) });
                }
                words.push(word);
            }
            _ if letter == ',' || letter.is_whitespace() => {}
            _ => {
                let goes_on = |next: &char| !next.is_whitespace() && !"(),;".contains(*next);
                let rest = std::iter::from_fn(|| letters.next_if(goes_on));
                words.push(std::iter::once(letter).chain(rest).collect());
            }
        }
        if depth == 0 && !words.is_empty() {
            command.push(std::mem::take(&mut words).into());
        }
        limits::at_most(MOST_COMMANDS, commands.len(), "commands").map_err(|e| e.at_line(line))?;
    }
    Ok(commands)
}
