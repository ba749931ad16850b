//! What a recipe says of the palettes, drawings and syllables that it imports.

use seedkiln::Recipe;

fn parse(text: &str, file: &[u8]) -> Result<Recipe, String> {
    Recipe::parse_with(text, |_| Some(file)).map_err(|error| error.to_string())
}

fn warnings(recipe: &Recipe) -> Vec<String> {
    recipe.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_palette_with_a_slip_still_loads_and_is_named_once() {
    let text = "theme.palette = 'mine.hex'\n[icon.a]\n[icon.b]";
    let recipe = parse(text, b"1a1c2c, b13e5, ffcd75").unwrap();
    assert_eq!(recipe.palette().to_string(), "#1a1c2c #ffcd75");
    let [warning] = &warnings(&recipe)[..] else { panic!("{:?}", recipe.warnings()) };
    assert!(warning.contains("\"b13e5\" on line 1 is not a hex colour (in mine.hex)"), "{warning}");
}

#[test]
fn writing_flatten_either_way_ends_the_warning_about_a_still() {
    let face = b"<svg viewBox='0 0 8 8'><g><circle r='8'/></g><g><circle r='1'/></g></svg>";
    for (keys, count) in [("", 1), ("flatten = false", 0), ("flatten = true", 0)] {
        let said = warnings(&parse(&format!("[vector.a]\nsvg = 'a.svg'\n{keys}"), face).unwrap());
        assert_eq!(said.iter().filter(|warning| warning.contains("flatten")).count(), count);
    }
}

#[test]
fn a_file_that_is_not_text_is_not_blamed_on_its_encoding() {
    for (text, file, words) in [
        ("vector.a.svg = 'a.svgz'", &b"\x1f\x8b\x08\0"[..], "a.svgz is compressed"),
        ("vector.a.svg = 'a.ai'", b"%PDF-1.5\n%\xe2\xe3", "a PDF"),
        ("names.a.rnglib = 'a.xlsx'", b"PK\x03\x04\xff", "one syllable a line"),
    ] {
        let error = parse(text, file).err().unwrap();
        assert!(error.contains(words) && !error.contains("UTF-8"), "{error}");
    }
}
