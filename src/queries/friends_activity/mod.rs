//! What a member's friends have trained lately, or the member themselves. It is read from the
//! training's own tables, so whatever is undone or corrected needs no second change here.

mod details;
pub mod timeline;

use std::collections::{HashMap, hash_map::Entry};

use details::Details;
pub use details::{PassedStep, Session};
use timeline::Cursor;
use valka_domain::profile::FriendshipState::Friends;

use crate::models::{
    applause::{self, Feat, FeatKind, opt_outs},
    members,
    prelude::*,
    programs::Discretion,
    records::Record,
};

pub struct Story {
    pub feat: Feat,
    pub at: DateTime<Utc>,
    pub member: Member,
    pub session: Option<Session>,
    pub records: Vec<Record>,
    pub steps: Vec<PassedStep>,
    /// On the viewer's own, the friends who did. On a friend's, the viewer or nobody.
    pub applauded_by: Vec<Member>,
}

pub struct Activity {
    /// Newest first.
    pub stories: Vec<Story>,
    pub next: Option<Cursor>,
    pub has_friends: bool,
}

impl Member {
    pub async fn activity(
        &self,
        ctx: &AppContext,
        is_own: bool,
        before: Option<Cursor>,
    ) -> Result<Activity> {
        let (db, now) = (&ctx.db, ctx.now());
        let friend_ids = self.relationships(db, now).await?.ids(&[Friends]);
        let shown_ids = if is_own {
            vec![self.id]
        } else {
            opt_outs::those_sharing(db, friend_ids.clone()).await?
        };
        let (moments, next) = timeline::page(db, &shown_ids, before, now).await?;
        let feats: Vec<_> = moments.iter().map(|(cursor, _)| cursor.feat).collect();
        let mut details = Details::of(db, &feats).await?;
        let mut applause = applause::given_for(db, &feats, (!is_own).then_some(self.id)).await?;
        // Only a friendship in force shows its applause: it comes back if the friendship does.
        applause.retain(|one| !is_own || friend_ids.contains(&one.member_id));

        let owner_ids = moments.iter().map(|(_, member_id)| *member_id);
        let people = people(
            db,
            owner_ids
                .chain(applause.iter().map(|one| one.member_id))
                .collect(),
        );
        let people = people.await?;
        let mut discretions = HashMap::new();
        let mut stories = Vec::new();
        for (Cursor { at, feat }, member_id) in moments {
            let Some(member) = people.get(&member_id) else {
                continue;
            };
            let discretion = match discretions.entry(member_id) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Discretion::new(db, self, member).await?),
            };
            let records = details.records(feat, discretion);
            if feat.kind == FeatKind::Record && records.is_empty() {
                continue;
            }
            let givers = applause.iter().filter(|one| one.is_for(feat));
            stories.push(Story {
                feat,
                at,
                member: member.clone(),
                session: details.take_session(feat, discretion),
                records,
                steps: details.steps(feat),
                applauded_by: (givers.filter_map(|one| people.get(&one.member_id).cloned()))
                    .collect(),
            });
        }
        Ok(Activity {
            stories,
            next,
            has_friends: !friend_ids.is_empty(),
        })
    }
}

async fn people(db: &impl ConnectionTrait, mut ids: Vec<Uuid>) -> Result<HashMap<Uuid, Member>> {
    ids.sort_unstable();
    ids.dedup();
    let people = members::Entity::find().filter(members::Column::Id.is_in(ids));
    let people = people.all(db).await?.into_iter();
    Ok(people.map(|member| (member.id, member)).collect())
}
