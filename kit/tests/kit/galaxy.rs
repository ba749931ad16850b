//! The endless map: its layout, its names, written systems and the baked file.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use seedkiln::*;

fn map(galaxy: Galaxy) -> GalaxyMap {
    galaxy.map(Seed::from("earth that was")).unwrap()
}

fn edge(body: &SectorBody) -> u32 {
    body.radius * if body.kind == PlanetType::Ringed { 2 } else { 1 }
}

fn assert_nothing_collides(sector: &Sector) {
    let mut lanes = Vec::from_iter(sector.belts.iter().map(|belt| (belt.inner, belt.outer)));
    for planet in &sector.planets {
        let mut reach = edge(planet);
        for moon in &planet.moons {
            assert!(moon.orbit - moon.radius > reach && moon.period > 0, "{sector:?}");
            reach = moon.orbit + moon.radius;
        }
        lanes.push((planet.orbit - reach, planet.orbit + reach));
    }
    lanes.extend([(0, sector.star.radius), (Sector::SIDE / 2, u32::MAX)]);
    lanes.sort();
    assert!(lanes.windows(2).all(|pair| pair[0].1 < pair[1].0), "{sector:?}");
}

fn assert_names_lead_back(map: &GalaxyMap, sectors: impl Iterator<Item = Sector>) {
    let mut seen = BTreeSet::new();
    for sector in sectors {
        for name in sector.names() {
            assert!(seen.insert(name.to_lowercase()), "{name} twice");
            assert_eq!(map.find(&name.to_uppercase()), Some(sector.at), "{name}");
        }
    }
}

#[test]
fn systems_fit_their_sectors_and_nothing_collides() {
    let (mut counts, mut seeds) = (BTreeSet::new(), BTreeSet::new());
    for sector in map(Galaxy::new().size(100)).sectors() {
        assert_nothing_collides(&sector);
        counts.insert((sector.planets.len(), sector.belts.len()));
        assert!(
            sector.planets.is_sorted_by(|a, b| a.orbit + 500 <= b.orbit && a.period < b.period)
        );
        let moons = sector.planets.iter().flat_map(|planet| &planet.moons);
        assert!(sector.planets.iter().chain(moons).all(|body| seeds.insert(body.seed)));
        for belt in &sector.belts {
            let is_inside = |rock: SectorBody| {
                belt.inner + rock.radius <= rock.orbit && rock.orbit + rock.radius <= belt.outer
            };
            assert!(belt.count > 30 && belt.asteroids().all(is_inside));
        }
    }
    assert!(counts.into_iter().eq((1..=5).flat_map(|planets| [(planets, 0), (planets, 1)])));
    assert_nothing_collides(&map(Galaxy::new().sol(true)).sector(0, 0));
}

#[test]
fn types_suit_the_distance_and_the_star() {
    let mut orbits: BTreeMap<String, Vec<u32>> = BTreeMap::new();
    for sector in map(Galaxy::new().size(80)).sectors() {
        for planet in sector.planets {
            let key = format!("{} {}", sector.star.class, planet.kind);
            orbits.entry(key).or_default().push(planet.orbit);
        }
    }
    let is_nearer = |a: &str, b: &str| orbits[a].iter().max() < orbits[b].iter().min();
    assert!(is_nearer("yellow lava", "yellow terran") && is_nearer("yellow ocean", "yellow ice"));
    assert!(is_nearer("yellow desert", "yellow gas") && is_nearer("red terran", "yellow terran"));
    assert!(!orbits.contains_key("blue terran") && !orbits.contains_key("blue ocean"));
}

#[test]
fn every_name_is_unique_and_leads_back_in_every_style() {
    for &style in NameStyle::ALL {
        let map = map(Galaxy::new().style(style).size(30).sol(true));
        // The second row crosses the block of spare names; the corners are past any capacity.
        let corners = [i32::MIN, -1, i32::MAX].map(|x| [(x, i32::MIN), (x, i32::MAX)]).concat();
        let far = (-520..520).map(|x| (x, 512)).chain(corners).map(|(x, y)| map.sector(x, y));
        assert_names_lead_back(&map, map.sectors().chain(far));
    }
}

