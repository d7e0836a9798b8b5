//! A conversion's account of what it left out and what it changed. It goes to standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

/// What a command that makes a report says of its exit code.
pub const EXIT_CODES: &str =
    "Exits with 0 if all was converted, 2 if something was left out, and 1 on an error.";

/// One line for each thing, beginning with where it was.
#[derive(Debug, Default)]
pub struct Report {
    left_out: Vec<String>,
    notes: Vec<String>,
}

impl Report {
    /// An object or a field that is not in the output, and why.
    pub fn left_out(&mut self, place: impl Display, why: impl Display) {
        self.left_out.push(format!("{place}: {why}"));
    }

    /// Something to know that loses nothing.
    pub fn note(&mut self, place: impl Display, text: impl Display) {
        self.notes.push(format!("{place}: {text}"));
    }

    /// Prints the report, with what matters most at the end.
    pub fn finish(&self, converted: usize) -> io::Result<ExitCode> {
        let mut out = io::BufWriter::new(io::stderr().lock());
        self.notes.iter().try_for_each(|line| writeln!(out, "note: {line}"))?;
        self.left_out.iter().try_for_each(|line| writeln!(out, "left out: {line}"))?;
        writeln!(out, "{converted} converted, {} left out.", self.left_out.len())?;
        out.flush()?;
        Ok(ExitCode::from(if self.left_out.is_empty() { 0 } else { 2 }))
    }
}

/// The part of a report that is about one object.
pub struct ObjectReport<'a> {
    pub report: &'a mut Report,
    /// Where the object is, and its name.
    pub place: String,
}

impl ObjectReport<'_> {
    pub fn left_out(&mut self, why: impl Display) {
        self.report.left_out(&self.place, why);
    }

    pub fn note(&mut self, text: impl Display) {
        self.report.note(&self.place, text);
    }
}
