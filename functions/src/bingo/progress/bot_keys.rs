//! Keys for bots.

use powerups_engine::{
    EventId, Name,
    bingo::{BingoRefusal, BotKeyId, fresh_id, limits},
};
use powerups_firestore_schema::{
    Scope,
    bingo::{BotKey, StoredKey},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    bingo::{
        edits::Deletion,
        routes::operation,
        stored::{EventReader, StoredEvent},
    },
    platform::{
        Caller, KEY_PREFIX, Refusal, key_hash,
        operation::{Command, Lookup},
        store::{Halt, Limit, Page, PageToken, Reader, Tx},
    },
};

/// 200 bits.
const KEY_LENGTH: usize = 40;

/// Makes a key with which a bot can report progress in this event, and do nothing else.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CreateKey {
    event_id: EventId,
    /// To tell keys apart.
    name: Option<Name>,
}

#[derive(Serialize, JsonSchema)]
pub struct NewBotKey {
    #[serde(flatten)]
    details: BotKey,
    /// Send it as `Authorization: Bearer KEY`. Only its hash is stored, so it is shown just this once.
    key: String,
}

operation!(CreateKey: "createKey", Moderator, POST ADMIN "/events/{eventId}/keys" => NewBotKey);

impl Command for CreateKey {
    const REPLY_IS_SECRET: bool = true;

    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        let mut secrets = (*stored.secrets(tx)?).clone();
        if secrets.keys.len() >= limits::BOT_KEYS {
            return Err(
                BingoRefusal::LimitExceeded { limit: "keys in an event", max: limits::BOT_KEYS }.into()
            );
        }
        let key = format!("{KEY_PREFIX}{}", tx.dice().code(KEY_LENGTH));
        let details = BotKey {
            id: fresh_id(tx.dice()),
            name: self.name.clone(),
            created_by: caller.id.clone(),
            created_at: tx.now(),
        };
        secrets.keys.push(StoredKey { key: details.clone(), hash: key_hash(&key) });
        stored.save_secrets(tx, secrets);
        Ok(NewBotKey { details, key })
    }
}

/// Makes a key stop working at once.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RevokeKey {
    event_id: EventId,
    key_id: BotKeyId,
}

operation!(RevokeKey: "revokeKey", Moderator, DELETE ADMIN "/events/{eventId}/keys/{keyId}" => Deletion);

impl Command for RevokeKey {
    fn scope(&self) -> Scope {
        Scope::Event(self.event_id.clone())
    }

    fn decide(&self, caller: &Caller, tx: &mut Tx) -> Result<Self::Reply, Halt> {
        let (mut stored, _) = StoredEvent::for_staff(tx, &self.event_id, caller)?;
        let mut secrets = (*stored.secrets(tx)?).clone();
        let place = secrets.keys.iter().position(|stored| stored.key.id == self.key_id);
        secrets.keys.remove(place.ok_or_else(|| BingoRefusal::KeyNotFound { key_id: self.key_id.clone() })?);
        stored.save_secrets(tx, secrets);
        Ok(Deletion::of(&self.key_id))
    }
}

/// An event's keys, oldest first, without their secrets.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListKeys {
    event_id: EventId,
    limit: Option<Limit>,
    page_token: Option<PageToken>,
}

operation!(ListKeys: "listKeys", Moderator, GET ADMIN "/events/{eventId}/keys" => Page<BotKey>);

impl Lookup for ListKeys {
    async fn read(self, caller: &Caller, reader: &mut Reader<'_>) -> Result<Self::Reply, Refusal> {
        let event = EventReader::for_staff(reader, &self.event_id, caller).await?;
        let keys = reader
            .require(&event.paths.secrets())
            .await?
            .keys
            .iter()
            .map(|stored| stored.key.clone())
            .collect();
        Ok(Page::out_of(keys, (self.limit, self.page_token), |key: &BotKey| key.id.as_str())?)
    }
}