#[test]
fn near_stars_have_short_names_and_the_farthest_a_number() {
    let map = map(Galaxy::new());
    let letters = |y| (-50..50).map(|x| map.sector(x, y).star.name.len()).sum::<usize>();
    assert!(letters(0) + 100 < letters(15_000));
    let farthest = map.sector(i32::MAX, i32::MIN).star.name;
    assert!(farthest.rsplit_once('-').unwrap().1.parse::<u64>().unwrap() > 1);

    let star = map.sector(1, 1).star.name;
    for wrong in ["-0", "-1", "-02", "-+2", "-18446744073709551615", " z", " VI", " b b"] {
        assert_eq!(map.find(&format!("{star}{wrong}")), None, "{wrong}");
    }
    assert!(map.find(&format!(" {star}-2 ")).is_some());
}

#[test]
fn most_systems_can_share_a_root() {
    let map = map(Galaxy::new().size(40).planet_names(PlanetNaming::Root));
    let shares = |sector: &Sector| sector.planets.iter().all(|planet| !planet.name.contains(' '));
    assert!(map.sectors().filter(shares).count() > 1400);
    assert_names_lead_back(&map, map.sectors());
}

#[test]
fn written_names_are_taken_from_generated_systems_and_nothing_else_moves() {
    let plain = map(Galaxy::new());
    let victims = Vec::from_iter(plain.sectors().step_by(4).filter(|sector| sector.at != [0, 0]));
    let mut stolen = victims
        .iter()
        .zip(0..)
        .map(|(sector, turn)| sector.names().take(1 + turn % 4).last().unwrap().to_uppercase());
    let home = WrittenSystem::new(&stolen.next().unwrap(), [0, 0]);
    let planet = |name: String| WrittenPlanet::default().moons(vec![name]);
    let home = home.planets(stolen.by_ref().take(16).map(planet).collect());
    let others = stolen.zip(100..).map(|(name, x)| WrittenSystem::new(&name, [x, 0]));
    let galaxy = Galaxy::new().systems(others.collect()).system(home);
    let written = map(galaxy.clone());

    assert_names_lead_back(&written, written.sectors().chain([written.sector(100, 0)]));
    for (before, after) in plain.sectors().zip(written.sectors()).filter(|(s, _)| s.at != [0, 0]) {
        assert_eq!(before != after, victims.contains(&before));
        assert_eq!((before.planets.len(), before.belts), (after.planets.len(), after.belts));
    }
    assert_eq!(written.find(&plain.sector(0, 0).star.name), None);

    // A spare name gives way too.
    let [x, y] = victims[0].at;
    let spare = written.sector(x, y).star.name;
    let again = map(galaxy.system(WrittenSystem::new(&spare, [9, 9])));
    assert_eq!(again.find(&spare), Some([9, 9]));
    assert_names_lead_back(&again, again.sectors());
}

#[test]
fn bodies_circle_and_are_drawn_at_about_their_radius() {
    let sol = map(Galaxy::new().sol(true)).sector(0, 0);
    let earth = &sol.planets[2];
    let ([x, y], [later_x, later_y]) =
        (earth.position(0.0), earth.position(f64::from(earth.period) / 4.0));
    assert!((x * x + y * y - 1200.0 * 1200.0).abs() < 1e-3);
    assert!((later_x + y).abs() < 1e-6 && (later_y - x).abs() < 1e-6);

    let bodies = sol.planets.iter().map(|planet| (planet.picture(), planet.seed, planet.radius));
    for (picture, seed, radius) in
        bodies.chain([(sol.star.picture(), sol.star.seed, sol.star.radius)])
    {
        let sheet = picture.render(seed).unwrap();
        let Some(Fact::Number(drawn)) = sheet.fact("radius") else { panic!("no radius") };
        assert!((0.8..1.2).contains(&(drawn / f64::from(radius))), "{picture:?}: {drawn}");
    }
}

