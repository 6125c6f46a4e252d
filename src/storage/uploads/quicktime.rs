//! Finds a QuickTime file's video codecs by reading only its boxes' headers.

use std::{
    io::{self, Read, Seek, SeekFrom},
    ops::Range,
};

type Kind = [u8; 4];

/// A phone's file has under a hundred on the way to its codecs.
const MAX_BOXES: usize = 10_000;

/// One four-letter code for each video track. A file that is cut short or damaged is an error.
pub(super) fn video_codecs(mut file: impl Read + Seek) -> io::Result<Vec<Kind>> {
    let whole = 0..file.seek(SeekFrom::End(0))?;
    let mut boxes = Boxes { file, visited: 0 };
    let mut codecs = Vec::new();
    for media in boxes.find(whole, &[b"moov", b"trak", b"mdia"])? {
        let handlers = boxes.find(media.clone(), &[b"hdlr"])?;
        let handler = handlers.first().ok_or(io::ErrorKind::InvalidData)?;
        if &boxes.read(handler.start + 8)? != b"vide" {
            continue;
        }
        for descriptions in boxes.find(media, &[b"minf", b"stbl", b"stsd"])? {
            // After the version, the number of entries and the first one's size.
            codecs.push(boxes.read(descriptions.start + 12)?);
        }
    }
    Ok(codecs)
}

struct Boxes<File> {
    file: File,
    visited: usize,
}

impl<File: Read + Seek> Boxes<File> {
    /// The content of each box that `path` leads to.
    fn find(&mut self, within: Range<u64>, path: &[&Kind]) -> io::Result<Vec<Range<u64>>> {
        let Some((wanted, deeper)) = path.split_first() else {
            return Ok(vec![within]);
        };
        let mut found = Vec::new();
        let mut start = within.start;
        while within.end - start >= 8 {
            let room = within.end - start;
            let (header, size) = match u32::from_be_bytes(self.read(start)?) {
                0 => (8, room),
                1 => (16, u64::from_be_bytes(self.read(start + 8)?)),
                size => (8, size.into()),
            };
            self.visited += 1;
            if !(header..=room).contains(&size) || self.visited > MAX_BOXES {
                return Err(io::ErrorKind::InvalidData.into());
            }
            if self.read::<4>(start + 4)? == **wanted {
                found.extend(self.find(start + header..start + size, deeper)?);
            }
            start += size;
        }
        Ok(found)
    }

    fn read<const N: usize>(&mut self, position: u64) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.file.seek(SeekFrom::Start(position))?;
        self.file.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}
