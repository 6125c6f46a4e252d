//! The backup that the server makes by itself, and what the admins are told about the server.

use std::{fs, path::Path, time::SystemTime};

use chrono::TimeDelta;
use valka::maintenance::backup::daily;

use super::{Club, Fresh, assert_says, execute};
use crate::support::{TestApp, s3::S3};

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().into_string().unwrap());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

impl Club {
    async fn check_at(&self, time: &str) {
        self.app.set_time(time);
        let checks = [(); 2].map(|()| daily::run_if_due(&self.app.ctx));
        futures_util::future::try_join_all(checks).await.unwrap();
    }

    async fn home(&self) -> String {
        self.admin.get("/admin").await.page()
    }
}

#[tokio::test]
async fn each_night_has_one_backup_which_restores_and_only_the_oldest_are_deleted() {
    let s3 = S3::start().await;
    let own = [("VALKA_BACKUPS_KEPT", "2"), ("VALKA_BACKUPS_TO_S3", "true")];
    let club = Club::with(&[&own[..], &s3.settings()].concat()).await;
    let folder = club.app.data_dir().join("backups");
    assert_says(&club.home().await, "Todavía no hay ninguna");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("daily-mine.zip"), "a maintainer's").unwrap();
    let (undeletable, scratch) = ("daily-20200101T000000.000Z.zip", "scratch-mine");
    for name in [undeletable, scratch] {
        fs::create_dir(folder.join(name)).unwrap();
        let made = fs::File::open(folder.join(name)).unwrap();
        made.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }

    // Four in the morning in Montevideo is 07:00.
    for time in ["02T15:00", "03T06:59", "03T07:00", "03T20:00", "06T12:00"] {
        club.check_at(&format!("2026-03-{time}:00Z")).await;
    }

    let kept = [
        "daily-20260303T070000.000Z.zip",
        "daily-20260306T120000.000Z.zip",
    ];
    assert_eq!(
        names_in(&folder),
        [undeletable, kept[0], kept[1], "daily-mine.zip", scratch]
    );
    assert_eq!(names_in(&s3.file_of("/backups")), kept);
    let fresh = Fresh::new().await;
    fresh.restore(&s3.file_of(&format!("/backups/{}", kept[1])));
    let _server = fresh.shell.start().await;
    let mut ana = fresh.sign_in("ana@example.com").await;
    assert_eq!(ana.ok("GET", "/api/me", ().into()).await["points"], 100);

    club.app.advance(TimeDelta::hours(5));
    assert_says(&club.home().await, "hace 5 horas");
    assert!(!club.home().await.contains("copia de respaldo de anoche"));
    club.app.advance(TimeDelta::days(3));
    assert_says(&club.home().await, "Falta la copia de respaldo de anoche");
}

#[tokio::test]
async fn a_failed_backup_is_shown_to_admins_alone_and_tried_again_in_the_next_hour() {
    let club = Club::new().await;
    let folder = club.app.data_dir().join("backups");
    fs::write(&folder, "not a folder").unwrap();
    let failed = "No se pudo hacer la copia de respaldo";

    club.check_at("2026-03-02T15:00:00Z").await;
    assert_says(&club.home().await, failed);
    let coach = club.app.coach("Darío").await;
    assert!(!coach.get("/admin").await.page().contains("respaldo"));

    fs::remove_file(&folder).unwrap();
    club.check_at("2026-03-02T15:59:00Z").await;
    assert_eq!(names_in(&folder).len(), 0);
    club.check_at("2026-03-02T16:00:00Z").await;
    assert_eq!(names_in(&folder).len(), 1);
    assert!(!club.home().await.contains(failed));

    let jobs = "INSERT INTO outbox_jobs (name, lane, arguments, tries, created_at) VALUES
        ('points', 'default', '{}', 20, '2026-03-02T15:00:00Z'),
        ('account_mail', 'mail', '{}', 20, '2026-03-02T15:00:00Z')";
    let retried = r#"INSERT INTO outbox_jobs (name, lane, arguments, tries, created_at, due_at)
        VALUES ('deliver_notifications', 'notification_mail',
        '{"channel":"mail","deliveries":[{"notification_id":1}],"failures":3}',
        0, '2026-03-02T15:00:00Z', '2026-03-02T17:00:00Z')"#;
    execute(club.url(), retried).await;
    execute(club.url(), jobs).await;
    assert_says(&club.home().await, "Falló 1 tarea automática");
    assert_says(&club.home().await, "hay 2 sin enviar");
}

#[tokio::test]
async fn a_club_without_members_is_not_backed_up() {
    let app = TestApp::new().await;
    daily::run_if_due(&app.ctx).await.unwrap();
    assert!(!app.data_dir().join("backups").exists());
}
