//! Address keys and hashes are in no backup, and come back from none.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

use uuid::Uuid;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Club, Fresh, execute, select};
use crate::support::json;

const KEYS_AND_HASHES: &str =
    "SELECT secret FROM chat_address_keys UNION ALL SELECT key FROM rate_limits";

fn database_in(archive: &Path) -> Vec<u8> {
    let mut zip = ZipArchive::new(File::open(archive).unwrap()).unwrap();
    let (mut entry, mut bytes) = (zip.by_name("valka.sqlite").unwrap(), Vec::new());
    entry.read_to_end(&mut bytes).unwrap();
    bytes
}

#[tokio::test]
async fn no_byte_of_a_backup_holds_an_address_key_or_a_hash() {
    let club = Club::new().await;
    let turn = format!("/api/chats/{}/turns/1", Uuid::new_v4());
    let question = json!({ "message": "¿Cómo empiezo?" });
    club.app.visitor().put(&turn, question).await.ok();
    // Enough for several pages of the file.
    let rows = (0..300).map(|n| format!("('huella-{n:057}', 1, '2026-03-02T16:00:00+00:00')"));
    let rows = rows.collect::<Vec<_>>().join(", ");
    execute(
        club.url(),
        &format!("INSERT INTO rate_limits VALUES {rows}"),
    )
    .await;
    let kept = select::<String>(club.url(), KEYS_AND_HASHES).await;
    assert!(kept.len() >= 303);

    let bytes = database_in(&club.back_up());

    let text = String::from_utf8_lossy(&bytes);
    assert!(text.contains("¿Cómo empiezo?") && !text.contains("huella-"));
    for secret in kept.iter().filter(|kept| !kept.starts_with("huella-")) {
        assert!(!text.contains(secret), "{secret}");
    }
    assert_eq!(select::<String>(club.url(), KEYS_AND_HASHES).await, kept);
}

#[tokio::test]
async fn those_in_an_older_backup_are_not_restored() {
    let fresh = Fresh::new().await;
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/f6c7b81/backup.zip");
    let [file, archive] = ["old.sqlite", "old.zip"].map(|name| fresh.shell.path().join(name));
    fs::write(&file, database_in(&released)).unwrap();
    let url = format!("sqlite:{}", file.display());
    execute(
        &url,
        "INSERT INTO chat_address_keys VALUES ('2026-12-25', 'clave')",
    )
    .await;
    assert_eq!(select::<String>(&url, KEYS_AND_HASHES).await.len(), 13);
    let mut from = ZipArchive::new(File::open(released).unwrap()).unwrap();
    let mut to = ZipWriter::new(File::create(&archive).unwrap());
    for index in 1..from.len() {
        to.raw_copy_file(from.by_index(index).unwrap()).unwrap();
    }
    to.start_file("valka.sqlite", SimpleFileOptions::default())
        .unwrap();
    to.write_all(&fs::read(file).unwrap()).unwrap();
    to.finish().unwrap();

    fresh.restore(&archive);

    assert_eq!(select::<String>(&fresh.url, KEYS_AND_HASHES).await, [""; 0]);
}
