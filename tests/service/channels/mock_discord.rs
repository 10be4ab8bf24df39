//! A webhook on loopback, which answers as a test tells it to.

use std::sync::{Arc, Mutex};

use axum::{
    Json, Router,
    http::{StatusCode, Uri},
    response::IntoResponse,
};
use powerups_tests::{Loopback, until};
use serde_json::{Value, json};

pub const SECRET: &str = "s3cr3t-t0k3n";

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Willing,
    /// With the seconds to wait.
    Limiting(f64),
    Failing(u16),
    Silent,
    Redirecting,
    /// It rejects a post that holds this text.
    Filtering(&'static str),
}

#[derive(Clone)]
pub struct Post {
    pub uri: Uri,
    pub body: Value,
    pub is_accepted: bool,
}

pub struct MockDiscord {
    loopback: Loopback,
    state: Arc<Mutex<(Mood, Vec<Post>)>>,
}

impl MockDiscord {
    pub async fn start() -> Self {
        let state = Arc::<Mutex<(Mood, Vec<Post>)>>::default();
        let shared = state.clone();
        let answer = move |uri: Uri, Json(body): Json<Value>| {
            let (mood, posts) = &mut *shared.lock().unwrap();
            let content = body["content"].as_str().unwrap();
            let reply = match *mood {
                _ if content.is_empty() || content.chars().count() > 2000 => {
                    Some(StatusCode::BAD_REQUEST.into_response())
                }
                Mood::Filtering(text) if content.contains(text) => {
                    Some(StatusCode::BAD_REQUEST.into_response())
                }
                Mood::Willing | Mood::Filtering(_) => Some(StatusCode::OK.into_response()),
                Mood::Limiting(seconds) => Some(
                    (StatusCode::TOO_MANY_REQUESTS, Json(json!({"retry_after": seconds}))).into_response(),
                ),
                Mood::Failing(code) => Some(StatusCode::from_u16(code).unwrap().into_response()),
                Mood::Redirecting => {
                    Some((StatusCode::TEMPORARY_REDIRECT, [("location", "/elsewhere")]).into_response())
                }
                Mood::Silent => None,
            };
            let is_accepted = reply.as_ref().is_some_and(|reply| reply.status().is_success());
            posts.push(Post { uri, body, is_accepted });
            async {
                match reply {
                    Some(reply) => reply,
                    None => std::future::pending().await,
                }
            }
        };
        Self { loopback: Loopback::serve(Router::new().fallback(answer)).await, state }
    }

    pub fn host(&self) -> String {
        self.loopback.address.to_string()
    }

    pub fn url(&self) -> String {
        self.loopback.url(&format!("/api/webhooks/1/{SECRET}"))
    }

    /// It gives the number of posts so far.
    pub fn set_mood(&self, mood: Mood) -> usize {
        let (current, posts) = &mut *self.state.lock().unwrap();
        *current = mood;
        posts.len()
    }

    pub fn posts(&self) -> Vec<Post> {
        self.state.lock().unwrap().1.clone()
    }

    /// What the channel shows.
    pub fn lines(&self) -> Vec<String> {
        let posts = self.posts();
        let accepted = posts.iter().filter(|post| post.is_accepted);
        accepted.flat_map(|post| post.body["content"].as_str().unwrap().lines().map(str::to_owned)).collect()
    }

    pub async fn lines_once_there_are(&self, count: usize) -> Vec<String> {
        until("the messages arrive", async || self.lines().len() >= count).await;
        self.lines()
    }
}
