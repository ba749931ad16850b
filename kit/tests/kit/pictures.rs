//! Pictures in recipes: palettes, implied types and further files.

use std::collections::BTreeSet;
use std::fs;

use seedkiln::*;

const FOUR: [[u8; 4]; 4] = [[16, 18, 28, 255], [75, 91, 171, 255], [143, 211, 255, 255], [255; 4]];
const GPL: &str = "\u{feff}GIMP Palette\r\n#Colors: 4\r\n16\t18\t28\tx\r\n75 91 171\r\n143 211 255\r\n255 255 255\r\n";

fn colors(asset: &Asset) -> BTreeSet<[u8; 4]> {
    let texture = asset.texture().unwrap();
    texture.rgba().as_chunks().0.iter().copied().filter(|pixel: &[u8; 4]| pixel[3] > 0).collect()
}

#[test]
fn every_kind_that_inherits_a_palette_keeps_to_it() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("art")).unwrap();
    fs::write(home.path().join("art/four.txt"), GPL).unwrap();
    let inherits =
        |kind: &&Kind| kind.keys().iter().any(|key| key.inherits() == Some("theme.palette"));
    let tables =
        Kind::all().iter().filter(inherits).map(|kind| format!("[{0}.my-{0}]\n", kind.name()));
    let text = format!("theme.palette = 'art\\four.txt'\n{}", String::from_iter(tables));
    fs::write(home.path().join("seedkiln.toml"), text).unwrap();

    let recipe = Recipe::load(home.path()).unwrap();
    assert!(recipe.assets().count() >= 4 && recipe.palette().colors().map(Color::to_rgba).eq(FOUR));
    for asset in recipe.assets() {
        let used = colors(&asset);
        let fewest = if asset.kind().name() == "font" { 1 } else { 2 };
        assert!(used.len() >= fewest && used.is_subset(&FOUR.into()), "{asset:?}: {used:?}");
    }
}

#[test]
fn the_theme_leaves_written_colours_alone() {
    let tables = "[planet.a]\ncolor = 'red'\n[speckle.b]\n[planet.c]\npalette = 'none'\n";
    let [plain, themed] = ["", "theme.palette = 'pocket'\n"]
        .map(|theme| Recipe::parse(&format!("{theme}{tables}")).unwrap());
    assert!(
        plain
            .assets()
            .zip(themed.assets())
            .all(|(a, b)| a.texture().unwrap() == b.texture().unwrap())
    );
    let own = Recipe::parse("[planet.a]\ncolor = 'red'\npalette = 'pocket'").unwrap();
    assert!(colors(&own.asset("planet.a").unwrap()).len() <= 4);
}

#[test]
fn a_bad_palette_is_reported_once_at_its_line() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("bad.hex"), "102030\nnope\n").unwrap();
    for (value, words) in [
        ("'bad.hex'", "line 2"),
        ("'gone.gpl'", "no file"),
        ("'dsuk'", "dusk"),
        ("[]", "no colours"),
        ("['reed']", "reed"),
    ] {
        fs::write(
            home.path().join("seedkiln.toml"),
            format!("[theme]\npalette = {value}\n[planet.a]\n[ship.b]"),
        )
        .unwrap();
        let error = Recipe::load(home.path()).unwrap_err();
        let [diagnostic] = error.diagnostics() else { panic!("{error}") };
        assert!(
            diagnostic.line_and_column().unwrap().0 == 2 && error.to_string().contains(words),
            "{error}"
        );
    }
}

#[test]
fn a_name_that_is_a_type_implies_it() {
    let recipe =
        Recipe::parse("[planet.Black_Hole]\n[planet.ice]\ntype = 'gas'\n[planet.home]").unwrap();
    for (asset, kind) in
        recipe.assets().zip([PlanetType::BlackHole, PlanetType::Terran, PlanetType::Gas])
    {
        assert_eq!(asset.sheet().unwrap(), Planet::new(kind).render(asset.seed()).unwrap());
    }
}

