//! Uploads as the objects under `uploads/` in an S3 bucket, which can stay private.

use std::{
    error::Error as _,
    path::Path,
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures_util::{StreamExt, TryStreamExt};
use reqwest::{
    Body, Client, ClientBuilder, Method, RequestBuilder, Response, StatusCode,
    header::{CONTENT_LENGTH, CONTENT_TYPE, HeaderMap},
    redirect::Policy,
};
use rusty_s3::{Credentials, S3Action, actions::ListObjectsV2};
use tokio::{fs::File, sync::Notify, time::timeout};
use tokio_util::io::ReaderStream;

use super::{Content, StoredFile, folder::CHUNK_BYTES, uploads::media_type};
use crate::{db::prelude::*, deadline, settings::uploads::S3Settings};

const PREFIX: &str = "uploads/";
/// It is used at once and never leaves this process. The margin is for clocks that differ.
const SIGNATURE_LIFETIME: Duration = Duration::from_secs(15 * 60);
const MAX_CONNECTING: Duration = Duration::from_secs(5);
const MAX_SILENCE: Duration = Duration::from_secs(30);
const MAX_SENDING: Duration = Duration::from_secs(60 * 60);

static READER: LazyLock<Client> =
    LazyLock::new(|| client(Client::builder().read_timeout(MAX_SILENCE)));
/// The service is silent for as long as a file is being sent to it.
static SENDER: LazyLock<Client> = LazyLock::new(|| client(Client::builder().timeout(MAX_SENDING)));

fn client(builder: ClientBuilder) -> Client {
    let builder = builder
        .connect_timeout(MAX_CONNECTING)
        .redirect(Policy::none());
    builder
        .build()
        .expect("the certificate store is empty or has a valid one")
}

pub struct Bucket<'a> {
    bucket: &'a rusty_s3::Bucket,
    keys: Option<&'a Credentials>,
    /// How long a file that is being sent may make no headway.
    stall_limit: Duration,
}

impl<'a> Bucket<'a> {
    pub(super) fn new(settings: &'a S3Settings, stall_limit: Duration) -> Self {
        Self {
            bucket: &settings.bucket,
            keys: Some(&settings.credentials),
            stall_limit,
        }
    }

    /// Why the service turns these settings down, if it does. An error means that it is not up.
    pub async fn objection(&self) -> Result<Option<String>> {
        let mut listing = self.listing();
        listing.with_max_keys(1);
        let request = READER.get(listing.sign(SIGNATURE_LIFETIME));
        let response = send(request.timeout(MAX_CONNECTING)).await?;
        match response.status() {
            status if status.is_success() => Ok(None),
            status if status.is_server_error() => Err(Error::Internal(refusal(response).await)),
            _ => Ok(Some(refusal(response).await)),
        }
    }

    /// The service's own answer to a GET or a HEAD, whose `headers` may ask for a range.
    pub async fn fetch(
        &self,
        method: &Method,
        name: &str,
        headers: HeaderMap,
    ) -> Result<Option<Response>> {
        let key = key_of(name);
        let request = if method == Method::HEAD {
            READER.head(
                self.bucket
                    .head_object(self.keys, &key)
                    .sign(SIGNATURE_LIFETIME),
            )
        } else {
            READER.get(
                self.bucket
                    .get_object(self.keys, &key)
                    .sign(SIGNATURE_LIFETIME),
            )
        };
        let response = send(request.headers(headers)).await?;
        match response.status() {
            StatusCode::NOT_FOUND => Ok(None),
            StatusCode::NOT_MODIFIED | StatusCode::RANGE_NOT_SATISFIABLE => Ok(Some(response)),
            _ => accepted(response).await.map(Some),
        }
    }

    pub(super) async fn read(&self, name: &str) -> Result<Option<Content>> {
        let response = self.fetch(&Method::GET, name, HeaderMap::new()).await?;
        Ok(response.map(|response| response.bytes_stream().map_err(failure).boxed()))
    }

