//! The distance to the database. It works on TCP, so it treats REST and gRPC alike, and costs little.

use std::{io, net::SocketAddr, time::Duration};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::mpsc,
    time::{Instant, sleep_until},
};
use tokio_util::task::AbortOnDropHandle;

pub struct Relay {
    pub address: SocketAddr,
    _task: AbortOnDropHandle<()>,
}

impl Relay {
    pub async fn to(firestore: SocketAddr, round_trip: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let task = tokio::spawn(async move {
            while let Ok((caller, _)) = listener.accept().await {
                tokio::spawn(carry(caller, firestore, round_trip));
            }
        });
        Self { address, _task: AbortOnDropHandle::new(task) }
    }
}

async fn carry(mut caller: TcpStream, firestore: SocketAddr, round_trip: Duration) -> io::Result<()> {
    let mut firestore = TcpStream::connect(firestore).await?;
    caller.set_nodelay(true)?;
    firestore.set_nodelay(true)?;
    let ((mut from_caller, mut to_caller), (mut from_firestore, mut to_firestore)) =
        (caller.split(), firestore.split());
    let (hold, mut held) = mpsc::unbounded_channel();
    let receive = async move {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = from_firestore.read(&mut buffer).await {
            hold.send((Instant::now() + round_trip, buffer[..length].to_vec())).ok();
        }
    };
    let deliver = async {
        while let Some((due, bytes)) = held.recv().await {
            sleep_until(due).await;
            to_caller.write_all(&bytes).await?;
        }
        Ok(())
    };
    tokio::select! {
        sent = tokio::io::copy(&mut from_caller, &mut to_firestore) => sent.map(drop),
        ((), delivered) = futures_util::future::join(receive, deliver) => delivered,
    }
}
