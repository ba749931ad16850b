//! What `bake` says, and `--watch` with saves as they really happen.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use sha2::{Digest, Sha256};

use crate::Project;

/// A running `bake --watch`.
struct Watch {
    child: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start(project: &Project, arguments: &str) -> Self {
        let mut command = project.command(&format!("bake --watch {arguments}"));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = channel();
        let stderr = BufReader::new(child.stderr.take().unwrap());
        thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Self { child, lines }
    }

    /// Waits for a bake that says `words`, and returns all that was said until then.
    fn until(&self, words: &str) -> String {
        let mut said = String::new();
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(60));
            let line = line.unwrap_or_else(|_| panic!("no {words} in: {said}"));
            if line.starts_with("watching") && said.contains(words) {
                return said;
            }
            said += &line;
        }
    }

    fn is_quiet(&self) -> bool {
        self.lines.recv_timeout(Duration::from_millis(600)).is_err()
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn watch_never_loops_on_its_own_output() {
    let project = Project::with_recipe("[names.a]\ncount = 200");
    project.run("bake", 0);
    let recipe = "[names.a]\ncount = 20\nexamples = 'assets/data/a.json'";
    fs::write(project.at("seedkiln.toml"), recipe).unwrap();
    let watch = Watch::start(&project, "");
    assert!(watch.until("1 file written").contains("which this bake changes") && watch.is_quiet());
}

#[test]
fn watch_waits_for_the_rest_of_a_slow_save() {
    let parts = ["", "[speckle.a]\nsize = 4\n", "[speckle.b]\n", "seed = 1\n"];
    let project = Project::with_recipe(&parts.concat());
    let watch = Watch::start(&project, "");
    watch.until("2 files written");
    let path = project.at("seedkiln.toml");
    for stays_open in [true, false] {
        let mut file = File::create(&path).unwrap();
        for part in parts {
            file.write_all(part.as_bytes()).unwrap();
            if !stays_open {
                file = File::options().append(true).open(&path).unwrap();
            }
            thread::sleep(Duration::from_millis(150));
        }
        drop(file);
        let said = watch.until("baked");
        assert!(said.contains("0 files written, 2 unchanged, 0 removed"), "{said}");
    }
    fs::write(&path, parts[1]).unwrap();
    watch.until("1 removed");
}

#[test]
fn watch_follows_a_folder_that_is_swapped() {
    let project = Project::new();
    for size in 1..=3 {
        fs::create_dir_all(project.at(&format!("{size}/game"))).unwrap();
        let recipe = format!("[speckle.a]\nvariants = {size}");
        fs::write(project.at(&format!("{size}/game/seedkiln.toml")), recipe).unwrap();
    }
    fs::rename(project.at("1"), project.at("now")).unwrap();
    let watch = Watch::start(&project, "now/game --out out");
    watch.until("baked 1 asset");
    for (folder, new, words) in [("now/game", "2/game", "baked 2"), ("now", "3", "baked 3")] {
        fs::rename(project.at(folder), project.at(&words.replace(' ', "-"))).unwrap();
        fs::rename(project.at(new), project.at(folder)).unwrap();
        watch.until(words);
    }
}

#[test]
fn bake_notes_what_it_holds_and_lists_what_it_replaced() {
    let project = Project::with_recipe("[names.a]\nseed = 1\n[names.b]\nseed = 2");
    project.run("bake", 0);
    let mut manifest: serde_json::Value =
        serde_json::from_slice(&project.read("assets/manifest.json")).unwrap();
    manifest["generator"] = "seedkiln 0.0.9".into();
    let digits = String::from_iter(Sha256::digest("[]").iter().map(|byte| format!("{byte:02x}")));
    for (at, path) in ["assets/data/a.json", "assets/data/b.json"].into_iter().enumerate() {
        fs::write(project.at(path), "[]").unwrap();
        manifest["assets"][at]["files"][0]["hash"] = format!("sha256:{digits}").into();
    }
    fs::write(project.at("assets/manifest.json"), manifest.to_string()).unwrap();
    for command in ["bake --check", "bake", "bake --check"] {
        let said = project.run(command, 0).err;
        assert!(said.contains("names.a, names.b; `seedkiln bake --upgrade`"), "{said}");
        assert_eq!(said.lines().count(), 2);
    }
    project.run("bake --upgrade --only names.a", 0);
    fs::write(project.at("assets/index.html"), "mine").unwrap();
    let said = project.run("bake --force", 0).err;
    let replaced = said.lines().find(|line| line.starts_with("replaced "));
    assert!(replaced.unwrap().ends_with("index.html") && said.contains("them: names.b;"), "{said}");
    assert!(project.read("assets/data/a.json") != b"[]");
    assert_eq!(project.read("assets/data/b.json"), b"[]");
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_draft() {
    let project = Project::with_recipe("[drone.a]\nseconds = 60\nvariants = 200");
    let mut child = project.command("bake --jobs 1").spawn().unwrap();
    while !project.at("assets/.seedkiln-staging").exists() {
        assert!(child.try_wait().unwrap().is_none());
        thread::sleep(Duration::from_millis(5));
    }
    let interrupt = format!("kill -INT {}", child.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let left = fs::read_dir(project.at("assets")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(Vec::from_iter(left), [".seedkiln-lock"]);
}
