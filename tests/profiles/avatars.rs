//! Profile photos.

use image::{
    ImageEncoder, Rgb, RgbImage, RgbaImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
};

use crate::support::{Client, Reply, TestApp, Value, json};

/// Big-endian EXIF with one entry, "turn 90° clockwise", and then text that must not survive.
const EXIF: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0GPS-DURAZNO";

/// Red on the left and blue on the right, as stored.
pub fn sideways_jpeg() -> Vec<u8> {
    let photo = RgbImage::from_fn(400, 300, |x, _| {
        Rgb(if x < 200 { [255, 0, 0] } else { [0, 0, 255] })
    });
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(EXIF.to_vec()).unwrap();
    photo.write_with_encoder(encoder).unwrap();
    file
}

pub async fn upload(client: &Client, file: Vec<u8>) -> Reply {
    client
        .send_bytes("PUT", "/api/me/avatar", "image/png", file)
        .await
}

async fn saved_photo(client: &Client) -> Reply {
    let me = client.get("/api/me").await.ok();
    client.get(me["photo_url"].as_str().unwrap()).await
}

fn holds(file: &[u8], text: &str) -> bool {
    file.windows(text.len())
        .any(|window| window == text.as_bytes())
}

#[tokio::test]
async fn a_photo_is_turned_upright_resized_and_stripped_of_metadata() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    assert!(holds(&sideways_jpeg(), "GPS-DURAZNO"));
    upload(&ana, sideways_jpeg()).await.ok();

    let saved = saved_photo(&ana).await;
    assert_eq!(saved.header("content-type"), "image/jpeg");
    assert!(!holds(&saved.body, "GPS-DURAZNO") && !holds(&saved.body, "Exif"));
    let photo = image::load_from_memory(&saved.body).unwrap().to_rgb8();
    assert_eq!(photo.dimensions(), (256, 256));
    let is_red = |x, y| photo.get_pixel(x, y)[0] > 200;
    assert_eq!(
        [is_red(20, 20), is_red(235, 20), is_red(20, 235)],
        [true, true, false]
    );
}

#[tokio::test]
async fn a_new_photo_has_a_new_address_and_a_removed_one_is_gone() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let first = upload(&ana, sideways_jpeg()).await.ok();
    let mut transparent = Vec::new();
    RgbaImage::new(1, 3)
        .write_with_encoder(PngEncoder::new(&mut transparent))
        .unwrap();

    let second = upload(&ana, transparent).await.ok();
    assert_ne!(first["photo_url"], second["photo_url"]);
    let photo = image::load_from_memory(&saved_photo(&ana).await.body)
        .unwrap()
        .to_rgb8();
    assert_eq!(photo.get_pixel(0, 0).0, [255; 3]);

    let removed = ana.send("DELETE", "/api/me/avatar", json!({})).await.ok();
    assert_eq!(removed["photo_url"], Value::Null);
    assert_eq!(
        ana.get(second["photo_url"].as_str().unwrap()).await.status,
        404
    );
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_cause_and_the_old_photo_stays() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    upload(&ana, sideways_jpeg()).await.ok();
    let before = saved_photo(&ana).await.body;

    for file in [&b"<svg onload=alert(1)>"[..], b"GIF89a", b""] {
        assert_eq!(
            upload(&ana, file.to_vec()).await.refused(422),
            "Formato no soportado. Usa PNG o JPG."
        );
    }
    assert!(
        upload(&ana, sideways_jpeg()[..40].to_vec())
            .await
            .refused(422)
            .contains("dañada")
    );
    let mut padded = sideways_jpeg();
    padded.resize(5 * 1024 * 1024 + 1, 0);
    assert_eq!(
        upload(&ana, padded.clone()).await.refused(413),
        "La imagen excede 5MB."
    );
    assert_eq!(saved_photo(&ana).await.body, before);

    padded.pop();
    upload(&ana, padded).await.ok();
}

#[tokio::test]
async fn huge_dimensions_are_refused_from_the_header_alone() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let mut file = sideways_jpeg();
    // The frame header: marker, length, precision, height, width.
    let frame = file
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    for side in [9_000_u16, 60_000] {
        file[frame + 5..frame + 9].copy_from_slice(&side.to_be_bytes().repeat(2));
        let message = upload(&ana, file.clone()).await.refused(422);
        assert!(message.contains(&format!("{side} × {side}")), "{message}");
    }
}

#[tokio::test]
async fn a_profile_and_its_photo_are_saved_together_or_not_at_all() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    beto.patch("/api/me", json!({ "username": "tigre" }))
        .await
        .ok();
    let save = async |username: &str, photo: &[u8]| {
        let changes = json!({ "username": username, "photo": hex::encode(photo) });
        ana.patch("/api/me", changes).await
    };
    let before = ana.get("/api/me").await.ok();

    let damaged = save("puma", &sideways_jpeg()[..40]).await;
    assert!(damaged.refused(422).contains("dañada"));
    save("tigre", &sideways_jpeg()).await.refused(409);
    assert_eq!(ana.get("/api/me").await.ok(), before);

    assert_eq!(
        save("puma", &sideways_jpeg()).await.ok()["username"],
        "puma"
    );
    ana.patch("/api/me", json!({ "is_private": true }))
        .await
        .ok();
    assert_eq!(saved_photo(&ana).await.status, 200);
    assert_eq!(save("puma", &[]).await.ok()["photo_url"], Value::Null);
}
