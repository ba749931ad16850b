use crate::Project;

fn recipe_after(command: &str) -> String {
    let project = Project::new();
    let printed = project.run(command, 0).err;
    assert!(!printed.contains("warning"), "{printed}");
    assert!(project.at("assets/textures/hero.png").exists());
    String::from_utf8(project.read("seedkiln.toml")).unwrap()
}

#[test]
fn init_writes_the_engines_that_are_named() {
    assert!(recipe_after("init blank").contains("\n# engine = \"godot\""));
    assert!(recipe_after("init blank --engine Godot").contains("\nengine = \"godot\""));
    let several = recipe_after("init blank --engine phaser,love --engine unity");
    assert!(several.contains("\nengine = [\"phaser\", \"love\", \"unity\"]"), "{several}");
}

#[test]
fn init_writes_nothing_for_an_unknown_engine() {
    let project = Project::new();
    assert!(project.run("init blank game --engine godto", 1).err.contains("`godot`"));
    assert!(!project.at("game").exists());
}
