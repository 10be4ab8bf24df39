//! Values to Firestore's JSON and back.

use std::collections::BTreeMap;

use powerups_engine::Timestamp;
use powerups_firestore_schema::{
    codec::{DecodeError, Decoded},
    format::{decode, encode},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

fn fields_of(document: &(impl Serialize + 'static)) -> Map<String, Value> {
    serde_json::from_slice(&encode(document, None).unwrap().fields).unwrap()
}

fn decoded<D: serde::de::DeserializeOwned + 'static>(fields: Value) -> Result<D, DecodeError> {
    let mut fields = fields.as_object().unwrap().clone();
    fields.entry("schemaVersion").or_insert(json!({"integerValue": "1"}));
    decode(fields).map(|decoded| decoded.document)
}

#[test]
fn only_an_instant_becomes_a_timestamp() {
    #[derive(Serialize)]
    struct Note {
        at: Timestamp,
        text: String,
    }
    let at = Timestamp::from_millis(1);
    assert_eq!(
        json!(fields_of(&Note { at, text: at.to_string() })),
        json!({
            "at": {"timestampValue": "1970-01-01T00:00:00.001Z"},
            "text": {"stringValue": "1970-01-01T00:00:00.001Z"},
            "schemaVersion": {"integerValue": "1"},
        })
    );
}

#[test]
fn size_is_counted_as_firestore_counts_it() {
    let encoded = encode(&json!({"name": "é", "list": [1, true, null]}), None).unwrap();
    assert_eq!(encoded.stored_bytes, (5 + 3) + (5 + 8 + 1 + 1) + (14 + 8));
}

#[test]
fn what_firestore_cannot_store_is_refused() {
    let nested = |depth| (0..depth).fold(json!(1), |inner, _| json!({"a": inner}));
    for document in
        [json!({"a": [[1]]}), json!({"": 1}), json!({"__a__": 1}), json!({"a": u64::MAX}), nested(21)]
    {
        assert!(encode(&document, None).is_err(), "{document}");
    }
    assert!(encode(&BTreeMap::from([("a", f64::NAN)]), None).is_err());
    assert!(encode(&nested(20), None).is_ok());
}

#[test]
fn every_spelling_of_null_and_of_empty_is_read() {
    let fields = json!({
        "a": {"nullValue": null},
        "b": {"nullValue": "NULL_VALUE"},
        "c": {"arrayValue": {}},
        "d": {"mapValue": {}},
        "e": {"integerValue": "-9223372036854775808"},
    });
    assert_eq!(decoded(fields), Ok(json!({"a": null, "b": null, "c": [], "d": {}, "e": i64::MIN})));
}

#[test]
fn damage_names_the_field_and_not_its_value() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Hand {
        counts: BTreeMap<String, u32>,
    }
    let damaged = |field: &str| Err(DecodeError::Damaged { field: field.to_owned() });
    let hand = |fog| decoded::<Hand>(json!({"counts": {"mapValue": {"fields": {"fog": fog}}}}));
    for wrong in
        [json!({"stringValue": "secret"}), json!({"integerValue": "-1"}), json!({"doubleValue": "NaN"})]
    {
        assert_eq!(hand(wrong), damaged("counts.fog"));
    }
    assert_eq!(decoded::<Hand>(json!({"schemaVersion": {"nullValue": null}})), damaged("schemaVersion"));
    assert_eq!(decoded::<Hand>(json!({"schemaVersion": {"integerValue": "2"}})), Err(DecodeError::Newer(2)));
}

fn map_of(value: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    prop::collection::btree_map("[a-z0-9.`\"\\\\ }🎲]{1,6}", value, 0..4).prop_map(Value::from_iter)
}

fn storable() -> impl Strategy<Value = Value> {
    let scalar = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        "(?s).{0,12}".prop_map(Value::from),
    ];
    scalar.prop_recursive(5, 40, 4, |inner| {
        let element =
            inner.clone().prop_map(|value| if value.is_array() { json!({"in": value}) } else { value });
        prop_oneof![prop::collection::vec(element, 0..4).prop_map(Value::from), map_of(inner)]
    })
}

/// JSON made of Firestore's own words, in any arrangement.
fn garbled() -> impl Strategy<Value = Value> {
    let words =
        ["arrayValue", "mapValue", "values", "fields", "integerValue", "timestampValue", "geoPointValue"];
    storable().prop_recursive(4, 30, 3, move |inner| {
        let word = prop::sample::select(words.to_vec());
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::btree_map(word, inner, 0..3).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_document_comes_back_as_it_went(document in map_of(storable()), expiry: Option<i64>) {
        let expire_at = expiry.map(Timestamp::from_millis);
        let fields = serde_json::from_slice(&encode(&document, expire_at).unwrap().fields).unwrap();
        prop_assert_eq!(decode(fields), Ok(Decoded { document, expire_at }));
    }

    #[test]
    fn a_garbled_value_is_a_number_or_damage_to_its_field(value in garbled()) {
        match decoded::<BTreeMap<String, i64>>(json!({"count": value})) {
            Ok(document) => prop_assert!(value.to_string().contains(&document["count"].to_string())),
            Err(error) => prop_assert_eq!(error, DecodeError::Damaged { field: "count".to_owned() }),
        }
    }
}
