//! The `seedkiln` command: arguments and terminal output. The work is done by the library.

mod args;
mod bake;
mod list;
mod make;
mod play;
mod terminal;
mod watch;

use std::process::ExitCode;

use clap::Parser;

use crate::args::{Arguments, Command};

fn main() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Init(init) => bake::init(&init),
        Command::Bake(bake) => bake::run(&bake),
        Command::Make(make) => make::run(&make),
        Command::Play(play) => play::run(&play),
        Command::List(list) => list::run(&list),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.show();
            ExitCode::FAILURE
        }
    }
}
