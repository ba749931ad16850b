//! `make` harms no file that the user did not name, and leaves nothing stale.

use std::fs;

use crate::Project;

const RECORD: &str = ".seedkiln-make";
const POND: &str = "make autotile size=16 normal_map=true";

fn names(project: &Project) -> Vec<String> {
    let entries = fs::read_dir(&project.0).unwrap();
    let mut names = Vec::from_iter(entries.map(|e| e.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn files_named_like_variants_are_all_listed_and_replaced_only_by_force() {
    let (project, mine) = (Project::new(), ["hero-1.png", "hero-2.png", "hero-3.png"]);
    mine.iter().for_each(|name| fs::write(project.at(name), "mine").unwrap());
    let make = "make icon type=sword variants=3 -o hero.png";
    let refusal = project.run(make, 1).err;
    assert!(mine.iter().all(|name| refusal.contains(name) && project.read(name) == b"mine"));
    assert!(refusal.contains("--force") && names(&project) == mine, "{refusal}");

    let forced = project.run(&format!("{make} --force"), 0).err;
    assert!(mine.iter().all(|name| forced.contains(&format!("replaced {name}"))), "{forced}");
    let first = project.read("hero-2.png");
    assert!(!project.run(&format!("{make} seed=2"), 0).err.contains("warning"));
    assert!(first.starts_with(b"\x89PNG") && project.read("hero-2.png") != first);
}

#[test]
fn an_edited_further_file_stops_a_rerun_before_anything_changes() {
    for edited in ["a.tsx", "a.json", "a.normal.png"] {
        let project = Project::new();
        project.run(&format!("{POND} -o a.png"), 0);
        let (picture, mine) = (project.read("a.png"), [project.read(edited), vec![b' ']].concat());
        fs::write(project.at(edited), &mine).unwrap();
        let refusal = project.run(&format!("{POND} seed=2 -o a.png"), 1).err;
        assert!(refusal.contains(&format!("{edited} is in the way")), "{refusal}");
        assert!(project.read(edited) == mine && project.read("a.png") == picture);
        project.run(&format!("{POND} seed=2 -o a.png --force"), 0);
        assert!(project.read(edited) != mine);
    }
}

#[test]
fn a_drawn_normal_map_beside_our_picture_is_the_users() {
    let project = Project::new();
    project.run("make tile -o a.png", 0);
    fs::write(project.at("a.normal.png"), "mine").unwrap();
    project.run("make tile seed=2 -o a.png", 0);
    project.run("make tile normal_map=true -o a.png", 1);
    assert_eq!(project.read("a.normal.png"), b"mine");
}

#[test]
fn our_files_are_known_through_git_s_line_ends_and_by_their_bytes_alone() {
    let project = Project::new();
    project.run(&format!("{POND} -o a.png"), 0);
    fs::remove_file(project.at(RECORD)).unwrap();
    project.run(&format!("{POND} -o a.png"), 0);
    let tileset = fs::read_to_string(project.at("a.tsx")).unwrap();
    fs::write(project.at("a.tsx"), tileset.replace('\n', "\r\n")).unwrap();
    project.run("make autotile size=32 normal_map=true -o a.png", 0);
}

#[test]
fn a_picture_without_a_receipt_is_ours_only_if_no_editor_saved_it() {
    let project = Project::new();
    project.run("make icon type=coin variants=2 -o a.png", 0);
    fs::remove_file(project.at(RECORD)).unwrap();
    project.run("make icon type=coin variants=2 seed=2 -o a.png", 0);
    fs::remove_file(project.at(RECORD)).unwrap();
    image::open(project.at("a-2.png")).unwrap().save(project.at("a-2.png")).unwrap();
    let refusal = project.run("make icon type=coin variants=2 -o a.png", 1).err;
    assert!(refusal.contains("a-2.png") && !refusal.contains("a-1.png"), "{refusal}");
}

#[test]
fn the_json_that_0_1_0_wrote_for_the_same_keys_is_ours_until_it_is_edited() {
    let make = "make particles type=spark size=16 upscale=3 -o a.png";
    for (duration, status) in [(None, 0), (Some(999), 1)] {
        let project = Project::new();
        project.run(make, 0);
        let mut old: serde_json::Value = serde_json::from_slice(&project.read("a.json")).unwrap();
        old["meta"]["scale"] = old["meta"].as_object_mut().unwrap().remove("art_scale").unwrap();
        old["meta"]["frameTags"][0].as_object_mut().unwrap().remove("repeat");
        if let Some(duration) = duration {
            old["frames"][0]["duration"] = duration.into();
        }
        fs::write(project.at("a.json"), old.to_string()).unwrap();
        fs::remove_file(project.at(RECORD)).unwrap();
        project.run(make, status);
    }
}

#[test]
fn a_sheet_made_again_as_a_still_leaves_no_stale_file_unless_it_is_the_users() {
    let project = Project::new();
    project.run(&format!("{POND} -o a.png"), 0);
    project.run("make speckle -o a.png", 0);
    assert_eq!(names(&project), ["a.png"]);

    project.run(&format!("{POND} -o a.png"), 0);
    fs::write(project.at("a.tsx"), "mine").unwrap();
    assert!(
        project.run("make speckle -o a.png", 0).err.contains("a.tsx belongs to an earlier run")
    );
    assert!(names(&project) == ["a.png", "a.tsx"] && project.read("a.tsx") == b"mine");

    project.run("make planet size=16 frames=2 -o b.png", 0);
    project.run("make planet size=16 frames=2 -o b.gif", 0);
    fs::remove_file(project.at(RECORD)).unwrap();
    assert!(project.run("make speckle -o b.png", 0).err.contains("b.json belongs to an earlier"));
    assert!(project.at("b.json").exists());
}

#[test]
fn further_files_name_the_picture_as_it_is_spelled() {
    let project = Project::new();
    project.run(&format!("{POND} -o T.PNG"), 0);
    assert_eq!(names(&project), [RECORD, "T.PNG", "T.json", "T.normal.png", "T.tsx"]);
    let json: serde_json::Value = serde_json::from_slice(&project.read("T.json")).unwrap();
    assert_eq!(json["meta"]["image"], "T.PNG");
    assert!(fs::read_to_string(project.at("T.tsx")).unwrap().contains("source=\"T.PNG\""));
}

#[test]
fn a_gif_too_fast_for_its_format_says_so() {
    let warns = |fps: u32| {
        let said =
            Project::new().run(&format!("make planet size=16 frames=6 fps={fps} -o a.gif"), 0);
        said.err.contains("50 frames a second")
    };
    assert!(warns(60) && !warns(50));
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_the_folder_as_it_was() {
    let project = Project::new();
    let mut make = project.command("make drone seconds=3000 -o a.ogg").spawn().unwrap();
    while names(&project).is_empty() && make.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let interrupt = format!("kill -INT {}", make.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert!(!make.wait().unwrap().success());
    assert_eq!(names(&project), [""; 0]);
}
