//! A client that stops sending does not keep its connection.

use std::time::Duration;

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{sleep, timeout},
};

use crate::support::server::Installation;

const LOGIN: &str = "POST /api/auth/login HTTP/1.1\r\nHost: club\r\n\
    Content-Type: application/json\r\nContent-Length: 100000\r\n\r\n{";

/// What the server sent before it closed the connection.
async fn answer_to(club: &Installation, start: &str, drips: bool) -> String {
    let stream = TcpStream::connect(club.url.trim_start_matches("http://"));
    let (mut reading, mut writing) = stream.await.unwrap().into_split();
    writing.write_all(start.as_bytes()).await.unwrap();
    let dripping = async {
        while drips && writing.write_all(b" ").await.is_ok() {
            sleep(Duration::from_millis(100)).await;
        }
        std::future::pending::<()>().await;
    };
    let mut answer = Vec::new();
    tokio::select! {
        () = dripping => {}
        closed = timeout(Duration::from_secs(25), reading.read_to_end(&mut answer)) => {
            assert!(closed.is_ok(), "still open after {start:?}");
        }
    }
    String::from_utf8(answer).unwrap()
}

#[tokio::test]
async fn stalled_headers_and_bodies_are_closed_with_no_answer_that_a_phone_could_take_for_a_refusal()
 {
    let club = Installation::new(&[
        ("VALKA_CLIENT_TIMEOUT_SECONDS", "1"),
        ("VALKA_STARTER_CONTENT", "false"),
    ]);
    let _server = club.start().await;

    let stalled = [
        ("", false),
        ("GET / HTTP/1.1\r\nHost: club\r\n", false),
        ("GET / HTTP/1.1\r\nX-Slow: ", true),
        (LOGIN, false),
        (LOGIN, true),
    ];
    let answers = stalled.map(|(start, drips)| answer_to(&club, start, drips));
    assert_eq!(futures_util::future::join_all(answers).await, [""; 5]);

    let idle = answer_to(&club, "GET /_ping HTTP/1.1\r\nHost: club\r\n\r\n", false).await;
    assert!(idle.starts_with("HTTP/1.1 200"), "{idle}");
}
