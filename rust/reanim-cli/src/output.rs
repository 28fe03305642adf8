//! What the command prints.

use std::io::Write;

/// Text from a file must not start a new line, or drive the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

pub fn report(kind: &str, message: impl ToString) {
    eprintln!("{kind}: {}", printable(&message.to_string()));
}

/// A reader that has gone, as `head` does, is no error.
pub fn print(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}
