//! Loco's hooks: how the app is configured, booted and served.

use std::{path::Path, sync::Arc, time::Duration};

use async_trait::async_trait;
use axum::Router;
use loco_rs::{
    Result,
    app::{AppContext, Hooks, Initializer},
    bgworker::Queue,
    boot::{BootResult, ServeParams, StartMode, create_app, shutdown_signal},
    config::Config,
    controller::{
        AppRoutes,
        middleware::{MiddlewareLayer, catch_panic::CatchPanic},
    },
    environment::Environment,
    task::Tasks,
};
use migration::Migrator;
use tokio::net::TcpListener;

use crate::{
    clock::Clock,
    context::ContextExt,
    controllers::{self, serving::Server, write_rate::WriteRate},
    db::{cache_versions, pool, transaction::Writer},
    initializers,
    maintenance::{starter, upgrade},
    models::{events, logins::uses::RecentUses, members, rate_limits::HashKey},
    push,
    queue::OutboxQueue,
    settings::{self, Settings, Variables},
    tasks,
    views::Views,
    workers,
};

/// Longer than the wait for an assistant's reply. Only a download or an upload outlasts it.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(15);

pub struct App;

#[async_trait]
impl Hooks for App {
    fn app_name() -> &'static str {
        env!("CARGO_CRATE_NAME")
    }

    fn app_version() -> String {
        env!("CARGO_PKG_VERSION").to_owned()
    }

    async fn load_config(environment: &Environment) -> Result<Config> {
        settings::loco_config(environment, &Variables::from_environment())
    }

    fn init_logger(ctx: &AppContext) -> Result<bool> {
        crate::logging::start::<Self>(&ctx.config.logger);
        Ok(true)
    }

    async fn boot(
        mode: StartMode,
        environment: &Environment,
        config: Config,
    ) -> Result<BootResult> {
        create_app::<Self, Migrator>(mode, environment, config).await
    }

    /// Runs twice on `start`, so it only builds values.
    async fn after_context(mut ctx: AppContext) -> Result<AppContext> {
        let settings = Settings::read(&ctx.config.settings()?)?;
        pool::reconnect(&mut ctx).await?;
        crate::db::checkpoint::note_database(&ctx.db);
        ctx.share(Views::load(&settings)?);
        let writing = pool::for_writing(&ctx.db);
        ctx.share(Writer::new(writing, settings.deadlines.service));
        ctx.share(settings);
        ctx.share(Clock::default());
        ctx.share(RecentUses::default());
        ctx.share(WriteRate::default());
        ctx.share(cache_versions::Reader::default());
        ctx.share(OutboxQueue::new(&ctx)?);
        ctx.queue_provider = Some(Arc::new(Queue::from_provider(ctx.shared::<OutboxQueue>())));
        Ok(ctx)
    }

    async fn before_run(ctx: &AppContext) -> Result<()> {
        if let Some(relay) = ctx.shared::<OutboxQueue>().relay.clone() {
            relay.ping().await.map_err(|cause| {
                loco_rs::Error::Message(format!("the setting REDIS_URL is wrong: {cause}"))
            })?;
            relay.forward(ctx);
        }
        pool::migrate(&ctx.db).await?;
        upgrade::finish(ctx).await?;
        ctx.share(HashKey::load(ctx).await?);
        ctx.share(push::Sender::load(ctx).await?);
        if ctx.settings().starter_content {
            starter::load(ctx).await?;
        }
        Ok(())
    }

    async fn initializers(_ctx: &AppContext) -> Result<Vec<Box<dyn Initializer>>> {
        Ok(initializers::all())
    }

    fn routes(_ctx: &AppContext) -> AppRoutes {
        controllers::routes()
    }

    async fn before_routes(_ctx: &AppContext) -> Result<Router<AppContext>> {
        Ok(Router::new().fallback(controllers::fallback::show))
    }

    /// Loco's other layers log whole URIs or answer in English; `after_routes` adds ours.
    fn middlewares(_ctx: &AppContext) -> Vec<Box<dyn MiddlewareLayer>> {
        vec![Box::new(CatchPanic { enable: true })]
    }

    async fn after_routes(router: Router, ctx: &AppContext) -> Result<Router> {
        Ok(controllers::middleware::wrap(router, ctx))
    }

    async fn connect_workers(ctx: &AppContext, queue: &Queue) -> Result<()> {
        workers::register(ctx, queue).await
    }

    /// Unlike Loco's own, a plain `start` runs the workers too.
    async fn serve(router: Router, ctx: &AppContext, at: &ServeParams) -> Result<()> {
        let address = format!("{}:{}", at.binding, at.port);
        let listener = TcpListener::bind(&address).await.map_err(|cause| {
            loco_rs::Error::Message(format!("cannot listen on {address}: {cause}"))
        })?;
        let running = workers::start_unless_running(ctx).await?;
        if let Some(link) = members::first_admin_link(ctx).await? {
            println!("Create the first admin (the link works once): {link}");
        }
        let patience = ctx.settings().deadlines.client;
        let grace_ended = async {
            shutdown_signal().await;
            tokio::time::sleep(SHUTDOWN_GRACE).await;
        };
        tokio::select! {
            () = Server { router, patience }.run(listener, shutdown_signal()) => {}
            () = grace_ended => tracing::warn!("some requests were cut short"),
        }
        events::save(ctx).await?;
        if let Some(workers) = running {
            workers.stop().await;
        }
        Ok(())
    }

    fn register_tasks(tasks: &mut Tasks) {
        tasks::register(tasks);
    }

    async fn truncate(_ctx: &AppContext) -> Result<()> {
        Err(loco_rs::Error::string(
            "to empty the database, use `db reset`",
        ))
    }

    async fn seed(ctx: &AppContext, _fixtures: &Path) -> Result<()> {
        upgrade::finish(ctx).await?;
        Ok(starter::load(ctx).await?)
    }
}
