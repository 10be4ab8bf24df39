//! A definition's icon: one of the components' own, or an emoji.

use icu_properties::{
    CodePointSetData,
    props::{Emoji, EmojiComponent, ExtendedPictographic, RegionalIndicator},
};

use crate::powerups::{Effect, Powerup};

/// `web/src/powerups/elements/icons.ts` draws them.
pub(super) const NAMES: [&str; 22] = [
    "hint",
    "fog",
    "peep",
    "bolt",
    "shield",
    "mirror",
    "snowflake",
    "star",
    "clock",
    "bomb",
    "ink",
    "coins",
    "swap",
    "heart",
    "flame",
    "target",
    "rocket",
    "dice",
    "gift",
    "scissors",
    "double",
    "wand",
];
const JOINER: char = '\u{200d}';
const KEYCAP: char = '\u{20e3}';
/// The longest emoji, a kiss with two skin tones, has ten.
const MAX_CHARACTERS: usize = 16;

pub(super) fn usual_for(id: &Powerup, effect: Option<Effect>) -> &'static str {
    NAMES.into_iter().find(|name| *name == id.as_str()).unwrap_or(match effect {
        Some(Effect::Obscure) => "fog",
        Some(Effect::Reveal) => "peep",
        Some(Effect::Freeze) => "snowflake",
        Some(Effect::Shield) => "shield",
        Some(Effect::Reflect) => "mirror",
        None => "bolt",
    })
}

/// The icon that `typed` means, whatever its letter case and surrounding spaces.
pub(super) fn parse(typed: &str) -> Option<String> {
    let icon = typed.trim().to_ascii_lowercase();
    (NAMES.contains(&icon.as_str()) || is_one_emoji(&icon)).then_some(icon)
}

/// One picture, flag or key, or pictures that are joined into one.
fn is_one_emoji(text: &str) -> bool {
    let is_picture = |it| CodePointSetData::new::<ExtendedPictographic>().contains(it);
    let is_half_a_flag = |it| CodePointSetData::new::<RegionalIndicator>().contains(it);
    let belongs = |it| {
        is_picture(it)
            || CodePointSetData::new::<Emoji>().contains(it)
            || CodePointSetData::new::<EmojiComponent>().contains(it)
    };
    let halves =
        |it: char| 2 * usize::from(is_picture(it) || it.is_ascii()) + usize::from(is_half_a_flag(it));
    text.chars().count() <= MAX_CHARACTERS
        && text.chars().all(belongs)
        && (text.ends_with(KEYCAP) || !text.contains(|it: char| it.is_ascii()))
        && text.split(JOINER).all(|part| part.chars().map(halves).sum::<usize>() == 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_icon_is_a_name_or_one_emoji() {
        assert_eq!(parse(" Star ").as_deref(), Some("star"));
        for emoji in ["💣", "❄️", "👍🏽", "🇳🇴", "2️⃣", "👩‍🚀", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "👩🏻‍❤️‍💋‍👨🏼"]
        {
            assert_eq!(parse(emoji).as_deref(), Some(emoji));
        }
        for other in ["", "stra", "2", "💣💣", "x💣", "🇳", "<b>", "\u{200d}", "é"] {
            assert_eq!(parse(other), None, "{other}");
        }
    }
}
