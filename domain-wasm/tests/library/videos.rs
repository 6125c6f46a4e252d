use proptest::prelude::*;
use serde_json::{Value, json};
use valka_domain::{Video, check_video_url, parse_video_url, social_post};

use crate::support::{cases, includes, seeded};

fn parsed(typed: &str) -> Value {
    serde_json::to_value(parse_video_url(typed)).unwrap()
}

#[track_caller]
fn assert_all(inputs: &[&str], expected: Value) {
    for input in inputs {
        let actual = parsed(input);
        assert!(includes(&actual, &expected), "{input} gave {actual}");
    }
}

#[test]
fn every_video_case_passes() {
    for case in cases(include_str!("../cases/video-url.json")) {
        let actual = parsed(&case.input);
        assert!(includes(&actual, &case.expect), "{}: {actual}", case.name);
    }
}

#[test]
fn youtube_is_found_however_the_link_was_copied() {
    assert_all(
        &[
            "youtu.be/aB3dE5gH7jK/",
            "//www.youtube.com/embed/aB3dE5gH7jK",
            "https://www.youtube.com./watch/?feature=share&amp;v=aB3dE5gH7jK",
            "https://www.youtube.com:443/v/aB3dE5gH7jK",
            "https://www.youtube.com/watch?vv=x&v=aB3dE5gH7jK#comments",
            "\u{feff}“https://youtu.be/aB3dE5gH7jK”\u{a0}",
            "<https://youtu.be/aB3dE5gH7jK>",
            r#"<iframe width="560" src="https://www.youtube.com/embed/aB3dE5gH7jK?si=x"></iframe>"#,
        ],
        json!({"kind": "youtube", "id": "aB3dE5gH7jK", "start_sec": null}),
    );
}

#[test]
fn a_start_time_is_read_in_every_spelling_or_ignored() {
    for (ending, expected) in [
        ("?t=2m", json!(120)),
        ("?t=1m30", json!(90)),
        ("?t=1H", json!(3600)),
        ("#t=45s", json!(45)),
        ("&t=30", json!(30)),
        ("?si=a?t=8", json!(8)),
        ("?t=1:02:03", json!(3723)),
        ("?t=12.7", json!(12)),
        ("?t=0", json!(0)),
        ("?t=", Value::Null),
        ("?t=luego", Value::Null),
        ("?t=-5", Value::Null),
        ("?t=99999999999999999999h", Value::Null),
    ] {
        let link = format!("https://youtu.be/aB3dE5gH7jK{ending}");
        assert_all(&[&link], json!({"kind": "youtube", "start_sec": expected}));
    }
}

#[test]
fn each_provider_gives_its_link_and_its_player() {
    assert_all(
        &["http://youtu.be/aB3dE5gH7jK?t=1m&si=tracker"],
        json!({
            "link": "https://www.youtube.com/watch?v=aB3dE5gH7jK&t=60",
            "embed_url": "https://www.youtube-nocookie.com/embed/aB3dE5gH7jK?autoplay=1&playsinline=1&rel=0&start=60",
            "thumbnail_url": "https://i.ytimg.com/vi/aB3dE5gH7jK/hqdefault.jpg",
        }),
    );
    assert_all(
        &[
            "vimeo.com/900/a1b2c3d4e5",
            "https://vimeo.com/manage/videos/900/a1b2c3d4e5",
            "https://vimeo.com/showcase/77/video/900?h=a1b2c3d4e5",
            "https://vimeo.com/groups/barras/videos/900?h=a1b2c3d4e5",
        ],
        json!({
            "link": "https://vimeo.com/900/a1b2c3d4e5",
            "embed_url": "https://player.vimeo.com/video/900?dnt=1&h=a1b2c3d4e5",
        }),
    );
    assert_all(
        &["loom.com/share/Mi-clase-3f8a1c5e7b9d4026a8c0e2f4b6d81357"],
        json!({"embed_url": "https://www.loom.com/embed/3f8a1c5e7b9d4026a8c0e2f4b6d81357"}),
    );
    assert_all(
        &[
            "https://drive.google.com/file/u/1/d/1Ab-_u/edit?resourcekey=0-k",
            "https://drive.google.com/a/club.example/file/d/1Ab-_u?resourcekey=0-k",
            "https://drive.google.com/uc?export=download&id=1Ab-_u&resourcekey=0-k",
        ],
        json!({"embed_url": "https://drive.google.com/file/d/1Ab-_u/preview?resourcekey=0-k"}),
    );
}

#[test]
fn a_providers_page_that_is_not_one_video_is_any_other_page() {
    assert_all(
        &[
            "https://www.youtube.com/@barras",
            "https://www.youtube.com/playlist?list=PLk3j4h5g6f",
            "https://www.youtube.com/embed/videoseries?list=PLk3j4h5g6f",
            "https://www.youtube.com/watch?v=corto",
            "https://vimeo.com/showcase/900123",
            "https://vimeo.com/channels/900123",
            "https://www.loom.com/share/folder",
            "https://drive.google.com/drive/folders/1Ab2Cd3Ef4",
        ],
        json!({"kind": "other"}),
    );
}

#[test]
fn the_host_is_the_one_that_a_browser_would_visit() {
    assert_all(
        &[
            "https://youtube.com@videos.example/watch?v=aB3dE5gH7jK",
            "https://ana:clave@videos.example\\watch?v=aB3dE5gH7jK",
        ],
        json!({"kind": "other", "link": "https://videos.example/watch?v=aB3dE5gH7jK"}),
    );
    assert_all(
        &["https://videos.example\\@youtube.com/watch?v=aB3dE5gH7jK"],
        json!({"kind": "other"}),
    );
}

