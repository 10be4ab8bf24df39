//! A client of the live socket.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use powerups_tests::Server;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

pub fn address(server: &Server, query: &str) -> String {
    format!("ws://{}/api/app/clan-events/events/e/effects/live{query}", server.address)
}

impl Socket {
    pub async fn silent(server: &Server, query: &str) -> Self {
        Self(connect_async(address(server, query)).await.unwrap().0)
    }

    pub async fn with_token(server: &Server, query: &str, token: &str) -> Self {
        let mut socket = Self::silent(server, query).await;
        socket.say(json!({"token": token})).await;
        socket
    }

    pub async fn after(server: &Server, uid: &str, sequence: u64) -> Self {
        Self::with_token(server, &format!("?after={sequence}"), &server.player(uid).token.unwrap()).await
    }

    /// It is listening by the time that this returns.
    pub async fn ready(server: &Server, uid: &str) -> Self {
        let mut socket = Self::with_token(server, "", &server.player(uid).token.unwrap()).await;
        assert_eq!(socket.next().await.unwrap()["type"], "READY");
        socket
    }

    pub async fn say(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next message, or the close as `code reason`.
    pub async fn next(&mut self) -> Result<Value, String> {
        let next = async {
            loop {
                match self.0.next().await {
                    Some(Ok(Message::Text(text))) => return Ok(serde_json::from_str(&text).unwrap()),
                    Some(Ok(Message::Close(Some(close)))) => {
                        return Err(format!("{} {}", close.code, close.reason));
                    }
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return Err("cut".to_owned()),
                }
            }
        };
        timeout(Duration::from_secs(120), next).await.expect("the socket stayed silent")
    }

    /// The close, with nothing before it.
    pub async fn close(&mut self) -> String {
        self.next().await.unwrap_err()
    }

    pub async fn sequences(&mut self, count: u64) -> Vec<u64> {
        let mut sequences = Vec::new();
        for _ in 0..count {
            sequences.push(self.next().await.unwrap()["sequence"].as_u64().unwrap());
        }
        sequences
    }
}
