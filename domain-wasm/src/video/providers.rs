//! The address forms of the video sites that have a player of their own.

use super::{Video, address::Address};

/// `None` for other sites, and for a known site's pages that are not one video.
pub(super) fn recognise(address: &Address) -> Option<Video> {
    let on = |domain| address.is_on(domain);
    if on("youtube.com") || on("youtube-nocookie.com") || on("youtu.be") {
        youtube(address)
    } else if on("vimeo.com") {
        vimeo(address)
    } else if on("loom.com") {
        loom(address)
    } else if on("drive.google.com") || on("docs.google.com") || on("drive.usercontent.google.com")
    {
        drive(address)
    } else {
        None
    }
}

fn youtube(address: &Address) -> Option<Video> {
    let id = match address.segments()[..] {
        [id, ..] if address.is_on("youtu.be") => id,
        // These two are as long as an id, but name a playlist and a channel.
        ["embed", "videoseries" | "live_stream"] => return None,
        ["shorts" | "live" | "embed" | "v" | "e" | "watch", id, ..] => id,
        [] | ["watch" | "watch_popup"] => address.parameter("v")?,
        _ => return None,
    };
    // `youtu.be/ID&t=30` is a common slip, and YouTube plays it.
    let (id, stray) = id.split_once('&').unwrap_or((id, ""));
    if id.len() != 11 || !is_token(id) {
        return None;
    }
    let start_sec = ["t", "start", "time_continue"]
        .into_iter()
        .filter_map(|name| address.parameter(name))
        .chain(stray.strip_prefix("t="))
        .find_map(seconds);
    Some(Video::Youtube {
        id: id.to_owned(),
        start_sec,
        link: format!(
            "https://www.youtube.com/watch?v={id}{}",
            suffix("&t=", start_sec)
        ),
        embed_url: format!(
            "https://www.youtube-nocookie.com/embed/{id}?autoplay=1&playsinline=1&rel=0{}",
            suffix("&start=", start_sec)
        ),
        thumbnail_url: format!("https://i.ytimg.com/vi/{id}/hqdefault.jpg"),
    })
}

fn vimeo(address: &Address) -> Option<Video> {
    let segments = address.segments();
    let (id, rest) = match &segments[..] {
        ["channels" | "ondemand", _, id, rest @ ..]
        | [
            "groups" | "album" | "showcase",
            _,
            "video" | "videos",
            id,
            rest @ ..,
        ]
        | ["manage", "videos", id, rest @ ..]
        | ["video", id, rest @ ..]
        | [id, rest @ ..] => (*id, rest),
        [] => return None,
    };
    if !id.chars().all(|c| c.is_ascii_digit()) {
        return None;
    }
    let hash = (address.parameter("h").into_iter())
        .chain(rest.first().copied())
        .find(|hash| is_hex(hash));
    let start = suffix("#t=", address.parameter("t").and_then(seconds));
    Some(Video::Vimeo {
        id: id.to_owned(),
        hash: hash.map(str::to_owned),
        link: format!("https://vimeo.com/{id}{}{start}", suffix("/", hash)),
        embed_url: format!(
            "https://player.vimeo.com/video/{id}?dnt=1{}{start}",
            suffix("&h=", hash)
        ),
    })
}

fn loom(address: &Address) -> Option<Video> {
    let ["share" | "embed", name] = address.segments()[..] else {
        return None;
    };
    // Newer links put the title before the id.
    let id = name
        .rsplit('-')
        .next()
        .filter(|id| id.len() == 32 && is_hex(id))?;
    let start = suffix("?t=", address.parameter("t").and_then(seconds));
    Some(Video::Loom {
        id: id.to_owned(),
        link: format!("https://www.loom.com/share/{id}{start}"),
        embed_url: format!("https://www.loom.com/embed/{id}{start}"),
    })
}

fn drive(address: &Address) -> Option<Video> {
    let segments = address.segments();
    let path = match &segments[..] {
        ["a" | "u", _, rest @ ..] | rest => rest,
    };
    let id = match *path {
        ["file", "d", id, ..] | ["file", "u", _, "d", id, ..] => id,
        ["open" | "uc" | "download"] => address.parameter("id")?,
        _ => return None,
    };
    let key = address.parameter("resourcekey").filter(|key| is_token(key));
    let key = suffix("?resourcekey=", key);
    is_token(id).then(|| Video::Drive {
        id: id.to_owned(),
        link: format!("https://drive.google.com/file/d/{id}/view{key}"),
        embed_url: format!("https://drive.google.com/file/d/{id}/preview{key}"),
    })
}

/// Reads `75`, `20s`, `1m30`, `1h2m3s`, `1:30` and `12.5`.
fn seconds(text: &str) -> Option<u32> {
    let (mut total, mut clock, mut number) = (0_u32, 0_u32, None::<u32>);
    for c in text.split('.').next().filter(|t| !t.is_empty())?.chars() {
        let unit = match c.to_ascii_lowercase() {
            'h' => 3600,
            'm' => 60,
            's' => 1,
            ':' => {
                clock = clock.checked_add(number.take()?)?.checked_mul(60)?;
                continue;
            }
            digit => {
                let tens = number.unwrap_or(0).checked_mul(10)?;
                number = Some(tens.checked_add(digit.to_digit(10)?)?);
                continue;
            }
        };
        total = total.checked_add(number.take()?.checked_mul(unit)?)?;
    }
    total.checked_add(clock)?.checked_add(number.unwrap_or(0))
}

fn suffix(prefix: &str, value: Option<impl std::fmt::Display>) -> String {
    value.map_or_else(String::new, |value| format!("{prefix}{value}"))
}

pub(super) fn is_token(text: &str) -> bool {
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    !text.is_empty() && text.chars().all(allowed)
}

fn is_hex(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_hexdigit())
}
