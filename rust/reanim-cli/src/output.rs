//! What the command prints.

use std::io::Write;

use indicatif::ProgressBar;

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

/// `work` gets a function to tell how much is done, of how much.
pub fn with_progress<T>(work: impl FnOnce(&(dyn Fn(usize, usize) -> bool + Sync)) -> T) -> T {
    let bar = ProgressBar::no_length();
    let outcome = work(&|done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        true
    });
    bar.finish_and_clear();
    outcome
}
