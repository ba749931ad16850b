//! The `seedkiln` binary, run as a user runs it.

mod baking;
mod commands;
mod editing;
mod init;
mod keeping;
mod listing;
mod making;
#[cfg(target_os = "linux")]
mod playback;
mod studio;
mod tutorial;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A scratch folder to run the binary in.
struct Project(PathBuf, #[allow(dead_code, reason = "removes the folder")] Option<TempDir>);

impl Project {
    fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        Self(scratch.path().into(), Some(scratch))
    }

    fn with_recipe(recipe: &str) -> Self {
        let project = Self::new();
        fs::write(project.at("seedkiln.toml"), recipe).unwrap();
        project
    }

    fn at(&self, path: &str) -> PathBuf {
        self.0.join(path)
    }

    fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.at(path)).unwrap()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_seedkiln"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &str, status: i32) -> Said {
        Said::by(&mut self.command(arguments), status)
    }
}

/// What a run printed.
struct Said {
    out: Vec<u8>,
    err: String,
}

impl Said {
    fn by(command: &mut Command, expected_status: i32) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let err = String::from_utf8(stderr).unwrap();
        assert_eq!(status.code(), Some(expected_status), "{command:?}: {err}");
        Self { out: stdout, err }
    }
}
