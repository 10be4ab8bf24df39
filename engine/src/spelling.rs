//! Which spellings people take for the same name.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{
    CodePointSetData,
    props::{Dash, DefaultIgnorableCodePoint},
};

/// `name` without what a reader overlooks: letter case, how an accent is encoded, invisible characters, the style of
/// an apostrophe, and whether spaces, dashes or underscores part the words. It is empty only if nothing shows.
///
/// Stored keys are made from it, so a change needs a migration.
pub fn plain_spelling(name: &str) -> String {
    let normal = |text: &str| ComposingNormalizerBorrowed::new_nfkc().normalize(text).into_owned();
    let shown: String = name.chars().filter(|character| !is_invisible(*character)).collect();
    // By way of capitals, so that `ß` meets `ss`.
    let lower = normal(&shown.replace(APOSTROPHES, "'")).to_lowercase().to_uppercase().to_lowercase();
    let lower = normal(&lower);
    let words = |is_gap: fn(char) -> bool| {
        lower.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let plain = words(|character| is_space(character) || is_joiner(character));
    // A name such as `-_-` has nothing else.
    if plain.is_empty() { words(is_space) } else { plain }
}

const APOSTROPHES: [char; 5] = ['‘', '’', 'ʼ', '´', '`'];
const EMPTY_BRAILLE_CELL: char = '\u{2800}';

fn is_invisible(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || character.is_control() || character == EMPTY_BRAILLE_CELL
}

fn is_joiner(character: char) -> bool {
    character == '_' || CodePointSetData::new::<Dash>().contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_that_read_alike_come_out_the_same() {
        let names: [(&str, &[&str]); 7] = [
            ("oak tree", &["Oak_Tree", "oak-tree", " OAK \u{a0}TREE ", "Oak\u{2011}Tree", "Ｏａｋ Ｔｒｅｅ"]),
            ("oak", &["Oak\u{200b}", "\u{feff}Oak", "O\u{ad}ak", "_Oak_", "Oak\u{2800}"]),
            ("zoë", &["Zoe\u{308}", "ZOË", "Zoe\u{200d}\u{308}"]),
            ("strasse", &["Straße", "STRAẞE"]),
            ("o'neil", &["O’Neil", "O´Neil"]),
            ("-_-", &[" -_-\u{200b}"]),
            ("", &["\u{200b}", " \u{3164}\u{2800}\t", "\u{7}"]),
        ];
        for (plain, spellings) in names {
            for spelling in spellings.iter().chain([&plain]) {
                assert_eq!(plain_spelling(spelling), plain, "{spelling:?}");
            }
        }
    }

    #[test]
    fn names_that_read_differently_stay_apart() {
        for (one, other) in [("Zoe", "Zoë"), ("OakTree", "Oak Tree"), ("--", "__"), ("🐟", "🐠")] {
            assert_ne!(plain_spelling(one), plain_spelling(other));
        }
    }
}
