use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::support::server::Installation;

#[tokio::test]
async fn a_proxy_that_sends_the_whole_file_before_it_reads_hears_the_refusal() {
    let club = Installation::new(&[]);
    let _server = club.start().await;
    let address = club.url.trim_start_matches("http://");
    let file = vec![0; 16 * 1024 * 1024];
    let head = format!(
        "POST /api/admin/cover-uploads HTTP/1.1\r\nhost: {address}\r\ncontent-length: {}\r\n\r\n",
        file.len()
    );

    let mut proxy = TcpStream::connect(address).unwrap();
    proxy.write_all(head.as_bytes()).unwrap();
    proxy.write_all(&file).unwrap();

    let mut status = [0; 12];
    proxy.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 401");
}