#[test]
fn a_sheet_is_baked_with_json_that_names_its_files() {
    let out = tempfile::tempdir().unwrap();
    let text = "[planet.a]\nsize = 16\nframes = 2\nnormal_map = true\nvariants = 1\n[planet.b]\nsize = 16\n[starfield.c]\nsize = 32\nlayers = 2";
    let report = Bake::new(&Recipe::parse(text).unwrap()).out(out.path()).run().unwrap();
    let names =
        Vec::from_iter(report.written.iter().map(|path| path.trim_start_matches("textures/")));
    assert_eq!(
        names,
        [
            "a-1.png",
            "a-1.json",
            "a-1.normal.png",
            "b.png",
            "c.png",
            "c.json",
            "c.layer-1.png",
            "c.layer-2.png"
        ]
    );
    let json = |name: &str| -> serde_json::Value {
        serde_json::from_slice(&fs::read(out.path().join(name)).unwrap()).unwrap()
    };
    assert_eq!(json("textures/a-1.json")["meta"]["image"], "a-1.png");
    assert_eq!(json("textures/c.json")["meta"]["parallax"][1]["image"], "c.layer-2.png");
}

#[test]
fn drawings_and_autotiles_bring_their_own_files() {
    let home = tempfile::tempdir().unwrap();
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'>\r\n<rect width='2' height='4' fill='red'/></svg>";
    fs::write(home.path().join("flag.svg"), svg).unwrap();
    let text = "[autotile.shore]\nsize = 16\n[vector.flag]\nsvg = 'flag.svg'\npacked = true";
    fs::write(home.path().join("seedkiln.toml"), text).unwrap();
    let recipe = Recipe::load(home.path()).unwrap();
    assert_eq!(colors(&recipe.asset("vector.flag").unwrap()), [[255, 0, 0, 255]].into());
    Bake::new(&recipe).run().unwrap();
    let read = |name: &str| fs::read(home.path().join("assets/textures").join(name)).unwrap();
    assert!(String::from_utf8(read("shore.tsx")).unwrap().contains("source=\"shore.png\""));
    assert_eq!(VectorDrawing::from_packed(&read("flag.skv")).unwrap().animations().len(), 1);

    fs::write(home.path().join("flag.svg"), svg.replace("/>", ">")).unwrap();
    assert!(Recipe::load(home.path()).unwrap_err().to_string().contains("flag.svg"));
}

#[test]
fn make_animates_by_extension() {
    let out = tempfile::tempdir().unwrap();
    let make = Make::new(Kind::named("planet").unwrap()).set("size", "16").set("frames", "3");
    let sheet = Planet::default().size(16).frames(3).render(Seed::default()).unwrap();
    for (name, bytes) in [("a.GIF", sheet.to_gif()), ("a.apng", sheet.to_apng())] {
        make.save(out.path().join(name)).unwrap();
        assert!(fs::read(out.path().join(name)).unwrap() == bytes);
    }
    assert_eq!(fs::read_dir(out.path()).unwrap().count(), 2);
    assert!(make.to_bytes().unwrap().0 == sheet.to_png());
}

#[test]
fn an_atlas_packs_every_variant_of_what_it_names_onto_pages() {
    let text = "[atlas.all]\nassets = ['planet.i*', '*.rock*', 'planet.ice']\nmax_size = 64\n\
        [planet.ice]\nsize = 24\nframes = 2\n[planet.gas]\n[speckle.rock]\nsize = 40\nvariants = 2\n[names.rock]";
    let recipe = Recipe::parse(text).unwrap().with_seed(Seed::from("other"));
    let pages = recipe.asset("atlas.all").unwrap().pages().unwrap();
    let tags = BTreeSet::from_iter(pages.iter().flat_map(|page| page.tags()).map(|tag| &*tag.name));
    assert_eq!(tags, ["ice", "ice/spin", "rock-1", "rock-2"].into());
    assert_eq!(pages[1].frame(0), recipe.asset("speckle.rock").unwrap().variant(2).texture().ok());

    let out = tempfile::tempdir().unwrap();
    let report = Bake::new(&recipe).out(out.path()).only("atlas.all").run().unwrap();
    assert_eq!(report.written.len(), 2 * pages.len());
    let json = fs::read_to_string(out.path().join("textures/all.page-2.json")).unwrap();
    assert!(json.contains("\"all.page-2.png\"") && json.contains("\"rock-2\""));

    let error = Recipe::parse(&text.replace("planet.i*", "planet.ise")).unwrap_err();
    assert_eq!(error.diagnostics()[0].line_and_column(), Some((2, 11)));
    assert!(error.to_string().contains("planet.ice"));
}

#[test]
fn decomposed_accents_give_the_same_picture() {
    let ship = |faction: &str| {
        let recipe = Recipe::parse(&format!("[ship.a]\nfaction = '{faction}'")).unwrap();
        recipe.asset("ship.a").unwrap().texture().unwrap()
    };
    assert!(ship("e\u{301}lan") == ship("\u{e9}lan") && ship("elan") != ship("\u{e9}lan"));
}
