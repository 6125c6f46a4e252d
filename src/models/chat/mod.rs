//! Conversations with the assistant, and the answers that the club publishes from them.

pub mod address_keys;
mod answering;
pub mod answers;
mod asking;
pub mod conversations;
mod library;
mod limits;
mod opting_out;
mod referring;
mod retention;
pub mod review;
mod timetable;
pub mod turns;
mod waiting;

pub use answering::AnswerTurn;
pub use asking::{NewTurn, ask};
pub use library::LibraryCache;
pub use limits::count_question;
pub use opting_out::{keep_private, opts_out};
pub use referring::referral;
pub use retention::ForgetChats;
pub use waiting::SettledTurns;

/// Rows on a page of the review queue or of the published answers.
const PAGE_SIZE: u64 = 20;

/// A page of rows, newest first.
pub struct Newest<T> {
    pub rows: Vec<T>,
    /// The `before` that asks for the next page, if there is one.
    pub next: Option<i64>,
}

impl<T> Newest<T> {
    /// `rows` holds one more than a page when another follows.
    fn of(mut rows: Vec<T>, id: impl Fn(&T) -> i64) -> Self {
        let has_more = rows.len() > PAGE_SIZE as usize;
        rows.truncate(PAGE_SIZE as usize);
        Self {
            next: rows.last().filter(|_| has_more).map(id),
            rows,
        }
    }
}
