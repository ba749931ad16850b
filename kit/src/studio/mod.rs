//! What the studio's page and the JavaScript package ask of the kit. The requests are declared in
//! `page/protocol.d.ts`. Only our own crates use this, so it may change in any release.

mod catalog;
mod check;
mod edits;
mod message;
mod music;
mod page;
mod project;
mod render;
mod run_time;
mod source;
mod written;
mod zip;

pub use self::message::Message;
pub use self::page::page_file;
pub use self::project::Project;
use self::source::{Fetch, Source};
use crate::Error;

/// Answers an encoded [`Message`] that carries the files which its recipe names.
pub fn answer(request: &[u8]) -> Vec<u8> {
    respond(request, |request| carry_out(request, &|name| request.file(name).map(Vec::from)))
}

fn respond(request: &[u8], work: impl FnOnce(&Message) -> Result<Message, Error>) -> Vec<u8> {
    let answer = Message::decode(request).and_then(|request| work(&request));
    answer.unwrap_or_else(|error| Message::failure(&error)).encode()
}

fn carry_out(request: &Message, fetch: &Fetch<'_>) -> Result<Message, Error> {
    let op: String = request.field("op")?;
    if op == "catalog" {
        return Ok(catalog::catalog());
    }
    let source = &Source::new(&request.field::<String>("text")?, fetch);
    match op.as_str() {
        "check" => Ok(check::check(source)),
        "edit" => edits::edit(source, request.field("edits")?),
        "render" => render::render(source, request),
        "sample" => render::sample(source, request.fields()?),
        "opening" => music::opening(&source.target(request)?),
        "notes" => music::notes(&source.target(request)?),
        "zip" => zip::zip(source, request.field("engine")?),
        "parse" => run_time::parse(source),
        "describe" => run_time::describe(&source.target(request)?),
        "pixels" => run_time::pixels(&source.target(request)?),
        "samples" => run_time::samples(&source.target(request)?),
        "names" => run_time::names(&source.target(request)?),
        "files" => run_time::files(&source.target(request)?),
        "kit" => run_time::kit(source, request),
        _ => Err(Error::new(format!("there is no request called {op:?}"), "")),
    }
}

fn hex(hash: &[u8]) -> String {
    hash.iter().map(|byte| format!("{byte:02x}")).collect()
}
