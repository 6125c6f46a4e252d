//! Made-up athletes' friends, and their places on the board.

use std::collections::VecDeque;

use valka_domain::{board::SeenRecord, record::Unit, text::TypedNumber};

use crate::models::{friendships, notifications::about, prelude::*};

/// An athlete befriends so many of those before them, and so ends with twice as many friends.
const EARLIER_FRIENDS: usize = 3;
/// One athlete in so many is on the board.
const ON_BOARD_EVERY: u64 = 4;
const CONTESTS: [&str; 3] = ["Dominadas", "Flexiones", "Fondos"];

pub struct Community {
    coach: Member,
    latest_ids: VecDeque<Uuid>,
}

impl Community {
    pub fn new(coach: Member) -> Self {
        let latest_ids = VecDeque::new();
        Self { coach, latest_ids }
    }

    pub async fn join(&mut self, tx: &Transaction, member: &Member, number: u64) -> Result<()> {
        for &friend_id in &self.latest_ids {
            let friendship = friendships::ActiveModel {
                id: NotSet,
                first_id: Set(friend_id.min(member.id)),
                second_id: Set(friend_id.max(member.id)),
                requester_id: Set(friend_id),
                requested_at: Set(tx.now),
                accepted_at: Set(Some(tx.now)),
            };
            friendship.insert(tx).await?;
            about::friends::accepted(tx, member, friend_id).await?;
        }
        self.latest_ids.push_front(member.id);
        self.latest_ids.truncate(EARLIER_FRIENDS);
        if !number.is_multiple_of(ON_BOARD_EVERY) {
            return Ok(());
        }
        let seen = SeenRecord {
            exercise: CONTESTS[number as usize % CONTESTS.len()].to_owned(),
            value: Some(TypedNumber::Number((3 + number % 23) as f64)),
            unit: Some(Unit::Reps.as_str().to_owned()),
        };
        (self.coach.confirm_record(tx, member.id, &seen, tx.now)).await?;
        member.join_board(tx).await
    }
}
