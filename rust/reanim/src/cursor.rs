//! Bounds-checked reading whose errors carry the offset.

use std::marker::PhantomData;

use byteorder::ByteOrder;

use crate::{Error, Result, limits};

pub(crate) struct Cursor<'a, Order> {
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
            let cause = format!("the data ends inside {what}; the file is cut short or damaged");
            return Err(Error::new(cause).at_offset(self.offset));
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
    pub fn count(&mut self, limit: usize, what: &str) -> Result<usize> {
        let offset = self.offset;
        let count = self.i32("a count")?;
        usize::try_from(count)
            .map_err(|_| Error::new(format!("there cannot be {count} {what}")))
            .and_then(|count| limits::at_most(limit, count, what))
            .map_err(|error| error.at_offset(offset))
    }
}
