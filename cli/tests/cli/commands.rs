use std::fs;
use std::process::Stdio;
use std::time::Duration;

use seedkiln::{Drone, Kind, Names, Recipe, Seed, Speckle, WavFormat};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::Project;

#[test]
fn init_bakes_exactly_what_the_library_makes_and_never_overwrites() {
    let project = Project::new();
    assert!(project.run("init space game", 0).out.is_empty());
    let recipe = Recipe::load(project.at("game")).unwrap();
    let manifest: Value =
        serde_json::from_slice(&project.read("game/assets/manifest.json")).unwrap();
    let entries = manifest["assets"].as_array().unwrap();
    assert_eq!(entries.len(), recipe.assets().count());
    for (entry, asset) in entries.iter().zip(recipe.assets()) {
        let file = &entry["files"][0];
        let bytes = project.read(&format!("game/assets/{}", file["path"].as_str().unwrap()));
        let hash: String =
            Sha256::digest(&bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        assert!(file["hash"] == format!("sha256:{hash}") && file["bytes"] == bytes.len());
        assert!(entry["id"] == asset.id() && entry["seed"] == asset.seed().to_string());
        match file["role"].as_str().unwrap() {
            "audio" => assert!(bytes == asset.sound().unwrap().to_wav(WavFormat::Pcm16)),
            "image" => assert!(bytes == asset.texture().unwrap().to_png()),
            _ if asset.galaxy().is_ok() => assert!(serde_json::from_slice::<Value>(&bytes).is_ok()),
            _ => assert_eq!(
                serde_json::from_slice::<Vec<String>>(&bytes).unwrap(),
                asset.names().unwrap()
            ),
        }
    }

    fs::write(project.at("game/seedkiln.toml"), "# mine").unwrap();
    assert!(project.run("init space game", 1).err.contains("already a recipe"));
    assert_eq!(project.read("game/seedkiln.toml"), b"# mine");
    assert!(
        project.run("init spase other", 1).err.contains("`space`") && !project.at("other").exists()
    );
}

#[test]
fn bake_takes_a_seed_a_folder_and_a_choice_of_assets() {
    let project = Project::with_recipe("[speckle.a]\n[speckle.b]");
    project.run("bake --seed -5 --out there --only speckle.b --jobs 3", 0);
    let expected = Speckle::new().render(Seed::from(-5).child("speckle.b")).unwrap();
    assert!(project.read("there/textures/b.png") == expected.to_png());
    assert!(!project.at("there/textures/a.png").exists());
    assert!(project.run("bake --only speckle.c", 1).err.contains("speckle.a"));
}

#[test]
fn a_bad_recipe_writes_nothing_and_bad_usage_is_status_two() {
    let project = Project::with_recipe("[speckle.fine]\n[speckle.a]\nsise = 8");
    let said = project.run("bake", 1);
    assert!(said.err.contains("seedkiln.toml:3:1") && !said.err.contains('\u{1b}'), "{}", said.err);
    assert!(!project.at("assets").exists());
    assert!(project.run("bake missing.toml", 1).err.contains("no recipe at missing.toml"));
    for usage in ["", "bake --jobs 0", "make speckle size -o a.png", "play a --seconds -1"] {
        project.run(usage, 2);
    }
}

#[test]
fn an_edited_file_is_replaced_only_with_force() {
    let project = Project::with_recipe("[speckle.a]");
    project.run("bake", 0);
    fs::write(project.at("assets/textures/a.png"), "mine").unwrap();
    assert!(project.run("bake", 1).err.contains("--force"));
    assert_eq!(project.read("assets/textures/a.png"), b"mine");
    project.run("bake --force", 0);
    assert!(project.read("assets/textures/a.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_killed_bake_needs_no_force_afterwards() {
    let project = Project::with_recipe("[speckle.a]\nsize = 8\nvariants = 400");
    project.run("bake", 0);
    for round in 0..12 {
        let mut bake =
            project.command(&format!("bake --seed {round}")).stderr(Stdio::null()).spawn().unwrap();
        // Odd rounds are killed among the renames, and even ones whenever the time is up.
        let journal = project.at("assets/.seedkiln-journal");
        while round % 2 == 1 && !journal.exists() && bake.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        std::thread::sleep(Duration::from_micros(round * 700));
        bake.kill().unwrap();
        bake.wait().unwrap();
        project.run("bake", 0);
    }
    assert!(project.run("bake", 0).err.contains("0 files written, 400 unchanged"));
}

#[test]
fn make_writes_what_the_library_makes() {
    let project = Project::new();
    project.run("make drone seconds=9 encoding=float seed=7 -o new/hum.WAV", 0);
    let drone = Drone::new().seconds(9.0).render(Seed::from(7)).unwrap();
    assert!(project.read("new/hum.WAV") == drone.to_wav(WavFormat::Float));
    assert!(
        project.run("make drone seconds=9 seed=7 -o -", 0).out == drone.to_wav(WavFormat::Pcm16)
    );

    let names = Names::default().count(3).render(Seed::from("x")).unwrap();
    assert_eq!(
        project.run("make names count=3 seed=x -o -", 0).out,
        (names.join("\n") + "\n").as_bytes()
    );
    project.run("make names count=3 seed=x -o n.json", 0);
    assert_eq!(serde_json::from_slice::<Vec<String>>(&project.read("n.json")).unwrap(), names);

    project.run("make speckle variants=2 -o rock.png", 0);
    assert_ne!(project.read("rock-1.png"), project.read("rock-2.png"));
    assert!(project.run("make speckle -o rock.wav", 1).err.contains(".png"));
    assert!(project.run("make speckle sise=4 -o bad.png", 1).err.contains("`size`"));
    assert!(project.at(".seedkiln-make").exists());
    assert_eq!(fs::read_dir(project.at("")).unwrap().count(), 5, "nothing else is left behind");
}

#[test]
fn ogg_is_chosen_by_the_recipe_or_the_extension() {
    let project =
        Project::with_recipe("[output]\nencoding = 'ogg'\n[drone.a]\nseconds = 9\nseed = 0");
    project.run("bake", 0);
    project.run("make drone seconds=9 -o a.ogg", 0);
    let expected = Drone::new().seconds(9.0).render(Seed::from(0)).unwrap().to_ogg().unwrap();
    assert!(project.read("assets/audio/a.ogg") == expected && project.read("a.ogg") == expected);
    assert!(project.run("make drone encoding=ogg -o a.wav", 1).err.contains("extension"));
}

#[test]
fn composed_music_is_written_as_stems_midi_and_a_song_that_bakes_the_same() {
    let keys = "mood=calm seconds=20 sample_rate=8000 seed=3";
    let project = Project::with_recipe(
        "[music.a]\nmood = 'calm'\nseconds = 20\nsample_rate = 8000\nseed = 3\nstems = true\nmidi = true",
    );
    project.run("bake", 0);
    project.run(&format!("make music {keys} -o piece.toml"), 0);
    project.run(&format!("make music {keys} -o piece.mid"), 0);
    project.run("bake piece.toml --out edited", 0);
    assert!(project.read("edited/audio/piece.wav") == project.read("assets/audio/a.wav"));
    assert!(project.read("piece.mid") == project.read("assets/audio/a.mid"));

    let manifest: Value = serde_json::from_slice(&project.read("assets/manifest.json")).unwrap();
    let entry = &manifest["assets"][0];
    assert!(entry["beats_per_bar"] == 4.0 && entry["tempo"].is_number());
    assert_eq!(entry["stems"][0], serde_json::json!({ "name": "lead", "intensity": 0.6 }));
    for stem in entry["stems"].as_array().unwrap() {
        let file = project.read(&format!("assets/audio/a.{}.wav", stem["name"].as_str().unwrap()));
        assert_eq!(file.len(), project.read("assets/audio/a.wav").len());
    }
}

#[test]
fn list_shows_every_kind_and_key() {
    let list =
        |kind: &str| String::from_utf8(Project::new().run(&format!("list {kind}"), 0).out).unwrap();
    let kinds = list("");
    for kind in Kind::all() {
        let keys = list(kind.name());
        assert!(
            kinds.contains(kind.name()) && kind.keys().iter().all(|key| keys.contains(key.name()))
        );
    }
    assert!(list("speckle").contains("whole number, 1 to 16384; default 2"));
}
