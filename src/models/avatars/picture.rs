//! Turns an uploaded photo into a small upright square that carries no metadata.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageReader, ImageResult, Rgb, RgbImage, codecs::jpeg::JpegEncoder,
    metadata::Orientation,
};
use valka_domain::{profile::check_avatar, validation::CheckedValue};

const SIDE: u32 = 256;
const QUALITY: u8 = 85;
const MAX_SIDE: u32 = 10_000;
/// 25 megapixels of RGB: a phone's photo fits, and one upload cannot fill the memory.
const MAX_DECODED_BYTES: u64 = 75_000_000;

/// The JPEG to keep. It is drawn anew from the pixels, so no metadata can survive.
pub fn square_jpeg(upload: &[u8]) -> CheckedValue<Vec<u8>> {
    check_avatar(upload.len(), upload)?;
    let reader = ImageReader::new(Cursor::new(upload)).with_guessed_format();
    let mut decoder = reader.map_err(damaged)?.into_decoder().map_err(damaged)?;

    // So far only the header has been read.
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE || decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(format!(
            "La imagen es demasiado grande ({width} × {height} píxeles). Reducila a 4000 × 4000 o menos."
        ));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let photo = DynamicImage::from_decoder(decoder).map_err(damaged)?;

    // A centred square is the same before and after turning, and turning it small is cheaper.
    let mut square = centred_square(&photo);
    square.apply_orientation(orientation);
    encode(&on_white(&square)).map_err(damaged)
}

fn centred_square(photo: &DynamicImage) -> DynamicImage {
    let side = photo.width().min(photo.height());
    let (left, top) = ((photo.width() - side) / 2, (photo.height() - side) / 2);
    let view = image::imageops::crop_imm(photo, left, top, side, side);
    let side = side.min(SIDE);
    image::imageops::thumbnail(&*view, side, side).into()
}

/// JPEG has no transparency, and what lies under a transparent pixel is arbitrary.
fn on_white(picture: &DynamicImage) -> RgbImage {
    let pixels = picture.to_rgba8();
    RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let [red, green, blue, alpha] = pixels.get_pixel(x, y).0;
        let blend = |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
        Rgb([red, green, blue].map(blend))
    })
}

fn encode(picture: &RgbImage) -> ImageResult<Vec<u8>> {
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY).encode_image(picture)?;
    Ok(jpeg)
}

fn damaged(_: impl std::error::Error) -> String {
    "La imagen está dañada o incompleta. Probá con otro archivo.".to_owned()
}
