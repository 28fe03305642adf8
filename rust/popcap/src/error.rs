use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a file cannot be read or written, and where in it. The caller adds the file's name.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{place}{cause}")]
pub struct Error {
    pub place: Box<Place>,
    pub cause: Cause,
}

const ENCODING_SETTING: &str = "the import option `encoding` (for a pak, in Project Settings > \
    Import Defaults > Reanim), or as --encoding";

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("the file is empty")]
    Empty,
    #[error("it is a Git LFS pointer, not the file itself; run `git lfs pull`")]
    LfsPointer,
    #[error("it is a pak; extract it first")]
    IsPak,
    #[error("it is {found}, not {wanted}")]
    WrongKind { found: &'static str, wanted: &'static str },
    #[error("it is not {0}")]
    NotA(&'static str),
    #[error("it is {0}, whose effects cannot be read; convert it to the PC flavour or to text")]
    UnreadableFlavour(&'static str),
    #[error("its pictures do not fit one texture of {side} x {side} pixels", side = crate::limits::PICTURE_SIDE)]
    TooManyPictures,
    #[error("it has no {0}")]
    Lacks(String),
    #[error("{count} {what} is past the limit of {limit}")]
    PastLimit { what: &'static str, count: usize, limit: usize },
    #[error("the file ends inside {0}; it is cut short or damaged")]
    CutShort(String),
    #[error("wrong size: it does not inflate to the {stated} bytes stated")]
    WrongSize { stated: usize },
    /// In the words of the library that found the fault.
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// In the words of the XML or JSON parser.
    #[error("{0}")]
    Syntax(String),
    #[error("<{element:.40}> is not closed before {next:.40}")]
    Unclosed { element: String, next: String },
    #[error("{field} is {value:.40}, which is not {expected}")]
    BadValue { field: String, value: String, expected: &'static str },
    #[error("this is not {tried}; give its encoding, such as {example}, as {ENCODING_SETTING}")]
    WrongEncoding { tried: &'static str, example: &'static str },
    #[error("{0} has two codes for a letter here, and the output has the other one")]
    Recoded(&'static str),
    #[error("this is not Unicode; save the file as UTF-8")]
    NotUnicode,
    #[error("{text:?} cannot be written in {encoding}")]
    Unencodable { text: String, encoding: &'static str },
    #[error("{} is not an encoding such as gbk, big5, shift_jis or windows-1252", quoted(.0))]
    UnknownEncoding(String),
    #[error(
        "mobile files number their pictures, so PopStudio's table for that version of the game is \
         needed: give it as the import option pictures/numbers, or as --picture-numbers"
    )]
    NeedsPictureNumbers,
    #[error("picture {0:.80} is not in the table")]
    NotInTable(String),
    #[error("the name {0:?} could lead outside the folder")]
    UnsafeName(String),
    #[error("a pak cannot hold it: {0}")]
    NotForAPak(&'static str),
    #[error("two names with different bytes both read as {0:?}; check the encoding")]
    SameName(String),
    #[error("the unknown element <{name:.40}> is ignored{suggestion}")]
    UnknownElement { name: String, suggestion: String },
    #[error("{0} is ignored")]
    Ignored(String),
    #[error("it has {frames} frames where the longest layer has {longest}")]
    ShortLayer { frames: usize, longest: usize },
}

/// The start of `text` in quotes, for a message. `{text:.80?}` would not shorten it.
pub fn quoted(text: &str) -> String {
    format!("{:?}", format!("{text:.80}"))
}

/// Faults that leave a file usable: the first few, each cause once.
#[derive(Debug, Default, PartialEq)]
pub struct Notes(pub Vec<Error>);

/// As much of a position as is known. Offsets count inflated bytes; frames count from 0.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Place {
    /// The name of a file within a pak.
    pub entry: Option<String>,
    pub offset: Option<usize>,
    pub line: Option<usize>,
    /// Its place in the file, counted from 1, and its name.
    pub emitter: Option<(usize, String)>,
    pub layer: Option<String>,
    pub frame: Option<usize>,
}

impl Cause {
    pub fn bad_value(field: impl ToString, value: impl fmt::Debug, expected: &'static str) -> Self {
        Self::BadValue { field: field.to_string(), value: format!("{value:?}"), expected }
    }

    /// For a failed read of `what` from a stream.
    pub fn of_io(error: &std::io::Error, what: &str) -> Self {
        match error.kind() {
            std::io::ErrorKind::UnexpectedEof => Self::CutShort(what.to_owned()),
            _ => Self::Damaged(error.to_string()),
        }
    }
}

impl Notes {
    pub const MOST: usize = 16;

    pub(crate) fn is_full(&self) -> bool {
        self.0.len() >= Self::MOST
    }

    /// `place` is called only if the note is kept, as finding a line takes time.
    pub fn add(&mut self, cause: Cause, place: impl FnOnce(Error) -> Error) {
        if !self.is_full() && self.0.iter().all(|note| note.cause != cause) {
            self.0.push(place(Error::new(cause)));
        }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self::new(cause)
    }
}

impl Error {
    pub fn new(cause: Cause) -> Self {
        Self { place: Box::default(), cause }
    }

    pub fn in_entry(mut self, name: &[u8]) -> Self {
        self.place.entry = Some(name.escape_ascii().to_string());
        self
    }

    pub fn at_offset(mut self, offset: usize) -> Self {
        self.place.offset = Some(offset);
        self
    }

    pub fn at_line(mut self, line: usize) -> Self {
        self.place.line = Some(line);
        self
    }

    /// `index` counts from 0.
    pub fn in_emitter(mut self, index: usize, name: &str) -> Self {
        self.place.emitter = Some((index + 1, name.to_owned()));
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
            self.entry.as_ref().map(|entry| format!("entry \"{entry:.200}\"")),
            self.offset.map(|offset| format!("offset {offset}")),
            self.line.map(|line| format!("line {line}")),
            self.emitter.as_ref().map(|(number, name)| match name.as_str() {
                "" => format!("emitter {number}"),
                _ => format!("emitter {number} {}", quoted(name)),
            }),
            self.layer.as_ref().map(|layer| format!("layer {}", quoted(layer))),
            self.frame.map(|frame| format!("frame {frame}")),
        ];
        let known: Vec<_> = known.into_iter().flatten().collect();
        if known.is_empty() { Ok(()) } else { write!(out, "{}: ", known.join(", ")) }
    }
}
