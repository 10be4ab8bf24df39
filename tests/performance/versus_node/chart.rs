//! A pair of bars for each row that compares the two sides. Each pair has its own scale, from zero.

use crate::report::{Report, median, rounded};

const BAR_WIDTH: f64 = 500.0;
const ROW_HEIGHT: usize = 68;

pub fn draw(report: &Report) -> String {
    let compared = report
        .rows
        .iter()
        .filter_map(|row| Some((row, row.ratio()?, median(&row.ours)?, median(&row.node)?)));
    let groups: Vec<_> = compared
        .enumerate()
        .map(|(at, (row, ratio, ours, node))| {
            let bar = |y: usize, label: &str, value: f64, colour: &str| {
                let width = (value / ours.max(node) * BAR_WIDTH).max(1.0);
                format!(
                    r#"<text y="{}">{label}</text><rect x="76" y="{y}" width="{width:.1}" height="14" rx="2" fill="{colour}"/><text x="{:.1}" y="{}">{}</text>"#,
                    y + 12,
                    width + 82.0,
                    y + 12,
                    rounded(value),
                )
            };
            format!(
                r#"<g transform="translate(16 {})"><text font-weight="600">{}: {} times better</text>{}{}</g>"#,
                28 + at * ROW_HEIGHT,
                row.name,
                rounded(ratio),
                bar(8, "Powerups", ours, "#5b3fd6"),
                bar(26, "Node", node, "#9aa0ac"),
            )
        })
        .collect();
    let height = 20 + groups.len() * ROW_HEIGHT;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="680" height="{height}" font-family="system-ui, sans-serif" font-size="13" fill="#1c1b29">
<title>Powerups against a Node function</title><rect width="680" height="{height}" rx="8" fill="#fff"/>
{}
</svg>
"##,
        groups.join("\n")
    )
}
