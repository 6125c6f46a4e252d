use std::{
    io::{self, Read, Write},
    net::TcpStream,
    process::Command,
};

use crate::support::{
    PASSWORD, json,
    server::{Installation, eventually},
};

#[tokio::test]
async fn sigterm_closes_the_port_but_lets_a_request_in_flight_finish() {
    let club = Installation::new(&[]);
    let mut server = club.start().await;
    let address = club.url.trim_start_matches("http://");
    let account =
        json!({ "display_name": "Ana", "email": "ana@example.com", "password": PASSWORD });
    let body = account.to_string();
    let mut request = TcpStream::connect(address).unwrap();
    let head = format!(
        "POST /api/auth/register HTTP/1.1\r\nhost: {address}\r\ncontent-type: application/json\r\n\
         content-length: {}\r\nexpect: 100-continue\r\n\r\n",
        body.len()
    );
    request.write_all(head.as_bytes()).unwrap();
    // The server asks for the body only once the handler is waiting for it.
    let mut invitation = [0; 25];
    request.read_exact(&mut invitation).unwrap();
    assert_eq!(&invitation, b"HTTP/1.1 100 Continue\r\n\r\n");

    let pid = server.0.id().to_string();
    let kill = Command::new("sh")
        .args(["-c", r#"kill -TERM "$0""#, &pid])
        .status();
    assert!(kill.unwrap().success());
    eventually("the port to close", async || {
        TcpStream::connect(address).err()
    })
    .await;
    request.write_all(body.as_bytes()).unwrap();

    assert!(
        io::read_to_string(request)
            .unwrap()
            .starts_with("HTTP/1.1 200")
    );
    assert!(
        eventually("the exit", async || server.0.try_wait().unwrap())
            .await
            .success()
    );
    let _server = club.start().await;
    club.browser().ok("POST", "/api/auth/login", account).await;
}
