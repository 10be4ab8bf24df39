//! Lists, a page at a time.

use std::{borrow::Cow, sync::Arc};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use powerups_firestore_schema::{Cursor, Path};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use crate::platform::ServiceRefusal;

const MAX_LIMIT: i64 = 200;

/// A document that a query found.
#[derive(Debug, Clone)]
pub struct Found<D> {
    pub path: Path<D>,
    pub document: Arc<D>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "{T}Page")]
pub struct Page<T> {
    pub items: Vec<T>,
    /// Send it as `pageToken` for the next page. It is null on the last.
    pub next_page_token: Option<PageToken>,
}

impl<T> Page<T> {
    /// A page of a list that is short enough to be read whole. Without a `limit` it holds all of the rest.
    pub fn out_of(
        mut items: Vec<T>,
        (limit, token): (Option<Limit>, Option<PageToken>),
        id_of: impl Fn(&T) -> &str,
    ) -> Result<Self, ServiceRefusal> {
        if let Some(PageToken(cursor)) = token {
            let last = items.iter().position(|item| id_of(item) == cursor.key);
            items.drain(
                ..=last.ok_or_else(|| ServiceRefusal::invalid("pageToken", "it belongs to another list"))?,
            );
        }
        let has_more = limit.is_some_and(|limit| items.len() > limit.0);
        items.truncate(limit.map_or(usize::MAX, Limit::get));
        let last = items.last().filter(|_| has_more);
        let next_page_token = last.map(|last| PageToken::after(id_of(last)));
        Ok(Self { items, next_page_token })
    }

    pub fn filter_map<U>(self, convert: impl FnMut(T) -> Option<U>) -> Page<U> {
        Page {
            items: self.items.into_iter().filter_map(convert).collect(),
            next_page_token: self.next_page_token,
        }
    }
}

impl<D> Page<Found<D>> {
    pub fn documents(self) -> Page<Arc<D>> {
        self.filter_map(|found| Some(found.document))
    }
}

/// How many items a page holds.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "i64")]
pub struct Limit(usize);

impl Limit {
    pub(crate) const MAX: Self = Self(MAX_LIMIT as usize);
    /// For the service's own reading of small documents, in fewer round trips.
    pub(crate) const BULK: Self = Self(500);

    pub fn get(self) -> usize {
        self.0
    }
}

impl Default for Limit {
    fn default() -> Self {
        Self(50)
    }
}

impl TryFrom<i64> for Limit {
    type Error = String;

    fn try_from(limit: i64) -> Result<Self, String> {
        let is_allowed = (1..=MAX_LIMIT).contains(&limit);
        is_allowed.then_some(Self(limit as usize)).ok_or_else(|| format!("a page has 1 to {MAX_LIMIT} items"))
    }
}

impl JsonSchema for Limit {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Limit".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let description = format!("How many items the page holds, by default {}.", Self::default().0);
        json_schema!({"type": "integer", "minimum": 1, "maximum": MAX_LIMIT, "description": description})
    }
}

/// The `nextPageToken` of the page before.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String", into = "String")]
#[schemars(inline)]
pub struct PageToken(pub Cursor);

impl PageToken {
    /// To go on after the item with this id in [`Page::out_of`], or with this key in a query by ids.
    pub(crate) fn after(id: &str) -> Self {
        Self(Cursor { key: id.to_owned(), position: None })
    }
}

impl TryFrom<String> for PageToken {
    type Error = &'static str;

    fn try_from(token: String) -> Result<Self, Self::Error> {
        let cursor = BASE64.decode(token).ok().and_then(|json| serde_json::from_slice(&json).ok());
        cursor.map(Self).ok_or("send a `nextPageToken` just as it came, or none for the first page")
    }
}

impl From<PageToken> for String {
    fn from(token: PageToken) -> Self {
        BASE64.encode(serde_json::to_vec(&token.0).unwrap_or_default())
    }
}
