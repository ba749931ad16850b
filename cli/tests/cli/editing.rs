//! The loop of editing, checking and keeping.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::time::Duration;

use seedkiln::Recipe;

use crate::Project;

#[test]
fn watch_follows_imports_and_renames_and_survives_a_bad_save() {
    let project = Project::with_recipe("[planet.a]\nsize = 8");
    let mut child = project.command("bake --watch --out .").stderr(Stdio::piped()).spawn().unwrap();
    let (sender, lines) = channel();
    let stderr = BufReader::new(child.stderr.take().unwrap());
    std::thread::spawn(move || {
        stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let next_bake = || {
        let lines = std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok());
        String::from_iter(lines.take_while(|line| !line.starts_with("watching")))
    };
    let save = |name: &str, text: &str| {
        fs::write(project.at("draft"), text).unwrap();
        fs::rename(project.at("draft"), project.at(name)).unwrap();
        next_bake()
    };
    let mut said = vec![
        next_bake(),
        save("seedkiln.toml", "[planet.a"),
        save("seedkiln.toml", "[planet.a]\nsize = 8\npalette = 'art/a.hex'"),
    ];
    fs::create_dir(project.at("art")).unwrap();
    said.extend([
        next_bake(),
        save("art/a.hex", "000000\nffffff"),
        save("art/a.hex", "000000\nff0000"),
    ]);
    let echo = lines.recv_timeout(Duration::from_millis(400));
    child.kill().unwrap();
    child.wait().unwrap();

    let expected = [
        "1 file written",
        "not valid TOML",
        "no file",
        "no file",
        "1 file written",
        "1 file written",
    ];
    assert!(said.iter().zip(expected).all(|(said, words)| said.contains(words)), "{said:?}");
    assert!(echo.is_err(), "its own output set it off: {echo:?}");
}

#[test]
fn a_kept_candidate_is_what_the_next_bake_makes() {
    let project = Project::with_recipe("[planet.a]\nsize = { between = [8, 40] }\n");
    project.run("bake --check", 1);
    assert!(!project.at("assets").exists());
    project.run("bake", 0);
    project.run("bake --check", 0);
    let candidate = Recipe::load(&project.0).unwrap().asset("planet.a").unwrap().candidate(7);
    project.run("keep planet.a 7", 0);
    assert_eq!(project.run("bake --check", 1).out, b"textures/a.png\nmanifest.json\nindex.html\n");
    project.run("bake", 0);
    assert!(project.read("assets/textures/a.png") == candidate.texture().unwrap().to_png());
    project.run("keep planet.a 0", 2);
}

/// A limit on file size makes writes fail part of the way through, as a full disk does.
#[cfg(unix)]
#[test]
fn a_bake_that_runs_out_of_room_loses_nothing() {
    let project =
        Project::with_recipe("[speckle.a]\nsize = 8\nvariants = 60\n[drone.b]\nseconds = 1");
    project.run("bake", 0);
    // Too little for an asset, and then, with only small assets, for the records.
    for (seed, only) in [(1, ""), (2, "--only speckle.a")] {
        let before = ["manifest.json", "audio/b.wav", "textures/a-1.png"]
            .map(|name| project.read(&format!("assets/{name}")));
        let script = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" bake --seed {seed} {only}");
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_seedkiln")]).current_dir(&project.0);
        assert!(crate::Said::by(&mut limited, 1).err.contains("cannot write"));
        assert!(
            before
                == ["manifest.json", "audio/b.wav", "textures/a-1.png"]
                    .map(|name| project.read(&format!("assets/{name}")))
        );
        project.run(&format!("bake --seed {seed}"), 0);
    }
}

#[test]
fn completions_and_the_schema_know_what_there_is() {
    let project = Project::new();
    for shell in ["bash", "zsh", "fish", "PowerShell"] {
        assert!(
            String::from_utf8(project.run(&format!("completions {shell}"), 0).out)
                .unwrap()
                .contains("watch")
        );
    }
    let schema: serde_json::Value = serde_json::from_slice(&project.run("schema", 0).out).unwrap();
    let kind = &schema["properties"]["planet"]["additionalProperties"]["properties"]["type"];
    assert!(
        kind["description"] == "What it is." && kind["anyOf"][0]["enum"][0] == "terran",
        "{kind}"
    );
}
