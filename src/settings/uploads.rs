//! Where uploads are kept, and how large one may be.

use std::path::{Path, PathBuf};

use loco_rs::{Error, Result};
use object_store::aws::AmazonS3Builder;
use url::Url;

use super::Variables;

const DEFAULT_MAX_VIDEO_MEGABYTES: u64 = 200;
const MAX_MEGABYTES_IN_A_FOLDER: u64 = 10_000;
const MAX_MEGABYTES_IN_A_BUCKET: u64 = 5_000;
const DEFAULT_REGION: &str = "us-east-1";

pub struct UploadSettings {
    pub max_video_megabytes: u64,
    /// With S3, it holds a file only while that is arriving.
    pub folder: PathBuf,
    pub s3: Option<S3Settings>,
}

pub struct S3Settings(pub AmazonS3Builder);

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
        let is_in_host = variables.parse("VALKA_S3_PATH_STYLE")? == Some(false);
        let address = variables.read("VALKA_S3_BUCKET", |bucket| {
            if is_in_host {
                with_bucket_in_host(url, bucket)
            } else {
                Ok(url)
            }
        })?;
        let address = address.ok_or_else(|| missing("VALKA_S3_BUCKET"))?;
        let builder = AmazonS3Builder::new()
            .with_endpoint(address.as_str().trim_end_matches('/'))
            .with_virtual_hosted_style_request(is_in_host)
            .with_bucket_name(required("VALKA_S3_BUCKET")?)
            .with_region(variables.text("VALKA_S3_REGION").unwrap_or(DEFAULT_REGION))
            .with_access_key_id(required("VALKA_S3_ACCESS_KEY")?)
            .with_secret_access_key(required("VALKA_S3_SECRET_KEY")?);
        Ok(Some(Self(builder)))
    }
}

fn endpoint(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok();
    url.filter(|url| matches!(url.scheme(), "http" | "https") && url.username().is_empty())
        .ok_or("expected an http or https address, without the bucket or the keys")
}

fn with_bucket_in_host(mut url: Url, bucket: &str) -> Result<Url, &'static str> {
    let host = format!("{bucket}.{}", url.host_str().unwrap_or_default());
    let changed = url.set_host(Some(&host)).map(|()| url);
    changed.map_err(|_| "with VALKA_S3_PATH_STYLE=false it must fit in front of the host's name")
}
