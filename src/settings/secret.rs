//! Creates the data folder and the installation's secret.

use std::{fs, io, io::Write, path::Path};

use loco_rs::{Error, Result};

use super::Variables;

const MIN_LENGTH: usize = 32;
const MIN_TOKEN_LENGTH: usize = 16;
const FILE: &str = "secret";

pub fn read(variables: &Variables, data_dir: &Path) -> Result<String> {
    let given = variables.read("VALKA_SECRET", |text| {
        let long_enough = text.len() >= MIN_LENGTH;
        long_enough
            .then(|| text.to_owned())
            .ok_or(format!("expected {MIN_LENGTH} characters or more"))
    })?;
    let stored = stored_secret(data_dir).map_err(|cause| {
        Error::Message(format!(
            "the setting VALKA_DATA_DIR is wrong: cannot write in {}: {cause}",
            data_dir.display()
        ))
    })?;
    Ok(given.unwrap_or(stored))
}

/// A secret that is sent in a header.
pub(super) fn token(text: &str) -> Result<String, String> {
    let is_fit = text.len() >= MIN_TOKEN_LENGTH && text.bytes().all(|byte| byte.is_ascii_graphic());
    is_fit.then(|| text.to_owned()).ok_or(format!(
        "expected {MIN_TOKEN_LENGTH} ASCII characters or more, with no spaces"
    ))
}

/// Puts a backup's secret in the place of the generated one.
pub fn replace(data_dir: &Path, secret: &str) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(data_dir)?;
    file.write_all(secret.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(data_dir.join(FILE))?;
    Ok(())
}

fn stored_secret(data_dir: &Path) -> io::Result<String> {
    let path = data_dir.join(FILE);
    if !path.exists() {
        create_private_folder(data_dir)?;
        let mut file = tempfile::NamedTempFile::new_in(data_dir)?;
        file.write_all(hex::encode(rand::random::<[u8; 32]>()).as_bytes())?;
        // Of two processes that start together, the second reads the first one's.
        if let Err(refused) = file.persist_noclobber(&path)
            && refused.error.kind() != io::ErrorKind::AlreadyExists
        {
            return Err(refused.error);
        }
    }
    fs::read_to_string(path)
}

fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
