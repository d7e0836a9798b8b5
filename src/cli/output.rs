//! Text and tables for people, and JSON for scripts.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use jiff::Timestamp;
use serde::Serialize;
use tabwriter::TabWriter;

/// How a command ends. An error is printed as it is.
pub type CommandResult<T = ()> = Result<T, Box<dyn std::error::Error>>;

#[derive(Args)]
pub struct Output {
    /// How to print the result.
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = Format::Text)]
    output: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(alias = "table", alias = "wide")]
    Text,
    Json,
}

impl Output {
    pub fn print<T: Serialize>(&self, result: &T, text: impl FnOnce(&T) -> String) -> io::Result<()> {
        let text = match self.output {
            Format::Text => text(result),
            Format::Json => serde_json::to_string_pretty(result)? + "\n",
        };
        print(&printable(&text))
    }
}

/// A reader that has seen enough, such as `head`, is no error.
pub fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Takes out passwords in URLs, and the control characters with which a cloud's message could drive a terminal.
pub fn printable(text: &str) -> String {
    let mut pieces = text.split("://");
    let start = pieces.next().unwrap_or_default().to_owned();
    let masked = pieces.fold(start, |done, piece| {
        let authority = piece.split(|it: char| it.is_whitespace() || "/\"\\".contains(it)).next();
        match authority.and_then(|it| it.rfind('@').filter(|at| it[..*at].contains(':'))) {
            Some(at) => done + "://(sensitive)" + &piece[at..],
            None => done + "://" + piece,
        }
    });
    masked.replace(|it: char| it.is_control() && it != '\n' && it != '\t', " ")
}

/// One line for each row, in columns as kubectl sets them.
pub fn table<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> Vec<String> {
    let mut writer = TabWriter::new(Vec::new()).padding(3);
    for row in rows {
        // It writes to memory.
        let _ = writeln!(writer, "{}", row.map(|cell| cell.replace(char::is_control, " ")).join("\t"));
    }
    let bytes = writer.into_inner().unwrap_or_default();
    String::from_utf8_lossy(&bytes).lines().map(|line| line.trim_end().into()).collect()
}

/// `text` with `label` before its first line, and the other lines under that.
pub fn labelled(label: &str, text: &str) -> String {
    let labels = std::iter::once(label.to_owned()).chain(std::iter::repeat(" ".repeat(label.len())));
    labels.zip(text.lines()).map(|(label, line)| format!("{label}{line}\n")).collect()
}

/// How long ago that was, such as `5m`.
pub fn age(time: Timestamp) -> String {
    match Timestamp::now().duration_since(time).as_secs().max(0) {
        seconds @ ..120 => format!("{seconds}s"),
        seconds @ ..7200 => format!("{}m", seconds / 60),
        seconds @ ..172_800 => format!("{}h", seconds / 3600),
        seconds => format!("{}d", seconds / 86_400),
    }
}

/// Such as `1 kind` or `2 kinds`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passwords_in_urls_and_escape_codes_are_not_printed() {
        for (text, shown) in [
            ("at https://me:p@ss@consul.test:8501/v1 now", "at https://(sensitive)@consul.test:8501/v1 now"),
            (r#""http://a.test:80","b":"me@a.test""#, r#""http://a.test:80","b":"me@a.test""#),
            ("https://a.test/x:y@z ssh://git@a.test", "https://a.test/x:y@z ssh://git@a.test"),
            ("red\u{1b}[31m\r\nnext", "red [31m \nnext"),
        ] {
            assert_eq!(printable(text), shown);
        }
    }
}
