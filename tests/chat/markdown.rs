//! A reply's Markdown can run nothing and load nothing.

use valka::assistant::markdown::{escape, to_html};

#[test]
fn raw_html_stays_text() {
    assert_eq!(
        to_html("<script>a()</script>"),
        "<p>&lt;script&gt;a()&lt;/script&gt;</p>\n"
    );
    assert_eq!(to_html("a <b onclick=x>"), "<p>a &lt;b onclick=x&gt;</p>\n");
}

#[test]
fn only_links_to_this_site_or_the_web_are_kept() {
    for kept in ["/library/1-a", "https://example.com/a"] {
        assert_eq!(
            to_html(&format!("[a]({kept})")),
            format!("<p><a href=\"{kept}\">a</a></p>\n")
        );
    }
    for dropped in [
        "javascript:a()",
        "JaVa&#83;cript:a()",
        "data:text/html,a",
        "//example.com",
        "/\\\\example.com",
    ] {
        assert_eq!(
            to_html(&format!("[a]({dropped})")),
            "<p>a</p>\n",
            "{dropped}"
        );
    }
}

#[test]
fn a_picture_becomes_its_description_and_a_heading_bold_text() {
    assert_eq!(
        to_html("![barra](https://example.com/a.png)"),
        "<p>barra</p>\n"
    );
    assert_eq!(to_html("# Plan"), "<p><strong>Plan</strong></p>");
}

#[test]
fn escaped_text_reads_as_typed() {
    assert_eq!(
        to_html(&escape("3*10*2 [a](/b) _c_")),
        "<p>3*10*2 [a](/b) _c_</p>\n"
    );
}
