use std::{fs, io::Cursor};

use chrono::{TimeDelta, Utc};
use image::{DynamicImage, GenericImageView, ImageFormat};
use valka::{
    context::ContextExt, maintenance::upload_usage::delete_unused, storage::uploads::UploadKind,
};

use crate::support::{Client, Reply, TestApp, json};

const MEGABYTE: usize = 1024 * 1024;
const WEBM: &[u8] = b"\x1a\x45\xdf\xa3\x9f\x42\x82\x84webm";

/// The opening of an MP4, padded: the server reads no further.
fn mp4(length: usize) -> Vec<u8> {
    let filler = (0..=250).cycle();
    b"\0\0\0\x18ftypisom"
        .iter()
        .copied()
        .chain(filler)
        .take(length)
        .collect()
}

// Colour bars and a tone from FFmpeg, with the index last, as a camera writes it.
const H264_MOV: &[u8] = include_bytes!("videos/h264.mov");
const HEVC_MOV: &[u8] = include_bytes!("videos/hevc.mov");
const PRORES_MOV: &[u8] = include_bytes!("videos/prores.mov");

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

async fn upload(admin: &Client, kind: &str, file: &[u8]) -> Reply {
    let path = format!("/api/admin/{kind}-uploads");
    admin
        .send_bytes("POST", &path, "application/octet-stream", file.to_vec())
        .await
}

async fn uploaded(admin: &Client, kind: &str, file: &[u8]) -> String {
    upload(admin, kind, file).await.ok()["url"]
        .as_str()
        .unwrap()
        .to_owned()
}

fn files_kept(app: &TestApp) -> usize {
    fs::read_dir(app.data_dir().join("uploads")).map_or(0, Iterator::count)
}

#[tokio::test]
async fn a_video_is_served_whole_and_in_ranges_as_the_type_that_it_is() {
    let app = TestApp::new().await;
    let (admin, visitor) = (app.admin("Carla").await, app.visitor());
    let file = mp4(3 * MEGABYTE);
    let url = uploaded(&admin, "video", &file).await;

    let whole = visitor.get(&url).await;
    assert_eq!(
        (whole.header("content-type"), whole.header("accept-ranges")),
        ("video/mp4", "bytes")
    );
    assert!(whole.body == file);

    let part = visitor
        .with_header("range", "bytes=1000-1099")
        .get(&url)
        .await;
    assert_eq!(
        (part.status, part.header("content-range")),
        (206, "bytes 1000-1099/3145728")
    );
    assert_eq!(part.body, file[1000..1100]);
    assert_eq!(
        visitor
            .with_header("range", "bytes=9999999-")
            .get(&url)
            .await
            .status,
        416
    );

    let webm = uploaded(&admin, "video", WEBM).await;
    assert_eq!(
        visitor.get(&webm).await.header("content-type"),
        "video/webm"
    );
}

#[tokio::test]
async fn a_video_over_the_limit_is_refused_and_leaves_no_file() {
    let app = TestApp::with(&[("VALKA_MAX_VIDEO_MB", "1")]).await;
    let admin = app.admin("Carla").await;

    let refusal = upload(&admin, "video", &mp4(MEGABYTE + 1))
        .await
        .refused(413);
    assert!(refusal.starts_with("El video excede 1 MB."));
    let limits = admin.get("/api/admin/upload-limits").await.ok();
    assert_eq!(
        limits["video"],
        json!({ "max_megabytes": 1, "refusal": refusal })
    );
    let announced = admin.with_header("content-length", "2000000");
    upload(&announced, "video", &mp4(100)).await.refused(413);
    assert_eq!(files_kept(&app), 0);

    uploaded(&admin, "video", &mp4(MEGABYTE)).await;
}

#[tokio::test]
async fn an_upload_that_is_cut_short_leaves_no_file() {
    let app = TestApp::new().await;
    let body = futures_util::stream::iter([Ok(mp4(100)), Err("no signal")]);

    let outcome = UploadKind::Video
        .store(&app.ctx.settings(), None, body)
        .await;

    assert_eq!(
        outcome.unwrap_err().to_string(),
        "El archivo llegó incompleto. Intentá de nuevo."
    );
    assert_eq!(files_kept(&app), 0);
}

