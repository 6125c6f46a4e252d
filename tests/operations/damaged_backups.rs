use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Read, Write},
};

use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Club, Fresh, assert_says, every_row, fails, succeeds};
use crate::support::{Value, json};

type Entries = BTreeMap<String, Vec<u8>>;

fn edited(archive: &[u8], edit: impl FnOnce(&mut Entries)) -> Vec<u8> {
    let (mut zip, mut entries) = (
        ZipArchive::new(Cursor::new(archive)).unwrap(),
        Entries::new(),
    );
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        let content = entries
            .entry(entry.name().unwrap().into_owned())
            .or_default();
        entry.read_to_end(content).unwrap();
    }
    edit(&mut entries);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, content) in entries {
        zip.start_file(name, stored).unwrap();
        zip.write_all(&content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[tokio::test]
async fn an_archive_that_is_not_a_whole_backup_is_refused_and_changes_nothing() {
    let (club, other) = (Club::new().await, Fresh::new().await);
    let good = fs::read(club.back_up()).unwrap();
    succeeds(&other.shell, &["create_admin", "email:dani@example.com"]);
    let before = every_row(&other.url).await;

    let without = |name: &str| edited(&good, |entries| drop(entries.remove(name).unwrap()));
    let with = |name: &str, content: &[u8]| {
        edited(&good, |entries| {
            drop(entries.insert(name.to_owned(), content.to_vec()))
        })
    };
    let saying = |field: &str, value: Value| {
        edited(&good, |entries| {
            let text = entries.get_mut("manifest.json").unwrap();
            let mut manifest: Value = serde_json::from_slice(text).unwrap();
            manifest[field] = value;
            *text = manifest.to_string().into_bytes();
        })
    };
    let mut flipped = good.clone();
    // The video is most of the archive.
    flipped[good.len() / 2] ^= 1;
    let overwritten = edited(&good, |entries| {
        entries.get_mut("valka.sqlite").unwrap()[4096..8192].fill(0xff)
    });

    for (archive, cause) in [
        (Vec::new(), "not a zip file"),
        (good[..good.len() - 100].to_vec(), "cut short"),
        (flipped, ".mp4 cannot be unpacked"),
        (without("manifest.json"), "not a backup of VALKA"),
        (
            with("manifest.json", br#"{"name": "other"}"#),
            "not a backup of VALKA",
        ),
        (with("manifest.json", b"{"), "its manifest is damaged"),
        (saying("format_version", json!(2)), "newer release"),
        (
            saying("migrations", json!(["m20990101_000001_later"])),
            "newer release",
        ),
        (with("../outside", b"x"), "no part of a backup"),
        (with("uploads/../secret", b"x"), "no part of a backup"),
        (without(&club.video_url[1..]), "0 of its 1 uploads"),
        (without("valka.sqlite"), "valka.sqlite cannot be unpacked"),
        (
            with("valka.sqlite", b""),
            "not the one that its manifest describes",
        ),
        (overwritten, "its database is damaged"),
    ] {
        fs::write(other.shell.path().join("given.zip"), archive).unwrap();
        assert_says(
            &fails(&other.shell, &["restore", "file:given.zip", "force:true"]),
            cause,
        );
    }

    assert_eq!(every_row(&other.url).await, before);
    let data = fs::read_dir(other.shell.path().join("data")).unwrap();
    for name in data.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
        assert!(name == "secret" || name.starts_with("valka."), "{name}");
    }
}
