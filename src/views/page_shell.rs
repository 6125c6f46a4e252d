//! A rendered page, with a hole wherever its template has `<!--personal NAME-->`.
//!
//! Each hole is filled from `personal/NAME.html`, so many members can share the rest. Users' text
//! cannot make a hole, because its `<` is always escaped.

use crate::error::Result;

const OPENING: &str = "<!--personal ";
const CLOSING: &str = "-->";

pub struct PageShell {
    /// Each hole's name, with the text before it.
    holes: Vec<(String, String)>,
    end: String,
}

impl PageShell {
    pub fn split_at_holes(mut html: &str) -> Self {
        let mut holes = Vec::new();
        while let Some((before, rest)) = html.split_once(OPENING)
            && let Some((name, after)) = rest.split_once(CLOSING)
        {
            holes.push((before.to_owned(), name.to_owned()));
            html = after;
        }
        Self {
            holes,
            end: html.to_owned(),
        }
    }

    /// Of its text, in bytes.
    pub fn size(&self) -> usize {
        self.end.len() + self.holes.iter().map(|(text, _)| text.len()).sum::<usize>()
    }

    /// `render_part` is given the page so far and the name of the part to add to it.
    pub fn fill(
        &self,
        mut render_part: impl FnMut(&mut String, &str) -> Result<()>,
    ) -> Result<String> {
        let mut html = String::with_capacity(self.size() + 2048);
        for (before, name) in &self.holes {
            html.push_str(before);
            render_part(&mut html, name)?;
        }
        html.push_str(&self.end);
        Ok(html)
    }
}
