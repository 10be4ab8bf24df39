//! Learning what other instances have committed. Firestore's REST API has no way to listen.

use super::{
    audience::Audience,
    feed::{Feed, RECENT_EVENTS},
};
use crate::{
    bingo::stored::no_such_event,
    platform::{Instance, Refusal},
};

/// It takes one read when nothing has happened.
pub(super) async fn poll(instance: &Instance, feed: &Feed) -> Result<(), Refusal> {
    let reader = &mut instance.reader();
    let mut known = None;
    feed.view.send_if_modified(|view| {
        view.polls_begun += 1;
        known.clone_from(&view.audience);
        false
    });
    let head = reader.get(&feed.paths.head()).await?.filter(|head| !head.is_deleted);
    let head = head.ok_or_else(|| no_such_event(&feed.event_id))?;
    let audience = match known.clone().filter(|known| known.stamps == head.stamps) {
        Some(current) => current,
        None => Audience::read((instance, reader), &feed.paths, &head).await?.into(),
    };
    let last = head.counters.live;
    let after = match known {
        Some(known) if known.event_created_at != audience.event_created_at => {
            return Err(no_such_event(&feed.event_id).into());
        }
        Some(_) => feed.view.borrow().recent.last.max(last.saturating_sub(RECENT_EVENTS)),
        None => last,
    };
    let events = feed.read(reader, after, last).await?;
    feed.view.send_modify(|view| {
        view.recent.skip_to(after);
        view.recent.extend(&events);
        view.audience = Some(audience);
        view.polls_done = view.polls_begun;
    });
    Ok(())
}
