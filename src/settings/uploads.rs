//! Where uploads are kept, and how large one may be.

use std::path::{Path, PathBuf};

use loco_rs::{Error, Result};
use rusty_s3::{Bucket, Credentials, UrlStyle};
use url::Url;

use super::Variables;

const DEFAULT_MAX_VIDEO_MEGABYTES: u64 = 200;
const MAX_MEGABYTES_IN_A_FOLDER: u64 = 10_000;
/// S3 takes up to 5 GB in one request.
const MAX_MEGABYTES_IN_A_BUCKET: u64 = 5_000;
const DEFAULT_REGION: &str = "us-east-1";

pub struct UploadSettings {
    pub max_video_megabytes: u64,
    /// With S3, it holds a file only while that is arriving.
    pub folder: PathBuf,
    pub s3: Option<S3Settings>,
}

pub struct S3Settings {
    pub bucket: Bucket,
    pub credentials: Credentials,
}

impl UploadSettings {
    pub fn read(variables: &Variables, data_dir: &Path) -> Result<Self> {
        let s3 = S3Settings::read(variables)?;
        let most = match s3 {
            Some(_) => MAX_MEGABYTES_IN_A_BUCKET,
            None => MAX_MEGABYTES_IN_A_FOLDER,
        };
        let given = variables.number("VALKA_MAX_VIDEO_MB", 1..=most)?;
        Ok(Self {
            max_video_megabytes: given.unwrap_or(DEFAULT_MAX_VIDEO_MEGABYTES),
            folder: variables
                .text("VALKA_UPLOADS_DIR")
                .map_or_else(|| data_dir.join("uploads"), PathBuf::from),
            s3,
        })
    }
}

impl S3Settings {
    /// Half of these settings is refused, or files would quietly stay on one machine.
    fn read(variables: &Variables) -> Result<Option<Self>> {
        let mut names = variables.0.keys();
        if !names.any(|name| name.starts_with("VALKA_S3_") && variables.text(name).is_some()) {
            return Ok(None);
        }
        let missing = |name: &str| {
            Error::Message(format!(
                "the setting {name} is missing: S3 storage needs an address, a bucket and both keys"
            ))
        };
        let required = |name| variables.text(name).ok_or_else(|| missing(name));
        let url = variables.read("VALKA_S3_URL", endpoint)?;
        let url = url.ok_or_else(|| missing("VALKA_S3_URL"))?;
        let style = match variables.parse("VALKA_S3_PATH_STYLE")? {
            Some(false) => UrlStyle::VirtualHost,
            _ => UrlStyle::Path,
        };
        let region = variables.text("VALKA_S3_REGION").unwrap_or(DEFAULT_REGION);
        let bucket = variables.read("VALKA_S3_BUCKET", |name| {
            Bucket::new(url, style, name.to_owned(), region.to_owned()).map_err(
                |_| "with VALKA_S3_PATH_STYLE=false it must fit in front of the host's name",
            )
        })?;
        Ok(Some(Self {
            bucket: bucket.ok_or_else(|| missing("VALKA_S3_BUCKET"))?,
            credentials: Credentials::new(
                required("VALKA_S3_ACCESS_KEY")?,
                required("VALKA_S3_SECRET_KEY")?,
            ),
        }))
    }
}

fn endpoint(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok();
    url.filter(|url| matches!(url.scheme(), "http" | "https") && url.username().is_empty())
        .ok_or("expected an http or https address, without the bucket or the keys")
}
