//! Uploads as the objects under `uploads/` in an S3 bucket, which can stay private.

use std::{
    path::Path,
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures_util::TryStreamExt;
use object_store::{
    Attribute, Attributes, ClientOptions, RetryConfig,
    aws::AmazonS3,
    buffered::BufWriter,
    client::{HttpClient, HttpConnector},
    path::Path as Key,
    signer::Signer,
};
use reqwest::{Client, Method, Response, StatusCode, header::HeaderMap, redirect::Policy};
use tokio::{fs::File, io::AsyncWriteExt};
use tokio_util::io::ReaderStream;

use crate::{db::prelude::*, deadline, settings::uploads::S3Settings};

pub(super) const PREFIX: &str = "uploads";
/// It is used at once and never leaves this process. The margin is for clocks that differ.
const SIGNATURE_LIFETIME: Duration = Duration::from_secs(15 * 60);
const MAX_CONNECTING: Duration = Duration::from_secs(5);
const MAX_SILENCE: Duration = Duration::from_secs(30);
/// The smallest part that S3 takes. A file is sent one part at a time, to hold little of it.
const PART_BYTES: usize = 5 * 1024 * 1024;

static READER: LazyLock<Connector> = LazyLock::new(|| Connector::new(MAX_SILENCE));

/// object_store's own client limits a request's whole time, which a long video outlasts.
#[derive(Debug, Clone)]
struct Connector(Client);

impl Connector {
    fn new(max_silence: Duration) -> Self {
        let client = Client::builder()
            .connect_timeout(MAX_CONNECTING)
            .read_timeout(max_silence)
            .redirect(Policy::none());
        Self(
            client
                .build()
                .expect("the certificate store is empty or has a valid one"),
        )
    }

    fn open(self, settings: &S3Settings) -> Result<AmazonS3> {
        let no_retries = RetryConfig {
            max_retries: 0,
            ..RetryConfig::default()
        };
        let builder = settings.0.clone().with_http_connector(self);
        builder
            .with_retry(no_retries)
            .build()
            .map_err(Error::internal)
    }
}

impl HttpConnector for Connector {
    fn connect(&self, _: &ClientOptions) -> object_store::Result<HttpClient> {
        Ok(HttpClient::new(self.0.clone()))
    }
}

pub struct Bucket {
    pub(super) store: AmazonS3,
}

impl Bucket {
    pub fn new(settings: &S3Settings) -> Result<Self> {
        Ok(Self {
            store: READER.clone().open(settings)?,
        })
    }

    /// What the service finds wrong with these settings. An error means that it is not up.
    pub async fn check_settings(&self) -> Result<Option<String>> {
        // Only keys that may list the bucket are told that an object is missing.
        let asking = self.send(Method::GET, "no-such-upload", HeaderMap::new());
        let response = deadline::within(MAX_CONNECTING, "S3", asking).await?;
        let (status, refusal) = (response.status(), refusal(response).await);
        if status.is_server_error() {
            return Err(Error::Internal(refusal));
        }
        let is_only_missing = status == StatusCode::NOT_FOUND && !refusal.contains("NoSuchBucket");
        Ok((!status.is_success() && !is_only_missing).then_some(refusal))
    }

    /// The service's own answer to a GET or a HEAD, whose `headers` may ask for a range.
    /// object_store's `get` would refuse the ranges that rclone sends with status 200.
    pub async fn fetch(
        &self,
        method: Method,
        name: &str,
        headers: HeaderMap,
    ) -> Result<Option<Response>> {
        let response = self.send(method, name, headers).await?;
        match response.status() {
            StatusCode::NOT_FOUND => Ok(None),
            StatusCode::NOT_MODIFIED | StatusCode::RANGE_NOT_SATISFIABLE => Ok(Some(response)),
            status if status.is_success() => Ok(Some(response)),
            _ => Err(Error::Internal(refusal(response).await)),
        }
    }

    async fn send(&self, method: Method, name: &str, headers: HeaderMap) -> Result<Response> {
        let key = key_of(name);
        let signing = self
            .store
            .signed_url(method.clone(), &key, SIGNATURE_LIFETIME);
        let request = READER.0.request(method, signing.await.map_err(failure)?);
        let answer = request.headers(headers).send().await;
        // Without the address, which is signed.
        answer.map_err(|cause| no_answer(&cause.without_url()))
    }
}

/// The service is silent while a part is being sent, so each part has `part_limit` to arrive.
pub(super) async fn put(
    settings: &S3Settings,
    part_limit: Duration,
    file: &Path,
    key: Key,
    media_type: &'static str,
) -> Result<()> {
    let store = Arc::new(Connector::new(part_limit).open(settings)?);
    let content_type = (Attribute::ContentType, media_type);
    let mut object = BufWriter::with_capacity(store, key, PART_BYTES)
        .with_max_concurrency(1)
        .with_attributes(Attributes::from_iter([content_type]));
    let file = File::open(file).await.map_err(Error::internal)?;
    let mut parts = ReaderStream::with_capacity(file, PART_BYTES);
    while let Some(part) = parts.try_next().await.map_err(Error::internal)? {
        if let Err(cause) = object.put(part).await {
            // It only frees the parts that were sent.
            object.abort().await.ok();
            return Err(failure(cause));
        }
    }
    object.shutdown().await.map_err(|cause| explain(&cause))
}

pub(super) fn key_of(name: &str) -> Key {
    Key::from_iter([PREFIX, name])
}

pub(super) fn failure(cause: object_store::Error) -> Error {
    explain(&cause)
}

fn explain(cause: &dyn std::error::Error) -> Error {
    match error_code(&cause.to_string()) {
        Some(code) => Error::Internal(format!("S3 answered {code}")),
        None => no_answer(cause),
    }
}

async fn refusal(response: Response) -> String {
    let status = response.status();
    match error_code(&response.text().await.unwrap_or_default()) {
        Some(code) => format!("S3 answered {status} ({code})"),
        None => format!("S3 answered {status}"),
    }
}

/// The rest of an error's body can repeat the key and the signature.
fn error_code(body: &str) -> Option<&str> {
    Some(body.split_once("<Code>")?.1.split_once('<')?.0)
}

fn no_answer(cause: &dyn std::error::Error) -> Error {
    let root = std::iter::successors(Some(cause), |&inner| inner.source()).last();
    Error::Internal(format!("S3 did not answer: {}", root.unwrap_or(cause)))
}
