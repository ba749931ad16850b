//! `seedkiln list`, for people and for programs.

use std::process::Command;

use serde_json::{Value, json};

fn list(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_seedkiln"));
    let output = command.arg("list").args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn main_keys_come_first_with_what_each_word_gives() {
    let text = list(&["planet"]);
    let (main, advanced) = text.split_once("\nAdvanced keys\n").unwrap();
    assert!(main.contains("\nframes ") && main.contains("Islands in a warm sea."));
    assert!(advanced.contains("\nfps ") && !advanced.contains("\nframes "));
}

#[test]
fn the_shared_tables_are_listed_too() {
    let theme = list(&["theme"]);
    assert!(theme.starts_with("[theme]\n") && theme.contains("\npalette "));
    assert!(list(&["output"]).contains("\nsample_rate "));
}

#[test]
fn json_describes_every_table_or_one() {
    let read = |arguments| serde_json::from_str::<Value>(&list(arguments)).unwrap();
    let (all, planet) = (read(&["--json"][..]), read(&["planet", "--json"]));
    assert!(all["kinds"].as_array().unwrap().contains(&planet));
    assert_eq!(all["theme"], read(&["theme", "--json"]));
    let size = planet["keys"].as_array().unwrap().iter().find(|key| key["name"] == "size").unwrap();
    let facts = json!([size["type"], size["range"], size["unit"], size["main"]]);
    assert_eq!(facts, json!(["whole", [8.0, 1024.0], "px", true]));
}
