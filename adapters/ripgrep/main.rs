//! Puts questions to the crate ignore: a path is ignored when its walk does not list it.

#[path = "../process/protocol.rs"]
pub mod protocol;

use std::path::Path;

use ignore::WalkBuilder;
use protocol::Request;
use serde_json::{Value, json};

fn answer(request: &Request) -> Value {
    let Some(name) = request.file_name() else {
        return json!({"unsupported": "this system has no such file name"});
    };
    let root = Path::new(request.text("root"));
    let candidate = root.join(name);
    // A rule that the crate cannot read is no error of the walk: it goes on
    // without the rule, as ripgrep does.
    let walk = WalkBuilder::new(root)
        .standard_filters(false)
        .git_ignore(true)
        .git_exclude(true)
        .ignore_case_insensitive(request.has("git_ignorecase"))
        .filter_entry(|entry| entry.file_name() != ".git")
        .build();
    match walk.collect::<Result<Vec<_>, _>>() {
        Ok(entries) => json!({"result": entries.iter().all(|entry| entry.path() != candidate)}),
        Err(error) => json!({"error": error.to_string()}),
    }
}

fn main() -> std::io::Result<()> {
    let greeting = json!({
        "name": "ripgrep",
        "version": protocol::locked_version(include_str!("Cargo.lock"), "ignore"),
        "kinds": ["ignore"],
        "needs_tree": true,
    });
    protocol::serve(greeting, answer)
}
