//! Follows the manual's tutorial. `engines/tutorial/check` also plays the result in Godot.

use std::fs::File;
use std::io::Write;

use crate::Project;

const PAGE: &str = include_str!("../../../docs/guide/tutorial.md");

#[test]
fn the_tutorial_bakes_every_file_that_its_scene_loads() {
    let project = Project::new();
    let mut heroes = Vec::new();
    for [before, block] in Vec::from_iter(PAGE.split("```")).as_chunks().0 {
        let (language, code) = block.split_once('\n').unwrap();
        if language == "sh" {
            for line in code.lines() {
                let said = project.run(line.strip_prefix("seedkiln ").unwrap(), 0);
                assert!(!said.err.contains("warning"), "{line}: {}", said.err);
            }
            heroes.push(project.read("assets/textures/hero.png"));
        } else {
            // The line before a block names its file, which is new or is added to.
            let name = before.trim_end().strip_suffix("`:").unwrap().rsplit('`').next().unwrap();
            let mut file =
                File::options().create(true).append(true).open(project.at(name)).unwrap();
            file.write_all(code.as_bytes()).unwrap();
        }
    }

    let paths = PAGE.split("res://").skip(1).map(|rest| rest.split('"').next().unwrap());
    let paths = Vec::from_iter(paths);
    assert!(paths.len() > 5);
    for path in paths {
        assert!(project.at(path).is_file(), "{path}");
    }
    heroes.dedup();
    assert_eq!(heroes.len(), 2, "only the last step changes the hero");
}
