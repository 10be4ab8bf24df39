//! A lookup that is too long for one request, taken in steps.
//!
//! Every step reads the database as it was at the first, which Firestore allows for an hour. A step leaves its state
//! in a checkpoint, so any instance can take the next. A checkpoint is never changed, so a step can be repeated.

use std::fmt;

use powerups_engine::Timestamp;
use powerups_firestore_schema::{CheckpointPart, Document, Query, checkpoint_part, format};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Limit, PageToken, Reader};
use crate::platform::{
    ServiceRefusal,
    firestore::{Change, Consistency, FaultKind, Write},
};

/// It leaves most of a request's time for a slow last page and the checkpoint.
const STEP_MS: i64 = 4000;
const LIFETIME_MS: i64 = 55 * 60_000;
const PART_BYTES: usize = 900_000;

// Names a checkpoint. A doc comment would go into the API's schema.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline)]
pub(crate) struct ResumeToken {
    id: u128,
    parts: u8,
}

impl fmt::Display for ResumeToken {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:x}-{}", self.id, self.parts)
    }
}

impl TryFrom<String> for ResumeToken {
    type Error = &'static str;

    fn try_from(token: String) -> Result<Self, Self::Error> {
        let parse = |(id, parts): (&str, &str)| {
            Some(Self { id: u128::from_str_radix(id, 16).ok()?, parts: parts.parse().ok()? })
        };
        token.split_once('-').and_then(parse).ok_or("send a `resumeToken` just as it came")
    }
}

#[derive(Serialize, Deserialize)]
struct Checkpoint<S> {
    /// What is being read, so that the token serves for nothing else.
    subject: String,
    read_time: String,
    began_at: Timestamp,
    stages_done: usize,
    /// Where the walk that is under way goes on.
    place: Option<PageToken>,
    state: S,
}

/// Every step goes through the same stages in the same order, and passes over those that are not its to do.
pub(crate) struct Steps<S> {
    checkpoint: Checkpoint<S>,
    stages_passed: usize,
    /// `None` where the caller wants all of it in one request.
    ends_at: Option<Timestamp>,
    has_worked: bool,
    has_stopped: bool,
}

impl<S: Serialize + DeserializeOwned> Steps<S> {
    /// Begins at the moment that `reader` has read, or takes it back to the moment of `token`.
    pub async fn take_up(
        reader: &mut Reader<'_>,
        subject: String,
        (in_steps, token): (Option<bool>, Option<ResumeToken>),
        first_state: S,
    ) -> Result<Self, ServiceRefusal> {
        let now = reader.now();
        let checkpoint = match (token, &reader.consistency) {
            (Some(token), _) => load(reader, token, &subject).await?,
            (None, Consistency::At(read_time)) => {
                let read_time = read_time.clone();
                Checkpoint {
                    subject,
                    read_time,
                    began_at: now,
                    stages_done: 0,
                    place: None,
                    state: first_state,
                }
            }
            (None, _) => return Err(ServiceRefusal::internal("steps begin after a first read")),
        };
        reader.stopped_clock = Some(checkpoint.began_at);
        let ends_at = (in_steps == Some(true) || token.is_some()).then(|| now.plus_ms(STEP_MS));
        Ok(Self { checkpoint, stages_passed: 0, ends_at, has_worked: false, has_stopped: false })
    }

    pub fn into_state(self) -> S {
        self.checkpoint.state
    }

    /// A stage that is done in one go. Gives the state if this step is to do it.
    pub fn stage(&mut self, reader: &Reader) -> Option<&mut S> {
        if !(self.pass_to_next_stage() && self.may_go_on(reader)) {
            return None;
        }
        self.checkpoint.stages_done += 1;
        Some(&mut self.checkpoint.state)
    }

