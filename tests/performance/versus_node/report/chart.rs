//! Bars for each row that compares the two sides, and for the busy event on each fleet, in a column for each emulator.

use super::{rounded, rows::Row};
use crate::{
    emulator::Emulator,
    measures::busy_event_rate_row,
    rig::{FLEETS, Side, fleet_in_words},
};

const MARGIN: usize = 16;
const LABEL_WIDTH: usize = 84;
const COLUMNS_WIDTH: usize = 700;
/// Beside the longest bar, for its figure.
const FIGURE_WIDTH: usize = 180;
const LINE_HEIGHT: usize = 18;
const OURS: &str = "#5b3fd6";
const NODE: &str = "#9aa0ac";

/// Its bars share one scale, from zero.
struct Group {
    title: String,
    lines: Vec<Line>,
}

struct Line {
    label: String,
    colour: &'static str,
    /// For each emulator, the value and what to say after it.
    bars: Vec<Option<(f64, String)>>,
}

fn comparison(row: &Row, emulators: &[Emulator]) -> Option<Group> {
    emulators.iter().find_map(|emulator| row.ratio(*emulator))?;
    let lines = [(Side::Powerups, OURS), (Side::Node, NODE)].map(|(side, colour)| {
        let bar = |&emulator| {
            let remark = match row.ratio(emulator)? {
                _ if side == Side::Node => String::new(),
                ratio if ratio < 1.0 => format!(": {} times worse", rounded(1.0 / ratio)),
                ratio => format!(": {} times better", rounded(ratio)),
            };
            Some((row.median(emulator, side)?, remark))
        };
        Line { label: format!("{side:?}"), colour, bars: emulators.iter().map(bar).collect() }
    });
    Some(Group { title: row.name.clone(), lines: lines.into() })
}

fn busy_event(rows: &[Row], emulators: &[Emulator]) -> Option<Group> {
    let lines = FLEETS.into_iter().map(|size| {
        let row = rows.iter().find(|row| row.name == busy_event_rate_row(size))?;
        let bar = |&emulator| Some((row.median(emulator, Side::Powerups)?, String::new()));
        Some(Line { label: fleet_in_words(size), colour: OURS, bars: emulators.iter().map(bar).collect() })
    });
    let title = "Powerups in one busy event, submissions a second".to_owned();
    Some(Group { title, lines: lines.collect::<Option<_>>()? })
}

pub fn draw(rows: &[Row], emulators: &[Emulator]) -> String {
    let column_width = COLUMNS_WIDTH / emulators.len();
    let left_of = |column: usize| MARGIN + LABEL_WIDTH + column * column_width;
    let (mut shapes, mut y) = (Vec::new(), 28);
    for (column, emulator) in emulators.iter().enumerate() {
        let x = left_of(column);
        shapes
            .push(format!(r#"<text x="{x}" y="{y}" font-size="15" font-weight="600">On {emulator}</text>"#));
    }
    let comparisons = rows.iter().filter_map(|row| comparison(row, emulators));
    for Group { title, lines } in comparisons.chain(busy_event(rows, emulators)) {
        y += 30;
        shapes.push(format!(r#"<text x="{MARGIN}" y="{y}" font-weight="600">{title}</text>"#));
        let values = lines.iter().flat_map(|line| line.bars.iter().flatten()).map(|(value, _)| *value);
        let scale = (column_width - FIGURE_WIDTH) as f64 / values.fold(f64::MIN_POSITIVE, f64::max);
        for Line { label, colour, bars } in lines {
            y += LINE_HEIGHT;
            shapes.push(format!(r#"<text x="{MARGIN}" y="{y}">{label}</text>"#));
            for (column, bar) in bars.into_iter().enumerate() {
                let Some((value, remark)) = bar else { continue };
                let (x, top, width) = (left_of(column), y - 12, (value * scale).max(1.0));
                let (after, figure) = (x as f64 + width + 6.0, rounded(value));
                shapes.push(format!(
                    r#"<rect x="{x}" y="{top}" width="{width:.1}" height="14" rx="2" fill="{colour}"/><text x="{after:.1}" y="{y}">{figure}{remark}</text>"#
                ));
            }
        }
    }
    let (width, height) = (left_of(emulators.len()) + MARGIN, y + MARGIN);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="13" fill="#1c1b29">
<title>Powerups against a Node function, on one instance and on a fleet</title><rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{}
</svg>
"##,
        shapes.join("\n")
    )
}
