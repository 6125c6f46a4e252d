//! Takes a message in: this is the one place where a user's chat text is stored.

use valka_domain::{chat::check_message, redact};

use super::{
    AnswerTurn, conversations,
    turns::{ActiveModel, Turn, TurnStatus},
};
use crate::models::prelude::*;

const MAX_TURNS: i32 = 500;
const USER_AGENT_MAX_CHARS: usize = 300;

/// A message that is checked and redacted. The text as typed is never stored.
pub struct NewTurn {
    conversation_id: Uuid,
    number: i32,
    pub message: String,
    user_agent: String,
    pub is_private: bool,
    /// A reply that needs no back end.
    pub referral: Option<String>,
}

impl NewTurn {
    pub fn new(conversation_id: Uuid, number: i32, typed: &str, user_agent: &str) -> Result<Self> {
        if !(1..=MAX_TURNS).contains(&number) {
            let limit =
                format!("Una conversación admite de 1 a {MAX_TURNS} mensajes. Empezá una nueva.");
            return Err(Error::invalid("number", limit));
        }
        let typed = check_message(typed)?;
        Ok(Self {
            conversation_id,
            number,
            message: redact(&typed),
            is_private: false,
            referral: None,
            user_agent: user_agent.chars().take(USER_AGENT_MAX_CHARS).collect(),
        })
    }
}

/// Stores the turn with the job that answers it. Repeating it asks again only after a failure.
pub async fn ask(tx: &Transaction, caller: Option<&Member>, new: NewTurn) -> Result<Turn> {
    let conversation =
        conversations::touch(tx, new.conversation_id, caller, new.is_private).await?;
    let id = match conversation.turn(tx, new.number).await? {
        None => NotSet,
        Some(turn) if *turn.status == TurnStatus::Failed => Set(turn.id),
        Some(turn) if turn.message == new.message => return Ok(turn),
        Some(_) => return Err(Error::conflict("Ese mensaje ya se envió con otro texto.")),
    };
    let is_pending = new.referral.is_none();
    let status = if is_pending {
        TurnStatus::Pending
    } else {
        TurnStatus::Answered
    };
    let asked = ActiveModel {
        id,
        conversation_id: Set(conversation.id),
        number: Set(new.number),
        message: Set(new.message),
        status: Set(Coded(status)),
        reply: Set(new.referral),
        failure: Set(None),
        user_agent: Set(is_pending.then_some(new.user_agent)),
        asked_at: Set(tx.now),
        reviewed_at: Set(None),
    };
    let turn = if asked.id.is_set() {
        asked.update(tx).await?
    } else {
        asked.insert(tx).await?
    };
    if is_pending {
        tx.enqueue(&AnswerTurn { turn_id: turn.id }).await?;
    }
    Ok(turn)
}
