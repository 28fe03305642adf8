//! Bounds-checked reading whose errors carry the offset.

use std::borrow::Cow;
use std::marker::PhantomData;

use byteorder::ByteOrder;

use crate::{Cause, Encoding, Error, Result, limits};

pub struct Cursor<'a, Order> {
    bytes: &'a [u8],
    pub offset: usize,
    order: PhantomData<Order>,
}

impl<'a, Order: ByteOrder> Cursor<'a, Order> {
    pub fn at(bytes: &'a [u8], offset: usize) -> Self {
        Self { bytes, offset, order: PhantomData }
    }

    pub fn left(&self) -> usize {
        self.bytes.len().saturating_sub(self.offset)
    }

    pub fn take(&mut self, count: usize, what: &str) -> Result<&'a [u8]> {
        let Some(taken) = self.bytes.get(self.offset..).and_then(|rest| rest.get(..count)) else {
            return Err(Error::new(Cause::CutShort(what.into())).at_offset(self.offset));
        };
        self.offset += count;
        Ok(taken)
    }

    pub fn i32(&mut self, what: &str) -> Result<i32> {
        self.take(4, what).map(Order::read_i32)
    }

    pub fn f32(&mut self, what: &str) -> Result<f32> {
        self.take(4, what).map(Order::read_f32)
    }

    /// An i32 that counts `what`, from 0 to `limit`.
    pub fn count(&mut self, limit: usize, what: &'static str) -> Result<usize> {
        let offset = self.offset;
        let count = self.i32("a count")?;
        usize::try_from(count)
            .map_err(|_| Cause::bad_value(format!("the number of {what}"), count, "a count").into())
            .and_then(|count| limits::at_most(limit, count, what))
            .map_err(|error| error.at_offset(offset))
    }

    /// A count of bytes, and the bytes.
    pub fn string(&mut self, encoding: Encoding) -> Result<Cow<'a, str>> {
        let offset = self.offset;
        let length = self.count(limits::STRING_BYTES, "bytes in a string")?;
        if length == 0 {
            return Ok(Cow::Borrowed(""));
        }
        // Decoding can lengthen it.
        let checked = |text: Cow<'a, str>| limits::check_string(&text).map(|()| text);
        let text = encoding.decode(self.take(length, "a string")?).and_then(checked);
        text.map_err(|error| error.at_offset(offset))
    }
}
