//! Which addresses may be pushed to. A member gives the address, so any other could make the server
//! call its own network.

use url::Url;

const HOSTS: [&str; 3] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
];
/// Any host under these.
const DOMAINS: [&str; 2] = [".push.apple.com", ".notify.windows.com"];
/// Under what PostgreSQL can index.
const MAX_ENDPOINT_BYTES: usize = 2048;

pub struct Services {
    /// The origins that the maintainer added.
    others: Vec<String>,
}

impl Services {
    pub fn with(others: &[String]) -> Self {
        Self {
            others: others.to_vec(),
        }
    }

    /// The address as it will be called, if it may be.
    pub fn allow(&self, endpoint: &str) -> Option<Url> {
        let url = Url::parse(endpoint).ok()?;
        let is_plain = matches!(url.scheme(), "https" | "http")
            && url.username().is_empty()
            && url.password().is_none()
            && url.as_str().len() <= MAX_ENDPOINT_BYTES;
        let is_added = self.others.contains(&url.origin().ascii_serialization());
        (is_plain && (is_added || is_known(&url))).then_some(url)
    }
}

fn is_known(url: &Url) -> bool {
    let is_listed = |host: &str| {
        let is_under = |domain: &&str| host.len() > domain.len() && host.ends_with(*domain);
        HOSTS.contains(&host) || DOMAINS.iter().any(is_under)
    };
    url.scheme() == "https" && url.port().is_none() && url.domain().is_some_and(is_listed)
}
