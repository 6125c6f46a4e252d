//! What holds for every route: redirects, origins, headers and limits.

use crate::support::{TestApp, json};

#[tokio::test]
async fn an_unknown_page_leads_visitors_to_the_landing_and_members_to_the_dashboard() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;

    assert_eq!(app.visitor().get("/no/existe").await.redirect(), "/");
    assert_eq!(app.visitor().get("/dashboard").await.redirect(), "/");
    assert_eq!(ana.get("/no/existe").await.redirect(), "/dashboard");
    assert_eq!(ana.get("/").await.redirect(), "/dashboard");
}

#[tokio::test]
async fn the_api_and_files_answer_404_instead() {
    let app = TestApp::new().await;
    let paths = [
        "/api",
        "/api/nada",
        "/api/programs/uno",
        "/assets/nada",
        "/nada.js",
        "/.vite/manifest.json",
        "/../views/island.html",
    ];
    for path in paths {
        assert_eq!(
            app.visitor().get(path).await.refused(404),
            "No encontramos lo que buscás.",
            "{path}"
        );
    }
    app.visitor()
        .put("/api/programs", json!({}))
        .await
        .refused(405);
}

#[tokio::test]
async fn a_write_from_another_site_is_refused() {
    let app = TestApp::with(&[("VALKA_PUBLIC_URL", "https://club.example")]).await;
    let ana = app.member("Ana").await.with_header("host", "club.example");

    for (header, value, status) in [
        ("origin", "https://club.example", 200),
        ("origin", "http://club.example", 403),
        ("origin", "https://club.example.elsewhere.example", 403),
        ("origin", "null", 403),
        ("sec-fetch-site", "cross-site", 403),
        ("sec-fetch-site", "same-site", 403),
    ] {
        let reply = ana
            .with_header(header, value)
            .patch("/api/me", json!({}))
            .await;
        assert_eq!(reply.status, status, "{header}: {value}");
    }
}

#[tokio::test]
async fn over_plain_http_the_app_takes_writes_under_any_of_its_names() {
    let app = TestApp::new().await;
    let ana = app
        .member("Ana")
        .await
        .with_header("host", "127.0.0.1:5150");

    ana.with_header("origin", "http://127.0.0.1:5150")
        .patch("/api/me", json!({}))
        .await
        .ok();
    ana.with_header("origin", "http://127.0.0.1:8000")
        .patch("/api/me", json!({}))
        .await
        .refused(403);
}

#[tokio::test]
async fn a_page_may_run_only_the_apps_own_scripts_and_a_members_is_not_cached() {
    let app = TestApp::new().await;
    let reply = app.member("Ana").await.get("/dashboard").await;

    let policy = reply.header("content-security-policy");
    assert!(
        policy.contains("script-src 'self' 'wasm-unsafe-eval';")
            && policy.contains("frame-ancestors 'none'")
    );
    assert_eq!(reply.header("x-content-type-options"), "nosniff");
    assert_eq!(reply.header("cache-control"), "no-store");
}

#[tokio::test]
async fn built_files_are_immutable_and_precompressed() {
    let app = TestApp::new().await;
    let page = app.visitor().get("/").await.page();
    let script = page
        .split('"')
        .find(|part| part.starts_with("/assets/") && part.ends_with(".js"))
        .unwrap();

    let plain = app.visitor().get(script).await;
    let compressed = app
        .visitor()
        .with_header("accept-encoding", "gzip, br")
        .get(script)
        .await;
    let unchanged = app
        .visitor()
        .with_header("if-none-match", plain.header("etag"))
        .get(script)
        .await;

    assert!(
        plain.header("cache-control").contains("immutable")
            && plain.header("content-type").contains("javascript")
    );
    assert_eq!(compressed.header("content-encoding"), "br");
    assert!(compressed.body.len() < plain.body.len());
    assert_eq!(unchanged.status, 304);
}

#[tokio::test]
async fn a_body_must_be_a_json_object_of_at_most_256_kb() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    let patch = async |body: Vec<u8>| {
        ana.send_bytes("PATCH", "/api/me", "application/json", body)
            .await
    };

    assert_eq!(
        patch(vec![b' '; 256 * 1024 + 1]).await.refused(413),
        "Lo que enviaste supera el tamaño permitido."
    );
    assert_eq!(
        patch(b"[]".to_vec()).await.refused(400),
        "Los datos deben ser un objeto JSON."
    );
    for body in [
        Vec::new(),
        vec![b'['; 100_000],
        b"{\"display_name\":\"\xff\"}".to_vec(),
        b"{\"a\":1e999}".to_vec(),
    ] {
        assert!(
            patch(body)
                .await
                .refused(400)
                .starts_with("Los datos no son JSON válido")
        );
    }
}

#[tokio::test]
async fn one_member_s_writes_of_any_kind_have_a_ceiling_each_minute() {
    let app = TestApp::with(&[("VALKA_WRITES_PER_MINUTE", "60")]).await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    app.advance(chrono::TimeDelta::seconds(100));
    for _ in 0..60 {
        assert_eq!(ana.delete("/api/objectives/1").await.status, 404);
    }

    let goal = json!({ "title": "Muscle-up" });
    assert_eq!(ana.post("/api/objectives", goal.clone()).await.status, 429);
    ana.get("/api/me").await.ok();
    beto.post("/api/objectives", goal.clone()).await.ok();
    app.advance(chrono::TimeDelta::seconds(20));
    ana.post("/api/objectives", goal).await.ok();
}
