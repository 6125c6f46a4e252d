//! What a handler's signature can ask for. Each refuses in Spanish.

pub mod ability;
mod cache_versions;
mod client_address;
mod json;
mod member;
mod page;
mod retry_key;
mod shared_page;
mod url;

pub use client_address::ClientAddress;
pub use json::Json;
pub use member::{CurrentMember, MaybeMember};
pub use page::Page;
pub use shared_page::{SharedPage, Variant};
pub use url::{IdSlug, Path, Query};