#[test]
fn the_baked_file_holds_the_maps_sectors_in_the_themes_language() {
    let text = "theme.language = 'classic'\n[galaxy.g]\nsol = true\nsystems = [{ name = 'Far', at = [5, 0] }]";
    let (recipe, out) = (Recipe::parse(text).unwrap(), tempfile::tempdir().unwrap());
    let report = Bake::new(&recipe).out(out.path()).run().unwrap();
    assert!(report.warnings[0].message().contains("outside the baked square"));
    let file = std::fs::read(out.path().join("data/g.json")).unwrap();
    let json: serde_json::Value = serde_json::from_slice(&file).unwrap();

    let asset = recipe.asset("galaxy.g").unwrap();
    let direct = Galaxy::new().style(NameStyle::Classic).sol(true).map(asset.seed()).unwrap();
    assert!(asset.galaxy().unwrap().sectors().eq(direct.sectors()));
    assert_eq!(json["sectors"], serde_json::to_value(Vec::from_iter(direct.sectors())).unwrap());
    assert_eq!(json["sectors"][99]["at"], serde_json::json!([4, 4]));
    let earth = &json["sectors"][55]["planets"][2];
    assert!(earth["name"] == "Earth" && earth["type"] == "terran");
    assert_eq!(Seed::from(earth["seed"].as_str().unwrap()), direct.sector(0, 0).planets[2].seed);
}

#[test]
fn faulty_systems_are_refused_with_their_place() {
    for (systems, wanted) in [
        ("{ at = [1, 1] }", "systems[0].name: a name is missing"),
        ("{ name = 'A' }", "systems[0].at: sector [0, 0] already"),
        ("{ name = 'MARS', at = [1, 1] }", "\"MARS\" is used twice"),
        ("{ name = 'A', at = [1, 1] }, { name = 'a v', at = [1, 2] }", "systems[1].name"),
        ("{ name = 'A', planets = [{ orbit = 900 }, { orbit = 800 }] }", "planets[1].orbit: 800"),
        ("{ name = 'A', planets = [{ orbit = 4750 }, {}] }", "planets[1].orbit"),
        ("{ name = 'A', planets = [{ moons = ['b', ''] }] }", "planets[0].moons[1]"),
        ("{ name = 'A', belts = [[900, 800]] }", "belts[0]"),
    ] {
        let error = Recipe::parse(&format!("[galaxy.g]\nsol = true\nsystems = [{systems}]"));
        let error = error.unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn make_prints_one_templated_name_a_line() {
    let make = Make::new(Kind::named("names").unwrap()).set("count", "2");
    let make = make.set("template", "{Beast},\n the").set("words", "{ beast = ['elk', 'ox'] }");
    let text = String::from_utf8(make.to_bytes().unwrap().0).unwrap();
    assert_eq!(BTreeSet::from_iter(text.lines()), ["Elk, the", "Ox, the"].into());
    let error = make.set("count", "3").to_bytes().unwrap_err().to_string();
    assert!(error.contains("names.count: the template ran out after 2 of 3"), "{error}");
}

#[test]
fn the_layout_is_frozen() {
    let map = map(Galaxy::new().style(NameStyle::Classic).sol(true));
    let sectors = Vec::from_iter(map.sectors().chain([map.sector(i32::MIN, 77)]));
    let rocks = Vec::from_iter(sectors.iter().flat_map(|s| &s.belts).flat_map(|b| b.asteroids()));
    let json = serde_json::to_string(&(&sectors, rocks)).unwrap();
    assert_eq!(Seed::from(json).to_string(), "0x9d82c09809564823");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_sector_is_found_and_no_search_panics(x: i32, y: i32, shift in 0..31, text in "\\PC{0,12}") {
        let map = map(Galaxy::new());
        assert_names_lead_back(&map, [map.sector(x >> shift, y >> shift)].into_iter());
        if let Some([x, y]) = map.find(&text) {
            prop_assert!(map.sector(x, y).names().any(|name| name.eq_ignore_ascii_case(text.trim())));
        }
    }

    #[test]
    fn written_orbits_are_kept_or_refused(orbits in prop::collection::vec(prop::option::weighted(0.2, 250..=4750u32), 0..18)) {
        let planet = |orbit: &Option<u32>| orbit.iter().fold(WrittenPlanet::default(), |p, &o| p.orbit(o));
        let system = WrittenSystem::new("Home", [0, 0]).planets(orbits.iter().map(planet).collect());
        if let Ok(map) = Galaxy::new().system(system).map(Seed::from(1)) {
            let planets = map.sector(0, 0).planets;
            prop_assert!(planets.len() == orbits.len() && planets.is_sorted_by(|a, b| a.orbit < b.orbit));
            prop_assert!(planets.iter().zip(orbits).all(|(p, o)| p.orbit == o.unwrap_or(p.orbit.min(4750))));
        }
    }
}
