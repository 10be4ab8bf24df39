//! The OpenAPI 3.1 description of the operations.

use std::collections::BTreeSet;

use powerups_engine::RequestId;
use schemars::{SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

use crate::platform::{
    Failure,
    operation::{Access, Entry, Route},
};

const SCHEMAS: &str = "#/components/schemas/";

/// `own_routes` gives the path and the item of each route that is not an operation.
pub(crate) fn openapi(
    operations: &[Entry],
    own_routes: impl FnOnce(&mut SchemaGenerator) -> Vec<(String, Value)>,
) -> Value {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = SCHEMAS[1..].into());
    let mut sent = settings.clone().for_deserialize().into_generator();
    let mut returned = settings.for_serialize().into_generator();
    returned.subschema_for::<Failure>();
    let mut requests: Map<_, _> =
        operations.iter().map(|entry| (request_name(entry), request_schema(entry, &mut sent))).collect();
    let replies: Vec<_> =
        operations.iter().map(|entry| (entry.reply_schema)(&mut returned).to_value()).collect();
    let own_routes = own_routes(&mut returned);
    requests.extend(sent.take_definitions(true));
    let schemas = merge(requests, returned.take_definitions(true));

    let mut paths = json!({});
    for (entry, reply) in operations.iter().zip(replies) {
        let request = &schemas[&request_name(entry)];
        paths[format!("/{}", entry.name)]["post"] = callable(entry, request, &reply);
        if let Some(route) = &entry.route {
            paths[route.path][route.method.as_str().to_lowercase()] = rest(entry, route, request, &reply);
        }
    }
    own_routes.into_iter().for_each(|(path, item)| paths[path] = item);
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Powerups", "version": env!("CARGO_PKG_VERSION"), "license": {"name": "MIT", "identifier": "MIT"}},
        "security": [{"bearer": []}],
        "paths": paths,
        "components": {"securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}}, "schemas": schemas},
    })
}

fn request_name(entry: &Entry) -> String {
    let (initial, rest) = entry.name.split_at(1);
    format!("{}{rest}Request", initial.to_uppercase())
}

fn request_schema(entry: &Entry, generator: &mut SchemaGenerator) -> Value {
    let mut schema = (entry.request_schema)(generator).to_value();
    if entry.changes {
        let id = &mut schema["properties"]["requestId"];
        *id = generator.subschema_for::<Option<RequestId>>().to_value();
        id["description"] =
            "A repeat with the same id returns the first success, and changes nothing.".into();
    }
    schema
}

/// A type whose fields are optional when sent but always there when returned needs two schemas. The one
/// that is sent gets `Input` after its name, and so in turn does whatever refers to it.
fn merge(mut sent: Map<String, Value>, mut returned: Map<String, Value>) -> Map<String, Value> {
    loop {
        let differs =
            |(name, schema): &(&String, &Value)| returned.get(*name).is_some_and(|other| other != *schema);
        let clashing: BTreeSet<_> = sent.iter().filter(differs).map(|(name, _)| name.clone()).collect();
        if clashing.is_empty() {
            returned.extend(sent);
            returned.sort_keys();
            return returned;
        }
        let renamed = sent.into_iter().map(|(name, mut schema)| {
            refer_to_inputs(&mut schema, &clashing);
            (if clashing.contains(&name) { name + "Input" } else { name }, schema)
        });
        sent = renamed.collect();
    }
}

fn refer_to_inputs(schema: &mut Value, names: &BTreeSet<String>) {
    match schema {
        Value::String(text) if text.strip_prefix(SCHEMAS).is_some_and(|name| names.contains(name)) => {
            *text += "Input"
        }
        Value::Array(items) => items.iter_mut().for_each(|item| refer_to_inputs(item, names)),
        Value::Object(members) => members.values_mut().for_each(|member| refer_to_inputs(member, names)),
        _ => {}
    }
}

fn callable(entry: &Entry, request: &Value, reply: &Value) -> Value {
    let mut operation = described(entry, request, entry.name, object(json!({"result": reply})), json!({}));
    operation["x-changes"] = entry.changes.into();
    let data = object(json!({"data": reference(&request_name(entry))}));
    operation["requestBody"] = json!({"required": true, "content": as_json(data)});
    operation
}

fn rest(entry: &Entry, route: &Route, request: &Value, reply: &Value) -> Value {
    let id = format!("{}ByRoute", entry.name);
    let mut operation = described(entry, request, &id, reply.clone(), json!({"success": {"const": false}}));
    operation["x-callable"] = entry.name.into();
    let is_in_path = |name: &str| route.parameters().any(|parameter| parameter == name);
    let required = request["required"].as_array().cloned().unwrap_or_default();
    let (mut parameters, mut in_body) = (Vec::new(), Map::new());
    for (name, schema) in request["properties"].as_object().into_iter().flatten() {
        if is_in_path(name) || !route.has_body() {
            let place = if is_in_path(name) { "path" } else { "query" };
            let is_required = is_in_path(name) || required.iter().any(|each| each == name);
            parameters.push(json!({"name": name, "in": place, "required": is_required, "schema": schema}));
        } else {
            in_body.insert(name.clone(), schema.clone());
        }
    }
    if entry.changes {
        parameters.push(json!({"name": "Idempotency-Key", "in": "header", "schema": {"type": "string"}}));
    }
    operation["parameters"] = parameters.into();
    if route.has_body() {
        let required: Vec<_> =
            required.iter().filter(|name| !name.as_str().is_some_and(is_in_path)).collect();
        let body = json!({"type": "object", "properties": in_body, "required": required, "additionalProperties": false});
        operation["requestBody"] = json!({"required": !required.is_empty(), "content": as_json(body)});
    }
    operation
}

fn described(entry: &Entry, request: &Value, id: &str, success: Value, mut beside_error: Value) -> Value {
    beside_error["error"] = reference("Failure");
    json!({
        "operationId": id,
        "description": request["description"].as_str().unwrap_or_default(),
        "x-access": entry.access,
        "responses": {
            "200": {"description": "Done", "content": as_json(success)},
            "default": {"description": "Refused", "content": as_json(object(beside_error))},
        },
    })
}

/// The start of the description of a route that has a handler of its own, and no callable.
pub(crate) fn own_route(id: &str, description: &str, access: Access) -> Value {
    let refused = object(json!({"success": {"const": false}, "error": reference("Failure")}));
    json!({
        "operationId": id,
        "description": description,
        "x-access": access,
        "responses": {"default": {"description": "Refused", "content": as_json(refused)}},
    })
}

fn object(properties: Value) -> Value {
    let required: Vec<_> = properties.as_object().into_iter().flat_map(Map::keys).collect();
    json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("{SCHEMAS}{name}")})
}

fn as_json(schema: Value) -> Value {
    json!({"application/json": {"schema": schema}})
}
