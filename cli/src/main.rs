//! The `seedkiln` command: arguments and terminal output. The work is done by the library.

mod args;
mod bake;
mod explore;
mod keep;
mod list;
mod make;
mod play;
mod studio;
mod terminal;
mod watch;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Arguments, Command};

/// What shells report for a command that Ctrl-C stopped.
const INTERRUPTED: i32 = 130;

fn main() -> ExitCode {
    let command = Arguments::parse().command;
    if !matches!(command, Command::Play(_)) {
        // Without a handler, Ctrl-C still stops the command.
        let _ = ctrlc::set_handler(|| {
            seedkiln::discard_drafts();
            std::process::exit(INTERRUPTED);
        });
    }
    let outcome = match command {
        Command::Init(init) => bake::init(&init),
        Command::Studio(studio) => studio::run(&studio),
        Command::Bake(bake) => bake::run(&bake),
        Command::Make(make) => make::run(&make),
        Command::Play(play) => play::run(&play),
        Command::Explore(explore) => explore::run(&explore),
        Command::Keep(keep) => keep::run(&keep),
        Command::List(list) => list::run(&list),
        Command::Schema => terminal::result(seedkiln::Recipe::schema()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "seedkiln", &mut script);
            terminal::result(script)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.show();
            ExitCode::FAILURE
        }
    }
}
