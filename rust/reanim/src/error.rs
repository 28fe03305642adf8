use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a file cannot be read or written, and where in it. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{place}{cause}")]
pub struct Error {
    pub place: Place,
    pub cause: String,
}

/// As much of a position as is known. Offsets count inflated bytes; frames count from 0.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Place {
    pub offset: Option<usize>,
    pub line: Option<usize>,
    pub layer: Option<String>,
    pub frame: Option<usize>,
}

impl Error {
    pub fn new(cause: impl fmt::Display) -> Self {
        Self { place: Place::default(), cause: cause.to_string() }
    }

    pub fn at_offset(mut self, offset: usize) -> Self {
        self.place.offset = Some(offset);
        self
    }

    pub fn at_line(mut self, line: usize) -> Self {
        self.place.line = Some(line);
        self
    }

    pub fn in_layer(mut self, name: &str) -> Self {
        self.place.layer = Some(name.to_owned());
        self
    }

    pub fn in_frame(mut self, frame: usize) -> Self {
        self.place.frame = Some(frame);
        self
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let known = [
            self.offset.map(|offset| format!("offset {offset}")),
            self.line.map(|line| format!("line {line}")),
            self.layer.as_ref().map(|layer| format!("layer {layer:.80?}")),
            self.frame.map(|frame| format!("frame {frame}")),
        ];
        let known: Vec<_> = known.into_iter().flatten().collect();
        if known.is_empty() { Ok(()) } else { write!(out, "{}: ", known.join(", ")) }
    }
}