    /// A stage that hands `visit` each readable document of a list, and holds only a page at a time.
    pub async fn walk<D: Document>(
        &mut self,
        reader: &mut Reader<'_>,
        (query, page_size): (Query<D>, Limit),
        visit: impl Fn(&mut S, &D),
    ) -> Result<(), ServiceRefusal> {
        let mut is_due = self.pass_to_next_stage();
        while is_due && self.may_go_on(reader) {
            let checkpoint = &mut self.checkpoint;
            let page = reader.page(query.clone(), Some(page_size), checkpoint.place.take()).await?;
            page.items.iter().for_each(|found| visit(&mut checkpoint.state, &found.document));
            is_due = page.next_page_token.is_some();
            checkpoint.place = page.next_page_token;
            checkpoint.stages_done += usize::from(!is_due);
        }
        Ok(())
    }

    /// A last stage, whose state itself says whether it `is_due`. Gives the state for as long as this step may go on.
    pub fn last_stage(&mut self, reader: &Reader, is_due: impl Fn(&S) -> bool) -> Option<&mut S> {
        (is_due(&self.checkpoint.state) && self.may_go_on(reader)).then_some(&mut self.checkpoint.state)
    }

    /// Call it after the last stage. If any was left undone, it stores a checkpoint and gives the token.
    pub async fn pause(&self, reader: &mut Reader<'_>) -> Result<Option<ResumeToken>, ServiceRefusal> {
        if !self.has_stopped {
            return Ok(None);
        }
        let json = serde_json::to_string(&self.checkpoint).map_err(ServiceRefusal::internal)?;
        let expire_at = self.checkpoint.began_at.plus_ms(LIFETIME_MS);
        let (mut rest, mut token) = (json.as_str(), ResumeToken { id: rand::random(), parts: 0 });
        while !rest.is_empty() {
            let (text, later) = rest.split_at(rest.floor_char_boundary(PART_BYTES));
            let part = format::encode(&CheckpointPart { text: text.to_owned() }, Some(expire_at));
            let (path, part) =
                (checkpoint_part(token.id, token.parts), part.map_err(ServiceRefusal::internal)?);
            let write = Write { key: path.key(), change: Change::Set(&part.fields), expects: None };
            loop {
                match reader.database.firestore.commit(&[write], None).await {
                    // Only an earlier try can have created it.
                    Err(fault) if fault.kind != FaultKind::Precondition => reader.pause_after(fault).await?,
                    _ => break,
                }
            }
            let too_long =
                ServiceRefusal::LimitExceeded { limit: "parts in a checkpoint", max: u8::MAX.into() };
            (rest, token.parts) = (later, token.parts.checked_add(1).ok_or(too_long)?);
        }
        Ok(Some(token))
    }

    /// Whether the next stage is the first that is not done.
    fn pass_to_next_stage(&mut self) -> bool {
        self.stages_passed += 1;
        self.stages_passed == self.checkpoint.stages_done + 1
    }

    /// Every step does some work, however long it took to get there.
    fn may_go_on(&mut self, reader: &Reader) -> bool {
        self.has_stopped |=
            self.has_worked && self.ends_at.is_some_and(|end| end <= reader.database.clock.now());
        self.has_worked = true;
        !self.has_stopped
    }
}

async fn load<S: DeserializeOwned>(
    reader: &mut Reader<'_>,
    token: ResumeToken,
    subject: &str,
) -> Result<Checkpoint<S>, ServiceRefusal> {
    let unknown = || {
        ServiceRefusal::invalid(
            "resumeToken",
            "it has expired, or is for something else; start again without it",
        )
    };
    let paths: Vec<_> = (0..token.parts).map(|part| checkpoint_part(token.id, part)).collect();
    paths.iter().for_each(|path| reader.want(path));
    let mut json = String::new();
    for path in &paths {
        json.push_str(&reader.get(path).await?.ok_or_else(unknown)?.text);
    }
    let checkpoint = serde_json::from_str::<Checkpoint<S>>(&json).ok();
    let checkpoint = checkpoint.filter(|checkpoint| checkpoint.subject == subject).ok_or_else(unknown)?;
    reader.rewind(checkpoint.read_time.clone());
    Ok(checkpoint)
}
