//! A real S3 server, which checks signatures. Its objects are files in a folder.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::server::{Process, eventually, free_port, http};

pub const SECRET_KEY: &str = "clave-secreta-de-s3";

pub struct S3 {
    url: String,
    _process: Process,
    folder: TempDir,
}

impl S3 {
    pub async fn start() -> Self {
        let (address, folder) = (
            format!("127.0.0.1:{}", free_port()),
            TempDir::new().unwrap(),
        );
        fs::create_dir(folder.path().join("club")).unwrap();
        let child = Command::new("rclone")
            .args(["serve", "s3", "--config", "", "--addr", &address])
            .args([
                "--dir-cache-time",
                "0",
                "--auth-key",
                &format!("valka,{SECRET_KEY}"),
            ])
            .arg(folder.path())
            .stderr(Stdio::null())
            .spawn()
            .expect("rclone is on PATH, where bin/test puts it");
        let s3 = Self {
            url: format!("http://{address}"),
            _process: Process(child),
            folder,
        };
        eventually("rclone", async || http().get(&s3.url).send().await.ok()).await;
        s3
    }

    pub fn settings(&self) -> [(&str, &str); 4] {
        [
            ("VALKA_S3_URL", &self.url),
            ("VALKA_S3_BUCKET", "club"),
            ("VALKA_S3_ACCESS_KEY", "valka"),
            ("VALKA_S3_SECRET_KEY", SECRET_KEY),
        ]
    }

    /// The file behind an address such as `/uploads/NAME`.
    pub fn file_of(&self, url: &str) -> PathBuf {
        self.folder.path().join(format!("club{url}"))
    }
}
