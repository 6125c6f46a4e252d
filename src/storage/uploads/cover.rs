//! Draws a cover again: upright, light enough for a phone, and without the photo's location.

use std::{io::Cursor, path::Path};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult,
    codecs::jpeg::JpegEncoder,
    error::{LimitError, LimitErrorKind},
};
use tokio::fs;

use super::storage_error;
use crate::{
    error::{Error, Result},
    heavy,
};

const MAX_SIDE: u32 = 1600;
const MAX_MEGAPIXELS: u64 = 52;
const JPEG_QUALITY: u8 = 82;

/// Replaces the file, and gives its extension.
pub(super) async fn rewrite(path: &Path) -> Result<&'static str> {
    let turn = heavy::UPLOADS.wait().await?;
    let original = fs::read(path).await.map_err(storage_error)?;
    let drawn = turn.run(move || redraw(&original));
    let (bytes, extension) = drawn.await.map_err(Error::internal)?.map_err(refusal)?;
    fs::write(path, bytes).await.map_err(storage_error)?;
    Ok(extension)
}

fn redraw(original: &[u8]) -> ImageResult<(Vec<u8>, &'static str)> {
    let mut decoder = ImageReader::new(Cursor::new(original))
        .with_guessed_format()?
        .into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(ImageError::Limits(LimitError::from_kind(
            LimitErrorKind::DimensionError,
        )));
    }
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > MAX_SIDE {
        image = image.thumbnail(MAX_SIDE, MAX_SIDE);
    }
    image.apply_orientation(orientation);

    let mut bytes = Vec::new();
    let image = image.into_rgba8();
    if image.pixels().any(|pixel| pixel[3] < u8::MAX) {
        image.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)?;
        return Ok((bytes, "png"));
    }
    JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode_image(&image)?;
    Ok((bytes, "jpg"))
}

fn refusal(cause: ImageError) -> Error {
    let message = match cause {
        ImageError::Unsupported(_) => "Formato no soportado. Usa PNG o JPG.".to_owned(),
        ImageError::Limits(_) => format!("La imagen supera los {MAX_MEGAPIXELS} megapíxeles."),
        _ => "La imagen está dañada o incompleta.".to_owned(),
    };
    Error::invalid("file", message)
}
