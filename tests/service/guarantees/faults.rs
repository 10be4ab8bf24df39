//! The means to hold up Firestore, and to be a slow client.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use powerups_tests::{Call, Client, Server, World, until};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};
use tokio_util::sync::CancellationToken;

/// Holds the calls to Firestore that a test chooses, until it is opened.
#[derive(Clone, Default)]
pub struct Gate {
    opened: CancellationToken,
    held: Arc<AtomicUsize>,
}

impl Gate {
    pub fn before(world: &World, holds: impl Fn(&Call) -> bool + Send + Sync + 'static) -> Self {
        let gate = Self::default();
        let shared = gate.clone();
        world.proxy.meddle(move |call, upstream| {
            let gate = holds(&call).then(|| shared.clone());
            async move {
                if let Some(gate) = gate {
                    gate.held.fetch_add(1, Ordering::SeqCst);
                    gate.opened.cancelled().await;
                }
                upstream.pass(call).await
            }
        });
        gate
    }

    pub async fn reached(&self) {
        self.reached_by(1).await;
    }

    pub async fn reached_by(&self, calls: usize) {
        until("calls reach the gate", async || self.held.load(Ordering::SeqCst) >= calls).await;
    }

    pub fn open(&self) {
        self.opened.cancel();
    }
}

pub fn mentions(call: &Call, text: &str) -> bool {
    String::from_utf8_lossy(&call.body).contains(text)
}

/// Connects, and sends the head of a callable's request whose body is to have `length` bytes.
pub async fn begin_call(server: &Server, client: &Client, name: &str, length: usize) -> TcpStream {
    let token = client.token.iter().map(|token| format!("Authorization: Bearer {token}\r\n"));
    let head = format!(
        "POST /{name} HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\n{}Content-Length: {length}\r\n\r\n",
        token.collect::<String>()
    );
    let mut stream = TcpStream::connect(server.address).await.expect("`ulimit -n` has to be 4096 or more");
    stream.write_all(head.as_bytes()).await.unwrap();
    stream
}

/// The HTTP status of the reply. Its body stays unread.
pub async fn status_on(stream: &mut TcpStream) -> u16 {
    head_on(stream).await.0
}

/// The HTTP status of the reply, and the length of its body, which stays unread.
pub async fn head_on(stream: &mut TcpStream) -> (u16, usize) {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(stream.read_u8().await.unwrap().into());
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).unwrap();
    (head.split(' ').nth(1).unwrap().parse().unwrap(), length.parse().unwrap())
}
