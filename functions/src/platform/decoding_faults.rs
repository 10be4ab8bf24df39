//! Why JSON does not fit a type, without the names that Rust has for types.

const OPENINGS: [&str; 3] = ["invalid type: ", "invalid value: ", "invalid length "];

/// `fault` is Serde's message, which may follow a path. Any other message stays as it is.
pub(crate) fn in_plain_words(fault: &str) -> String {
    let parts = OPENINGS.iter().filter_map(|opening| Some((fault.split_once(opening)?, opening)));
    let Some((((path, _), opening), (found, expected))) = parts
        .min_by_key(|((path, _), _)| path.len())
        .and_then(|first @ ((_, rest), _)| Some((first, rest.rsplit_once(", expected ")?)))
    else {
        return fault.replacen("unknown variant `", "unknown value `", 1);
    };
    let found = if opening.contains("length") { "a list".into() } else { name_of_value(found) };
    let is_whole = found.parse::<f64>().is_ok_and(|number| number.fract() == 0.0);
    let wanted = match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" if found.starts_with('-') => "0 or more",
        "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" if is_whole => {
            return format!("{path}{found} is out of range");
        }
        other => name_of_type(other),
    };
    format!("{path}it has to be {wanted}, not {found}")
}

fn name_of_type(expected: &str) -> &str {
    match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" => "a whole number",
        "f64" | "a JSON number" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "a list",
        "a string" | "string or map" | "variant identifier" | "unit" | "map with a single key" => "text",
        _ if expected.starts_with("enum ") => "text",
        _ if ["a map", "struct ", "fewer elements", "internally tagged"]
            .iter()
            .any(|it| expected.starts_with(it)) =>
        {
            "an object"
        }
        own_words => own_words,
    }
}

fn name_of_value(found: &str) -> String {
    match found {
        "sequence" => "a list".into(),
        "map" => "an object".into(),
        "unit value" => "null".into(),
        _ => match found.strip_prefix("string ") {
            Some(text) => format!("the text {text}"),
            None => found.split('`').nth(1).unwrap_or(found).into(),
        },
    }
}
