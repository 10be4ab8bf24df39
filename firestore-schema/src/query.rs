//! Queries. Each is made from a declared shape, and the indexes file is made from the same shapes.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Collection, codec};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Direction {
    Ascending,
    Descending,
}

/// All that decides which indexes a query needs.
#[derive(Debug, Clone, Copy)]
pub struct QueryShape {
    pub collection: Collection,
    /// Whether it reads every collection of that name in the database.
    pub is_group: bool,
    /// `None` is the order of document ids.
    pub order: Option<(&'static str, Direction)>,
    /// The fields that it may compare with a value, alone or together.
    pub equalities: &'static [&'static str],
    /// The array that it may look for a value in.
    pub array: Option<&'static str>,
}

impl QueryShape {
    pub const fn of(collection: Collection) -> Self {
        Self { collection, is_group: false, order: None, equalities: &[], array: None }
    }

    pub const fn everywhere(self) -> Self {
        Self { is_group: true, ..self }
    }

    pub const fn ordered_by(self, field: &'static str, direction: Direction) -> Self {
        Self { order: Some((field, direction)), ..self }
    }

    pub const fn filtered_by(self, equalities: &'static [&'static str]) -> Self {
        Self { equalities, ..self }
    }

    pub const fn searched_in(self, array: &'static str) -> Self {
        Self { array: Some(array), ..self }
    }

    /// [`QueryShape::under`], for the documents' names alone.
    pub fn names_under(self, parent: &str) -> Query<()> {
        self.under::<()>(parent).names()
    }

    /// The query on the collection of the document `parent`, or of the root where that is empty.
    pub fn under<D>(self, parent: &str) -> Query<D> {
        let parent = parent.to_owned();
        Query {
            shape: self,
            parent,
            filters: Vec::new(),
            after: None,
            limit: None,
            reads_fields: true,
            finds: PhantomData,
        }
    }
}

/// The last document of a page, which the next page starts after.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub key: String,
    /// The Firestore value of the field that the query is ordered by.
    pub position: Option<Value>,
}

#[derive(Debug, Clone)]
pub struct Query<D> {
    shape: QueryShape,
    parent: String,
    filters: Vec<Value>,
    after: Option<Cursor>,
    limit: Option<usize>,
    reads_fields: bool,
    finds: PhantomData<fn() -> D>,
}

/// Each filter panics unless the shape declares it: Firestore would refuse it for want of an index, but an
/// emulator would not.
impl<D> Query<D> {
    /// No filter where `value` is `None`.
    #[must_use]
    pub fn equal(self, field: &str, value: Option<impl Serialize>) -> Self {
        assert!(self.shape.equalities.contains(&field), "the query's shape has no filter on {field}");
        self.filter(field, "EQUAL", value)
    }

    #[must_use]
    pub fn containing(self, value: Option<impl Serialize>) -> Self {
        let field = self.shape.array.expect("the query's shape names an array");
        self.filter(field, "ARRAY_CONTAINS", value)
    }

    /// Only documents whose ordering field is greater than `value`.
    #[must_use]
    pub fn above(self, value: impl Serialize) -> Self {
        self.bounded("GREATER_THAN", value)
    }

    /// Only documents whose ordering field is `value` or less.
    #[must_use]
    pub fn up_to(self, value: impl Serialize) -> Self {
        self.bounded("LESS_THAN_OR_EQUAL", value)
    }

    #[must_use]
    pub fn limit(self, limit: usize) -> Self {
        Self { limit: Some(limit), ..self }
    }

    /// The same documents, without their fields.
    pub fn names(self) -> Query<()> {
        let Self { shape, parent, filters, after, limit, .. } = self;
        Query { shape, parent, filters, after, limit, reads_fields: false, finds: PhantomData }
    }

    /// `None` unless a page of this query could have ended at `cursor`, which has been in a caller's hands.
    pub fn after(self, cursor: Cursor) -> Option<Self> {
        let segments: Vec<_> = cursor.key.split('/').collect();
        let [parent @ .., collection, _] = segments.as_slice() else { return None };
        let is_path = segments.len() % 2 == 0
            && segments.len() <= 8
            && segments.iter().all(|segment| segment.parse::<powerups_engine::GameId>().is_ok());
        let is_here = *collection == self.shape.collection.id
            && (self.shape.is_group || parent.join("/") == self.parent);
        let has_position = match &cursor.position {
            Some(position) => self.shape.order.is_some() && codec::is_orderable(position),
            None => self.shape.order.is_none(),
        };
        (is_path && is_here && has_position).then(|| Self { after: Some(cursor), ..self })
    }

    pub fn parent(&self) -> &str {
        &self.parent
    }

    pub fn order_field(&self) -> Option<&'static str> {
        self.shape.order.map(|(field, _)| field)
    }

    /// The `structuredQuery`, for the database whose documents' names begin with `root`.
    pub fn structured(&self, root: &str) -> Value {
        let QueryShape { collection, is_group, order, .. } = self.shape;
        let by_name = ("__name__", order.map_or(Direction::Ascending, |(_, direction)| direction));
        let order_by = order.into_iter().chain([by_name]);
        let order_by: Vec<_> = order_by
            .map(|(field, direction)| json!({"field": {"fieldPath": field}, "direction": direction}))
            .collect();
        let mut query = json!({"from": [{"collectionId": collection.id, "allDescendants": is_group}], "orderBy": order_by});
        match self.filters.as_slice() {
            [] => {}
            [only] => query["where"] = only.clone(),
            several => query["where"] = json!({"compositeFilter": {"op": "AND", "filters": several}}),
        }
        if let Some(Cursor { key, position }) = &self.after {
            let name = json!({"referenceValue": format!("{root}/{key}")});
            let values: Vec<_> = position.iter().chain([&name]).collect();
            query["startAt"] = json!({"values": values, "before": false});
        }
        if let Some(limit) = self.limit {
            query["limit"] = limit.into();
        }
        if !self.reads_fields {
            query["select"] = json!({"fields": [{"fieldPath": "__name__"}]});
        }
        query
    }

    fn bounded(self, operator: &str, value: impl Serialize) -> Self {
        let field = self.order_field().expect("the query's shape has an order");
        self.filter(field, operator, Some(value))
    }

    fn filter(mut self, field: &str, operator: &str, value: Option<impl Serialize>) -> Self {
        let Some(value) = value else { return self };
        let value = codec::encode_value(&value).expect("a filter compares with a value that can be stored");
        self.filters
            .push(json!({"fieldFilter": {"field": {"fieldPath": field}, "op": operator, "value": value}}));
        self
    }
}
