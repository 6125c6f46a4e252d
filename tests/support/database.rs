//! Gives a test an empty PostgreSQL database when `VALKA_TEST_POSTGRES_URL` names a server.
//!
//! The variable is the tests' own, so that they can never touch a club's `DATABASE_URL`.

use sea_orm::{ConnectionTrait, Database};
use url::Url;
use uuid::Uuid;

pub async fn create_postgres() -> Option<String> {
    let mut url = Url::parse(&std::env::var("VALKA_TEST_POSTGRES_URL").ok()?).unwrap();
    let name = format!("valka_test_{}", Uuid::new_v4().simple());
    let server = Database::connect(url.as_str()).await.unwrap();
    server
        .execute_unprepared(&format!("CREATE DATABASE {name}"))
        .await
        .unwrap();
    server.close().await.unwrap();
    url.set_path(&name);
    Some(url.into())
}
