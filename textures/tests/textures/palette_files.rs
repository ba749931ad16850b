//! Binary and JSON palettes, and hex lists with names or slips.

use proptest::prelude::*;
use seedkiln_textures::Palette;

type Rgb = [u8; 3];

const COLORS: [Rgb; 4] = [[20, 16, 40], [200, 60, 50], [60, 160, 90], [240, 230, 200]];
const FOUR: &str = "#141028 #c83c32 #3ca05a #f0e6c8";

fn read(file: impl AsRef<[u8]>) -> String {
    Palette::import(file.as_ref()).map_or_else(|error| error.to_string(), |p| p.to_string())
}

/// The colours that a recipe gets, and its warnings.
fn read_leniently(file: impl AsRef<[u8]>) -> (String, String) {
    let (palette, warnings) = Palette::import_leniently(file.as_ref()).unwrap();
    (palette.to_string(), warnings.iter().map(ToString::to_string).collect())
}

fn table(colors: &[Rgb]) -> Vec<u8> {
    let mut file = colors.concat();
    file.resize(768, 0);
    file
}

fn act(colors: &[Rgb]) -> Vec<u8> {
    [table(colors), vec![0, colors.len() as u8, 255, 255]].concat()
}

fn riff(colors: &[Rgb]) -> Vec<u8> {
    let mut file = b"RIFF\0\0\0\0PAL note\x01\0\0\0a\0data\0\0\0\0\0\x03".to_vec();
    file.extend([colors.len() as u8, 0]);
    file.extend(colors.iter().flat_map(|&[r, g, b]| [r, g, b, 0]));
    file
}

/// An `.ase` whose swatches are in a group.
fn swatch_exchange(swatches: &[(&str, Vec<f32>)]) -> Vec<u8> {
    let name = [0, 2, 0, b'a', 0, 0];
    let block = |kind: u16, body: &[u8]| {
        [&kind.to_be_bytes()[..], &(body.len() as u32).to_be_bytes(), body].concat()
    };
    let mut file = b"ASEF\0\x01\0\0".to_vec();
    file.extend((swatches.len() as u32 + 2).to_be_bytes());
    file.extend(block(0xc001, &name));
    for (model, levels) in swatches {
        let levels: Vec<u8> = levels.iter().flat_map(|level| level.to_be_bytes()).collect();
        file.extend(block(1, &[&name, model.as_bytes(), &levels, &[0, 2]].concat()));
    }
    [file, block(0xc002, &[])].concat()
}

fn ase(colors: &[Rgb]) -> Vec<u8> {
    let swatch = |color: &Rgb| ("RGB ", color.map(|level| f32::from(level) / 255.0).to_vec());
    swatch_exchange(&Vec::from_iter(colors.iter().map(swatch)))
}

fn color_swatch(version: u16, entries: &[[u16; 5]]) -> Vec<u8> {
    let name: &[u16] = if version == 2 { &[0, 2, 97, 0] } else { &[] };
    let entries_with_names = entries.iter().flat_map(|entry| [entry, name].concat());
    let words = [version, entries.len() as u16].into_iter().chain(entries_with_names);
    words.flat_map(u16::to_be_bytes).collect()
}

fn aco(version: u16, colors: &[Rgb]) -> Vec<u8> {
    let entry = |color: &Rgb| {
        let [r, g, b] = color.map(|level| u16::from(level) * 257);
        [0, r, g, b, 0]
    };
    color_swatch(version, &Vec::from_iter(colors.iter().map(entry)))
}

/// A sprite of one frame, with a chunk of another kind before its palette.
fn aseprite(kind: u16, body: &[u8]) -> Vec<u8> {
    let sized = |body: Vec<u8>| [(body.len() as u32 + 4).to_le_bytes().to_vec(), body].concat();
    let chunk = |kind: u16, body: &[u8]| sized([&kind.to_le_bytes(), body].concat());
    let frame_header = vec![0xfa, 0xf1, 2, 0, 100, 0, 0, 0, 2, 0, 0, 0];
    let frame = sized([frame_header, chunk(0x2007, &[0; 16]), chunk(kind, body)].concat());
    let mut header = vec![0xe0, 0xa5, 1, 0, 8, 0, 8, 0, 32, 0];
    header.resize(124, 0);
    sized([header, frame].concat())
}

fn sprites(colors: &[Rgb]) -> [Vec<u8>; 2] {
    let count = colors.len() as u32;
    let mut newer = [count, 0, count - 1, 0, 0].map(u32::to_le_bytes).concat();
    newer.extend(colors.iter().flat_map(|&[r, g, b]| [1, 0, r, g, b, 255, 1, 0, b'a']));
    let older = [vec![1, 0, 0, count as u8], colors.concat()].concat();
    [aseprite(0x2019, &newer), aseprite(4, &older)]
}

fn binary_files(colors: &[Rgb]) -> Vec<Vec<u8>> {
    let both = [aco(1, colors), aco(2, colors)];
    let mut files = vec![act(colors), riff(colors), ase(colors), both.concat()];
    files.extend(both);
    files.extend(sprites(colors).into_iter().filter(|_| cfg!(feature = "aseprite")));
    files
}

#[test]
fn every_binary_format_gives_the_same_colours() {
    let raw = [table(&COLORS), COLORS.concat(), COLORS.concat().repeat(16)];
    for file in binary_files(&COLORS).into_iter().chain(raw) {
        assert_eq!(read(&file), FOUR, "{file:?}");
    }
    assert_eq!(read([table(&COLORS), vec![0, 4, 0, 1]].concat()), "#141028 #3ca05a #f0e6c8");
    assert_eq!(read([0, 0, 0, 63, 21, 0, 42, 42, 63]), "#000000 #ff5500 #aaaaff");
}

