//! Mobile builds number their pictures, differently in each version. PopStudio has the tables.

use std::collections::HashMap;
use std::sync::Arc;

use crate::{Cause, Encoding, Result, markup};

#[derive(Debug, Clone, Default)]
pub struct PictureNumbers {
    ids: HashMap<i32, Arc<str>>,
    numbers: HashMap<Arc<str>, i32>,
}

impl PictureNumbers {
    /// The number that stands for no picture.
    pub const NONE: i32 = -1;

    /// Reads `<String id="IMAGE_..." value="12"/>` elements.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut table = Self::default();
        let text = Encoding::default().decode_file_lossily(bytes);
        markup::each_tag(&text, |tag, _| {
            if let (Some(id), Some(value)) = (tag.attribute("id"), tag.attribute("value")) {
                if id.contains('\u{fffd}') {
                    return Err(Cause::NotUnicode.into());
                }
                let number =
                    value.parse().map_err(|_| Cause::bad_value("a value", &value, "a number"))?;
                table.ids.insert(number, id.as_str().into());
                table.numbers.insert(id.into(), number);
            }
            Ok(())
        })?;
        if table.ids.is_empty() {
            return Err(Cause::NotA("a table of pictures, with <String id value> elements").into());
        }
        Ok(table)
    }

    /// `None` for [`Self::NONE`], the only number that needs no table.
    pub fn id(table: Option<&Self>, number: i32) -> Result<Option<Arc<str>>> {
        if number == Self::NONE {
            return Ok(None);
        }
        let id = table.ok_or(Cause::NeedsPictureNumbers)?.ids.get(&number).cloned();
        Ok(Some(id.ok_or_else(|| Cause::NotInTable(number.to_string()))?))
    }

    /// An id that is a number stands for itself.
    pub fn number(table: Option<&Self>, id: &str) -> Result<i32> {
        if id.is_empty() {
            return Ok(Self::NONE);
        }
        let number = table.and_then(|table| table.numbers.get(id).copied()).or(id.parse().ok());
        let cause = || match table {
            Some(_) => Cause::NotInTable(format!("{id:?}")),
            None => Cause::NeedsPictureNumbers,
        };
        Ok(number.ok_or_else(cause)?)
    }
}
