use std::fs;

use chrono::{TimeDelta, Utc};
use tempfile::TempDir;
use uuid::Uuid;
use valka::{context::ContextExt, maintenance::upload_usage::delete_unused, storage::Storage};

use super::{Club, Fresh, assert_says, fails, succeeds, upload_video, video};
use crate::support::{
    TestApp,
    s3::{S3, SECRET_KEY},
    server::Installation,
};

#[tokio::test]
async fn two_servers_with_one_uploads_folder_serve_each_others_files() {
    let folder = TempDir::new().unwrap();
    let shared = [("VALKA_UPLOADS_DIR", folder.path().to_str().unwrap())];
    let (one, other) = (TestApp::with(&shared).await, TestApp::with(&shared).await);

    let url = upload_video(&one.admin("Carla").await).await;

    assert!(other.visitor().get(&url).await.body == video());
    assert!(!one.data_dir().join("uploads").exists());
}

#[tokio::test]
async fn a_video_in_a_bucket_is_served_whole_and_in_ranges() {
    let s3 = S3::start().await;
    let app = TestApp::with(&s3.settings()).await;
    let url = upload_video(&app.admin("Carla").await).await;
    let ask = async |name, value| app.visitor().with_header(name, value).get(&url).await;

    assert!(fs::read(s3.file_of(&url)).unwrap() == video());
    assert_eq!(
        fs::read_dir(app.data_dir().join("uploads"))
            .unwrap()
            .count(),
        0
    );
    let whole = ask("accept", "*/*").await;
    assert!(whole.body == video());
    assert_eq!(
        ["content-type", "accept-ranges", "cache-control"].map(|name| whole.header(name)),
        ["video/mp4", "bytes", "public, max-age=31536000, immutable"]
    );
    let part = ask("range", "bytes=1000-1099").await;
    assert_eq!(
        (part.status, part.header("content-range")),
        (206, "bytes 1000-1099/600000")
    );
    assert_eq!(part.body, video()[1000..1100]);
    assert_eq!(ask("range", "bytes=9999999-").await.status, 416);
    assert_eq!(ask("if-none-match", whole.header("etag")).await.status, 304);
    let head = app
        .visitor()
        .send_bytes("HEAD", &url, "text/plain", Vec::new())
        .await;
    assert_eq!(
        (head.status, head.header("content-length")),
        (200, "600000")
    );
    app.visitor()
        .get(&format!("/uploads/{}.mp4", Uuid::nil()))
        .await
        .refused(404);
}

#[tokio::test]
async fn a_video_of_several_parts_reaches_the_bucket_whole() {
    let s3 = S3::start().await;
    let app = TestApp::with(&s3.settings()).await;
    let (admin, long) = (app.admin("Carla").await, video().repeat(20));

    let upload = admin.send_bytes(
        "POST",
        "/api/admin/video-uploads",
        "video/mp4",
        long.clone(),
    );

    let stored = upload.await.ok();
    assert!(fs::read(s3.file_of(stored["url"].as_str().unwrap())).unwrap() == long);
}

#[tokio::test]
async fn pruning_a_bucket_deletes_only_old_uploads_that_nothing_uses() {
    let s3 = S3::start().await;
    let club = Club::with(&s3.settings()).await;
    let unused = upload_video(&club.admin).await;
    fs::write(s3.file_of("/uploads/notes.txt"), "not ours").unwrap();
    let left_by_a_crash = club
        .app
        .data_dir()
        .join(format!("uploads/{}.part", Uuid::nil()));
    fs::write(&left_by_a_crash, "half").unwrap();

    club.app.set_time(&Utc::now().to_rfc3339());
    assert!(delete_unused(&club.app.ctx).await.unwrap().is_empty());
    club.app.advance(TimeDelta::hours(25));
    delete_unused(&club.app.ctx).await.unwrap();

    let is_kept = |url: &str| s3.file_of(url).exists();
    assert_eq!(
        [&club.video_url, "/uploads/notes.txt", &unused].map(is_kept),
        [true, true, false]
    );
    assert!(!left_by_a_crash.exists());
}

#[tokio::test]
async fn a_bucket_is_listed_past_its_first_page() {
    let s3 = S3::start().await;
    let app = TestApp::with(&s3.settings()).await;
    fs::create_dir(s3.file_of("/uploads")).unwrap();
    for _ in 0..1001 {
        fs::write(s3.file_of(&format!("/uploads/{}.jpg", Uuid::new_v4())), "x").unwrap();
    }

    assert_eq!(
        Storage::of(&app.ctx.settings())
            .unwrap()
            .list()
            .await
            .unwrap()
            .len(),
        1001
    );
}

#[tokio::test]
async fn a_backup_takes_uploads_from_a_bucket_and_a_restore_puts_them_in_either_storage() {
    let s3 = S3::start().await;
    let club = Club::with(&s3.settings()).await;
    let archive = club.back_up();
    succeeds(&club.shell, &["check_integrity"]);
    fs::remove_file(s3.file_of(&club.video_url)).unwrap();
    assert_says(
        &fails(&club.shell, &["check_integrity"]),
        "in use but missing (1)",
    );

    let on_disk = Fresh::on(None, &[]);
    on_disk.restore(&archive);
    Fresh::on(None, &s3.settings()).restore(&archive);

    assert!(
        fs::read(on_disk.shell.path().join(format!("data{}", club.video_url))).unwrap() == video()
    );
    assert!(fs::read(s3.file_of(&club.video_url)).unwrap() == video());
}

#[tokio::test]
async fn s3_settings_that_cannot_work_stop_the_start() {
    let s3 = S3::start().await;
    for (changed, cause) in [
        (
            ("VALKA_S3_SECRET_KEY", "otra-clave"),
            "SignatureDoesNotMatch",
        ),
        (("VALKA_S3_BUCKET", "otro"), "NoSuchBucket"),
        (("VALKA_S3_URL", ""), "VALKA_S3_URL is missing"),
        (
            ("VALKA_S3_ACCESS_KEY", ""),
            "VALKA_S3_ACCESS_KEY is missing",
        ),
        (("VALKA_MAX_VIDEO_MB", "6000"), "from 1 to 5000"),
    ] {
        let output = Installation::new(&[&s3.settings()[..], &[changed]].concat()).run(&["start"]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_says(&message, cause);
        assert!(!output.status.success() && !message.contains(SECRET_KEY));
    }
}

#[tokio::test]
async fn while_s3_is_down_the_server_starts_but_no_upload_or_backup_is_said_to_be_done() {
    let s3 = S3::start().await;
    let club = Club::with(&s3.settings()).await;
    drop(s3);

    let upload = club
        .admin
        .send_bytes("POST", "/api/admin/video-uploads", "video/mp4", video());
    upload.await.refused(500);
    let refusal = fails(&club.shell, &["backup"]);
    assert!(
        refusal.contains("S3 did not answer") && !refusal.contains("Signature"),
        "{refusal}"
    );
    assert_eq!(fs::read_dir(club.shell.path()).unwrap().count(), 0);
    let _server = club.shell.start().await;
    assert_says(&club.shell.log(), "uploads will fail until S3 answers");
}
