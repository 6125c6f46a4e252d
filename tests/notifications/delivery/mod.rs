//! Delivery by Web Push and by mail. Nothing here calls any host but its own stand-ins on loopback.

mod choices;
mod pushing;
mod stand_in;
mod subscriptions;

use sea_orm::{EntityTrait, PaginatorTrait};
use stand_in::PushService;
use uuid::Uuid;
use valka::{
    context::ContextExt,
    models::{
        notifications::{Notice, delivery::DeliverNotifications},
        push_subscriptions,
    },
    queue::outbox::{Job, Selection},
};
use valka_domain::notification::NotificationKind;

use crate::support::{Client, TestApp};

const SUBSCRIPTION: &str = "/api/me/push-subscription";

struct Club {
    app: TestApp,
    service: PushService,
}

impl Club {
    async fn new() -> Self {
        Self::with(&[]).await
    }

    async fn with(settings: &[(&str, &str)]) -> Self {
        let service = PushService::start().await;
        let allowed = [("VALKA_PUSH_SERVICES", service.origin.as_str())];
        let app = TestApp::with(&[&allowed[..], settings].concat()).await;
        Self { app, service }
    }

    async fn subscribe(&self, member: &Client, browser: &str) {
        let subscription = self.service.subscription(browser);
        member.put(SUBSCRIPTION, subscription).await.ok();
    }

    /// Their browser has their name.
    async fn subscribed(&self, name: &str) -> Client {
        let member = self.app.member(name).await;
        self.subscribe(&member, name).await;
        member
    }

    async fn tell(&self, notice: Notice, member_ids: &[Uuid]) {
        let tx = self.app.ctx.begin().await.unwrap();
        notice.send(&tx, member_ids).await.unwrap();
        tx.commit().await.unwrap();
    }

    /// Runs the jobs that are due, and gives the browsers that they pushed to.
    async fn pushed(&self) -> Vec<String> {
        self.app.run_jobs().await;
        self.service.take_browsers()
    }

    async fn delivery_jobs(&self) -> usize {
        let jobs = Selection {
            name: Some(DeliverNotifications::NAME.to_owned()),
            ..Selection::default()
        };
        jobs.all(&self.app.ctx.db).await.unwrap().len()
    }

    async fn subscriptions(&self) -> u64 {
        let all = push_subscriptions::Entity::find();
        all.count(&self.app.ctx.db).await.unwrap()
    }
}

const NOBODY: [&str; 0] = [];

fn notice(kind: NotificationKind, title: &str, text: &str) -> Notice {
    Notice::new(kind, title.into(), text.into(), "/classes/7".into())
}

fn rain() -> Notice {
    notice(
        NotificationKind::ClassCancelled,
        "Se canceló Calistenia",
        "Hoy a las 19:00",
    )
}
