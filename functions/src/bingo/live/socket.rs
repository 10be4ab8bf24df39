//! One client's socket, from its token to its close.

use std::{convert::Infallible, future::ready, pin::pin, sync::Arc, time::Duration};

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use futures_util::SinkExt;
use powerups_engine::EventId;
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, interval_at, sleep_until, timeout};

use super::hub::{Hub, Subscription};
use crate::platform::{Caller, Failure, Instance, Refusal, ServiceRefusal};

/// A refusal closes the socket with this plus its HTTP status.
const REFUSAL_CODES: u16 = 4000;
const TOO_SLOW: u16 = REFUSAL_CODES + 408;
/// For the client to answer a close.
const GOODBYE: Duration = Duration::from_secs(2);

/// The first message. A later one renews the token.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Hello {
    token: String,
    app_check_token: Option<String>,
}

enum Ending {
    Refused(Refusal),
    TooSlow,
    Stopping,
    /// The client has closed the socket, or the connection is broken.
    Gone,
}

impl<R: Into<Refusal>> From<R> for Ending {
    fn from(refusal: R) -> Self {
        Self::Refused(refusal.into())
    }
}

pub(super) async fn serve(hub: &Arc<Hub>, wire: WebSocket, event_id: &EventId, after: Option<u64>) {
    let instance = &hub.instance;
    let mut socket = Socket { instance, wire };
    let ending =
        match instance.background().stopping.run_until_cancelled(socket.run(hub, event_id, after)).await {
            Some(Err(ending)) => ending,
            None => Ending::Stopping,
        };
    timeout(GOODBYE, socket.close(ending)).await.ok();
}

struct Socket<'a> {
    instance: &'a Instance,
    wire: WebSocket,
}

impl Socket<'_> {
    async fn run(
        &mut self,
        hub: &Arc<Hub>,
        event_id: &EventId,
        after: Option<u64>,
    ) -> Result<Infallible, Ending> {
        let instance = self.instance;
        let deadlines = instance.config().deadlines;
        let hello = timeout(deadlines.socket_hello, self.first_message()).await;
        let (mut caller, expiry) = self.sign_in(&hello.or(Err(ServiceRefusal::SignInRequired))??).await?;
        // Boxed, like the other reads, so that an idle socket does not keep their room.
        let joining = Box::pin(instance.within_deadline(hub.join((event_id, after), &caller)));
        let mut subscription = joining.await?;
        let mut sent = after.unwrap_or_else(|| subscription.view.borrow().recent.last);
        if after.is_none() {
            self.send([Message::text(json!({"type": "READY", "sequence": sent}).to_string())]).await?;
        }

        let mut expiry = pin!(sleep_until(expiry));
        let mut pings = interval_at(Instant::now() + deadlines.socket_ping, deadlines.socket_ping);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut owes_a_pong = false;
        loop {
            let is_behind = {
                let view = subscription.view.borrow_and_update();
                view.admit(&caller)?;
                sent < view.recent.last
            };
            tokio::select! {
                biased;
                () = &mut expiry => return Err(ServiceRefusal::InvalidToken { cause: "it has expired" }.into()),
                message = self.wire.recv() => match message {
                    Some(Ok(Message::Pong(_))) => owes_a_pong = false,
                    message => if let Some(text) = text_of(message)? {
                        let renewed = self.sign_in(&text).await?;
                        caller = renewed.0;
                        expiry.as_mut().reset(renewed.1);
                    },
                },
                _ = pings.tick() => {
                    if std::mem::replace(&mut owes_a_pong, true) {
                        return Err(Ending::TooSlow);
                    }
                    self.send([Message::Ping(Default::default())]).await?;
                }
                () = ready(()), if is_behind => sent += self.send_next(&subscription, &caller, sent).await?,
                _ = subscription.view.changed() => {}
            }
        }
    }

    async fn first_message(&mut self) -> Result<Utf8Bytes, Ending> {
        loop {
            if let Some(text) = text_of(self.wire.recv().await)? {
                return Ok(text);
            }
        }
    }

    /// The caller, and when their token expires.
    fn sign_in<'a>(
        &self,
        message: &'a str,
    ) -> impl Future<Output = Result<(Caller, Instant), Ending>> + use<'a> {
        let instance = self.instance.clone();
        Box::pin(async move {
            let hello: Hello = serde_json::from_str(message).map_err(|_| not_a_hello())?;
            let (caller, lifetime) =
                instance.admit_token(&hello.token, hello.app_check_token.as_deref()).await?;
            Ok((caller, Instant::now() + lifetime))
        })
    }

    /// Returns how many events it sent.
    async fn send_next(
        &mut self,
        subscription: &Subscription,
        caller: &Caller,
        sent: u64,
    ) -> Result<u64, Ending> {
        let (mut frames, last) = {
            let view = subscription.view.borrow();
            view.admit(caller)?;
            (view.recent.after(sent), view.recent.last)
        };
        if frames.is_empty() {
            let instance = self.instance;
            let fetch = async { subscription.feed.catch_up(&mut instance.reader(), sent, last).await };
            frames = Box::pin(instance.within_deadline(fetch)).await?;
        }
        let count = frames.len() as u64;
        self.send(frames.into_iter().map(Message::Text)).await?;
        Ok(count)
    }

    async fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), Ending> {
        let sending = async {
            for message in messages {
                self.wire.feed(message).await?;
            }
            self.wire.flush().await
        };
        let sent = timeout(self.instance.config().deadlines.socket_ping, sending).await;
        sent.or(Err(Ending::TooSlow))?.or(Err(Ending::Gone))
    }

    async fn close(&mut self, ending: Ending) {
        let farewell = match ending {
            Ending::Refused(refusal) => {
                let reason = refusal.reason();
                Some((REFUSAL_CODES + Failure::from(refusal).status.http().as_u16(), reason))
            }
            Ending::TooSlow => Some((TOO_SLOW, "too_slow".to_owned())),
            Ending::Stopping => Some((close_code::AWAY, "stopping".to_owned())),
            Ending::Gone => None,
        };
        if let Some((code, reason)) = farewell {
            self.wire.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await.ok();
        }
        // Reading on completes the closing handshake, whichever side began it.
        while let Some(Ok(_)) = self.wire.recv().await {}
    }
}

/// `None` for a ping or a pong.
fn text_of(message: Option<Result<Message, axum::Error>>) -> Result<Option<Utf8Bytes>, Ending> {
    match message {
        Some(Ok(Message::Text(text))) => Ok(Some(text)),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        Some(Ok(Message::Binary(_))) => Err(not_a_hello().into()),
        Some(Ok(Message::Close(_)) | Err(_)) | None => Err(Ending::Gone),
    }
}

fn not_a_hello() -> ServiceRefusal {
    ServiceRefusal::invalid("token", r#"send the text `{"token": ID_TOKEN}`"#)
}
