//! A Redis server of the test's own, which keeps nothing on disk.

use std::process::{Command, Stdio};

use super::server::{Process, eventually, free_port};

pub struct Redis {
    pub url: String,
    port: u16,
    process: Option<Process>,
}

impl Redis {
    pub async fn start() -> Self {
        let port = free_port();
        let mut redis = Self {
            url: format!("redis://127.0.0.1:{port}"),
            port,
            process: None,
        };
        redis.restart().await;
        redis
    }

    pub fn kill(&mut self) {
        self.process = None;
    }

    pub async fn restart(&mut self) {
        self.kill();
        let server = Command::new("redis-server")
            .args(["--bind", "127.0.0.1", "--save", "", "--port"])
            .arg(self.port.to_string())
            .stdout(Stdio::null())
            .spawn();
        self.process = Some(Process(server.expect("redis-server is on PATH")));
        eventually("Redis", async || self.ask::<()>(&["PING"]).await.ok()).await;
    }

    pub async fn ask<T: redis::FromRedisValue>(&self, words: &[&str]) -> redis::RedisResult<T> {
        let client = redis::Client::open(self.url.as_str())?;
        let mut connection = client.get_multiplexed_async_connection().await?;
        let mut command = redis::cmd(words[0]);
        command.arg(&words[1..]).query_async(&mut connection).await
    }
}
