//! Why JSON does not fit a type, without the names that Rust has for types.

const UNSIGNED: [&str; 5] = ["u8", "u16", "u32", "u64", "usize"];

/// `fault` is Serde's message. One of our own stays as it is.
pub(super) fn in_plain_words(fault: &str) -> String {
    if let Some(rest) = fault.strip_prefix("unknown variant ") {
        return format!("unknown value {rest}");
    }
    let parts = fault.strip_prefix("invalid ").and_then(|rest| rest.rsplit_once(", expected "));
    let Some((found, expected)) = parts else { return fault.to_owned() };
    // Without a colon, the fault is a list's length.
    let found = name_of_value(found.split_once(": ").map_or("sequence", |(_, value)| value));
    let is_whole = found.parse::<f64>().is_ok_and(|number| number.fract() == 0.0);
    match name_of_type(expected) {
        _ if UNSIGNED.contains(&expected) && found.starts_with('-') => {
            format!("it has to be 0 or more, not {found}")
        }
        "a whole number" if is_whole => format!("{found} is out of range"),
        wanted => format!("it has to be {wanted}, not {found}"),
    }
}

fn name_of_type(expected: &str) -> &str {
    match expected {
        _ if UNSIGNED.contains(&expected) || ["i32", "i64"].contains(&expected) => "a whole number",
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
