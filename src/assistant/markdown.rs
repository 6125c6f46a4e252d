//! Writes Markdown from plain text, and renders untrusted Markdown as safe HTML.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd, html::push_html};

/// Raw HTML stays text, a picture becomes its description, and a link is kept only if it is to
/// this site or to the web. So a reply can run nothing and load nothing.
pub fn to_html(markdown: &str) -> String {
    let mut is_link_kept = false;
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let events = Parser::new_ext(markdown, options).filter_map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::HtmlBlock) => Some(Event::Start(Tag::Paragraph)),
        Event::End(TagEnd::HtmlBlock) => Some(Event::End(TagEnd::Paragraph)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link {
            ref dest_url,
            link_type,
            ..
        }) => {
            is_link_kept = link_type != LinkType::Email && is_safe(dest_url);
            is_link_kept.then_some(event)
        }
        Event::End(TagEnd::Link) => std::mem::take(&mut is_link_kept).then_some(event),
        // The page has its own headings.
        Event::Start(Tag::Heading { .. }) => Some(Event::Html("<p><strong>".into())),
        Event::End(TagEnd::Heading(_)) => Some(Event::Html("</strong></p>".into())),
        Event::SoftBreak => Some(Event::HardBreak),
        event => Some(event),
    });
    let mut html = String::new();
    push_html(&mut html, events.flat_map(framed).flatten());
    html
}

/// A table gets a frame that scrolls, so that a narrow screen need not break its words.
fn framed(event: Event<'_>) -> [Option<Event<'_>>; 2] {
    const FRAME: &str = r#"<div class="table-frame" role="group" aria-label="Tabla" tabindex="0">"#;
    match event {
        Event::Start(Tag::Table(_)) => [Some(Event::Html(FRAME.into())), Some(event)],
        Event::End(TagEnd::Table) => [Some(event), Some(Event::Html("</div>".into()))],
        _ => [Some(event), None],
    }
}

/// The words alone, for search engines.
pub fn to_text(markdown: &str) -> String {
    let pieces = Parser::new(markdown).filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text),
        Event::SoftBreak
        | Event::HardBreak
        | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::Heading(_)) => Some(" ".into()),
        _ => None,
    });
    valka_domain::text::squish(&pieces.map(|piece| piece.to_string()).collect::<String>())
}

fn is_safe(destination: &str) -> bool {
    match destination.strip_prefix('/') {
        Some(path) => !path.starts_with(['/', '\\']),
        None => {
            url::Url::parse(destination).is_ok_and(|url| matches!(url.scheme(), "http" | "https"))
        }
    }
}

/// Text that reads in Markdown as it was typed.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if "\\`*_[]<>#|~&".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

pub fn link(text: &str, path: &str) -> String {
    format!("[{}]({path})", escape(text))
}

pub(super) fn list(items: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<String> = items.into_iter().map(|item| format!("- {item}")).collect();
    lines.join("\n")
}
