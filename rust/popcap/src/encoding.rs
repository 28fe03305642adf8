//! The game's files hold text in the code page of the Windows that made them, and do not say which.

use std::borrow::Cow;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::{Cause, Error, Result};

/// The encoding that the user has named. By default none is named, and text is UTF-8.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Encoding {
    named: Option<&'static encoding_rs::Encoding>,
    /// See [`Self::exact`].
    is_exact: bool,
}

impl std::str::FromStr for Encoding {
    type Err = Error;

    /// A label of the WHATWG Encoding Standard, or nothing for the default.
    fn from_str(label: &str) -> Result<Self> {
        let known = encoding_rs::Encoding::for_label(label.as_bytes());
        match known.filter(|known| known.is_ascii_compatible()) {
            None if !label.trim().is_empty() => Err(Cause::UnknownEncoding(label.into()).into()),
            named => Ok(Self { named, is_exact: false }),
        }
    }
}

impl Encoding {
    /// Parses back to the same encoding.
    pub fn label(self) -> &'static str {
        self.named.map_or("", encoding_rs::Encoding::name)
    }

    /// Windows-1252 if none is named, for files that the stock game has in that code page.
    pub fn or_western(self) -> Self {
        Self { named: self.named.or(Some(WINDOWS_1252)), ..self }
    }

    /// One that refuses bytes which it would not write back the same. `None` for UTF-8, which has
    /// no such bytes.
    pub fn exact(self) -> Option<Self> {
        (self.get() != UTF_8).then_some(Self { is_exact: true, ..self })
    }

    fn get(self) -> &'static encoding_rs::Encoding {
        self.named.unwrap_or(UTF_8)
    }

    /// The cause for bytes that are not text in this encoding.
    pub fn mismatch(self) -> Cause {
        let example = if self.get() == UTF_8 { "gbk" } else { "utf-8" };
        Cause::WrongEncoding { tried: self.get().name(), example }
    }

    /// A string within a binary file.
    pub fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>> {
        let text = self.get().decode_without_bom_handling_and_without_replacement(bytes);
        let text = text.ok_or_else(|| self.mismatch())?;
        if self.is_exact && self.get().encode(&text).0 != bytes {
            return Err(Cause::Recoded(self.get().name()).into());
        }
        Ok(text)
    }

    /// A text file, whose byte order mark wins. Bytes that mean nothing become U+FFFD, for files
    /// of which only a part matters.
    pub fn decode_file_lossily(self, bytes: &[u8]) -> Cow<'_, str> {
        self.get().decode(bytes).0
    }

    /// A text file, whose byte order mark wins.
    pub fn decode_file(self, bytes: &[u8]) -> Result<Cow<'_, str>> {
        let (text, used, is_garbled) = self.get().decode(bytes);
        if self.is_exact && used == self.get() {
            for (index, line) in bytes.split(|&byte| byte == b'\n').enumerate() {
                self.decode(line).map_err(|error| error.at_line(index + 1))?;
            }
        }
        let garbled = text.find('\u{fffd}').filter(|_| is_garbled).map(|at| (at, self.mismatch()));
        // UTF-16 without a byte order mark is full of zeros.
        match garbled.or_else(|| Some((text.find('\0')?, Cause::NotUnicode))) {
            Some((at, cause)) => Err(Error::new(cause).at_line(text[..at].split('\n').count())),
            None => Ok(text),
        }
    }

    /// A text file whose format allows only Unicode, such as JSON or TOML.
    pub fn decode_unicode_file(bytes: &[u8]) -> Result<Cow<'_, str>> {
        let text = Self::default().decode_file(bytes);
        text.map_err(|error| Error { cause: Cause::NotUnicode, ..error })
    }

    pub fn encode(self, text: &str) -> Result<Cow<'_, [u8]>> {
        let (bytes, encoding, is_altered) = self.get().encode(text);
        if is_altered {
            // `text` may be a whole file, so only the line at fault is quoted.
            let line = text.lines().find(|line| encoding.encode(line).2).unwrap_or(text);
            return Err(
                Cause::Unencodable { text: line.trim().into(), encoding: encoding.name() }.into()
            );
        }
        Ok(bytes)
    }
}
