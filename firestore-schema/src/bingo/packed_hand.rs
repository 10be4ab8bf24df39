//! A team's hand, stored as one string for each effect, such as `7k3m shield until=1900000000000`.
//!
//! An attack on all teams writes every team in one commit. As maps, the full hands of 100 teams would not fit.

use powerups_engine::{
    Timestamp,
    bingo::{Hand, Line, Role, Slot},
};
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(hand: &Hand, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(hand.slots().iter().map(pack))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Hand, D::Error> {
    Ok(Vec::<Unpacked>::deserialize(deserializer)?.into_iter().map(|Unpacked(slot)| slot).collect())
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Unpacked(Slot);

impl TryFrom<String> for Unpacked {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        unpack(&text).map(Self).ok_or("this is not an effect in a hand")
    }
}

const ROLE_WORDS: [(Role, &str); 7] = [
    (Role::Manual, "manual"),
    (Role::Shield, "shield"),
    (Role::Reverse, "reverse"),
    (Role::Immunity, "immunity"),
    (Role::Multiplier, "multiplier"),
    (Role::LineBonus, "lineBonus"),
    (Role::Reveal, "reveal"),
];

fn pack(slot: &Slot) -> String {
    let words = [
        Some(slot.id.to_string()),
        ROLE_WORDS.iter().find(|(role, _)| *role == slot.role).map(|(_, word)| (*word).to_owned()),
        slot.until.map(|until| format!("until={}", until.millis())),
        (slot.since > 0).then(|| format!("since={}", slot.since)),
        (slot.role == Role::LineBonus).then(|| format!("points={} lines={}", slot.points, slot.lines)),
    ];
    let skips = slot.skips.iter().map(|line| format!("skips={line}"));
    words.into_iter().flatten().chain(skips).collect::<Vec<_>>().join(" ")
}

fn unpack(text: &str) -> Option<Slot> {
    let mut words = text.split(' ');
    let (id, role) = (words.next()?.parse().ok()?, words.next()?);
    let mut slot = Slot::new(id, ROLE_WORDS.iter().find(|(_, word)| *word == role)?.0, None);
    for word in words {
        match word.split_once('=')? {
            ("until", millis) => slot.until = Some(Timestamp::from_millis(millis.parse().ok()?)),
            ("since", sequence) => slot.since = sequence.parse().ok()?,
            ("skips", line) => slot.skips.extend([Line::try_from(line.to_owned()).ok()?]),
            ("points", points) => slot.points = points.parse().ok()?,
            ("lines", lines) => slot.lines = lines.parse().ok()?,
            _ => return None,
        }
    }
    Some(slot)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_role_and_detail_comes_back_as_it_was_written() {
        for text in [
            "a manual",
            "b shield until=1900000000000",
            "c reverse",
            "d immunity until=5",
            "e multiplier since=12",
            "f lineBonus since=3 points=25 lines=2 skips=row_1 skips=column_B",
            "g reveal until=7",
        ] {
            assert_eq!(unpack(text).as_ref().map(pack).as_deref(), Some(text));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "a", "a sword", "a shield until", "a shield until=soon", "a shield colour=red"] {
            assert_eq!(unpack(text), None, "{text}");
        }
    }
}
