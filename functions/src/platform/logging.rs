//! Logs as Cloud Logging reads them: one JSON object a line, with `severity` and `message`.

use std::fmt;

use serde::Serialize;
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{
    filter::Targets,
    fmt::{FmtContext, FormatEvent, FormatFields, format::Writer},
    layer::SubscriberExt,
    registry::LookupSpan,
    util::SubscriberInitExt,
};

/// Sends the process's logs to standard output. Only the first call in a process has an effect.
pub fn log_as_json() {
    // Below the level of a warning, libraries log addresses, and a webhook's address is a secret.
    let levels = Targets::new().with_default(Level::WARN).with_target("powerups", Level::INFO);
    let lines = tracing_subscriber::fmt::layer().event_format(CloudLogging);
    tracing_subscriber::registry().with(levels).with(lines).try_init().ok();
}

struct CloudLogging;

impl<S, N> FormatEvent<S, N> for CloudLogging
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
{
    fn format_event(&self, _: &FmtContext<'_, S, N>, mut line: Writer<'_>, event: &Event<'_>) -> fmt::Result {
        let severity = match *event.metadata().level() {
            Level::WARN => "WARNING",
            level => level.as_str(),
        };
        let mut fields = Fields(Vec::with_capacity(256));
        fields.add("severity", severity);
        event.record(&mut fields);
        writeln!(line, "{}}}", str::from_utf8(&fields.0).or(Err(fmt::Error))?)
    }
}

/// A JSON object that lacks only its closing brace.
struct Fields(Vec<u8>);

impl Fields {
    fn add(&mut self, name: &str, value: impl Serialize) {
        let json = &mut self.0;
        json.push(if json.is_empty() { b'{' } else { b',' });
        // Neither text nor a number can fail to be written to memory.
        serde_json::to_writer(&mut *json, name).ok();
        json.push(b':');
        serde_json::to_writer(json, &value).ok();
    }
}

impl tracing::field::Visit for Fields {
    fn record_u64(&mut self, field: &Field, value: u64) {
        self.add(field.name(), value);
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.add(if field.name() == "trace" { "logging.googleapis.com/trace" } else { field.name() }, value);
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.add(field.name(), format_args!("{value:?}"));
    }
}