#[test]
fn uploads_and_files_with_spaces_are_files() {
    assert_all(
        &[" /uploads/0a1b-2c.mp4 "],
        json!({"kind": "file", "link": "/uploads/0a1b-2c.mp4"}),
    );
    assert_all(
        &["club.example:8080/Día 1.mp4"],
        json!({"kind": "file", "link": "https://club.example:8080/D%C3%ADa%201.mp4"}),
    );
}

#[test]
fn what_is_not_a_web_address_is_invalid() {
    assert_all(
        &[
            "dominadas",
            "clase.mp4",
            "clase.webm",
            "3.5",
            "ana@club.example",
            "mailto:ana@club.example",
            "data:video/mp4;base64,AAAA",
            "file:///videos/clase.mp4",
            "C:\\Videos\\clase.mp4",
            "JaVaScRiPt://club.example/%0Avoid(0)",
            "java\nscript:void(0)",
            "https://",
            "https://club .example/",
            "https://club.example:99999/",
            "/uploads/../clase.mp4",
            "/uploads/tapa.png",
            "/admin",
            &format!("https://club.example/{}", "a".repeat(2000)),
        ],
        json!({"kind": "invalid"}),
    );
}

#[test]
fn a_form_stores_the_typed_address_with_its_scheme() {
    assert_eq!(
        check_video_url(" youtu.be/aB3dE5gH7jK?t=5 "),
        Ok(Some("https://youtu.be/aB3dE5gH7jK?t=5".to_owned()))
    );
    assert_eq!(check_video_url(" "), Ok(None));
    assert_eq!(
        check_video_url("mirá el video"),
        Err("No se pudo interpretar la URL del video.".to_owned())
    );
}

#[test]
fn a_link_that_was_escaped_twice_is_stored_plain() {
    assert_eq!(
        check_video_url("https://example.com/a?b=1&amp;amp;c=2"),
        Ok(Some("https://example.com/a?b=1&c=2".to_owned()))
    );
}

fn nearly_a_link() -> impl Strategy<Value = String> {
    let start = "(https://|http://|//|javascript:|/uploads/|)";
    let site =
        "(youtu\\.be/|youtube\\.com/watch\\?v=|vimeo\\.com/|drive\\.google\\.com/file/d/|a\\.uy/|)";
    let rest = "(aB3dE5gH7jK|900|&amp;|amp;|\\.mp4|\\?t=|[/?#&@:\\\\\"'<> .]|\\PC){0,8}";
    prop_oneof![
        4 => (start, site, rest).prop_map(|(start, site, rest)| start + &site + &rest),
        1 => any::<String>(),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_web_addresses_and_uploads_are_ever_linked_or_embedded(typed in nearly_a_link()) {
        let video = parsed(&typed);
        for key in ["link", "embed_url", "thumbnail_url"] {
            if let Some(url) = video[key].as_str() {
                prop_assert!(["https://", "http://", "/uploads/"].iter().any(|s| url.starts_with(s)));
                prop_assert!(!url.contains(['"', '\'', '<', '>', ' ', '\\', '\n']));
            }
        }
    }

    #[test]
    fn a_stored_address_plays_the_same_video(typed in nearly_a_link()) {
        match check_video_url(&typed) {
            Ok(stored) => {
                prop_assert_eq!(check_video_url(stored.as_deref().unwrap_or_default()), Ok(stored.clone()));
                prop_assert_eq!(parse_video_url(&stored.unwrap_or_default()), parse_video_url(&typed));
            }
            Err(_) => prop_assert_eq!(parse_video_url(&typed), Video::Invalid),
        }
    }
}

#[test]
fn a_social_post_is_framed_only_at_its_embed_address() {
    let instagram = Some("https://www.instagram.com/p/Cx1_a-B2c3D/embed/");
    let tiktok = Some("https://www.tiktok.com/player/v1/7301234567890123456");
    for (typed, site, embed_url) in [
        (
            "instagram.com/reel/Cx1_a-B2c3D/?igsh=a",
            "Instagram",
            instagram,
        ),
        (
            "www.instagram.com/reels/Cx1_a-B2c3D",
            "Instagram",
            instagram,
        ),
        ("instagram.com/ana.b/p/Cx1_a-B2c3D/", "Instagram", instagram),
        ("instagram.com/tv/Cx1_a-B2c3D/embed", "Instagram", instagram),
        ("instagram.com/share/reel/BAabc123", "Instagram", None),
        ("instagram.com/reels/audio/123/", "Instagram", None),
        ("instagram.com/stories/ana.b/123/", "Instagram", None),
        ("instagram.com/ana.b", "Instagram", None),
        (
            "tiktok.com/@ana/video/7301234567890123456?lang=es",
            "TikTok",
            tiktok,
        ),
        ("tiktok.com/embed/v2/7301234567890123456", "TikTok", tiktok),
        ("m.tiktok.com/v/7301234567890123456.html", "TikTok", tiktok),
        ("vm.tiktok.com/ZMabc123/", "TikTok", None),
        ("tiktok.com/@ana/video/x", "TikTok", None),
        ("fb.watch/abc123/", "Facebook", None),
    ] {
        let post = parse_video_url(typed).link().and_then(social_post).unwrap();
        assert_eq!(
            (post.site, post.embed_url.as_deref()),
            (site, embed_url),
            "{typed}"
        );
    }
    assert_eq!(social_post("https://instagram.com.example/p/abc"), None);
}

#[test]
fn a_link_to_a_quicktime_file_goes_to_the_browsers_player() {
    assert_all(
        &["https://club.example/IMG_0042.MOV"],
        json!({ "kind": "file" }),
    );
}
