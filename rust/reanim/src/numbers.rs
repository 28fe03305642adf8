//! Mobile builds number their pictures, differently in each version. PopStudio has the tables.

use std::collections::HashMap;
use std::sync::Arc;

use crate::{Error, Result, markup};

#[derive(Debug, Default)]
pub struct PictureNumbers {
    ids: HashMap<i32, Arc<str>>,
    numbers: HashMap<Arc<str>, i32>,
}

const NEEDED: &str = "mobile files number their pictures, so PopStudio's table for that version of \
    the game is needed: give it as the import option pictures/numbers, or as --picture-numbers";

impl PictureNumbers {
    /// Reads `<String id="IMAGE_..." value="12"/>` elements.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let mut table = Self::default();
        markup::each_tag(bytes, |tag| {
            if let (Some(id), Some(value)) = (tag.attribute("id"), tag.attribute("value")) {
                let number = value.parse().map_err(|_| format!("{value:.40?} is not a number"))?;
                table.ids.insert(number, id.as_str().into());
                table.numbers.insert(id.into(), number);
            }
            Ok(())
        })?;
        if table.ids.is_empty() {
            return Err(Error::new(
                "it has no <String id value>, so it is not a table of pictures",
            ));
        }
        Ok(table)
    }

    /// -1 is no picture.
    pub(crate) fn id(table: Option<&Self>, number: i32) -> Result<Option<Arc<str>>> {
        if number == -1 {
            return Ok(None);
        }
        let id = table.ok_or_else(|| Error::new(NEEDED))?.ids.get(&number).cloned();
        id.map(Some).ok_or_else(|| Error::new(format!("picture {number} is not in the table")))
    }

    pub(crate) fn number(table: Option<&Self>, id: &str) -> Result<i32> {
        if id.is_empty() {
            return Ok(-1);
        }
        let number = table.ok_or_else(|| Error::new(NEEDED))?.numbers.get(id).copied();
        number.ok_or_else(|| Error::new(format!("picture {id:.80?} is not in the table")))
    }
}
