//! What `explore` showed is what `keep` keeps.

use std::fs;

use serde_json::Value;

use crate::Project;

const SPECKLE: &str = "[speckle.a]\nsize = 8\n";
const CANDIDATES: &str = ".seedkiln-explore/speckle.a";

impl Project {
    fn put(&self, path: &str, text: &str) {
        fs::write(self.at(path), text).unwrap();
    }

    /// The arguments of the command that a page offers for its seventh candidate.
    fn offer(&self, folder: &str) -> String {
        let page = fs::read_to_string(self.at(&format!("{folder}/index.html"))).unwrap();
        let data = page.split_once("id=\"data\">").unwrap().1.split_once("</script>").unwrap().0;
        let data: Value = serde_json::from_str(data).unwrap();
        data["assets"][6]["keep"].as_str().unwrap().strip_prefix("seedkiln ").unwrap().to_owned()
    }

    fn seventh(&self, folder: &str) -> Vec<u8> {
        self.read(&format!("{folder}/textures/a-7.png"))
    }

    fn baked(&self, recipe: &str) -> Vec<u8> {
        self.run(&format!("bake {recipe}"), 0);
        self.read("assets/textures/a.png")
    }
}

#[test]
fn the_offered_command_names_another_recipe_and_keep_says_what_it_changed() {
    let project = Project::with_recipe(SPECKLE);
    project.put("other.toml", &format!("seed = 2\n{SPECKLE}seed = 0x0000000000000001\n"));
    project.run("explore speckle.a", 0);
    assert_eq!(project.offer(CANDIDATES), "keep speckle.a 7");
    let of_first = project.seventh(CANDIDATES);

    let hint = project.run("explore speckle.a --recipe other.toml", 0).err;
    assert!(hint.contains("`seedkiln keep speckle.a N --recipe other.toml`"), "{hint}");
    let said = project.run(&project.offer(CANDIDATES), 0).err;
    assert!(said.starts_with("other.toml: speckle.a now has seed = \"0x"), "{said}");
    assert!(said.contains("in place of \"0x0000000000000001\""), "{said}");
    assert_eq!(project.read("seedkiln.toml"), SPECKLE.as_bytes());
    assert!(project.baked("other.toml") == project.seventh(CANDIDATES));

    project.run("keep speckle.a 7", 0);
    assert!(project.baked("") == of_first);
}

#[test]
fn a_recipe_s_path_is_quoted_for_the_shell() {
    for (name, word) in [("my game.toml", "\"my game.toml\""), ("$a's.toml", r"'$a'\''s.toml'")] {
        let project = Project::new();
        project.put(name, SPECKLE);
        crate::Said::by(project.command("explore speckle.a --recipe").arg(name), 0);
        assert_eq!(project.offer(CANDIDATES), format!("keep speckle.a 7 --recipe {word}"));
    }
}

#[test]
fn a_new_root_seed_does_not_change_what_a_number_keeps() {
    for (flags, folder) in [("", CANDIDATES), ("--out there", "there")] {
        let project = Project::with_recipe(SPECKLE);
        project.run(&format!("explore speckle.a {flags}"), 0);
        let shown = project.seventh(folder);
        project.put("seedkiln.toml", &format!("seed = 2\n{SPECKLE}"));
        project.run(&format!("explore speckle.a --from 25 {flags}"), 0);
        assert!(!project.run("keep speckle.a 7", 0).err.contains("warning"));
        assert!(project.baked("") == shown);
    }
}

#[test]
fn each_of_two_pages_keeps_its_own_candidate() {
    let project = Project::with_recipe(SPECKLE);
    project.run("explore speckle.a --out one", 0);
    project.put("seedkiln.toml", &format!("seed = 2\n{SPECKLE}"));
    project.run("explore speckle.a --out two", 0);
    assert!(project.seventh("one") != project.seventh("two"));
    for folder in ["one", "two"] {
        project.run(&project.offer(folder), 0);
        assert!(project.baked("") == project.seventh(folder));
    }
    project.run("keep speckle.a 7 --seed 2", 2);
}

#[test]
fn keep_warns_when_the_result_may_not_be_what_was_seen() {
    let project = Project::with_recipe(SPECKLE);
    project.run("explore speckle.a", 0);
    assert!(project.run("keep speckle.a 25", 0).err.contains("has not shown candidate 25"));
    project.put("seedkiln.toml", &SPECKLE.replace('8', "9"));
    assert!(project.run("keep speckle.a 7", 0).err.contains("settings of speckle.a have changed"));
}

#[test]
fn explore_replaces_nothing_of_the_users() {
    let in_the_way =
        ["index.html", "manifest.json", "textures/a-3.png", "textures/contact.sheet.png"];
    for (mine, status) in
        in_the_way.map(|path| (path, 1)).into_iter().chain([("textures/a-30.png", 0)])
    {
        let project = Project::with_recipe(SPECKLE);
        fs::create_dir(project.at("textures")).unwrap();
        project.put(mine, "mine");
        project.run("explore speckle.a --out .", status);
        assert_eq!(project.read(mine), b"mine", "{mine}");
    }
}

#[test]
fn init_replaces_nothing_of_the_users() {
    let (project, mine) = (Project::new(), ["seedkiln.schema.json", "assets/index.html"]);
    fs::create_dir(project.at("assets")).unwrap();
    mine.iter().for_each(|path| project.put(path, "mine"));
    assert!(project.run("init cards", 1).err.contains("index.html"));
    assert!(mine.iter().all(|path| project.read(path) == b"mine"));
}
