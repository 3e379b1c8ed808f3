//! Pages of a list, and the cursors between them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Error, Result};

#[derive(Debug)]
pub(crate) struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<String>,
}

#[derive(Debug, Clone)]
pub(crate) struct Paging {
    pub limit: u32,
    pub cursor: Option<String>,
}

impl<T> Page<T> {
    /// A page of a list that is held whole. `list` identifies it.
    pub fn of_whole(items: Vec<T>, list: &impl Serialize, paging: &Paging) -> Result<Self> {
        let cursors = Cursors::of(list);
        let skipped: usize = cursors.read(paging)?.unwrap_or(0);
        let mut items: Vec<T> = items.into_iter().skip(skipped).collect();
        let next = cursors.cut(&mut items, paging, |_| skipped + paging.limit as usize);
        Ok(Self { items, next })
    }
}

/// Makes and reads the cursors of one list. A checksum over the list's identity and the position
/// detects a damaged cursor, or one from another list.
pub(super) struct Cursors(crc32fast::Hasher);

impl Cursors {
    pub fn of(list: &impl Serialize) -> Self {
        let mut checksum = crc32fast::Hasher::new();
        checksum.update(&serde_json::to_vec(list).unwrap_or_default());
        Self(checksum)
    }

    pub fn write(&self, place: &impl Serialize) -> String {
        let place = serde_json::to_vec(place).unwrap_or_default();
        URL_SAFE_NO_PAD.encode([&self.checksum(&place)[..], &place].concat())
    }

    pub fn read<P: DeserializeOwned>(&self, paging: &Paging) -> Result<Option<P>> {
        let read = |cursor: &str| {
            let bytes = URL_SAFE_NO_PAD.decode(cursor.trim()).ok()?;
            let (checksum, place) = bytes.split_first_chunk()?;
            serde_json::from_slice(place).ok().filter(|_| *checksum == self.checksum(place))
        };
        let complaint = "`cursor` is damaged or belongs to another list. Send the `next` of the \
                         page before, with the same other parameters, or leave it out to start again.";
        let place = paging.cursor.as_deref().map(read);
        place.map(|place| place.ok_or_else(|| Error::invalid("cursor", complaint))).transpose()
    }

    /// Takes rows from a query for one more than the limit, cuts them down to a page, and returns
    /// its `next`.
    pub fn cut<T, P: Serialize>(
        &self,
        rows: &mut Vec<T>,
        paging: &Paging,
        place_after: impl Fn(&T) -> P,
    ) -> Option<String> {
        let has_more = rows.len() > paging.limit as usize;
        rows.truncate(paging.limit as usize);
        rows.last().filter(|_| has_more).map(|last| self.write(&place_after(last)))
    }

    fn checksum(&self, place: &[u8]) -> [u8; 4] {
        let mut crc = self.0.clone();
        crc.update(place);
        crc.finalize().to_be_bytes()
    }
}
