//! A stretch of network in front of a test's own server, which can stop carrying anything.

use std::sync::{Arc, Mutex};

use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};
use tokio_util::sync::CancellationToken;
use url::Url;

pub struct Link {
    /// The server's, through this link.
    pub url: String,
    silence: Arc<Mutex<CancellationToken>>,
}

impl Link {
    pub async fn to(server_url: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut url = Url::parse(server_url).unwrap();
        let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap());
        let port = listener.local_addr().unwrap().port();
        url.set_port(Some(port)).unwrap();
        let silence = Arc::<Mutex<CancellationToken>>::default();
        let current = silence.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let silence = current.lock().unwrap().clone();
                tokio::spawn(carry(client, server.clone(), silence));
            }
        });
        Self {
            url: url.into(),
            silence,
        }
    }

    /// Connections are still accepted, and none is ever closed.
    pub fn fall_silent(&self) {
        self.silence.lock().unwrap().cancel();
    }

    /// For new connections only.
    pub fn come_back(&self) {
        *self.silence.lock().unwrap() = CancellationToken::new();
    }
}

async fn carry(mut client: TcpStream, server: String, silence: CancellationToken) {
    let mut server = TcpStream::connect(server).await.unwrap();
    client.set_nodelay(true).unwrap();
    server.set_nodelay(true).unwrap();
    tokio::select! {
        biased;
        () = silence.cancelled() => std::future::pending().await,
        _ = copy_bidirectional(&mut client, &mut server) => {}
    }
}
