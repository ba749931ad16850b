//! Lists of names, as spreadsheets, scripts and people save them.

use proptest::prelude::*;
use seedkiln::{Names, Recipe, Seed};

const SIX: [&str; 6] = ["Halvorn", "Brennick", "Tessaly", "Maroden", "Quillon", "Ardwen"];

struct Read {
    names: Vec<String>,
    warnings: String,
}

fn load(keys: &str, file_name: &str, file: impl AsRef<[u8]>) -> Result<Read, String> {
    let text = format!("[names.a]\nseed = 1\ncount = 12\n{keys} = '{file_name}'");
    let recipe = Recipe::parse_with(&text, |_| Some(file.as_ref())).map_err(|e| e.to_string())?;
    let names = recipe.asset("names.a").unwrap().names().map_err(|error| error.to_string())?;
    Ok(Read { names, warnings: recipe.warnings().iter().map(ToString::to_string).collect() })
}

/// The file must give the names that `examples` gives when they are written out.
#[track_caller]
fn check(file_name: &str, text: &str, examples: &[&str], warning: &str) {
    let read = load("examples", file_name, text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    let expected = Names::default().examples(examples).count(12).render(Seed::from(1)).unwrap();
    assert_eq!(read.names, expected, "{text}");
    assert_eq!(read.warnings.is_empty(), warning.is_empty(), "{text}\n{}", read.warnings);
    assert!(read.warnings.contains(warning), "{text}\n{}", read.warnings);
}

/// A line for each of the six, with the name in place of `@` and its number in place of `%`.
fn rows(row: &str) -> String {
    let line =
        |(number, name): (u32, &str)| row.replace('%', &number.to_string()).replace('@', name);
    (1..).zip(SIX).map(line).map(|line| line + "\n").collect()
}

#[test]
fn a_table_gives_its_column_of_names() {
    for (head, row, foot) in [
        ("region,rank,surname,bearers\n", "NV,%,@,48211", ""),
        ("", "@,F,70%", ""),
        ("", "north,@,%", ""),
        ("river,km\n", "@,%", "Total,21\n"),
        ("Fluss,Länge\n", "@,%", "\nQuelle: das Amt\n"),
        ("Name,Home\n", "@,Old @ton", ""),
        ("id,name,state_name\n", "%,@,New @", ""),
        (",name\n", "%,@", ""),
        ("Baby names,\nRiver,Km\n", "@,%", ""),
        ("#,Name\n", "%,@", ""),
        ("Names of the north,,\nExported,2024-05-01,\n,,\nName,Rank,Note\n", "@,%,", ",,\n"),
        (
            "Census 1901\n\n\"given name\",\"share\",\"note\"\n",
            "\"@\",\"1,%\",\"a \"\"b\"\"\nc\"",
            "",
        ),
        ("\"name\", \"rank\"\n", "\"@\", %", ""),
    ] {
        let text = format!("{head}{}{foot}", rows(row));
        for separator in [",", ";", "\t", "|"] {
            let text = text.replace(',', separator);
            check("a.csv", &text, &SIX, "");
            check("a.txt", &format!("\u{feff}{}", text.replace('\n', "\r\n")), &SIX, "");
        }
    }
    for text in [
        format!("sep=;\nName;Anteil\n{}", rows("@;1,%")),
        format!("| Name | Rank |\n|---|--:|\n{}", rows("| @ | % |")),
        format!("name count\n{}", rows("@ %")),
        rows("@    1.00%  %"),
        rows("@:%"),
        format!("```csv\n{}```\n", rows("@,%")),
    ] {
        check("a.txt", &text, &SIX, "");
    }
}

#[test]
fn one_column_loses_its_heading_quotes_and_bullets() {
    for head in ["", "name\n", "Surname\n", "City\n", "fjord\n", "My list of rivers\n\nNames\n"] {
        for row in ["@", "\"@\"", "@,,", "@;"] {
            check("a.csv", &format!("{head}{}", rows(row)), &SIX, "");
        }
    }
    for row in ["\"@\"", "'@',", "“@”", "- @", "%. @", "% @", "@;"] {
        check("a.txt", &rows(row), &SIX, "");
    }
    for separator in [";", "\t", " | ", "\", \"", "\" \""] {
        let quote = if separator.contains('"') { "\"" } else { "" };
        check("a.txt", &format!("{quote}{}{quote}", SIX.join(separator)), &SIX, "");
    }
}

#[test]
fn a_plain_list_is_read_as_if_it_were_written_in_the_recipe() {
    for text in [
        "Halvorn, Brennick\nTessaly, Maroden\nQuillon, Ardwen",
        "halvorn, brennick, ax\nTessaly, Maroden, Al\nTessaly, Ardwen, OX",
        "# rivers; \"old\" ones\nHalvorn # big; wide\n\nBrennick\t\nTessaly,Maroden",
        "Gliese 581\nKepler 22\nWolf 359\nRoss 128\nLalande 21185",
        "\"Mad\" Halvorn\n'Tis Brennick\nO'Tessaly\nMaroden \"Red\"",
        "River\nHalvorn\nBrennick\nTessaly",
        "Nome, Juneau\nHalvorn, Brennick\nTessaly, Maroden",
        "Star City\nBlue Moon\nOld Town\nNo Name",
    ] {
        check("a.txt", text, &[text], "");
    }
    check("a.csv", &SIX.join(","), &SIX, "");
    check("a.csv", "Halvorn,Brennick\nTessaly\nMaroden,Quillon,Ardwen", &SIX, "");
}

#[test]
fn what_is_ambiguous_is_named_and_still_read() {
    let pairs = "Halvorn,Brennick\nTessaly,Maroden\nQuillon,Ardwen";
    check("a.csv", pairs, &SIX, "all are read: 1, 2");
    let headed = format!("first_name,last_name\n{pairs}");
    check("a.csv", &headed, &SIX, r#""first_name", "last_name""#);
    for text in [
        format!("First,Last\n{pairs}"),
        format!("River report\n\n{}", rows("@")),
        format!("Names\n{}", rows("@")),
        rows("<li>@</li>"),
        rows("@ of old 1% 2%") + "Al",
    ] {
        check("a.txt", &text, &[&text], "is read as a name");
    }
}

#[test]
fn json_gives_its_one_list() {
    let list = serde_json::json!(SIX);
    let records = SIX.map(|name| serde_json::json!({ "id": 1, "name": name, "home": "Far Vale" }));
    for value in [
        serde_json::json!({ "description": "Rivers", "rivers": list, "dry": [] }),
        serde_json::json!({ "data": { "rivers": list } }),
        serde_json::json!(records),
        list.clone(),
    ] {
        check("a.json", &value.to_string(), &SIX, "");
    }
}

#[test]
fn other_files_are_named() {
    for (file, words) in [
        (&b"PK\x03\x04\x14\0[Content_Types].xml\xff"[..], ".xlsx"),
        (b"PK\x03\x04mimetypeapplication/vnd.oasis.opendocument.spreadsheet\xff", ".ods"),
        (b"\xd0\xcf\x11\xe0\xa1", ".xls spreadsheet"),
        (b"{\\rtf1 Ann}", "rich text"),
        (br#"{"men": ["Al"], "women": ["Jo"]}"#, r#"several lists, such as "men", "women""#),
        (br#"["Al", 3]"#, "\"3\" in the JSON list is not a name"),
        (b"name\nBj\xf6rn", "UTF-8"),
    ] {
        let error = load("banned", "a.dat", file).err().unwrap();
        assert!(error.contains(words) && error.contains("a.dat"), "{error}");
    }
}

#[test]
fn bans_hold_with_quotes_headings_and_accents_stored_apart() {
    let style = "pattern = '(k|l|m|n|p|r|s)(a|ö)(name|t)'";
    let all = load(&format!("{style}\nreserved"), "a.txt", "Nobody").unwrap().names;
    let taken = all.iter().find(|name| name.contains('ö')).unwrap();
    let apart = taken.replace('ö', "o\u{308}");
    for key in ["banned", "reserved"] {
        let keys = format!("{style}\n{key}");
        let expected = load(&keys, "a.txt", taken).unwrap().names;
        assert!(!expected.contains(taken));
        for text in [format!("\"{apart}\"\r\n"), format!("name;uses\n{apart};2\n")] {
            assert_eq!(load(&keys, "a.csv", &text).unwrap().names, expected, "{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_column_headed_name_is_found_among_any_others(
        others in prop::collection::vec(("[b-d]{3,6}", "[A-Za-z0-9 ,;.\"]{0,9}"), 1..5),
        place in any::<prop::sample::Index>(),
        separator in "[,;\t|]",
    ) {
        let quoted = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\""));
        let (mut head, mut row): (Vec<_>, Vec<_>) =
            others.iter().map(|(heading, cell)| (heading.clone(), quoted(cell))).unzip();
        let at = place.index(others.len() + 1);
        head.insert(at, "Name".into());
        row.insert(at, "@".into());
        let text = format!("{}\n{}", head.join(&separator), rows(&row.join(&separator)));
        check("a.csv", &text, &SIX, "");
    }

    #[test]
    fn no_text_panics(text in "([,;\t|\"'\n #:é1-]|name|Al|\\[|sep=){0,30}", is_sheet: bool) {
        let _ = load("reserved", if is_sheet { "a.csv" } else { "a.txt" }, text);
    }
}
