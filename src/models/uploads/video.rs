//! Tells MP4 and WebM by their first bytes.

use crate::error::{Error, Result};

const MATROSKA: &[u8] = &[0x1a, 0x45, 0xdf, 0xa3];
/// Photos and sound files that share MP4's container.
const NOT_VIDEO: [&[u8]; 7] = [
    b"heic", b"heix", b"mif1", b"msf1", b"avif", b"M4A ", b"M4B ",
];

pub(super) fn extension(head: &[u8]) -> Result<&'static str> {
    let refusal = match head
        .get(4..12)
        .and_then(|bytes| bytes.strip_prefix(b"ftyp"))
    {
        Some(b"qt  ") => {
            "Es un video MOV, que no se ve en todos los teléfonos. Exportalo como MP4."
        }
        Some(brand) if !NOT_VIDEO.contains(&brand) => return Ok("mp4"),
        None if head.starts_with(MATROSKA) && head.windows(4).any(|word| word == b"webm") => {
            return Ok("webm");
        }
        _ => "Formato no soportado. Usá MP4 o WebM.",
    };
    Err(Error::invalid("file", refusal))
}
