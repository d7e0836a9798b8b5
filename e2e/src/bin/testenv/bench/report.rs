//! The benchmark's two tables.

use super::meter::Usage;

#[derive(Default)]
pub struct Report {
    rows: Vec<String>,
    targets: Vec<String>,
}

impl Report {
    /// Adds the medians of some runs, and returns them.
    pub fn add(&mut self, work: &str, who: &str, runs: &[Usage]) -> Usage {
        let usage = Usage::median(runs);
        let Usage { wall, own_cpu, cpu, own_peak, peak, cloud_calls, api_writes, .. } = usage;
        let own = if own_cpu > 0.0 { format!(" ({own_cpu:.2})") } else { String::new() };
        self.row(format!(
            "| {work} | {who} | {wall:.1} | {cpu:.2}{own} | {peak:.0} ({own_peak:.0}) | {cloud_calls} | {api_writes} |"
        ));
        usage
    }

    /// Adds work of which only the time is known.
    pub fn time(&mut self, work: &str, who: &str, seconds: f64) {
        self.row(format!("| {work} | {who} | {seconds:.1} | | | | |"));
    }

    /// Adds figures that fit no column.
    pub fn note(&mut self, work: &str, figures: &str) {
        self.row(format!("| {work}: {figures} | Holdfast | | | | | |"));
    }

    fn row(&mut self, row: String) {
        eprintln!("{row}");
        self.rows.push(row);
    }

    pub fn at_most(&mut self, what: &str, measured: f64, limit: f64) {
        let verdict = if measured <= limit { "met" } else { "**missed**" };
        let digits = match measured.abs() {
            size if size >= 10.0 || size.fract() == 0.0 => 0,
            size if size >= 0.1 => 2,
            _ => 3,
        };
        let row = format!("| {what} | {measured:.digits$} | {limit} | {verdict} |");
        eprintln!("{row}");
        self.targets.push(row);
    }

    /// A target that is a share of OpenTofu's figure.
    pub fn share(&mut self, what: &str, (ours, theirs): (f64, f64), limit: f64) {
        self.at_most(&format!("{what}, over OpenTofu's"), ours / theirs, limit);
    }

    pub fn tables(&self) -> String {
        format!(
            "| Target | Measured | At most | |\n|---|---|---|---|\n{}\n\n\
             | Work | By | Wall, s | CPU, s (own) | Peak MB (own) | Cloud calls | API-server writes |\n\
             |---|---|---|---|---|---|---|\n{}",
            self.targets.join("\n"),
            self.rows.join("\n")
        )
    }
}
