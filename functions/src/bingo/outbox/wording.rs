//! What the channel is told. It says only what every participant may know.

use powerups_engine::bingo::{
    Changes, EffectAction, EffectHistoryEntry, LineCompletion, LineType, Position, TeamId,
};
use powerups_firestore_schema::discord::OutboxLine;

/// Discord's limit on a message. It counts characters, so as many bytes always fit.
pub(crate) const MAX_POST_BYTES: usize = 2000;
/// Of a name or a title, once escaped.
const MAX_NAME_BYTES: usize = 200;
const MAX_SENTENCE_BYTES: usize = 600;
/// For one command. An attack on each of 100 teams fits.
const MAX_LINES: usize = 120;

/// The lines about one command, in groups that each fit a post.
pub(super) fn messages(changes: &Changes) -> Vec<Vec<OutboxLine>> {
    let mut lines = lines(changes);
    if lines.len() > MAX_LINES {
        let more = lines.drain(MAX_LINES..).count();
        lines.push(untitled(format!("… and {more} more, which the event's history shows.")));
    }
    let mut messages: Vec<Vec<OutboxLine>> = Vec::new();
    for line in lines {
        match messages.last_mut() {
            Some(last) if last.iter().chain([&line]).map(most_bytes).sum::<usize>() <= MAX_POST_BYTES => {
                last.push(line);
            }
            _ => messages.push(vec![line]),
        }
    }
    messages
}

/// A line as it is posted.
pub(crate) fn titled(line: &OutboxLine, title: Option<&str>) -> String {
    match title {
        Some(title) => format!("{}: {}", line.text, plain(title, MAX_NAME_BYTES)),
        None => line.text.clone(),
    }
}

fn most_bytes(line: &OutboxLine) -> usize {
    line.text.len() + line.tile.map_or(0, |_| ": ".len() + MAX_NAME_BYTES) + "\n".len()
}

/// Causes come first: a use, the tiles and lines that were completed, and then what they earned.
fn lines(changes: &Changes) -> Vec<OutboxLine> {
    let first_reward = changes.history.iter().position(|entry| entry.action == EffectAction::Earned);
    let (uses, rewards) = changes.history.split_at(first_reward.unwrap_or(changes.history.len()));
    let tiles = changes.tile_completions.iter().filter_map(|((team, home), completion)| {
        tile_completed(changes, team, *home, completion.as_ref()?.points)
    });
    let lines = changes.line_completions.values().flatten().filter_map(|line| line_completed(changes, line));
    let (uses, rewards) = (uses.iter().filter_map(happened), rewards.iter().filter_map(happened));
    uses.chain(tiles).chain(lines).chain(rewards).collect()
}

fn tile_completed(changes: &Changes, team: &TeamId, home: Position, points: i64) -> Option<OutboxLine> {
    let team = changes.teams.get(team)?;
    let (name, position) = (bold(team.profile.name.as_str()), team.board.position_of(home));
    Some(OutboxLine { text: format!("✅ {name} completed {position} ({points:+})"), tile: Some(home) })
}

fn line_completed(changes: &Changes, line: &LineCompletion) -> Option<OutboxLine> {
    let name = bold(changes.teams.get(&line.team_id)?.profile.name.as_str());
    let what = match line.line_type {
        LineType::Diagonal => "a diagonal".to_owned(),
        LineType::Blackout => "the whole board".to_owned(),
        line_type => format!("{} {}", line_type.as_str(), line.line_identifier),
    };
    Some(untitled(format!("🎉 {name} completed {what}!")))
}

fn happened(entry: &EffectHistoryEntry) -> Option<OutboxLine> {
    let team = bold(entry.source_team_name.as_ref()?.as_str());
    let effect = entry.effect_name.as_ref().map(|name| bold(name.as_str())).unwrap_or_default();
    let result = plain(&entry.result.message, MAX_SENTENCE_BYTES);
    Some(untitled(match entry.action {
        EffectAction::Earned => format!("🎁 {team} earned {effect}."),
        EffectAction::Activated if entry.attack => format!("⚔️ {team} used {effect}. {result}"),
        EffectAction::Activated => format!("✨ {team} used {effect}. {result}"),
        EffectAction::Blocked => format!("🛡️ {team} attacked. {result}"),
        EffectAction::Reflected => format!("🔃 {team} attacked. {result}"),
        EffectAction::TileReverted | EffectAction::ScoreAdjusted => {
            format!("📝 A correction for {team}: {result}")
        }
        _ => return None,
    }))
}

fn untitled(text: String) -> OutboxLine {
    OutboxLine { text, tile: None }
}

fn bold(name: &str) -> String {
    format!("**{}**", plain(name.trim(), MAX_NAME_BYTES))
}

/// Users' text on one line, which Discord shows as it is: no formatting, no link, and no mention.
fn plain(text: &str, max_bytes: usize) -> String {
    let mut plain = String::new();
    for character in text.chars() {
        // Room for the longest that a character becomes, and for the ellipsis.
        if plain.len() + 4 + '…'.len_utf8() > max_bytes {
            plain.push('…');
            break;
        }
        match character {
            '@' => plain.push_str("@\u{200b}"),
            '\\' | '*' | '_' | '~' | '|' | '`' | '[' | ']' | '<' | '>' | ':' | '/' => {
                plain.extend(['\\', character]);
            }
            // Line breaks, and marks that would turn the rest of the line around.
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => plain.push(' '),
            _ if character.is_control() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        for (name, shown) in [
            ("@everyone", "@\u{200b}everyone"),
            ("<@&123>", "\\<@\u{200b}&123\\>"),
            ("**a**\n# b", "\\*\\*a\\*\\* # b"),
            ("[x](https://example.com)", "\\[x\\](https\\:\\/\\/example.com)"),
            ("ends in \\", "ends in \\\\"),
        ] {
            assert_eq!(plain(name, MAX_NAME_BYTES), shown);
        }
    }

    #[test]
    fn a_long_name_is_cut_within_its_room() {
        for character in ["a", "@", "*", "🎲"] {
            let cut = plain(&character.repeat(255), MAX_NAME_BYTES);
            assert!(cut.len() <= MAX_NAME_BYTES && cut.ends_with('…'), "{cut}");
        }
    }
}
