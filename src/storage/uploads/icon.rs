//! Draws a logo whole and centred on an opaque ground, as an icon or a link's preview.

use std::io::Cursor;

use image::{
    DynamicImage, ImageFormat, ImageResult, Rgba, RgbaImage,
    imageops::{self, FilterType},
};

use crate::{
    error::{Error, Result},
    heavy,
};

const ORANGE: Rgba<u8> = Rgba([0xff, 0x83, 0x47, 0xff]);
const DARK: Rgba<u8> = Rgba([0x0f, 0x0e, 0x0d, 0xff]);
const WHITE: Rgba<u8> = Rgba([0xff; 4]);
/// Past this brightness, out of 255, a logo would be lost on white.
const LIGHT: u64 = 170;

#[derive(Clone, Copy)]
pub struct Frame {
    pub width: u32,
    pub height: u32,
    /// How much of the height the logo may take.
    pub percent: u32,
}

/// A PNG. Without a logo it shows a pull-up bar, which names no club.
pub async fn draw_icon(logo: Option<Vec<u8>>, frame: Frame) -> Result<Vec<u8>> {
    let turn = heavy::UPLOADS.wait().await?;
    let drawn = turn.run(move || draw(logo.as_deref(), frame));
    let drawn = drawn.await.map_err(Error::internal)?;
    drawn.map_err(Error::internal)
}

fn draw(logo: Option<&[u8]>, frame: Frame) -> ImageResult<Vec<u8>> {
    let side = frame.height * frame.percent / 100;
    let (picture, ground) = match logo {
        Some(file) => {
            let (flat, ground) = flattened(&image::load_from_memory(file)?.into_rgba8());
            let fitted = DynamicImage::from(flat).resize(side, side, FilterType::CatmullRom);
            (fitted.into_rgba8(), ground)
        }
        None => (pull_up_bar(side), ORANGE),
    };
    let mut canvas = RgbaImage::from_pixel(frame.width, frame.height, ground);
    let left = (frame.width - picture.width()) / 2;
    let top = (frame.height - picture.height()) / 2;
    imageops::replace(&mut canvas, &picture, left.into(), top.into());

    let mut png = Vec::new();
    let opaque = DynamicImage::from(canvas).into_rgb8();
    opaque.write_to(&mut Cursor::new(&mut png), ImageFormat::Png)?;
    Ok(png)
}

/// Before it is scaled, or the colour under transparent pixels would bleed into its edges.
fn flattened(logo: &RgbaImage) -> (RgbaImage, Rgba<u8>) {
    let ground = ground_of(logo);
    let mut flat = RgbaImage::from_pixel(logo.width(), logo.height(), ground);
    imageops::overlay(&mut flat, logo, 0, 0);
    (flat, ground)
}

/// Its own background if it has one, and otherwise one that it stands out on.
fn ground_of(logo: &RgbaImage) -> Rgba<u8> {
    let corner = *logo.get_pixel(0, 0);
    if logo.pixels().all(|pixel| pixel[3] == u8::MAX) {
        return corner;
    }
    let (mut brightness, mut weight) = (0, 0);
    for pixel in logo.pixels() {
        let [red, green, blue, alpha] = pixel.0.map(u64::from);
        brightness += alpha * (3 * red + 6 * green + blue) / 10;
        weight += alpha;
    }
    if brightness > LIGHT * weight {
        DARK
    } else {
        WHITE
    }
}

fn pull_up_bar(side: u32) -> RgbaImage {
    RgbaImage::from_fn(side, side, |x, y| {
        let (x, y) = (x * 32 / side, y * 32 / side);
        let is_bar = matches!((x, y), (5..27, 9..12));
        let is_post = matches!((x, y), (8..11 | 21..24, 6..26));
        if is_bar || is_post { DARK } else { ORANGE }
    })
}
