//! Ways to take a safeguard away from the service, to show that the checker notices. Each rewrites commits
//! on their way to Firestore, so the service has no switch for them.

use axum::http::StatusCode;
use powerups_tests::Call;
use serde_json::{Value, json};

use crate::network::Delivery;

#[derive(Debug, Clone, Copy)]
pub enum Sabotage {
    NoPreconditions,
    NoReceipts,
    /// History follows in a second commit, over the same unreliable network.
    HistoryApart,
}

impl Sabotage {
    pub async fn commit<F>(self, call: Call, send: impl Fn(Call) -> F) -> Delivery
    where
        F: Future<Output = Delivery>,
    {
        let mut commit = call.json();
        let mut writes = commit["writes"].as_array().unwrap().clone();
        let with_body = |body: &Value| Call { body: body.to_string().into(), ..call.clone() };
        let taken_out: &[&str] = match self {
            Self::NoPreconditions => {
                writes
                    .iter_mut()
                    .for_each(|write| drop(write.as_object_mut().unwrap().remove("currentDocument")));
                &[]
            }
            Self::NoReceipts => &["/powerupReceipts/"],
            Self::HistoryApart => &["History/"],
        };
        let stays = |write: &Value| {
            let name = write["update"]["name"].as_str().unwrap_or_default();
            !taken_out.iter().any(|collection| name.contains(collection))
        };
        let (first, others): (Vec<_>, Vec<_>) = writes.iter().cloned().partition(stays);
        commit["writes"] = first.into();
        let (status, body) = send(with_body(&commit)).await?;
        if status != StatusCode::OK {
            return Ok((status, body));
        }
        if matches!(self, Self::HistoryApart) && !others.is_empty() {
            let second = send(with_body(&json!({"writes": others}))).await?;
            if second.0 != StatusCode::OK {
                return Ok(second);
            }
        }
        // The service expects a result for each write that it sent.
        let reply: Value = serde_json::from_slice(&body).unwrap();
        let mut results = reply["writeResults"].as_array().cloned().unwrap_or_default().into_iter();
        let made_up = json!({"updateTime": reply["commitTime"]});
        let result_of = |write| if stays(write) { results.next().unwrap() } else { made_up.clone() };
        let results: Vec<_> = writes.iter().map(result_of).collect();
        Ok((status, json!({"writeResults": results}).to_string().into()))
    }
}
