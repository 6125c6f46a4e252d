//! Boots the whole app in this process.

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use axum::Router;
use chrono::{DateTime, TimeDelta, Utc};
use loco_rs::{
    app::AppContext,
    bgworker::QueueProvider,
    boot::{StartMode, create_context, run_app},
    environment::Environment,
};
use sea_orm::ConnectionTrait;
use tempfile::TempDir;
use valka::{
    app::App,
    clock::Clock,
    context::ContextExt,
    db::{pool, transaction::Writer},
    queue::OutboxQueue,
    settings::{Variables, loco_config},
};

use super::{Client, database};

/// A Monday, at noon in Montevideo. The clock stands still there until a test moves it.
pub(super) const START: &str = "2026-03-02T15:00:00Z";

pub fn time(rfc3339: &str) -> DateTime<Utc> {
    rfc3339.parse().unwrap()
}

pub struct TestApp {
    pub ctx: AppContext,
    router: Router,
    /// Set while a test records them.
    queries: Arc<Mutex<Option<Vec<String>>>>,
    folder: TempDir,
}

impl TestApp {
    /// With no starter content, and no job running until [`Self::run_jobs`].
    pub async fn new() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut variables = Variables::default();
        let defaults = [
            ("VALKA_DATA_DIR", folder.path().to_str().unwrap()),
            ("VALKA_STARTER_CONTENT", "false"),
        ];
        for (name, value) in defaults.iter().chain(settings) {
            variables.0.insert(name.to_string(), value.to_string());
        }
        let sets = |name: &str| settings.iter().any(|(given, _)| *given == name);
        let url = if sets("DATABASE_URL") {
            None
        } else if sets("VALKA_DATA_DIR") {
            database::create_postgres().await
        } else {
            database::create_migrated(folder.path()).await
        };
        if let Some(url) = url {
            variables.0.insert("DATABASE_URL".to_owned(), url);
        }

        let config = loco_config(&Environment::Test, &variables).unwrap();
        let mut ctx = create_context::<App>(&Environment::Test, config)
            .await
            .unwrap();
        ctx.shared::<Clock>().set(time(START));
        let queries = Arc::new(Mutex::new(None::<Vec<String>>));
        let mut writing = pool::for_writing(&ctx.db);
        for db in [&mut ctx.db, &mut writing] {
            let recorded = queries.clone();
            db.set_metric_callback(move |query| {
                if let Some(queries) = &mut *recorded.lock().unwrap() {
                    queries.push(query.statement.sql.clone());
                }
            });
        }
        ctx.share(Writer::new(writing, ctx.settings().deadlines.service));
        let booted = run_app::<App>(&StartMode::ServerAndWorker, ctx)
            .await
            .unwrap();
        Self {
            ctx: booted.app_context,
            router: booted.router.unwrap(),
            queries,
            folder,
        }
    }

    pub fn visitor(&self) -> Client {
        Client::new(self.router.clone())
    }

    pub fn data_dir(&self) -> &Path {
        self.folder.path()
    }

    pub fn set_time(&self, rfc3339: &str) {
        self.ctx.shared::<Clock>().set(time(rfc3339));
    }

    pub fn advance(&self, by: TimeDelta) {
        self.ctx.shared::<Clock>().set(self.ctx.now() + by);
    }

    /// Runs every job that is due, and those that they add.
    pub async fn run_jobs(&self) {
        self.ctx.shared::<OutboxQueue>().drain().await.unwrap();
    }

    /// Runs jobs in the background from now on, as the real server does.
    pub fn start_workers(&self) {
        let queue = self.ctx.shared::<OutboxQueue>();
        tokio::spawn(async move { queue.run(Vec::new()).await });
    }

    /// As if nothing were cached.
    pub async fn count_queries<T>(&self, work: impl Future<Output = T>) -> usize {
        let new = -i64::from(rand::random::<u32>());
        let forget = format!(
            "UPDATE members SET revision = revision + 1;
            UPDATE stamps SET programs = {new}, content = {new}, ladders = {new}"
        );
        self.ctx.db.execute_unprepared(&forget).await.unwrap();
        self.count_warm_queries(work).await
    }

    pub async fn count_warm_queries<T>(&self, work: impl Future<Output = T>) -> usize {
        self.queries_of(work).await.len()
    }

    pub async fn queries_of<T>(&self, work: impl Future<Output = T>) -> Vec<String> {
        *self.queries.lock().unwrap() = Some(Vec::new());
        work.await;
        self.queries.lock().unwrap().take().unwrap()
    }
}

impl Drop for TestApp {
    /// The queue and the context hold each other, which would keep the database open.
    fn drop(&mut self) {
        if let Some(queue) = self.ctx.shared_store.remove::<Arc<OutboxQueue>>() {
            queue.shutdown().unwrap();
        }
    }
}
