//! `make check-wire`: the gate's reading of recorded traffic, held to what the rest of each log shows.
//! docs/reference/catalog.md has the format of a log.

use std::{collections::BTreeMap, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use holdfast::{
    catalog::Catalog,
    gate::{ApiProfile, LongRunning, Operation, Progress, Purpose, Reading, rules::Effect},
};
use http::{HeaderMap, Method, Request, Response};
use serde_json::Value;

#[derive(Args)]
pub struct CheckWire {
    /// The provider whose wire.yaml to use, such as `google`.
    provider: String,
    /// A folder of .log files.
    folder: PathBuf,
}

/// One request and its reply, with the gate's reading of both.
struct Exchange {
    method: Method,
    path: String,
    status: u16,
    reply: Value,
    operation: Operation,
    reading: Reading,
    long_running: Option<LongRunning>,
}

impl CheckWire {
    pub fn run(&self) -> Result<()> {
        let wire = Catalog::of(&self.provider)?.wire().context("that provider has no wire.yaml")?;
        let profile: ApiProfile = serde_saphyr::from_str(wire)?;
        let (mut counts, mut faults) = (BTreeMap::<String, usize>::new(), BTreeMap::<String, usize>::new());
        for file in
            fs::read_dir(&self.folder).with_context(|| format!("cannot read {}", self.folder.display()))?
        {
            let path = file?.path();
            if path.extension().is_none_or(|it| it != "log") {
                continue;
            }
            let log = parse_log(&profile, &fs::read(&path)?).with_context(|| path.display().to_string())?;
            for (at, exchange) in log.iter().enumerate() {
                *counts.entry(exchange.class()).or_default() += 1;
                if let Some(fault) = exchange.fault(&log[at + 1..]) {
                    let Operation { service, name, .. } = &exchange.operation;
                    *faults.entry(format!("{service}:{name}: {fault}")).or_default() += 1;
                }
            }
        }
        counts.iter().chain(&faults).for_each(|(what, count)| println!("{count:6}  {what}"));
        let (total, misread) = (counts.values().sum::<usize>(), faults.values().sum::<usize>());
        ensure!(total > 0, "{} holds no .log file with an exchange", self.folder.display());
        ensure!(misread == 0, "{misread} of {total} exchanges are misread");
        println!("all {total} exchanges are read rightly");
        Ok(())
    }
}

impl Exchange {
    fn class(&self) -> String {
        let progress = self.long_running.map(|it| format!(", an operation that is {:?}", it.progress));
        let refusal = self.reading.refusal.map_or("an unknown outcome".into(), |it| format!("{it:?}"));
        let result = if self.reading.success { "success".into() } else { refusal };
        format!("{:?}: {result}{}", self.operation.purpose, progress.unwrap_or_default())
    }

    fn fault(&self, later: &[Self]) -> Option<&'static str> {
        let Purpose::Resources(effect) = self.operation.purpose else { return None };
        let verb = self.path.rsplit([':', '/']).next().unwrap_or_default().to_lowercase();
        let only_asks = ["get", "list", "search", "lookup", "fetch", "query", "test", "wait"];
        if self.reading.success != (self.status < 300) {
            Some("its status and its reading disagree")
        } else if (400..500).contains(&self.status) && self.reading.refusal.is_none() {
            Some("a client error has an unknown outcome")
        } else if self.method == Method::DELETE && effect != Effect::Delete {
            Some("a DELETE is not taken for a delete")
        } else if self.path.contains(':')
            && only_asks.iter().any(|it| verb.starts_with(it))
            && effect != Effect::Read
        {
            Some("a question is taken for a write")
        } else if effect == Effect::Read {
            None
        } else {
            self.fault_in_following(later)
        }
    }

    /// A write began an operation if its client went on to ask for one by the name in the reply.
    fn fault_in_following(&self, later: &[Self]) -> Option<&'static str> {
        let name = bare(self.reply["name"].as_str()?.rsplit('/').next()?);
        let until_next =
            later.iter().take_while(|it| it.operation.purpose == Purpose::Resources(Effect::Read));
        let poll = until_next
            .filter(|it| it.reply["name"].is_string() && it.path.contains(&format!("/operations/{name}")))
            .last()?;
        let has_ended = poll.reply["done"] == true || poll.reply["status"] == "DONE";
        let has_error = poll.reply["error"].as_object().is_some_and(|error| !error.is_empty());
        let progress = match (has_ended, has_error) {
            (false, _) => Progress::Running,
            (true, false) => Progress::Succeeded,
            (true, true) => Progress::Failed,
        };
        match (self.long_running, poll.long_running) {
            (None, _) => Some("its long-running operation is not noticed"),
            (Some(begun), shown) if shown != Some(LongRunning { progress, ..begun }) => {
                Some("its long-running operation is not followed to its end")
            }
            _ => None,
        }
    }
}

fn parse_log(profile: &ApiProfile, bytes: &[u8]) -> Result<Vec<Exchange>> {
    let text = std::str::from_utf8(bytes)?.trim_start_matches('\u{feff}');
    let text = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let parts = text.split("\n---\n").map(str::trim).map(|part| part.trim_end_matches("\n---")).enumerate();
    // The gate passes gRPC through unread.
    let parts = parts.filter(|(_, part)| !part.is_empty() && !part.starts_with("GRPC "));
    parts.map(|(at, part)| parse(profile, part).with_context(|| format!("exchange {}", at + 1))).collect()
}

fn parse(profile: &ApiProfile, text: &str) -> Result<Exchange> {
    let lines: Vec<_> = text.lines().collect();
    let status_in = |line: &str| line.split_once(' ')?.0.parse().ok().filter(|it| (100..600).contains(it));
    let reply_at =
        lines.iter().position(|line| status_in(line).is_some()).context("there is no status line")?;
    let status: u16 = status_in(lines[reply_at]).unwrap_or_default();
    let (method, url) = lines[0].split_once(' ').context("the first line is not METHOD URL")?;
    let (mut request, ()) = Request::builder().method(method).uri(bare(url)).body(())?.into_parts();
    let (mut reply, ()) = Response::builder().status(status).body(())?.into_parts();
    let request_body = headers_and_body(lines.get(1..reply_at).unwrap_or_default(), &mut request.headers)?;
    let reply_body = headers_and_body(&lines[reply_at + 1..], &mut reply.headers)?;
    let operation =
        profile.operation(request.uri.host().unwrap_or_default(), &request, request_body.as_bytes());
    let reading = profile.read(&reply, reply_body.as_bytes());
    Ok(Exchange {
        long_running: profile
            .long_running(&operation, &request, &reply, reply_body.as_bytes())
            .filter(|_| reading.success),
        reply: serde_json::from_str(&reply_body).unwrap_or_default(),
        path: request.uri.path().into(),
        method: request.method,
        status,
        operation,
        reading,
    })
}

/// A placeholder such as `${projectId}` is no valid part of a URL.
fn bare(text: &str) -> String {
    text.replace(['$', '{', '}'], "")
}

fn headers_and_body(lines: &[&str], headers: &mut HeaderMap) -> Result<String> {
    let mut lines = lines.iter();
    for line in lines.by_ref().take_while(|line| !line.is_empty()) {
        let (name, value) = line.split_once(':').with_context(|| format!("{line:?} is no header"))?;
        headers.append(http::HeaderName::try_from(name)?, value.trim().parse()?);
    }
    Ok(lines.copied().collect::<Vec<_>>().join("\n"))
}
