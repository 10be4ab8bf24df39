//! Writes `docs/api-reference.md` from the OpenAPI description.

use serde_json::Value;

use crate::{items, members};

const INTRODUCTION: &str = "\
# API reference

Made from [openapi.json](../openapi.json) by `UPDATE=1 cargo test --workspace --test generated_files`.
[Calling the API](api.md) has the protocol. A field marked `?` may be left out.
";

pub fn markdown(api: &Value) -> String {
    let schemas = &api["components"]["schemas"];
    let callables: Vec<_> = members(&api["paths"])
        .map(|(_, path)| &path["post"])
        .filter(|post| post["x-changes"].is_boolean())
        .collect();
    let index = callables.iter().map(|callable| {
        let name = text(&callable["operationId"]);
        format!("[{name}](#{})", name.to_lowercase())
    });
    let mut page = vec![INTRODUCTION.to_owned(), "## Operations\n".to_owned()];
    page.push(index.collect::<Vec<_>>().join(" · ") + "\n");
    page.extend(callables.iter().map(|callable| operation(api, callable)));

    page.push(
        "## Reasons\n\nEach is a failure's `details.reason`, with the fields that come beside it.\n"
            .to_owned(),
    );
    let reasons = variants(schemas, &schemas["Refusal"]).into_iter().map(|refusal| {
        let beside = members(&refusal["properties"]).filter(|(name, _)| *name != "reason");
        let beside: Vec<_> = beside.map(|(name, _)| format!("`{name}`")).collect();
        [
            format!("`{}`", text(&refusal["properties"]["reason"]["const"])),
            beside.join(", "),
            meaning(refusal),
        ]
    });
    page.push(table(["Reason", "Fields", "Meaning"], reasons));

    page.push("## Types\n".to_owned());
    let is_described_above = |name: &str| {
        let is_request_of = |callable: &&Value| name == request_name(callable);
        name.ends_with("Refusal") || callables.iter().any(is_request_of)
    };
    for (name, schema) in members(schemas).filter(|(name, _)| !is_described_above(name)) {
        page.extend([format!("### {name}\n"), paragraph(schema), definition(schema)]);
    }
    page.retain(|part| !part.is_empty());
    page.join("\n")
}

fn request_name(callable: &Value) -> &str {
    referent(&json_of(&callable["requestBody"])["properties"]["data"]).unwrap()
}

fn operation(api: &Value, callable: &Value) -> String {
    let name = text(&callable["operationId"]);
    let reply = &json_of(&callable["responses"]["200"])["properties"]["result"];
    let mut facts =
        vec![format!("Caller: {}", text(&callable["x-access"])), format!("Returns {}", type_of(reply))];
    if callable["x-changes"] == true {
        facts.push("Takes a `requestId`".to_owned());
    }
    for (path, methods) in members(&api["paths"]) {
        let routes = members(methods).filter(|(_, route)| route["x-callable"] == name);
        facts.extend(routes.map(|(method, _)| format!("Also `{} {path}`", method.to_uppercase())));
    }
    let mut request = api["components"]["schemas"][request_name(callable)].clone();
    request["properties"].as_object_mut().map(|fields| fields.shift_remove("requestId"));
    let parts = [format!("### {name}\n"), paragraph(callable), facts.join(". ") + ".\n", fields(&request)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn definition(schema: &Value) -> String {
    let choices = alternatives(schema).map(|choice| [type_of(choice), meaning(choice)]);
    let parts = [fields(schema), table(["One of", "Meaning"], choices)];
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    if parts.is_empty() { type_of(schema) + "\n" } else { parts.join("\n") }
}

fn fields(schema: &Value) -> String {
    let rows = members(&schema["properties"])
        .map(|(name, field)| [format!("`{}`", marked(schema, name)), type_of(field), meaning(field)]);
    table(["Field", "Type", "Meaning"], rows)
}

fn marked(schema: &Value, name: &str) -> String {
    if items(&schema["required"]).any(|required| required == name) {
        name.to_owned()
    } else {
        format!("{name}?")
    }
}

fn type_of(schema: &Value) -> String {
    let literal = |value: &Value| format!("`{value}`");
    let choices: Vec<_> = if let Some(name) = referent(schema) {
        let anchor = if name.ends_with("Refusal") { "reasons".to_owned() } else { name.to_lowercase() };
        vec![format!("[{name}](#{anchor})")]
    } else if schema["allOf"].is_array() {
        vec![items(&schema["allOf"]).map(type_of).collect::<Vec<_>>().join(" with ")]
    } else if let Some(constant) = schema.get("const") {
        vec![literal(constant)]
    } else if schema["enum"].is_array() {
        items(&schema["enum"]).map(literal).collect()
    } else if alternatives(schema).next().is_some() {
        alternatives(schema).map(type_of).collect()
    } else {
        let kinds = items(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
        kinds.map(|kind| of_kind(kind, schema)).collect()
    };
    if choices.is_empty() { "any JSON".to_owned() } else { choices.join(" or ") }
}

fn of_kind(kind: &str, schema: &Value) -> String {
    match kind {
        "array" => format!("list of {}", type_of(&schema["items"])),
        "object" if schema["properties"].is_object() => {
            let fields = members(&schema["properties"]);
            let fields =
                fields.map(|(name, field)| format!("`{}`: {}", marked(schema, name), type_of(field)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        "object" if schema["additionalProperties"].is_object() => {
            format!("map of {}", type_of(&schema["additionalProperties"]))
        }
        "string" if schema["format"] == "date-time" => "time".to_owned(),
        "integer" | "number" if schema["minimum"].is_number() && schema["maximum"].is_number() => {
            format!("{kind} from {} to {}", schema["minimum"], schema["maximum"])
        }
        _ => kind.to_owned(),
    }
}

/// The objects that a schema can be, through every reference and union.
fn variants<'a>(schemas: &'a Value, schema: &'a Value) -> Vec<&'a Value> {
    match referent(schema) {
        Some(name) => variants(schemas, &schemas[name]),
        None if schema["properties"].is_object() => vec![schema],
        None => alternatives(schema).flat_map(|choice| variants(schemas, choice)).collect(),
    }
}

/// Nothing where there are no rows.
fn table<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let line =
        |cells: [String; N]| format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    let body: String = rows.map(line).collect();
    if body.is_empty() {
        body
    } else {
        line(header.map(String::from)) + &line(header.map(|_| "---".to_owned())) + &body
    }
}

fn paragraph(described: &Value) -> String {
    let meaning = meaning(described);
    if meaning.is_empty() { meaning } else { meaning + "\n" }
}

fn meaning(described: &Value) -> String {
    text(&described["description"]).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn json_of(message: &Value) -> &Value {
    &message["content"]["application/json"]["schema"]
}

fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

fn alternatives(schema: &Value) -> impl Iterator<Item = &Value> {
    items(&schema["oneOf"]).chain(items(&schema["anyOf"]))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
