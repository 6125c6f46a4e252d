//! The mail server, the bucket, Redis and PostgreSQL: when they fall silent, and over TLS.

mod certificates;
mod link;
mod mail;
mod silence;
