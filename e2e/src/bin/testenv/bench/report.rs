//! The benchmark's two tables and its chart.

use std::fmt::Write;

use super::meter::Usage;

#[derive(Default)]
pub struct Report {
    rows: Vec<String>,
    targets: Vec<String>,
    /// What was compared, and Holdfast's figure as a share of OpenTofu's.
    shares: Vec<(String, f64)>,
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

    /// A target that is a share of OpenTofu's figure. It goes into the chart too.
    pub fn share(&mut self, what: &str, (ours, theirs): (f64, f64), limit: f64) {
        self.at_most(&format!("{what}, over OpenTofu's"), ours / theirs, limit);
        self.shares.push((what.into(), ours / theirs));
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

    pub fn chart(&self) -> String {
        let (left, full, height) = (270.0, 360.0, 40 + 26 * self.shares.len());
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='{height}' font-family='sans-serif' \
             font-size='13'>\n<rect width='720' height='{height}' fill='white'/>\n\
             <text x='{left}' y='18'>Holdfast (blue) as a share of OpenTofu (grey)</text>\n"
        );
        for (row, (what, share)) in self.shares.iter().enumerate() {
            let (top, width) = (30 + 26 * row, (full * share).max(1.0));
            let bar = |width: f64, colour| {
                format!("<rect x='{left}' y='{top}' width='{width:.0}' height='18' fill='{colour}'/>")
            };
            let text = |x: f64, anchor, text: &str| {
                format!("<text x='{x:.0}' y='{}' text-anchor='{anchor}'>{text}</text>", top + 14)
            };
            let (label, figure) = (text(left - 8.0, "end", what), format!("{share:.3}"));
            let bars = bar(full, "#d9dde3") + &bar(width, "#2563eb");
            writeln!(svg, "{label}{bars}{}", text(left + width + 6.0, "start", &figure)).ok();
        }
        svg + "</svg>\n"
    }
}
