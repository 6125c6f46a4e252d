//! A program with its outline and sessions, kept in memory for those who train it.

use std::sync::Arc;

use super::{OutlineWeek, Program, find};
use crate::{
    db::{
        cache::{self, Cached},
        cache_versions::CacheVersions,
    },
    models::{
        prelude::*,
        program_sessions::{self, ProgramSession},
        removed_sessions,
    },
};

#[derive(Clone)]
pub struct OutlinedProgram {
    pub program: Arc<Program>,
    pub outline: Arc<[OutlineWeek]>,
    /// When it last lost a session.
    pub last_removal: Option<DateTime<Utc>>,
}

impl Cached for OutlinedProgram {
    type Key = i64;
    const CAPACITY: u64 = 100;
}

impl Cached for Option<Arc<ProgramSession>> {
    type Key = i64;
    const CAPACITY: u64 = 1000;
}

impl OutlinedProgram {
    pub async fn read(db: &impl ConnectionTrait, program_id: i64) -> Result<Self> {
        let program = find(db, program_id).await?;
        Ok(Self {
            outline: program.outline(db).await?.into(),
            last_removal: removed_sessions::last_removal(db, program_id).await?,
            program: program.into(),
        })
    }

    pub async fn cached(
        ctx: &AppContext,
        versions: CacheVersions,
        program_id: i64,
    ) -> Result<Self> {
        let read = || Self::read(&ctx.db, program_id);
        cache::fetch(ctx, versions.programs, program_id, read).await
    }

    pub async fn cached_session(
        ctx: &AppContext,
        versions: CacheVersions,
        id: i64,
    ) -> Result<Option<Arc<ProgramSession>>> {
        cache::fetch(ctx, versions.programs, id, || async {
            let session = program_sessions::Entity::find_by_id(id).one(&ctx.db);
            Ok(session.await?.map(Arc::new))
        })
        .await
    }
}