#[tokio::test]
async fn a_file_of_another_format_is_refused_with_its_cause() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let png = encoded(&DynamicImage::new_rgb8(40, 40), ImageFormat::Png);

    for (kind, file, cause) in [
        ("video", &b""[..], "vacío"),
        ("video", b"<html>hola</html>", "Usá MP4, MOV o WebM"),
        ("video", b"\0\0\0\x14ftypqt  ", "dañado"),
        ("video", &H264_MOV[..H264_MOV.len() - 40], "incompleto"),
        ("video", HEVC_MOV, "Más compatible"),
        ("video", PRORES_MOV, "Exportalo en H.264"),
        ("video", b"\0\0\0\x18ftypheic", "Usá MP4, MOV o WebM"),
        (
            "video",
            b"\x1a\x45\xdf\xa3\x9f\x42\x82\x88matroska",
            "Usá MP4, MOV o WebM",
        ),
        ("cover", b"<svg></svg>", "Usa PNG o JPG"),
        ("cover", &png[..png.len() / 2], "dañada"),
    ] {
        let refusal = upload(&admin, kind, file).await.refused(422);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(files_kept(&app), 0);
}

#[tokio::test]
async fn a_cover_is_turned_upright_shrunk_and_stripped_of_its_metadata() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let mut photo = encoded(&DynamicImage::new_rgb8(3200, 20), ImageFormat::Jpeg);
    // An Exif segment whose one entry says that the camera was turned a quarter.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    photo.splice(2..2, *exif);

    let cover = app
        .visitor()
        .get(&uploaded(&admin, "cover", &photo).await)
        .await;

    assert_eq!(cover.header("content-type"), "image/jpeg");
    assert_eq!(
        image::load_from_memory(&cover.body).unwrap().dimensions(),
        (10, 1600)
    );
    assert!(!cover.text().contains("Exif"));
    let transparent = encoded(&DynamicImage::new_rgba8(8, 8), ImageFormat::Png);
    assert!(
        uploaded(&admin, "cover", &transparent)
            .await
            .ends_with(".png")
    );
}

#[tokio::test]
async fn a_cover_with_too_many_pixels_is_refused_from_its_header() {
    let app = TestApp::new().await;
    let mut photo = encoded(&DynamicImage::new_rgb8(8, 8), ImageFormat::Jpeg);
    let frame = photo
        .windows(2)
        .position(|marker| marker == b"\xff\xc0")
        .unwrap();
    photo[frame + 5..frame + 9].copy_from_slice(&[8000_u16.to_be_bytes(); 2].concat());

    let refusal = upload(&app.admin("Carla").await, "cover", &photo)
        .await
        .refused(422);
    assert_eq!(refusal, "La imagen supera los 52 megapíxeles.");
}

#[tokio::test]
async fn only_uploads_are_served_from_the_data_folder() {
    let app = TestApp::new().await;
    uploaded(&app.admin("Carla").await, "video", WEBM).await;
    fs::write(app.data_dir().join("private.mp4"), "x").unwrap();

    for name in [
        "..%2Fprivate.mp4",
        "00000000-0000-0000-0000-000000000000.mp4",
    ] {
        app.visitor()
            .get(&format!("/uploads/{name}"))
            .await
            .refused(404);
    }
}

#[tokio::test]
async fn pruning_deletes_only_old_uploads_that_nothing_uses() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let (used, unused) = (
        uploaded(&admin, "video", WEBM).await,
        uploaded(&admin, "video", WEBM).await,
    );
    let form = json!({ "title": "Fondos", "video_url": format!("https://club.example{used}#t=5") });
    admin
        .add_lesson(admin.add_category("Empuje").await, form)
        .await;

    // A file's age comes from the system's clock.
    app.set_time(&Utc::now().to_rfc3339());
    assert!(delete_unused(&app.ctx).await.unwrap().is_empty());
    app.advance(TimeDelta::hours(25));
    delete_unused(&app.ctx).await.unwrap();

    assert_eq!(app.visitor().get(&used).await.status, 200);
    assert_eq!(app.visitor().get(&unused).await.status, 404);
}

#[tokio::test]
async fn quicktime_with_h264_is_served_as_mp4() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    // A long recording's samples have a 64-bit size, written over the `wide` box before them.
    let mut long = H264_MOV.to_vec();
    assert_eq!((&long[24..28], &long[32..36]), (&b"wide"[..], &b"mdat"[..]));
    let size = u64::from(u32::from_be_bytes(long[28..32].try_into().unwrap())) + 8;
    long[20..28].copy_from_slice(b"\0\0\0\x01mdat");
    long[28..36].copy_from_slice(&size.to_be_bytes());

    for file in [H264_MOV, &long] {
        let served = admin.get(&uploaded(&admin, "video", file).await).await;
        assert_eq!(served.header("content-type"), "video/mp4");
        assert!(served.body == file);
    }
}
