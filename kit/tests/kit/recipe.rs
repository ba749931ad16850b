use std::fs;

use seedkiln::*;

fn asset(recipe: &str, id: &str) -> Asset {
    Recipe::parse(recipe).unwrap().asset(id).unwrap()
}

#[test]
fn a_recipe_gives_what_the_rust_api_gives() {
    let recipe = Recipe::parse(
        r##"
        seed = "world"
        [drone.hum]
        chord = "Am7"
        seconds = 8
        [song.march]
        tempo = 132
        loop = false
        [[song.march.voices]]
        notes = ["G3 q", "E4 q"]
        wave = { real = [0, 1, 0.5] }
        bass = { db = 6, hz = 90 }
        [speckle.mars]
        base = "#803010"
        size = [8, 4.0]
        [names.stars]
        style = "CLASSIC"
        count = 7
        "##,
    )
    .unwrap();
    let (get, seed) = (|id| recipe.asset(id).unwrap(), |id| Seed::from("world").child(id));

    let drone = Drone::new().chord("Am7".parse().unwrap()).seconds(8.0);
    assert_eq!(get("drone.hum").sound().unwrap(), drone.render(seed("drone.hum")).unwrap());
    let wave = Wave::Custom { real: vec![0.0, 1.0, 0.5], imag: vec![0.0, 1.0, 0.5] };
    let voice = Voice::new(["G3 q", "E4 q"]).wave(wave).bass(Band::new(6.0).hz(90.0));
    let song = Song::new([voice]).tempo(132.0).looping(false);
    assert_eq!(get("song.march").sound().unwrap(), song.render(seed("song.march")).unwrap());
    let speckle = Speckle::new().base(Color::rgb(0x80, 0x30, 0x10)).size([8, 4]);
    assert_eq!(
        get("speckle.mars").texture().unwrap(),
        speckle.render(seed("speckle.mars")).unwrap()
    );
    let names = Names::new(NameStyle::Classic).count(7);
    assert_eq!(get("names.stars").names().unwrap(), names.render(seed("names.stars")).unwrap());

    assert_eq!(get("song.march").source(48_000).unwrap().sample_rate(), 48_000);
    assert!(get("song.march").texture().unwrap_err().to_string().contains("not a picture"));
    assert!(recipe.asset("song.marsh").unwrap_err().to_string().contains("`song.march`"));
}

#[test]
fn seeds_are_read_in_every_form() {
    let root = |value: &str| Recipe::parse(&format!("seed = {value}")).unwrap().seed();
    for value in ["42", "'42'", "+42", "4_2", "42.0", "0x2a"] {
        assert_eq!(root(value), Seed::from(42), "{value}");
    }
    for value in ["0xfedcba9876543210", "'0xFEDCBA9876543210'", "0xfedc_ba98_7654_3210"] {
        assert_eq!(root(value).to_bits(), 0xfedc_ba98_7654_3210, "{value}");
    }
    assert_eq!(root("0x000000000000002a").to_bits(), 42);
    assert_eq!(root("18446744073709551615"), Seed::from(u64::MAX));
    assert_eq!(root("-7"), Seed::from(-7));
    assert_eq!(root("'cafe\u{301}'"), Seed::from("caf\u{e9}"));
    assert_eq!(root("'a\u{a0}b'"), Seed::from("a b"));
    let empty = Recipe::parse("").unwrap();
    assert_eq!(empty.seed(), Seed::from(0));
    assert!(empty.warnings()[0].message().contains("no assets"));
}

#[test]
fn an_asset_s_seed_depends_on_nothing_around_it() {
    let seeds = |recipe: &str| -> Vec<Seed> {
        asset(recipe, "speckle.a").variants().map(|v| v.seed()).collect()
    };
    let three = seeds("[speckle.a]\nvariants = 3");
    assert_eq!(three[0], Seed::from(0).child("speckle.a"));
    assert_eq!(three[2].to_string(), "0x15631484427d0056");
    assert_eq!(seeds("[names.z]\n[speckle.b]\n[speckle.a]\nvariants = 5")[..3], three);
    assert!(seeds("seed = 1\n[speckle.a]\nvariants = 3").iter().all(|seed| !three.contains(seed)));
    assert_eq!(seeds(&format!("seed = 1\n[speckle.a]\nseed = {}", three[2])), [three[2]]);
}

