//! Tells MP4, QuickTime and WebM by their content.

use std::fs::File;

use super::{incoming::Incoming, quicktime, storage_error};
use crate::error::{Error, Result};

const MATROSKA: &[u8] = &[0x1a, 0x45, 0xdf, 0xa3];
/// Photos and sound files that share MP4's container.
const NOT_VIDEO: [&[u8]; 7] = [
    b"heic", b"heix", b"mif1", b"msf1", b"avif", b"M4A ", b"M4B ",
];

const HEVC: &str = "Este video está en HEVC, que no se ve en todos los teléfonos. En el iPhone, \
    elegí Ajustes > Cámara > Formatos > «Más compatible» y grabalo de nuevo. También podés \
    exportarlo en H.264, o subirlo a YouTube y pegar el enlace.";
const OTHER_CODEC: &str = "Este MOV usa un formato que los navegadores no reproducen. Exportalo \
    en H.264, o subilo a YouTube y pegá el enlace.";
const DAMAGED: &str = "Este MOV está dañado, incompleto o no tiene imagen. Exportalo de nuevo.";

pub(super) async fn extension(video: &Incoming) -> Result<&'static str> {
    let head = video.head();
    match head
        .get(4..12)
        .and_then(|bytes| bytes.strip_prefix(b"ftyp"))
    {
        // MP4 grew out of QuickTime, and browsers play one with H.264 when it is served as MP4.
        Some(b"qt  ") => require_h264(video).await.map(|()| "mp4"),
        Some(brand) if !NOT_VIDEO.contains(&brand) => Ok("mp4"),
        None if head.starts_with(MATROSKA) && head.windows(4).any(|word| word == b"webm") => {
            Ok("webm")
        }
        _ => Err(Error::invalid(
            "file",
            "Formato no soportado. Usá MP4, MOV o WebM.",
        )),
    }
}

async fn require_h264(video: &Incoming) -> Result<()> {
    let file = File::open(video.path()).map_err(storage_error)?;
    let reading = tokio::task::spawn_blocking(|| quicktime::video_codecs(file));
    let codecs = reading.await.map_err(Error::internal)?.unwrap_or_default();
    // Any later track is a preview or a depth map.
    let refusal = match codecs.first() {
        Some(b"avc1" | b"avc3") => return Ok(()),
        Some(b"hvc1" | b"hev1" | b"dvh1" | b"dvhe") => HEVC,
        Some(_) => OTHER_CODEC,
        None => DAMAGED,
    };
    Err(Error::invalid("file", refusal))
}