#[test]
fn adobe_swatches_in_other_models_are_converted() {
    let swatches = [("Gray", vec![0.2]), ("LAB ", vec![0.5429, 80.8, 69.89])];
    assert_eq!(read(swatch_exchange(&swatches)), "#333333 #ff0000");
    let entries = [[1, 21845, 65535, 65535, 0], [7, 5429, 8080, 6989, 0]];
    assert_eq!(read(color_swatch(1, &entries)), "#00ff00 #ff0000");
    let cyan = [("CMYK", vec![1.0, 0.0, 0.0, 0.0])];
    for file in [swatch_exchange(&cyan), color_swatch(1, &[[2, 0, 65535, 65535, 65535]])] {
        let (colors, warning) = read_leniently(file);
        assert!(colors == "#00ffff" && warning.contains("CMYK"), "{colors}: {warning}");
    }
}

#[cfg(feature = "json")]
#[test]
fn json_is_read_in_the_shapes_that_tools_write() {
    for text in [
        r#"{"name":"Four","tags":["a"],"colors":["141028","c83c32","3ca05a","f0e6c8"]}"#,
        r##"["#141028", "C83C32ff", "rgb(60, 160, 90)", "0xf0e6c8", "#0000"]"##,
        "\u{feff} [[20,16,40], [200,60,50,255], [9,9,9,0], [60,160,90], [240,230,200]]",
        "[[0.078,0.063,0.157], [0.784,0.235,0.196], [0.235,0.627,0.353], [0.941,0.902,0.784]]",
        r#"{"four":[{"name":"a","hex":"141028"},{"r":200,"g":60,"b":50},{"rgb":[60,160,90]},"f0e6c8"]}"#,
        r##"{"b":"#c83c32","a":"#141028","c":[60,160,90],"d":"#f0e6c8"}"##,
    ] {
        assert_eq!(read(text), FOUR, "{text}");
    }
    for (text, words) in [
        (r#"["141028", "c83c3"]"#, "\"c83c3\" in the JSON is not a colour"),
        ("[[1, 2, 300]]", "is not a colour"),
        (r#"{"day":["141028"],"night":["c83c32"]}"#, "several lists"),
        (r#"["141028","#, "line 1"),
    ] {
        assert!(read(text).contains(words), "{}", read(text));
    }
}

#[test]
fn hex_colours_may_have_names_quotes_and_any_separator() {
    for text in [
        "141028 faded blue\nc83c32 decade red\n3ca05a Facade\nf0e6c8 gray50 # was f0e6c9\n",
        "141028;c83c32;3ca05a;f0e6c8",
        "141028; c83c32\n3ca05a | f0e6c8 ; was f0e6c9",
        "\"#141028\",\"ink\"\n'c83c32',200,60,50\n3ca05a;decade\nf0e6c8\t100\n",
        ";ff0000\n141028 c83c32\t3ca05a,f0e6c8,",
    ] {
        assert_eq!(read(text), FOUR, "{text}");
    }
    assert_eq!(read("141028, facade, c83c32 ffffff"), "#141028 #facade #c83c32 #ffffff");
}

#[test]
fn a_mistyped_colour_is_named_and_the_others_are_kept() {
    for slip in ["b13e5", "#b13e533", "b13eS3", "fffff"] {
        for text in [
            format!("141028, {slip}, c83c32, 3ca05a, f0e6c8"),
            format!("141028 c83c32 3ca05a f0e6c8 {slip}"),
        ] {
            let (colors, warning) = read_leniently(&text);
            assert_eq!(colors, FOUR);
            assert!(warning.starts_with(&format!("\"{slip}\" on line 1")), "{warning}");
            assert_eq!(read(&text), warning);
        }
    }
}

#[test]
fn other_files_are_named_without_their_bytes() {
    for (file, words) in [
        (&b"GIF89a\x01\0\x01"[..], "a GIF picture"),
        (b"PK\x03\x04\0\0", "a ZIP archive"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "a WebP picture"),
        (&[7; 1000], "neither text nor"),
        (&ase(&COLORS)[..60], "fewer colours"),
        // Its length is that of seven raw colours.
        (b"b13e5 caf\xe9\n141028 th\xe9", "line 1"),
    ] {
        assert!(read(file).contains(words), "{}", read(file));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_colours_come_back_from_each_binary_format(
        colors in prop::collection::vec(any::<Rgb>(), 8..40),
    ) {
        let hex = String::from_iter(colors.iter().map(|[r, g, b]| format!("{r:02x}{g:02x}{b:02x}\n")));
        for file in binary_files(&colors).into_iter().chain([table(&colors)]) {
            prop_assert_eq!(read(file), read(&hex));
        }
    }

    #[test]
    fn a_damaged_binary_file_is_refused_or_gives_a_usable_palette(
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..4),
        lost in 0_usize..12,
    ) {
        for mut file in binary_files(&COLORS) {
            edits.iter().for_each(|(at, byte)| *at.get_mut(&mut file) = *byte);
            match Palette::import(&file[..file.len() - lost]) {
                Ok(palette) => prop_assert_eq!(palette.to_string().parse(), Ok(palette)),
                Err(error) => prop_assert!(!error.help().is_empty()),
            }
        }
    }
}
