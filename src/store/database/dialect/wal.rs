//! Refusing a `-wal` file that was written for another database.
//!
//! SQLite applies whatever WAL lies beside a file. So if a backup is copied over a database that was
//! not stopped cleanly, the two are mixed without a word. To catch that, the database's header holds
//! an epoch, which is a counter that starts at random. Every commit writes that header to the WAL, so
//! the WAL says which epochs it can follow.
//!
//! The layouts are those of <https://sqlite.org/fileformat.html>.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use sqlx::{AssertSqlSafe, Connection as _, Executor};

use crate::store::database::{Connection, OpenError};

const DATABASE_HEADER_BYTES: usize = 100;
const WAL_HEADER_BYTES: usize = 32;
const FRAME_HEADER_BYTES: usize = 24;
/// In the database's header. It holds 2 in WAL mode, which a backup is not in.
const WRITE_VERSION_AT: usize = 18;
/// In the database's header, as its `user_version`.
const EPOCH_AT: usize = 60;
/// Its last bit says whether the checksums read words as big-endian.
const WAL_MAGIC: u32 = 0x377f_0682;

/// The path of the file whose name is the database's with `suffix` added.
pub(in crate::store) fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Gives a new database, or a backup that is opened for the first time, an epoch of its own.
pub(in crate::store) async fn start_epochs(db: &mut Connection) -> sqlx::Result<()> {
    let mode: String = sqlx::query_scalar("PRAGMA journal_mode").fetch_one(&mut *db).await?;
    if mode == "wal" { Ok(()) } else { set_epoch(db, rand::random()).await }
}

pub(super) async fn next_epoch(db: &mut Connection) -> sqlx::Result<()> {
    let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
    let epoch: i32 = sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut *transaction).await?;
    set_epoch(&mut transaction, epoch.wrapping_add(1)).await?;
    transaction.commit().await
}

async fn set_epoch(db: &mut Connection, epoch: i32) -> sqlx::Result<()> {
    db.execute(AssertSqlSafe(format!("PRAGMA user_version = {epoch}"))).await.map(drop)
}

/// This process must have no connection to the database, since closing a file drops its locks on it.
pub(in crate::store) fn refuse_foreign(database: &Path) -> Result<(), OpenError> {
    let wal = beside(database, "-wal");
    let headers = || {
        io::Result::Ok((
            start_of::<DATABASE_HEADER_BYTES>(database)?,
            start_of::<WAL_HEADER_BYTES>(&wal)?,
        ))
    };
    let before = headers()?;
    let Some(epochs) = Epochs::of(&wal)? else { return Ok(()) };
    // If a header has changed meanwhile, a running server is writing both files.
    if before.0.is_some_and(|header| epochs.can_follow(&header)) || headers()? != before {
        Ok(())
    } else {
        Err(OpenError::ForeignWal(wal))
    }
}

/// The first and the last epoch that a WAL holds. Formats 1 and 2 often wrote none.
struct Epochs(Option<(u32, u32)>);

impl Epochs {
    /// `None` unless the file has a valid frame.
    fn of(wal: &Path) -> io::Result<Option<Self>> {
        let Some(mut frames) = Frames::open(wal)? else { return Ok(None) };
        let mut found = None;
        while let Some((number, page)) = frames.next()? {
            let Self(epochs) = found.get_or_insert(Self(None));
            if number == 1 {
                let epoch = word_at(page, EPOCH_AT);
                *epochs = Some((epochs.map_or(epoch, |(first, _)| first), epoch));
            }
        }
        Ok(found)
    }

    fn can_follow(&self, header: &[u8; DATABASE_HEADER_BYTES]) -> bool {
        let is_within = |(first, last): (u32, u32)| {
            let earliest = first.wrapping_sub(1);
            word_at(header, EPOCH_AT).wrapping_sub(earliest) <= last.wrapping_sub(earliest)
        };
        header[WRITE_VERSION_AT] == 2 && self.0.is_none_or(is_within)
    }
}

/// A WAL's frames, up to the first that is torn or left over from before its last restart.
struct Frames {
    file: BufReader<File>,
    header: [u8; WAL_HEADER_BYTES],
    checksum: [u32; 2],
    frame: Vec<u8>,
}

impl Frames {
    fn open(wal: &Path) -> io::Result<Option<Self>> {
        let (Some(file), mut header) = (if_present(File::open(wal))?, [0; WAL_HEADER_BYTES]) else {
            return Ok(None);
        };
        let mut file = BufReader::new(file);
        if_present(file.read_exact(&mut header))?;
        let page_bytes = word_at(&header, 8) as usize;
        let is_a_wal =
            word_at(&header, 0) & !1 == WAL_MAGIC && (512..=65_536).contains(&page_bytes);
        Ok(is_a_wal.then(|| Self {
            file,
            header,
            checksum: [word_at(&header, 24), word_at(&header, 28)],
            frame: vec![0; FRAME_HEADER_BYTES + page_bytes],
        }))
    }

    /// A page's number and its contents.
    fn next(&mut self) -> io::Result<Option<(u32, &[u8])>> {
        if if_present(self.file.read_exact(&mut self.frame))?.is_none() {
            return Ok(None);
        }
        let (head, page) = self.frame.split_at(FRAME_HEADER_BYTES);
        let read = if word_at(&self.header, 0) == WAL_MAGIC {
            u32::from_le_bytes
        } else {
            u32::from_be_bytes
        };
        let [mut even, mut odd] = self.checksum;
        for [a, b] in
            [&head[..8], page].into_iter().flat_map(|part| part.as_chunks::<4>().0.as_chunks().0)
        {
            even = even.wrapping_add(read(*a)).wrapping_add(odd);
            odd = odd.wrapping_add(read(*b)).wrapping_add(even);
        }
        self.checksum = [even, odd];
        let has_its_salts = head[8..16] == self.header[16..24];
        let is_valid = has_its_salts && self.checksum == [word_at(head, 16), word_at(head, 20)];
        Ok(is_valid.then_some((word_at(head, 0), page)))
    }
}

fn start_of<const BYTES: usize>(file: &Path) -> io::Result<Option<[u8; BYTES]>> {
    let mut bytes = [0; BYTES];
    let read = File::open(file).and_then(|mut file| file.read_exact(&mut bytes));
    Ok(if_present(read)?.map(|()| bytes))
}

/// `None` for a file that is missing or too short.
fn if_present<T>(read: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotFound, UnexpectedEof};
    match read {
        Err(error) if matches!(error.kind(), NotFound | UnexpectedEof) => Ok(None),
        read => read.map(Some),
    }
}

fn word_at(bytes: &[u8], offset: usize) -> u32 {
    bytes.get(offset..).and_then(<[u8]>::first_chunk).copied().map_or(0, u32::from_be_bytes)
}