    pub(super) async fn list(&self) -> Result<Vec<StoredFile>> {
        let (mut listing, mut files) = (self.listing(), Vec::new());
        loop {
            let response =
                accepted(send(READER.get(listing.sign(SIGNATURE_LIFETIME))).await?).await?;
            let page = ListObjectsV2::parse_response(&response.text().await.map_err(failure)?)
                .map_err(|cause| Error::Internal(format!("S3 sent an unreadable list: {cause}")))?;
            files.extend(page.contents.into_iter().map(|object| {
                StoredFile {
                    name: object
                        .key
                        .strip_prefix(PREFIX)
                        .unwrap_or_default()
                        .to_owned(),
                    bytes: object.size.unwrap_or_default(),
                    // One of unknown age counts as new, so that it is never pruned.
                    written_at: object
                        .last_modified
                        .and_then(|time| time.parse().ok())
                        .unwrap_or(DateTime::<Utc>::MAX_UTC),
                }
            }));
            match page.next_continuation_token {
                Some(token) => listing.with_continuation_token(token),
                None => return Ok(files),
            }
        }
    }

    pub(super) async fn keep(&self, finished: &Path, name: &str) -> Result<()> {
        let file = File::open(finished).await.map_err(Error::internal)?;
        let bytes = file.metadata().await.map_err(Error::internal)?.len();
        let url = self
            .bucket
            .put_object(self.keys, &key_of(name))
            .sign(SIGNATURE_LIFETIME);
        let headway = Arc::new(Notify::new());
        let chunks = ReaderStream::with_capacity(file, CHUNK_BYTES).inspect({
            let headway = headway.clone();
            move |_| headway.notify_one()
        });
        let request = SENDER
            .put(url)
            .header(CONTENT_LENGTH, bytes)
            .header(CONTENT_TYPE, media_type(name).unwrap_or_default())
            .body(Body::wrap_stream(chunks));
        let sending = async { accepted(send(request).await?).await.map(drop) };
        let stalled =
            async { while timeout(self.stall_limit, headway.notified()).await.is_ok() {} };
        tokio::select! {
            sent = sending => sent,
            () = stalled => Err(deadline::passed(self.stall_limit, "S3")),
        }
    }

    pub(super) async fn delete(&self, name: &str) -> Result<()> {
        let url = self
            .bucket
            .delete_object(self.keys, &key_of(name))
            .sign(SIGNATURE_LIFETIME);
        accepted(send(READER.delete(url)).await?).await.map(drop)
    }

    fn listing(&self) -> ListObjectsV2<'a> {
        let mut listing = self.bucket.list_objects_v2(self.keys);
        listing.with_prefix(PREFIX);
        listing
    }
}

fn key_of(name: &str) -> String {
    format!("{PREFIX}{name}")
}

async fn send(request: RequestBuilder) -> Result<Response> {
    request.send().await.map_err(failure)
}

async fn accepted(response: Response) -> Result<Response> {
    if response.status().is_success() {
        return Ok(response);
    }
    Err(Error::Internal(refusal(response).await))
}

/// Only the error's code: the rest of the body can repeat the key and the signature.
async fn refusal(response: Response) -> String {
    let status = response.status();
    let body = response.text().await.unwrap_or_default();
    let code = body
        .split_once("<Code>")
        .and_then(|(_, rest)| rest.split_once('<'));
    match code {
        Some((code, _)) => format!("S3 answered {status} ({code})"),
        None => format!("S3 answered {status}"),
    }
}

/// Without the address, which is signed.
fn failure(cause: reqwest::Error) -> Error {
    let cause = cause.without_url();
    let root = std::iter::successors(cause.source(), |&inner| inner.source()).last();
    Error::Internal(format!("S3 did not answer: {}", root.unwrap_or(&cause)))
}
