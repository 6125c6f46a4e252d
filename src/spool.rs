//! Bytes that are written and then read once: in memory while they are few, and else in a file.

use std::io::{self, BufWriter, Seek, SeekFrom};

use tempfile::SpooledTempFile;

const IN_MEMORY_BYTES: usize = 256 * 1024;

pub type Spool = BufWriter<SpooledTempFile>;

pub fn empty() -> Spool {
    BufWriter::new(SpooledTempFile::new(IN_MEMORY_BYTES))
}

/// What was written, from its start, and its length.
pub fn read_back(spool: Spool) -> io::Result<(SpooledTempFile, u64)> {
    let mut file = spool.into_inner()?;
    let length = file.seek(SeekFrom::End(0))?;
    file.rewind()?;
    Ok((file, length))
}