#[test]
fn an_own_key_beats_the_theme_and_written_pairs_ignore_it() {
    let sound = |shared: &str, own: &str| {
        asset(&format!("{shared}\n[drone.a]\nseconds = 1\n{own}"), "drone.a").sound().unwrap()
    };
    let shared = "[theme]\nkey = 'E minor'\n[output]\nsample_rate = 8000\nupscale = 3";
    assert_eq!(sound(shared, ""), sound("", "key = 'E minor'\nsample_rate = 8000"));
    assert_eq!(
        sound(shared, "key = 'G'\nsample_rate = 9000"),
        sound("", "key = 'G'\nsample_rate = 9000")
    );
    assert_eq!(
        sound("[theme]\nkey = 'E minor'", "pairs = [[90, 92]]"),
        sound("", "pairs = [[90, 92]]")
    );
    assert_eq!(
        asset(&format!("{shared}\n[speckle.a]\nsize = 5"), "speckle.a").texture().unwrap().width(),
        15
    );
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let clean = "seed = 'é'\n[song.a]\nvoices = [{ notes = '''\nC4 q\nE4 q''' }]\n";
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 5] = [
        clean.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(clean, u16::to_le_bytes),
        marked.into(),
    ];
    let folder = tempfile::tempdir().unwrap();
    let expected = asset(clean, "song.a");
    for bytes in files {
        fs::write(folder.path().join("seedkiln.toml"), bytes).unwrap();
        let loaded = Recipe::load(folder.path()).unwrap().asset("song.a").unwrap();
        assert_eq!(
            (loaded.seed(), loaded.sound().unwrap()),
            (expected.seed(), expected.sound().unwrap())
        );
    }
    fs::write(folder.path().join("seedkiln.toml"), b"\nseed = '\xe9'").unwrap();
    assert!(Recipe::load(folder.path()).unwrap_err().to_string().contains("seedkiln.toml:2"));
}

#[test]
fn a_name_implies_a_type_unless_something_else_is_said() {
    let sound = |id: &str, keys: &str| {
        asset(&format!("[theme]\nkey = 'Am'\n[{id}]\nseed = 1\n{keys}"), id).sound().unwrap()
    };
    let render = |sfx: Sfx| sfx.key("Am".parse().unwrap()).render(Seed::from(1)).unwrap();
    assert_eq!(sound("sfx.Card_Draw", ""), render(Sfx::new(SfxType::CardDraw)));
    assert_eq!(sound("sfx.laser", "type = 'coin'"), render(Sfx::new(SfxType::Coin)));
    assert_eq!(sound("sfx.coin", "zzfx = '[,,99]'"), render(Sfx::default().zzfx("[,,99]")));
    let layer = Layer::new(Timbre::Noise).lowpass([900.0, 90.0]);
    assert_eq!(
        sound("sfx.hit", "layers = [{ timbre = 'noise', lowpass = [900, 90] }]"),
        render(Sfx::default().layers([layer]))
    );
    let wind = Ambience::new(AmbienceType::Wind).seconds(1.0);
    assert_eq!(sound("ambience.wind", "seconds = 1"), wind.render(Seed::from(1)).unwrap());
}

#[test]
fn an_sfxr_file_is_found_beside_the_recipe_and_takes_are_baked() {
    let (folder, json) = (tempfile::tempdir().unwrap(), r#"{"wave_type": 1, "sound_vol": 0.2}"#);
    let text = "[sfx.a]\nsfxr = 'sounds\\jump.sfxr.json'\nseed = 1\ntakes = 2\nvariants = 1";
    fs::write(folder.path().join("seedkiln.toml"), text).unwrap();
    assert!(Recipe::load(folder.path()).unwrap_err().to_string().contains("there is no file"));
    assert!(Recipe::parse(text).unwrap_err().to_string().contains("Recipe::load"));

    fs::create_dir(folder.path().join("sounds")).unwrap();
    fs::write(folder.path().join("sounds/jump.sfxr.json"), format!("\u{feff}{json}\r\n")).unwrap();
    let recipe = Recipe::load(folder.path()).unwrap();
    Bake::new(&recipe).run().unwrap();
    let takes = recipe.asset("sfx.a").unwrap().takes().unwrap();
    for (take, name) in [(0, "a-1.wav"), (1, "a-1.take-1.wav"), (2, "a-1.take-2.wav")] {
        let expected = Sfx::default().sfxr(json).take(take).render(Seed::from(1)).unwrap();
        let baked = fs::read(folder.path().join("assets/audio").join(name)).unwrap();
        assert!(baked == expected.to_wav(WavFormat::Pcm16) && takes[take as usize] == expected);
    }
}

#[test]
fn make_reads_each_value_by_its_key_s_type() {
    let png = |keys: &[(&str, &str)]| {
        let make = Make::new(Kind::named("Speckle").unwrap());
        keys.iter().fold(make, |make, (key, value)| make.set(key, value)).to_bytes().unwrap().0
    };
    let speckle = Speckle::new()
        .base(Color::rgb(0x11, 0x22, 0x33))
        .size([8, 4])
        .weights([1.0, 0.0, 0.5, 0.0]);
    let expected = speckle.render(Seed::from("1e3")).unwrap().to_png();
    assert_eq!(
        png(&[("base", "112233"), ("size", "8x4"), ("weights", "1,0,0.5,0"), ("seed", "1e3")]),
        expected
    );
    assert_eq!(
        png(&[("base", "#123"), ("size", "[8, 4]"), ("weights", "[2,0,1,0]"), ("seed", "1e3")]),
        expected
    );
    assert_eq!(png(&[]), Speckle::new().render(Seed::from(0)).unwrap().to_png());
}
