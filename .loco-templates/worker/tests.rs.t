//! The job "[[ job.snake | replace(from="_", to=" ") ]]".

use sea_orm::EntityTrait;
use valka::{context::ContextExt, models::[[ job.snake ]]::[[ job.pascal ]], queue::outbox};

use crate::support::TestApp;

#[tokio::test]
async fn it_succeeds_when_it_runs_twice() {
    let app = TestApp::new().await;
    let tx = app.ctx.begin().await.unwrap();
    tx.enqueue(&[[ job.pascal ]] {}).await.unwrap();
    tx.enqueue(&[[ job.pascal ]] {}).await.unwrap();
    tx.commit().await.unwrap();

    app.run_jobs().await;

    let unfinished = outbox::Entity::find().all(&app.ctx.db).await.unwrap();
    assert!(unfinished.is_empty(), "{unfinished:?}");
}
