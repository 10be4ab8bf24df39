//! Callers who send one request after another, and the times that they see.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

/// Someone with a request to send again and again. `act` checks the answer.
pub trait Actor {
    /// What has to come before each `act`, and is not timed.
    async fn prepare(&mut self) {}

    async fn act(&mut self);
}

/// Milliseconds.
pub struct Times(Vec<f64>);

impl Times {
    pub fn count(&self) -> f64 {
        self.0.len() as f64
    }

    pub fn median(&self) -> f64 {
        quantile(&self.0, 0.5)
    }
}

pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

pub fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

pub async fn timed<T>(work: impl Future<Output = T>) -> (T, f64) {
    let began = Instant::now();
    (work.await, millis(began.elapsed()))
}

/// All of `actors` at once, for `duration`.
pub async fn together(actors: &mut [impl Actor], duration: Duration) -> Times {
    let end = Instant::now() + duration;
    let each = actors.iter_mut().map(async |actor| {
        let mut times = Vec::new();
        while Instant::now() < end {
            actor.prepare().await;
            times.push(timed(actor.act()).await.1);
        }
        times
    });
    Times(join_all(each).await.concat())
}

/// `calls` in all, one at a time, going round `actors`.
pub async fn in_turn(actors: &mut [impl Actor], calls: usize) -> Times {
    let mut times = Vec::new();
    for call in 0..calls {
        let actor = &mut actors[call % actors.len()];
        actor.prepare().await;
        times.push(timed(actor.act()).await.1);
    }
    Times(times)
}

/// Each of `actors` acts `calls` times, 32 of them at once.
pub async fn warm_up(actors: &mut [impl Actor], calls: usize) {
    for group in actors.chunks_mut(32) {
        join_all(group.chunks_mut(1).map(|actor| in_turn(actor, calls))).await;
    }
}
