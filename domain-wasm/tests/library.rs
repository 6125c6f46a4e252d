//! Video links, lessons and categories.

mod lessons;
mod videos;
