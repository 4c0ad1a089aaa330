//! The adapter protocol, for the adapters that are written in Rust.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

use serde_json::{Value, json};

/// One question.
pub struct Request(pub Value);

impl Request {
    /// A field of plain text, or "" if it is absent.
    pub fn text(&self, field: &str) -> &str {
        self.0[field].as_str().unwrap_or_default()
    }

    /// A field that is spelled in the byte codec.
    pub fn bytes(&self, field: &str) -> Vec<u8> {
        decode(self.text(field))
    }
}

/// Reverses the byte codec. The runner sends nothing but ASCII and `\xNN`.
pub fn decode(encoded: &str) -> Vec<u8> {
    let mut parts = encoded.split("\\x");
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        let (hex, rest) = part.split_at(2);
        bytes.push(u8::from_str_radix(hex, 16).expect("two hex digits follow \\x"));
        bytes.extend(rest.bytes());
    }
    bytes
}

/// The version of a dependency, as the adapter's own Cargo.lock has it.
pub fn locked_version<'a>(lock: &'a str, name: &str) -> &'a str {
    lock.split(&format!("name = \"{name}\"\nversion = \""))
        .nth(1)
        .and_then(|rest| rest.split('"').next())
        .unwrap_or("unknown")
}

/// Greets, then answers each request with the object that `answer` returns.
pub fn serve(mut greeting: Value, mut answer: impl FnMut(&Request) -> Value) -> io::Result<()> {
    let mut input = BufReader::with_capacity(1 << 16, io::stdin());
    let mut output = BufWriter::new(io::stdout().lock());
    greeting["protocol"] = json!(1);
    writeln!(output, "{greeting}")?;
    let mut line = String::new();
    loop {
        // Replies may wait for those behind them, but never while input is awaited.
        if input.buffer().is_empty() {
            output.flush()?;
        }
        line.clear();
        if input.read_line(&mut line)? == 0 {
            return Ok(());
        }
        let request = Request(serde_json::from_str(&line)?);
        let mut reply = answer(&request);
        reply["seq"] = request.0["seq"].clone();
        writeln!(output, "{reply}")?;
    }
}
