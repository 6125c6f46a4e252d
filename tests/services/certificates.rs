//! A private authority is trusted when the system trusts it, and only then.

use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::support::{
    mail::Mailpit,
    server::{Installation, Process, eventually, free_port},
};

/// `authority.pem` has signed `server.pem` for localhost, and `stranger.pem` has not.
struct Certificates(TempDir);

impl Certificates {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let leaf = "-CA authority.pem -CAkey authority.key \
            -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
        for (name, more) in [("authority", ""), ("stranger", ""), ("server", leaf)] {
            let words = format!(
                "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 \
                 -subj /CN={name} -keyout {name}.key -out {name}.pem {more}"
            );
            let mut openssl = Command::new("openssl");
            let made = openssl.args(words.split_whitespace()).current_dir(&folder);
            assert!(made.output().expect("openssl is on PATH").status.success());
        }
        Self(folder)
    }

    fn file(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    /// On a system whose whole store is that file.
    fn club(&self, store: &str, settings: &[(&str, &str)]) -> Installation {
        let store = self.file(store);
        let own = [
            ("SSL_CERT_FILE", store.as_str()),
            ("VALKA_STARTER_CONTENT", "false"),
        ];
        Installation::new(&[&own, settings].concat())
    }

    /// Runs a server in the certificates' folder, and waits for its port.
    async fn serve(&self, port: u16, program: &str, words: &str) -> Process {
        let mut command = Command::new(program);
        command.args(words.split_whitespace()).current_dir(&self.0);
        let server = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let server = Process(server.unwrap());
        eventually(program, async || {
            std::net::TcpStream::connect(("127.0.0.1", port)).ok()
        })
        .await;
        server
    }
}

async fn wait_for_a_refusal(club: &Installation) {
    eventually("the certificate to be refused", async || {
        club.log().contains("UnknownIssuer").then_some(())
    })
    .await;
}

#[tokio::test]
async fn by_mail() {
    let (certificates, port) = (Certificates::new(), free_port());
    let [chain, key] = ["server.pem", "server.key"].map(|name| certificates.file(name));
    let flags = ["--smtp-tls-cert", &chain, "--smtp-tls-key", &key];
    let mailpit = Mailpit::start_with(port, &flags).await;
    let url = format!("smtp://localhost:{port}?tls=required");
    let [wary, trusting] = ["stranger.pem", "authority.pem"]
        .map(|store| certificates.club(store, &[("SMTP_URL", &url)]));
    let _servers = tokio::join!(wary.start(), trusting.start());

    wary.register("ana@example.com").await;
    trusting.register("beto@example.com").await;

    wait_for_a_refusal(&wary).await;
    let mail = eventually("the mail", async || mailpit.take().await.pop()).await;
    assert_eq!(mail.to, "beto@example.com");
}

#[tokio::test]
async fn by_https() {
    let (certificates, port) = (Certificates::new(), free_port());
    std::fs::create_dir(certificates.file("club")).unwrap();
    let words = format!(
        "serve s3 . --config= --addr 127.0.0.1:{port} --auth-key valka,clave \
         --cert server.pem --key server.key"
    );
    let _s3 = certificates.serve(port, "rclone", &words).await;
    let url = format!("https://localhost:{port}");
    let settings = [
        ("VALKA_S3_URL", url.as_str()),
        ("VALKA_S3_BUCKET", "club"),
        ("VALKA_S3_ACCESS_KEY", "valka"),
        ("VALKA_S3_SECRET_KEY", "clave"),
    ];
    let list_uploads = |store| {
        let club = certificates.club(store, &settings);
        club.run(&["db", "migrate"]);
        let output = club.run(&["task", "prune_uploads"]);
        (
            output.status.success(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };

    assert!(list_uploads("stranger.pem").1.contains("UnknownIssuer"));
    assert_eq!(list_uploads("authority.pem"), (true, String::new()));
}

#[tokio::test]
#[ignore = "needs Redis"]
async fn by_redis() {
    let (certificates, port) = (Certificates::new(), free_port());
    let words = format!(
        "--bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no \
         --tls-cert-file server.pem --tls-key-file server.key"
    );
    let _redis = certificates.serve(port, "redis-server", &words).await;
    let url = format!("rediss://localhost:{port}");
    let [wary, trusting] = ["stranger.pem", "authority.pem"]
        .map(|store| certificates.club(store, &[("REDIS_URL", &url)]));

    let _refused = wary.spawn(&["start"]);
    wait_for_a_refusal(&wary).await;
    // It starts only once Redis has answered.
    trusting.start().await;
}

#[tokio::test]
async fn a_machine_with_no_store_still_serves() {
    let (folder, nobody) = (TempDir::new().unwrap(), free_port());
    let missing = folder.path().join("missing").display().to_string();
    let (smtp, https) = (
        format!("smtps://localhost:{nobody}"),
        format!("https://localhost:{nobody}"),
    );
    let club = Installation::new(&[
        ("SSL_CERT_FILE", &missing),
        ("SMTP_URL", &smtp),
        ("VALKA_CHAT_WEBHOOK_URL", &https),
        ("VALKA_S3_URL", &https),
        ("VALKA_S3_BUCKET", "club"),
        ("VALKA_S3_ACCESS_KEY", "valka"),
        ("VALKA_S3_SECRET_KEY", "clave"),
        ("VALKA_STARTER_CONTENT", "false"),
    ]);
    let _server = club.start().await;
    club.register("ana@example.com").await;
}
