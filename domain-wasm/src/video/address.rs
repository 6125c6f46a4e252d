//! Splits an http or https address where a browser would.
//!
//! The `url` crate is too large for the WebAssembly budget. An address is always written
//! again from these parts, so a browser cannot find another host in it than we did.

pub(super) struct Address {
    secure: bool,
    /// In lower case.
    pub host: String,
    port: Option<u16>,
    pub path: String,
    query: String,
    fragment: String,
}

impl Address {
    pub fn parse(text: &str) -> Option<Self> {
        if text.chars().any(char::is_control) {
            return None;
        }
        let (scheme, rest) = split_scheme(text);
        let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let rest = rest.replace('\\', "/");
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        // A user name and password are dropped: the link is shown to everyone.
        let (host, port) = match authority.rsplit_once('@') {
            Some(_) if scheme.is_none() => return None,
            Some((_, host)) => split_port(host)?,
            None => split_port(authority)?,
        };
        let host = host.strip_suffix('.').unwrap_or(host).to_ascii_lowercase();
        if !is_host(&host) || (scheme.is_none() && !reads_as_site(&host)) {
            return None;
        }
        Some(Self {
            secure: scheme != Some("http://"),
            host,
            port,
            path: escape(path),
            query: escape(query),
            fragment: escape(fragment),
        })
    }

    pub fn link(&self) -> String {
        let scheme = if self.secure { "https" } else { "http" };
        let mut link = format!("{scheme}://{}", self.host);
        let port = self.port.map(|port| port.to_string()).unwrap_or_default();
        for (mark, part) in [
            (":", &port),
            ("", &self.path),
            ("?", &self.query),
            ("#", &self.fragment),
        ] {
            if !part.is_empty() {
                link.push_str(mark);
                link.push_str(part);
            }
        }
        link
    }

    /// True for `domain` itself and its subdomains.
    pub fn is_on(&self, domain: &str) -> bool {
        let prefix = self.host.strip_suffix(domain);
        prefix.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'))
    }

    pub fn segments(&self) -> Vec<&str> {
        self.path.split('/').filter(|s| !s.is_empty()).collect()
    }

    /// Looks in the fragment too (`#t=30`), and past a second `?` added by hand.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        [&self.query, &self.fragment]
            .into_iter()
            .flat_map(|part| part.split(['&', '?']))
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }
}

fn split_scheme(text: &str) -> (Option<&'static str>, &str) {
    for scheme in ["https://", "http://", "//"] {
        if let Some((head, rest)) = text.split_at_checked(scheme.len())
            && head.eq_ignore_ascii_case(scheme)
        {
            return (Some(scheme), rest);
        }
    }
    (None, text)
}

fn split_port(authority: &str) -> Option<(&str, Option<u16>)> {
    match authority.rsplit_once(':') {
        Some((host, port)) if !authority.ends_with(']') => Some((host, Some(port.parse().ok()?))),
        _ => Some((authority, None)),
    }
}

fn is_host(host: &str) -> bool {
    if let Some(ip) = host.strip_prefix('[').and_then(|h| h.strip_suffix(']')) {
        return ip.contains(':') && ip.chars().all(|c| c.is_ascii_hexdigit() || c == ':');
    }
    let allowed = |c: char| match c {
        'a'..='z' | '0'..='9' | '-' | '_' => true,
        _ => !c.is_ascii() && !c.is_whitespace(),
    };
    host.split('.')
        .all(|label| !label.is_empty() && label.chars().all(allowed))
}

/// With no scheme typed, `vimeo.com` is a site but `dominadas`, `3.5` and `clase.webm` are not.
fn reads_as_site(host: &str) -> bool {
    host.rsplit_once('.').is_some_and(|(_, ending)| {
        ending.len() >= 2
            && ending.chars().all(|c| c.is_ascii_lowercase())
            && !matches!(ending, "webm" | "mkv" | "mov" | "avi")
    })
}

/// Percent-encodes whatever could end an HTML attribute or a header.
fn escape(part: &str) -> String {
    let mut escaped = String::new();
    for byte in part.bytes() {
        if byte.is_ascii_graphic() && !b"\"'<>`\\".contains(&byte) {
            escaped.push(char::from(byte));
        } else {
            escaped.push_str(&format!("%{byte:02X}"));
        }
    }
    escaped
}
