//! What a maintainer does. The tasks run in the real binary, on the database of the test run.

mod backups;
mod daily_backups;
mod damaged_backups;
mod integrity;
mod jobs;
mod monitoring;
mod postgres;
mod short_lived;
mod storage;

use std::{io::Cursor, path::PathBuf};

use image::{DynamicImage, ImageFormat};
use sea_orm::{
    ConnectOptions, ConnectionTrait, Database, DatabaseConnection, DbBackend, Statement, TryGetable,
};

use crate::support::{
    Client, PASSWORD, TestApp, database, json,
    server::{Installation, RemoteClient},
};

/// The opening of an MP4, and enough after it to arrive in several pieces.
fn video() -> Vec<u8> {
    let bytes = b"\0\0\0\x18ftypisom"
        .iter()
        .copied()
        .chain((0..=250).cycle());
    bytes.take(600_000).collect()
}

async fn upload_video(admin: &Client) -> String {
    let reply = admin.send_bytes("POST", "/api/admin/video-uploads", "video/mp4", video());
    reply.await.ok()["url"].as_str().unwrap().to_owned()
}

/// A club in use, with a value of every type in its tables. Ana has 100 points.
struct Club {
    app: TestApp,
    /// Runs tasks beside the app.
    shell: Installation,
    admin: Client,
    video_url: String,
}

impl Club {
    async fn new() -> Self {
        Self::with(&[]).await
    }

    async fn with(settings: &[(&str, &str)]) -> Self {
        let app = TestApp::with(settings).await;
        let (admin, ana) = (app.admin("Carla").await, app.member("Ana").await);
        let program = app.program("Fuerza", 2, 2).await;
        let enrollment = ana.enrol(&program).await;
        let set = json!({ "exercise": "Dominadas", "reps": 5, "load_kg": 7.25 });
        let report = json!({ "rpe": 7.5, "notes": "¡Ñandú 💪 'sí'!", "sets": [set, set] });
        ana.put(&enrollment.completion_path(program.sessions[0]), report)
            .await
            .ok();
        ana.complete(enrollment, program.sessions[1]).await;
        ana.befriend(&admin).await;
        let mut png = Cursor::new(Vec::new());
        DynamicImage::new_rgb8(8, 8)
            .write_to(&mut png, ImageFormat::Png)
            .unwrap();
        ana.send_bytes("PUT", "/api/me/avatar", "image/png", png.into_inner())
            .await
            .ok();
        let video_url = upload_video(&admin).await;
        let lesson = json!({ "title": "Fondos", "video_url": video_url });
        admin
            .add_lesson(admin.add_category("Empuje").await, lesson)
            .await;
        app.run_jobs().await;
        Self {
            shell: shell_of(&app, settings),
            app,
            admin,
            video_url,
        }
    }

    fn url(&self) -> &str {
        &self.app.ctx.config.database.uri
    }

    fn back_up(&self) -> PathBuf {
        succeeds(&self.shell, &["backup", "file:club.zip"]);
        self.shell.path().join("club.zip")
    }
}

fn shell_of(app: &TestApp, settings: &[(&str, &str)]) -> Installation {
    let own = [
        ("VALKA_DATA_DIR", app.data_dir().to_str().unwrap()),
        ("DATABASE_URL", &app.ctx.config.database.uri),
    ];
    Installation::new(&[&own, settings].concat())
}

/// An installation that has never run.
struct Fresh {
    shell: Installation,
    /// Its database's.
    url: String,
}

impl Fresh {
    async fn new() -> Self {
        Self::on(database::create_postgres().await, &[])
    }

    fn on(postgres_url: Option<String>, settings: &[(&str, &str)]) -> Self {
        let own = [
            ("DATABASE_URL", postgres_url.as_deref().unwrap_or_default()),
            ("VALKA_STARTER_CONTENT", "false"),
        ];
        let shell = Installation::new(&[&own, settings].concat());
        let file = shell.path().join("data/valka.sqlite");
        let url = postgres_url.unwrap_or_else(|| format!("sqlite:{}", file.display()));
        Self { shell, url }
    }

    fn restore(&self, archive: &std::path::Path) -> String {
        succeeds(
            &self.shell,
            &["restore", &format!("file:{}", archive.display())],
        )
    }

    async fn sign_in(&self, email: &str) -> RemoteClient {
        let mut browser = self.shell.browser();
        let account = json!({ "email": email, "password": PASSWORD });
        browser.ok("POST", "/api/auth/login", account).await;
        browser
    }
}

/// What the task printed.
#[track_caller]
fn succeeds(shell: &Installation, task: &[&str]) -> String {
    run(shell, task, 0)
}

#[track_caller]
fn fails(shell: &Installation, task: &[&str]) -> String {
    run(shell, task, 1)
}

#[track_caller]
fn run(shell: &Installation, task: &[&str], status: i32) -> String {
    let output = shell.run(&[&["task"], task].concat());
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{printed}");
    printed
}

#[track_caller]
fn assert_says(printed: &str, expected: &str) {
    assert!(
        printed.contains(expected),
        "{expected:?} is not in: {printed}"
    );
}

async fn connect(url: &str) -> DatabaseConnection {
    let mut options = ConnectOptions::new(url);
    options.max_connections(1);
    Database::connect(options).await.unwrap()
}

async fn execute(url: &str, sql: &str) {
    let db = connect(url).await;
    db.execute_unprepared(sql).await.unwrap();
    db.close().await.unwrap();
}

async fn select<T: TryGetable>(url: &str, sql: &str) -> Vec<T> {
    let db = connect(url).await;
    let values = select_in(&db, sql).await;
    db.close().await.unwrap();
    values
}

async fn select_in<T: TryGetable>(db: &DatabaseConnection, sql: &str) -> Vec<T> {
    let statement = Statement::from_string(db.get_database_backend(), sql);
    let rows = db.query_all_raw(statement).await.unwrap();
    rows.iter()
        .map(|row| row.try_get_by_index(0).unwrap())
        .collect()
}

const NOT_RESTORED: [&str; 5] = [
    "chat_address_keys",
    "rate_limits",
    "seaql_migrations",
    "sqlite_sequence",
    "stamps",
];

/// Every row, as the database itself prints it, but for those that differ in each copy.
async fn every_row(url: &str) -> Vec<String> {
    let db = connect(url).await;
    let queries = if db.get_database_backend() == DbBackend::Sqlite {
        "SELECT t.name || '|' || group_concat('quote(\"' || c.name || '\")', ' || ')
         FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY t.name"
    } else {
        "SELECT tablename || '|t::text' FROM pg_tables WHERE schemaname = 'public'"
    };
    let mut rows = Vec::new();
    for query in select_in::<String>(&db, queries).await {
        let (table, row) = query.split_once('|').unwrap();
        if !NOT_RESTORED.contains(&table) {
            let sql = format!("SELECT '{table} ' || {row} FROM {table} t");
            rows.extend(select_in::<String>(&db, &sql).await);
        }
    }
    db.close().await.unwrap();
    rows.sort();
    rows
}
