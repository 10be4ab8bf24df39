//! Writing CSV in which text stays text.

use std::fmt::Display;

use super::cell::guard;

#[derive(Default)]
pub(super) struct Csv {
    text: String,
    is_within_row: bool,
}

impl Csv {
    /// Without the byte-order mark, Excel would not read the file as UTF-8.
    pub fn with_header<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let mut csv = Self { text: '\u{feff}'.into(), is_within_row: false };
        names.into_iter().fold(&mut csv, |csv, name| csv.text(name)).end_row();
        csv
    }

    /// Semicolons and tabs are quoted too: a spreadsheet may split at them, and run what follows.
    pub fn text(&mut self, text: impl Display) -> &mut Self {
        let text = text.to_string();
        let cell = guard(&text);
        if cell.contains([',', ';', '\t', '"', '\r', '\n']) {
            self.cell(&format!("\"{}\"", cell.replace('"', "\"\"")))
        } else {
            self.cell(&cell)
        }
    }

    pub fn optional_text(&mut self, text: Option<impl Display>) -> &mut Self {
        match text {
            Some(text) => self.text(text),
            None => self.cell(""),
        }
    }

    pub fn number(&mut self, number: impl Into<i128>) -> &mut Self {
        self.optional_number(Some(number))
    }

    pub fn optional_number(&mut self, number: Option<impl Into<i128>>) -> &mut Self {
        self.cell(&number.map(|number| number.into().to_string()).unwrap_or_default())
    }

    pub fn end_row(&mut self) {
        self.text += "\r\n";
        self.is_within_row = false;
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn cell(&mut self, cell: &str) -> &mut Self {
        if self.is_within_row {
            self.text.push(',');
        }
        self.text += cell;
        self.is_within_row = true;
        self
    }
}
